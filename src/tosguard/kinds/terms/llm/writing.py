"""Explanations and answers in a language model's words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tosguard.core.message import Message
from tosguard.core.report import Finding, Report, categories_of
from tosguard.core.resources import resource
from tosguard.engines.windows import ClauseText
from tosguard.kinds.grounding import REPLY_TOKENS, Draft, Grounds, OnText, grounded_text, one_line
from tosguard.kinds.terms.llm.prompts import built_in_subjects
from tosguard.kinds.terms.llm.remit import Passages, Remit

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel
    from tosguard.engines.llama_tuned import TunedModel

_AROUND_CHARACTERS = 250  # of the paragraph, on each side of the clause


def _paragraph(text: str, finding: Finding) -> str:
    """The whole words around the clause, with a gap where it stands."""
    before = text[max(finding.start - _AROUND_CHARACTERS, 0) : finding.start]
    after = text[finding.end : finding.end + _AROUND_CHARACTERS]
    if "\n" in before or len(before) < _AROUND_CHARACTERS:
        before = before.rpartition("\n")[2]
    else:
        before = before.partition(" ")[2]
    if "\n" in after or len(after) < _AROUND_CHARACTERS:
        after = after.partition("\n")[0]
    else:
        after = after.rpartition(" ")[0]
    return one_line(f"{before} (the clause) {after}")


def _prompted(
    model: LanguageModel, report: Report, finding: Finding, on_text: OnText
) -> str | None:
    wording = resource("prompts/writing")["explanation"]
    category = categories_of(report)[finding.category]
    subject = built_in_subjects().get(category.id)
    clause, paragraph = (
        one_line(f"{finding.lead_in} {finding.quote}"),
        _paragraph(report.text, finding),
    )
    message = wording["prompt"].format(
        reasons=f"{category.headline if subject else category.name}. {category.explanation}",
        paragraph=paragraph,
        clause=clause,
    )
    grounds = Grounds(f"{clause} {paragraph}")
    return grounded_text(model, message, wording["opening"], grounds, on_text)


def tuned_draft(model: TunedModel, clause: ClauseText, on_text: OnText) -> Draft:
    """It sees the clause in lower case and writes names from memory, so those are checked too."""
    return Draft(Grounds(model.tuning.wording.passage(clause), checks_names=True), on_text)


def _as_tuned(
    model: TunedModel, passages: Passages, findings: Sequence[Finding], on_text: OnText
) -> Iterator[str | None]:
    clauses = [passages.texts[passages.clause_at(finding.start)] for finding in findings]
    drafts = [tuned_draft(model, clause, on_text) for clause in clauses]
    asked = zip(clauses, (f.category for f in findings), (d.go_on for d in drafts), strict=True)
    return map(Draft.finished, drafts, model.explanations(list(asked)))


def refusal(remit: Remit, passages: Passages, report: Report, finding: Finding) -> Message | None:
    """Why this model may not explain the finding."""
    if remit.tuning and not remit.tuning.explains:
        return Message("{model} was not tuned to write explanations.", model=remit.name)
    language = passages.languages[passages.clause_at(finding.start)]
    return next(iter(remit.limits([language], [categories_of(report)[finding.category]])), None)


def explained(
    model: LanguageModel,
    passages: Passages,
    report: Report,
    findings: Sequence[Finding],
    on_text: OnText = lambda text: None,
) -> Iterator[Finding]:
    """Each finding with the model's explanation, or as it was where that can't be trusted."""
    if model.tuned:
        texts = _as_tuned(model.tuned, passages, findings, on_text)
    else:
        texts = (_prompted(model, report, finding, on_text) for finding in findings)
    for finding, text in zip(findings, texts, strict=True):
        yield replace(finding, explanation=text, explained_by=model.name) if text else finding


def answer_text(
    model: LanguageModel, question: str, clauses: Sequence[str], on_text: OnText
) -> str | None:
    """It cites the clauses by their numbers from 1. The last ones give way if room is short."""
    wording = resource("prompts/writing")["answer"]
    for count in range(len(clauses), 0, -1):
        numbered = "\n".join(f"[{n}] {clause}" for n, clause in enumerate(clauses[:count], 1))
        message = wording["prompt"].format(clauses=numbered, question=question)
        if model.fits(message, REPLY_TOKENS):
            grounds = Grounds(" ".join(clauses[:count]), count, question, may_reassure=True)
            return grounded_text(model, message, wording["opening"], grounds, on_text)
    return None
