"""Points as the cards of a report."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from tosguard.core.casework import DECISIONS
from tosguard.core.comparison import SAME, Piece
from tosguard.core.point import Point, PointList, Quote
from tosguard.core.translation import tr
from tosguard.core.wording import cited
from tosguard.export.blocks import KEY, Block, Card, Facts, Heading, Paragraph, filled


def _pieces(quote: Quote) -> tuple[Piece, ...]:
    if not quote.key_words:  # evidence may be a whole list, with a blank line after each item
        return (Piece(SAME, "\n".join(line for line in quote.quote.split("\n") if line.strip())),)
    pieces, done = [], 0
    for start, end in sorted(quote.key_words):
        start, end = max(start - quote.start, done), max(end - quote.start, done)
        pieces += [Piece(SAME, quote.quote[done:start]), Piece(KEY, quote.quote[start:end])]
        done = end
    return tuple(piece for piece in (*pieces, Piece(SAME, quote.quote[done:])) if piece.text)


def _label(point: Point, quote: Quote) -> str:
    label = tr("Nearest") if point.nearest else tr("Quote")
    return tr("{label}, p. {page}", label=label, page=quote.page) if quote.page else label


def facts_of(point: Point, *, reviewed: bool = False) -> dict[str, str]:
    """`reviewed`: someone has begun to review the document."""
    undecided = f"{tr(DECISIONS[None])}." if reviewed and point.finding else ""
    return filled(
        {
            tr("Remark"): point.caution,
            **dict(point.lines),
            tr("Ask for"): point.request,
            **dict(point.background),
            tr("The law"): cited(point.law),
            tr("Model"): point.certainty,
            tr("Second opinion"): point.opinion,
            tr("Reviewer"): point.decision or undecided,
            tr("Note"): point.note,
        }
    )


def statement_of(point: Point) -> str:
    return f"{point.title} {point.brief}." if point.brief else point.headline


def _shared(points: Sequence[Point]) -> dict[str, str] | None:
    """What is said once under the heading of points that are all about the item that it names."""
    first = points[0]
    if first.name not in first.heading or any(each.item != first.item for each in points):
        return None
    same_law = all(each.law == first.law for each in points)
    return filled({**dict(first.background), tr("The law"): cited(first.law) if same_law else ""})


def list_blocks(listed: PointList, *, alone: bool, reviewed: bool) -> Iterator[Block]:
    """`alone`: the report is on this document only. Among others, it leaves out the background."""
    groups: dict[str, list[Point]] = defaultdict(list)
    for point in listed.points:
        groups[point.heading].append(point)
    level, numbers = 1 if alone else 3, count(1)
    if groups and listed.introduction:
        yield Heading(listed.name, level)
        yield Paragraph(listed.introduction, "quiet")
        level = min(level + 1, 3)
    for heading, points in groups.items():
        shared = _shared(points) if alone and listed.of_clauses else None
        if heading and (alone or not listed.of_clauses or points[0].name not in heading):
            yield Heading(heading, level)
        yield from [Facts(shared)] if shared else []
        for point in points:
            said = {*(shared or ()), *dict(point.background)}
            facts = facts_of(point, reviewed=reviewed)
            number = tr("No. {number}", number=next(numbers)) if point.finding else ""
            names = point.details if shared else (point.caption,)
            quotes = point.quotes[:1] if point.nearest else point.quotes
            yield Card(
                " · ".join(filter(None, (number, *names, point.standing))),
                point.tone,
                quotes[0].lead_in if quotes else "",
                tuple(("" if listed.of_clauses else _label(point, q), _pieces(q)) for q in quotes),
                {label: text for label, text in facts.items() if label not in said},
                f"at-{point.marked[0].start}" if alone and point.marked else "",
                "" if shared else statement_of(point),
            )


def category_blocks(points: Sequence[Point]) -> Iterator[Block]:
    """Each category that stands, explained once. The chart's bars lead here."""
    parts = (each for point in points for each in point.single)
    standing = [each for each in parts if each.stands]
    yield from [Heading(tr("What the concerns mean"))] if standing else []
    for key, each in {each.item: each for each in standing}.items():
        yield Heading(
            f"{each.name}: {each.title}" if each.name != each.title else each.name, 2, f"c-{key}"
        )
        yield Facts(dict(each.background))
