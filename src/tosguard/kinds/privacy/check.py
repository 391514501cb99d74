"""The twelve answers about a privacy policy. Runs in the worker."""

from __future__ import annotations

import time
from dataclasses import replace

from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import EngineRun, Report, document_of
from tosguard.kinds.llm_models import chosen_llms, llm_run, loaded_llm
from tosguard.kinds.privacy import asking
from tosguard.kinds.privacy.answering import quick_answers
from tosguard.kinds.privacy.model import NAME, shipped_policy_model
from tosguard.kinds.privacy.policy import read_policy
from tosguard.kinds.privacy.result import PolicyResult


def _with_second_opinion(report: Report, options: Options, on_progress: OnProgress) -> Report:
    """No language model has been measured on these questions, so none changes an answer."""
    on_progress(Progress(Stage.ASKING, partial=report))
    ballots, runs, answers = [], [], PolicyResult.of(report).answers
    for path in chosen_llms(options):
        model = loaded_llm(path, options.device, on_progress)
        model.context.forget()
        began = time.perf_counter()
        if options.mode == "llm":
            ballots.append(asking.choices_from_policy(model, report.text, on_progress))
        else:
            ballots.append(asking.choices_from_passages(model, answers, on_progress))
        runs.append(llm_run(model, time.perf_counter() - began))
    chosen = asking.likeliest(ballots)
    answers = tuple(replace(each, llm_answer=chosen[each.question]) for each in answers)
    return PolicyResult(answers).put_in(replace(report, engines=(*report.engines, *runs)))


def with_answers(report: Report, options: Options, on_progress: OnProgress) -> Report:
    """A document of which nothing could be read gets no answers, rather than twelve guesses."""
    document, model, began = document_of(report), shipped_policy_model(), time.perf_counter()
    answers = quick_answers(read_policy(document, on_progress), model) if document.clauses else ()
    if any(warning.code == "unknown_language" for warning in report.warnings):
        # Words that the model can't read look to it like silence, of which it would be sure.
        answers = tuple(replace(answer, unsure=True) for answer in answers)
    run = EngineRun("privacy", NAME, "cpu", round(time.perf_counter() - began, 2))
    report = PolicyResult(answers).put_in(replace(report, engines=(*report.engines, run)))
    if options.mode == "quick" or not answers:
        return report
    return _with_second_opinion(report, options, on_progress)
