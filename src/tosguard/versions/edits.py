"""The word-by-word difference between two wordings."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple

from tosguard.core.comparison import Edit
from tosguard.versions.words import Word

# difflib is quadratic. In a longer passage it ignores the commonest words, and past the second
# length everything between the first and the last difference is one edit.
_LONG, _ENDLESS = 500, 30_000
_SMALL_WORD = 3  # letters


class Swap(NamedTuple):
    """Words, by their index, and those that took their place."""

    old: range
    new: range


def _equal_from_start(old: Sequence[str], new: Sequence[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))


def _swaps(old: list[str], new: list[str]) -> list[Swap]:
    head = _equal_from_start(old, new)
    tail = _equal_from_start(old[head:][::-1], new[head:][::-1])
    before, after = old[head : len(old) - tail], new[head : len(new) - tail]
    longest = max(len(before), len(after))
    if longest > _ENDLESS:
        return [Swap(range(head, head + len(before)), range(head, head + len(after)))]
    matcher = SequenceMatcher(None, before, after, autojunk=longest > _LONG)
    return [
        Swap(range(head + a, head + b), range(head + c, head + d))
        for _, a, b, c, d in matcher.get_opcodes()
        if "".join(before[a:b]) != "".join(after[c:d])
    ]


def _without_islands(swaps: list[Swap], old: list[str]) -> list[Swap]:
    """A lone "the" that survives between two rewritten stretches only hinders reading."""
    merged: list[Swap] = []
    for swap in swaps:
        if merged and all(merged[-1]) and all(swap):
            last = merged[-1]
            if len("".join(old[last.old.stop : swap.old.start])) <= _SMALL_WORD:
                merged[-1] = Swap(
                    *(range(a.start, b.stop) for a, b in zip(last, swap, strict=True))
                )
                continue
        merged.append(swap)
    return merged


def _offsets(words: Sequence[Word], chosen: range) -> tuple[int, int]:
    if chosen:
        return words[chosen.start].start, words[chosen[-1]].end
    place = words[chosen.start].start if chosen.start < len(words) else words[-1].end
    return place, place


def word_edits(old: Sequence[Word], new: Sequence[Word]) -> tuple[Edit, ...]:
    keys = [word.key for word in old]
    swaps = _without_islands(_swaps(keys, [word.key for word in new]), keys)
    return tuple(Edit(*_offsets(old, swap.old), *_offsets(new, swap.new)) for swap in swaps)
