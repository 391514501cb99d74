"""Explanations and answers in a language model's words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tosguard.core.report import Finding, Report, categories_of
from tosguard.core.resources import resource
from tosguard.kinds.terms.llm.grounding import Grounds, settled, whole_sentences
from tosguard.kinds.terms.llm.prompts import built_in_subjects

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

OnText = Callable[[str], None]

_MOST_SENTENCES, _FEWEST_WORDS = 3, 8
_REPLY_TOKENS = 130
_AROUND_CHARACTERS = 250  # of the paragraph, on each side of the clause


def _one_line(text: str) -> str:
    return " ".join(text.split())


def grounded_text(
    model: LanguageModel, message: str, opening: str, grounds: Grounds, on_text: OnText
) -> str | None:
    """None where the text breaks a rule. `on_text` sees only what has passed so far."""
    if not model.fits(message, _REPLY_TOKENS):
        return None  # what a model writes about part of a clause could be the opposite of the truth
    shown = ""

    def go_on(text: str) -> bool:
        nonlocal shown
        if "\n" in text or len(whole_sentences(_one_line(text))) >= _MOST_SENTENCES:
            return False
        if (ready := settled(text)) != shown:
            if not grounds.allow(ready):
                return False
            on_text(shown := ready)
        return True

    written = _one_line(model.write(message, opening, _REPLY_TOKENS, go_on))
    # A small model repeats itself, and the last sentence may have been cut short.
    text = " ".join(dict.fromkeys(whole_sentences(written)[:_MOST_SENTENCES]))
    sound = grounds.allow(settled(written)) and grounds.allow(text)
    return text if sound and len(text.split()) >= _FEWEST_WORDS else None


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
    return _one_line(f"{before} (the clause) {after}")


def explained(model: LanguageModel, report: Report, finding: Finding, on_text: OnText) -> Finding:
    """The finding with the model's explanation, or as it was where that can't be trusted."""
    wording = resource("prompts/writing")["explanation"]
    category = categories_of(report)[finding.category]
    subject = built_in_subjects().get(category.id)
    clause, paragraph = (
        _one_line(f"{finding.lead_in} {finding.quote}"),
        _paragraph(report.text, finding),
    )
    message = wording["prompt"].format(
        reasons=f"{category.headline if subject else category.name}. {category.explanation}",
        paragraph=paragraph,
        clause=clause,
    )
    text = grounded_text(
        model, message, wording["opening"], Grounds(f"{clause} {paragraph}"), on_text
    )
    return replace(finding, explanation=text, explained_by=model.name) if text else finding


def answer_text(
    model: LanguageModel, question: str, clauses: Sequence[str], on_text: OnText
) -> str | None:
    """It cites the clauses by their numbers from 1. The last ones give way if room is short."""
    wording = resource("prompts/writing")["answer"]
    for count in range(len(clauses), 0, -1):
        numbered = "\n".join(f"[{n}] {clause}" for n, clause in enumerate(clauses[:count], 1))
        message = wording["prompt"].format(clauses=numbered, question=question)
        if model.fits(message, _REPLY_TOKENS):
            grounds = Grounds(" ".join(clauses[:count]), count, question, may_reassure=True)
            return grounded_text(model, message, wording["opening"], grounds, on_text)
    return None
