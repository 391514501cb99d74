"""Explanations, and questions about a contract. Runs in the worker."""

from __future__ import annotations

from dataclasses import replace

from tosguard.core.answer import Answer
from tosguard.core.errors import ModelError
from tosguard.core.llm_records import reliability_of
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import Finding, Report, document_of
from tosguard.kinds.grounding import OnText
from tosguard.kinds.llm_models import loaded_llm, only_for_terms, tuning_in, usable_llm
from tosguard.kinds.terms.asking.answering import clauses_that_answer
from tosguard.kinds.terms.llm import writing
from tosguard.kinds.terms.llm.remit import Passages, Remit


def _streaming(on_progress: OnProgress) -> OnText:
    on_progress(Progress(Stage.WRITING))
    return lambda text: on_progress(Progress(Stage.WRITING, partial=text))


def explain_finding(
    report: Report, finding: Finding, options: Options, on_progress: OnProgress
) -> Finding:
    path, passages = usable_llm(options.llm), Passages(document_of(report))
    if refusal := writing.refusal(Remit.of(path), passages, report, finding):
        raise ModelError("not_tuned_for", refusal)
    model = loaded_llm(path, options.device, on_progress)
    return next(writing.explained(model, passages, report, [finding], _streaming(on_progress)))


def answer_question(
    report: Report, question: str, options: Options, on_progress: OnProgress
) -> Answer:
    answer = clauses_that_answer(report, question, options, on_progress)
    try:
        path = usable_llm(options.llm)
    except ModelError as error:
        if options.llm:
            raise
        return answer if error.code == "no_llm" else replace(answer, note=error.message)
    if answer.nearest or not answer.clauses:  # a model would make an answer up
        return answer
    if tuning_in(path):
        return replace(answer, note=only_for_terms(path))
    on_progress(Progress(Stage.LOADING_LLM, partial=answer))  # the clauses needn't wait
    model = loaded_llm(path, options.device, on_progress)
    model.context.forget()
    clauses = [" ".join(f"{c.lead_in} {c.quote}".split()) for c in answer.clauses]
    if text := writing.answer_text(model, answer.question, clauses, _streaming(on_progress)):
        return replace(answer, text=text, written_by=model.name, reliability=reliability_of(path))
    return replace(
        answer,
        note=Message("The language model gave no answer that keeps to these clauses; read them."),
    )
