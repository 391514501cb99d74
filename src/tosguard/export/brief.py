"""What a director reads beside the heat map: the practices, and the changes in new versions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten

from tosguard.core.casework import Case, reviewed_findings
from tosguard.core.categories import Category
from tosguard.core.comparison import SAME, WORSE, Comparison, Piece
from tosguard.core.point import BAD, MIXED, Point, place_labels
from tosguard.core.translation import tr, tr_n
from tosguard.export.blocks import Block, Card, Heading, Paragraph, shortened

_SHORTEST, _LONGEST = 50, 250  # characters of a quotation that can be read alone
_MOST_PRACTICES, _MOST_CHANGED, _MOST_QUOTED = 19, 15, 3
_CHANGE_EXCERPT, _PLACE = 150, 40  # characters


@dataclass(frozen=True)
class Example:
    """A company's best quotation for one category."""

    merit: tuple[bool, bool, bool, float]
    confirmed: bool
    serious: bool
    words: str
    source: str


def _excerpt(words: str, length: int) -> str:
    return shorten(words, length, placeholder=" […]")


def _example(part: Point, company: str) -> Example:
    quote, each = part.quotes[0], part.finding
    assert each
    words = " ".join(f"{quote.lead_in and f'{quote.lead_in} […]'} {quote.quote}".split())
    model = each.finding if each.finding and each.finding.category == part.item else None
    readable = _SHORTEST <= len(words) <= _LONGEST and not (model and model.exemption)
    sure = model.confidence + model.harm_confidence / 4 if model else 1.0
    decision = tr("confirmed") if each.confirmed else tr("not reviewed")
    return Example(
        (each.confirmed, readable, not quote.lead_in, sure),
        each.confirmed,
        part.tone == BAD,
        _excerpt(words, _LONGEST),
        " · ".join((company, *(shortened(each, _PLACE) for each in place_labels(quote)), decision)),
    )


def best(examples: Sequence[Example]) -> Example:
    return max(examples, key=lambda each: each.merit)


def examples_of(points: Sequence[Point], company: str) -> dict[str, Example]:
    """By category."""
    found: dict[str, list[Example]] = defaultdict(list)
    for part in (part for point in points for part in point.single):
        if part.finding and part.finding.stands:
            found[part.item].append(_example(part, company))
    return {key: best(examples) for key, examples in found.items()}


@dataclass(frozen=True)
class Practice:
    category: Category
    examples: list[Example]  # one for each company that has it
    among: int  # the companies that were searched for it

    @property
    def share(self) -> str:
        return tr_n(
            len(self.examples),
            "{n} of {total} companies does this",
            "{n} of {total} companies do this",
            total=self.among,
        )


def _practice_card(practice: Practice) -> Card:
    example, confirmed = best(practice.examples), sum(e.confirmed for e in practice.examples)
    review = (
        tr("confirmed for {number} of them", number=confirmed) if confirmed else tr("not reviewed")
    )
    category = practice.category
    return Card(
        f"{tr(category.name)} · {review}",
        BAD if example.serious else MIXED,
        "",
        (("", (Piece(SAME, example.words),)),),
        {tr("From"): example.source},
        statement=f"{practice.share}. {tr(category.headline)}.",
    )


def practice_blocks(practices: Sequence[Practice]) -> Iterator[Block]:
    """They come with the commonest first."""
    yield from [Heading(tr("The practices, the commonest first"))] if practices else []
    yield from map(_practice_card, practices[:_MOST_PRACTICES])
    rest = (f"{tr(each.category.name)} ({len(each.examples)})" for each in practices)
    if others := [*rest][_MOST_PRACTICES:]:
        yield Paragraph(tr("Less common: {names}.", names=", ".join(others)))


@dataclass(frozen=True)
class Change:
    """What a new version did."""

    worse: int  # of its changes
    summary: str
    example: str


def change_in_brief(case: Case, comparison: Comparison) -> Change:
    worse = [each for each in comparison.changes if each.effect == WORSE]
    fates = tr(comparison.follow_up_summary) if comparison.follow_ups else ""
    standing = [each for each in reviewed_findings(case) if each.stands]
    examples = (
        tr("Worse, for example: “{quote}”", quote=_excerpt(new.quote, _CHANGE_EXCERPT))
        for new in (each.new for each in worse if each.new)
        if any(each.start < new.end and new.start < each.end for each in standing)
    )
    return Change(len(worse), f"{tr(comparison.summary)} {fates}".strip(), next(examples, ""))


def change_blocks(changes: Sequence[tuple[str, Change]]) -> Iterator[Block]:
    """Each with its document's name. Only the worst have room for a quotation."""
    yield Heading(tr("Changes since the last versions"))
    ranked = sorted(changes, key=lambda each: -each[1].worse)
    if not ranked:
        yield Paragraph(
            tr("No earlier version is linked to these documents, so none was compared.")
        )
    for rank, (name, change) in enumerate(ranked[:_MOST_CHANGED]):
        example = change.example if rank < _MOST_QUOTED else ""
        yield Paragraph(f"{name}: {change.summary} {example}".strip(), "small")
    if more := len(ranked[_MOST_CHANGED:]):
        yield Paragraph(
            tr_n(more, "{n} more document has a new version.", "{n} more have a new version.")
        )
