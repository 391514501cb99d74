"""From the relevance of each clause to the few passages that are shown as evidence."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from tosguard.core.passage import Passage, passage_at
from tosguard.kinds.privacy.features import Floats
from tosguard.kinds.privacy.policy import Policy

_MOST_PASSAGES = 3
_MOST_CHARACTERS = 500  # a passage grows up to this; a longer clause is still quoted whole
_FAINTER = 2.0  # logits: how much less relevant a neighbour may be than the clause that it joins
_RUNNER_UP = 0.8  # and a further passage in support of an answer than the first


def _joined(policy: Policy, upper: int) -> tuple[bool, bool]:
    """Whether a clause and the next are of one list, and whether they are of one paragraph."""
    document = policy.document
    first, second = document.clauses[upper : upper + 2]
    if policy.is_heading[upper + 1]:
        return False, False
    listed = bool(second.lead_in) or document.quote(first).endswith(":")
    return listed, "\n" not in document.text[first.end : second.start]


def _grown(policy: Policy, relevance: Floats, seed: int, taken: set[int]) -> range:
    """A clause with the rest of its list and the relevant part of its paragraph, as room allows."""
    clauses, rows = policy.document.clauses, range(seed, seed + 1)

    def may_join(row: int) -> bool:
        if row in taken or not 0 <= row < len(clauses):
            return False
        listed, in_paragraph = _joined(policy, row if row < seed else row - 1)
        length = clauses[max(row, rows[-1])].end - clauses[min(row, rows[0])].start
        relevant = in_paragraph and relevance[row] >= relevance[seed] - _FAINTER
        return length <= _MOST_CHARACTERS and bool(listed or relevant)

    while beside := list(filter(may_join, (rows[0] - 1, rows[-1] + 1))):
        row = max(beside, key=lambda each: relevance[each])
        rows = range(min(row, rows.start), max(row + 1, rows.stop))
    return rows


def best_passages(
    policy: Policy, relevance: Floats, quotable: NDArray[np.bool_] | None = None
) -> tuple[Passage, ...]:
    """The best first, each around a quotable clause. There is always one; none repeats another."""
    document, taken = policy.document, set[int]()
    seeds = np.argsort(-relevance, kind="stable")
    seeds = seeds if quotable is None else seeds[quotable[seeds]]
    faint = relevance[seeds[0]] - (_FAINTER if quotable is None else _RUNNER_UP)
    passages: list[Passage] = []
    for seed in map(int, seeds):
        if len(passages) == _MOST_PASSAGES or relevance[seed] < faint:
            break
        quote = document.quote(document.clauses[seed])
        if seed in taken or any(quote in passage.quote for passage in passages):
            continue
        rows = _grown(policy, relevance, seed, taken)
        taken.update(rows)
        first, last = document.clauses[rows[0]], document.clauses[rows[-1]]
        passages.append(passage_at(document, first.start, last.end, first.page))
    return tuple(passages)
