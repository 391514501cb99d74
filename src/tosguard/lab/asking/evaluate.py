"""`tosguard lab evaluate-asking`: the questions on validation contracts, as `ask` answers them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tosguard.core.document import Document
from tosguard.kinds.terms.asking.search import Found
from tosguard.lab.asking.data import Contract

Share = dict[str, int]


@dataclass(frozen=True)
class _Outcome:
    answerable: bool
    rank: int | None  # of the first right sentence, from 1
    found: Found
    language: str  # the contract's
    across: bool  # asked in another


def _outcomes(
    contracts: Sequence[Contract], ask: Callable[[Document, str], Found]
) -> Iterator[_Outcome]:
    for contract in contracts:
        document = contract.document
        for question in contract.questions:
            found = ask(document, question.text)
            right = {document.clauses[row] for row in question.answers}
            rank = next((n for n, clause in enumerate(found.clauses, 1) if clause in right), None)
            across = question.language != document.language
            yield _Outcome(bool(right), rank, found, document.language, across)


def _share(truths: Sequence[bool]) -> Share:
    return {"count": sum(truths), "of": len(truths)}


def _within(outcomes: Sequence[_Outcome], places: int) -> Share:
    return _share([bool(each.rank and each.rank <= places) for each in outcomes])


def scores(
    contracts: Sequence[Contract], ask: Callable[[Document, str], Found]
) -> dict[str, Share]:
    """An answerable question that is told "nothing answers" counts as missed."""
    outcomes = list(_outcomes(contracts, ask))
    answerable = [each for each in outcomes if each.answerable]
    others = [each for each in outcomes if not each.answerable]
    by_language = {
        f"first three, contracts in {code}": _within(
            [o for o in answerable if o.language == code], 3
        )
        for code in sorted({each.language for each in answerable})
    }
    return {
        "first": _within(answerable, 1),
        "first three": _within(answerable, 3),
        "first five": _within(answerable, 5),
        "first three, same language": _within([o for o in answerable if not o.across], 3),
        "first three, across languages": _within([o for o in answerable if o.across], 3),
        **by_language,
        "first three, where it was sure": _within([o for o in answerable if o.found.sure], 3),
        "no answer: said so": _share([not each.found.clauses for each in others]),
        "no answer: said so, or was unsure": _share([not each.found.sure for each in others]),
        "right when it said so": _share(
            [not o.answerable for o in outcomes if not o.found.clauses]
        ),
    }
