"""The twelve answers about a privacy policy. Runs in the worker."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace

from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import EngineRun, Report, document_of
from tosguard.engines.loaded import built_in_encoder
from tosguard.kinds.llm_models import general_llms, llm_run, loaded_llm, without_tuned
from tosguard.kinds.privacy import asking
from tosguard.kinds.privacy.answering import answers_to_review, quick_answers
from tosguard.kinds.privacy.model import NAME, shipped_policy_model
from tosguard.kinds.privacy.policy import read_policy
from tosguard.kinds.privacy.result import PolicyAnswer, PolicyResult


def _with_second_opinion(
    report: Report, to_review: Sequence[PolicyAnswer], options: Options, on_progress: OnProgress
) -> Report:
    """No language model has been measured on these questions, so none changes an answer."""
    on_progress(Progress(Stage.ASKING, partial=report))
    ballots, runs, answers = [], [], PolicyResult.of(report).answers
    for path in general_llms(options):
        model = loaded_llm(path, options.device, on_progress)
        model.context.forget()
        began = time.perf_counter()
        if options.mode == "llm":
            ballots.append(asking.choices_from_policy(model, report.text, on_progress))
        else:
            ballots.append(asking.choices_from_passages(model, to_review, on_progress))
        runs.append(llm_run(model, time.perf_counter() - began))
    chosen = asking.likeliest(ballots)
    answers = tuple(replace(each, llm_answer=chosen[each.question]) for each in answers)
    return PolicyResult(answers).put_in(replace(report, engines=(*report.engines, *runs)))


def with_answers(report: Report, options: Options, on_progress: OnProgress) -> Report:
    """A document of which nothing could be read gets no answers, rather than twelve guesses."""
    document, model = document_of(report), shipped_policy_model()
    if not document.clauses:
        return PolicyResult().put_in(report)
    session, began = built_in_encoder(options.device).network.open(), time.perf_counter()
    policy = read_policy(document, options.device, on_progress)
    answers = quick_answers(policy, model)
    if any(warning.code == "unknown_language" for warning in report.warnings):
        # Words that the model can't read look to it like silence, of which it would be sure.
        answers = tuple(replace(answer, unsure=True) for answer in answers)
    seconds = round(time.perf_counter() - began, 2)
    run = EngineRun("privacy", NAME, session.device, seconds, session.note)
    report = PolicyResult(answers).put_in(replace(report, engines=(*report.engines, run)))
    if options.mode == "quick":
        return report
    report = without_tuned(report, options)
    if not general_llms(options):
        return report
    return _with_second_opinion(report, answers_to_review(policy, model), options, on_progress)
