"""The whole text of a document, cut where its marks begin and end."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from tosguard.core.point import BAD, GOOD, MIXED, NEUTRAL, NOTE, UNSURE, Point, Tone
from tosguard.export.blocks import Stretch

STRONGEST_FIRST = (BAD, MIXED, NOTE, GOOD, UNSURE, NEUTRAL)


@dataclass(frozen=True)
class _Mark:
    end: int
    tone: Tone
    label: str


def tag_of(point: Point) -> str:
    """Names it beside its passages."""
    return f"{point.standing}: {point.name}" if point.standing else point.name


def stretches(text: str, points: Iterable[Point]) -> Iterator[Stretch]:
    """Marks may overlap, so the text is cut at every edge."""
    starting: dict[int, list[_Mark]] = defaultdict(list)
    edges = {0, len(text)}
    for point in points:
        for quote in point.marked:
            starting[quote.start].append(_Mark(quote.end, point.tone, tag_of(point)))
            edges |= {quote.start, quote.end}
    covering: list[_Mark] = []
    for start, end in pairwise(sorted(edges)):
        covering = [mark for mark in (*covering, *starting[start]) if mark.end > start]
        if not covering:
            yield Stretch(text[start:end])
            continue
        yield Stretch(
            text[start:end],
            min((mark.tone for mark in covering), key=STRONGEST_FIRST.index),
            ", ".join(mark.label for mark in covering if mark.end == end),
            f"at-{start}",
        )
