"""The paper's method: a language model matches pieces of a document to rules, and says why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tosguard.core.resources import resource
from tosguard.kinds.agreement.checklists import Rule
from tosguard.kinds.agreement.excerpts import Excerpt
from tosguard.kinds.agreement.result import MET, MISSING, Parties
from tosguard.kinds.agreement.roles import CONTROLLER, PROCESSOR
from tosguard.kinds.grounding import Grounds, grounded_text

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

# A reply may begin with "A" or "I" for other reasons, and "N" is how "None" begins.
_LETTERS = "BCDEFGHJKLMOPQRSTUVWXYZ"
_PAGE_CHARACTERS = 3500  # of rules in one prompt, which leaves room for a paragraph
_LONGEST_NAMES = 120


def rule_pages(rules: Sequence[Rule]) -> list[list[Rule]]:
    """The rules in as few prompts as will hold them."""
    pages: list[list[Rule]] = [[]]
    for rule in rules:
        length = sum(len(each.text) for each in (*pages[-1], rule))
        if len(pages[-1]) == len(_LETTERS) or length > _PAGE_CHARACTERS:
            pages.append([])
        pages[-1].append(rule)
    return pages


def _who_is_who(parties: Parties | None) -> str:
    sides = ((PROCESSOR, parties.processor), (CONTROLLER, parties.controller)) if parties else ()
    line = resource("dpa/prompts")["parties"]
    return "".join(
        line.format(role=role, names=" or ".join(names)[:_LONGEST_NAMES])
        for role, names in sides
        if names
    )


def _shown(excerpt: Excerpt) -> str:
    """Each part on one line, so that a contract's text can't pose as a part of the prompt."""
    prompts = resource("dpa/prompts")
    context = " / ".join(excerpt.context.splitlines())
    text: str = prompts["text"].format(text=" ".join(excerpt.passage.quote.split()))
    return f"{prompts['context'].format(context=context)}{text}" if context else text


def matching_prompt(page: Sequence[Rule], parties: Parties | None, passage: str) -> str:
    rules = "\n".join(
        f"{letter}: {rule.text}" for letter, rule in zip(_LETTERS, page, strict=False)
    )
    prompt: str = resource("dpa/prompts")["matching"]
    return prompt.format(rules=rules, parties=_who_is_who(parties), passage=passage)


def rule_scores(
    model: LanguageModel,
    page: Sequence[Rule],
    excerpts: Sequence[Excerpt],
    parties: Parties | None = None,
) -> Iterator[dict[str, float]]:
    """For each excerpt, a score for each rule of one page: above one half where it is satisfied."""
    message = partial(matching_prompt, page, parties)
    texts = [_shown(excerpt) for excerpt in excerpts]
    for scores in model.label_scores(message, texts, list(_LETTERS[: len(page)])):
        yield {rule.id: score for rule, score in zip(page, scores, strict=True)}


def rationale(
    model: LanguageModel, rule: Rule, excerpt: Excerpt, met: bool, parties: Parties | None = None
) -> str:
    """Empty where the model quotes, counts or cites what it was not shown."""
    prompts = resource("dpa/prompts")
    verdict, passage = prompts[MET if met else MISSING], _shown(excerpt)
    message = prompts["rationale"].format(
        verdict=verdict, parties=_who_is_who(parties), rule=rule.text, passage=passage
    )
    opening, grounds = prompts["opening"].format(verdict=verdict), Grounds(f"{rule.text} {passage}")
    return grounded_text(model, message, opening, grounds, lambda text: None) or ""
