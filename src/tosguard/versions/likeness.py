"""How alike two wordings are, and a quick way to the likeliest among many."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from tosguard.versions.words import Unit

Traits = frozenset[str]
_STEM = 6  # letters, so that "terminate" resembles "termination"
_SMALL_WORD = 3  # letters; such words count only beside their neighbours
_COMMON = 25  # a trait of more clauses than this points to none, and would cost quadratic time
_MOST_CANDIDATES = 5


def traits_of(units: Iterable[Unit]) -> Traits:
    """The longer words, and each pair of neighbours."""
    stems = [w.key[:_STEM] if w.key.isalpha() else w.key for unit in units for w in unit.words]
    pairs = (f"{first} {second}" for first, second in pairwise(["", *stems, ""]))
    return frozenset((*pairs, *(stem for stem in stems if len(stem) > _SMALL_WORD)))


def likeness(one: Traits, other: Traits) -> float:
    return 2 * len(one & other) / (len(one) + len(other))


def share_within(part: Traits, whole: Traits) -> float:
    return len(part & whole) / len(part)


class Lookalikes:
    def __init__(self, traits: Mapping[int, Traits]) -> None:
        self.traits = traits
        self._holders: dict[str, list[int]] = defaultdict(list)
        for index, own in traits.items():
            for trait in own:
                self._holders[trait].append(index)

    def of(self, traits: Traits) -> list[int]:
        votes: Counter[int] = Counter()
        for trait in traits:
            if len(holders := self._holders.get(trait, ())) <= _COMMON:
                votes.update(holders)
        return sorted(votes, key=lambda index: (-votes[index], index))[:_MOST_CANDIDATES]
