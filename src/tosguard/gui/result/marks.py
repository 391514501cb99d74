"""What the text, the original pages and the cards have in common."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tosguard.core.casework import DISMISSED, ReviewedFinding
from tosguard.core.point import Point

Key = tuple[str | int, ...]  # a point's


class Span(NamedTuple):
    start: int
    end: int


class Marks(NamedTuple):
    """What is highlighted in the document."""

    spans: dict[Span, bool]  # the findings' clauses, and whether each stands
    current: Span | None
    decided: frozenset[Span] = frozenset()  # by a person
    noted: frozenset[Span] = frozenset()  # the quotes of points that are no findings


def spans_of(point: Point) -> list[Span]:
    """Of its quotes that are still in the text."""
    return [Span(each.start, each.end) for each in point.quotes if each.end]


def marks_of(points: Iterable[Point], current: Span | None) -> Marks:
    """A clause is decided once a person holds it unfair, or has dismissed all its findings."""
    findings: dict[Span, list[ReviewedFinding]] = {}
    noted = set()
    for point in (each for card in points for each in card.single):
        for span in spans_of(point):
            if point.finding:
                findings.setdefault(span, []).append(point.finding)
            else:
                noted.add(span)
    decided = (
        span
        for span, on_it in findings.items()
        if any(each.confirmed for each in on_it) or all(e.verdict == DISMISSED for e in on_it)
    )
    standing = {span: any(each.stands for each in on_it) for span, on_it in findings.items()}
    return Marks(standing, current, frozenset(decided), frozenset(noted))
