"""One card for a passage, made of the Points of its findings and of the notices on it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tosguard.core.amounts import PERIOD, amounts_in, amounts_in_words
from tosguard.core.casework import Case
from tosguard.core.concerns import FlaggedPassage, passages_of
from tosguard.core.items import with_item_reviews
from tosguard.core.point import BAD, Demand, Line, Point, PointList, Quote, filled, place_labels
from tosguard.core.translation import tr
from tosguard.kinds.terms.facts import is_refund
from tosguard.kinds.terms.points import EVEN_IF_HURT, NOTICES, finding_point, notice_points
from tosguard.kinds.terms.sectors import fitting_categories

_ABOUT_TIME = ("lock_in", "restricted_remedies")  # where a period is what hurts


def _once(texts: Iterable[str], separator: str) -> str:
    return separator.join(dict.fromkeys(filter(None, texts)))


def _titles(points: Iterable[Point]) -> str:
    """With full stops, since a report runs them together."""
    return _once((f"{each.title}." for each in points), "\n")


def _quotes(parts: Sequence[Point]) -> tuple[Quote, ...]:
    """Each sentence once, in reading order, and a lead-in only before its first item."""
    quotes: dict[tuple[int, int], Quote] = {}
    for quote in (part.quotes[0] for part in parts):
        quotes.setdefault((quote.start, quote.end), quote)
    shown: list[Quote] = []
    for _, quote in sorted(quotes.items()):
        said = (" ".join(words.split()) for each in shown for words in (each.lead_in, each.quote))
        repeated = any(words.endswith(quote.lead_in) for words in said)
        shown.append(replace(quote, lead_in="") if repeated else quote)
    return tuple(shown)


def _amounts(main: Sequence[Point], language: str) -> str:
    """They follow the title, so they come only from the sentences of its category."""
    starts = {part.quotes[0].start for part in main if part.item == main[0].item}
    titled = [part for part in main if part.quotes[0].start in starts]
    timed = any(part.item in _ABOUT_TIME for part in titled)
    costs = (each.quote for each in _quotes(titled) if timed or not is_refund(each.quote, language))
    found = (each for words in costs for each in amounts_in(words, language))
    return amounts_in_words(each.written for each in found if timed or each.kind != PERIOD)


def _title(main: Sequence[Point]) -> str:
    """An injury is named even where another sentence of the same category ranks first."""
    titles = [part.title for part in main if part.item == main[0].item]
    return tr(EVEN_IF_HURT) if tr(EVEN_IF_HURT) in titles else titles[0]


def _lines(main: Sequence[Point], others: Sequence[Point]) -> tuple[Line, ...]:
    items: dict[str, list[str]] = {}
    for line in (line for part in main for line in part.lines):
        known, new = items.get(line.label, []), line.text.split("\n")
        items[line.label] = [each for each in known if each not in new] + new  # a date stays last
    named = {part.item for part in main}
    return filled(
        *((label, "\n".join(texts)) for label, texts in items.items()),
        (tr("Also"), _titles(each for each in main if each.item != main[0].item)),
        (tr("Perhaps also"), _titles(e for e in others if e.folded and e.item not in named)),
        (tr("Also worth knowing"), _titles(e for e in others if not (e.finding or e.dismissed))),
    )


def _demand(parts: Sequence[Point]) -> Demand | None:
    demands = sorted({part.demand for part in parts if part.demand})
    subjects, texts = (each.subject for each in demands), (each.text for each in demands)
    return Demand(_once(subjects, "; "), _once(texts, " ")) if demands else None


def _card(passage: FlaggedPassage, parts: Sequence[Point], language: str) -> Point:
    main = [part for part in parts if part.finding in passage.main]
    worst, quotes = main[0], _quotes([*main, *(part for part in parts if part.finding)])
    gravest = next((part for part in main if part.tone == BAD), worst)
    places = place_labels(worst.quotes[0])
    return replace(
        worst,
        key=min(part.key for part in parts if part.finding)[: 1 if quotes[0].end else None],
        name=_once((part.name for part in main), ", "),
        title=_title(main),
        tone=gravest.tone,
        standing=gravest.standing,
        details=(*place_labels(quotes[0]), *(each for each in worst.details if each not in places)),
        amounts=_amounts(main, language),
        caution=_once((part.caution for part in main), " "),
        quotes=quotes,
        lines=_lines(main, [part for part in parts if part not in main]),
        law=tuple(dict.fromkeys(each for part in main for each in part.law)),
        depends_on_country=any(part.depends_on_country for part in main),
        decision=_once((part.decision for part in parts), "\n"),
        note=_once((part.note for part in parts), "\n"),
        demand=_demand(parts),
        parts=tuple(parts),
    )


def clause_lists(
    case: Case, country: str | None, most: int | None = None
) -> tuple[PointList, PointList]:
    """The findings and the notices. A notice on a flagged sentence is on that card alone."""
    listed = PointList(
        NOTICES,
        tr("Also worth knowing"),
        tr("Also"),
        tuple(notice_points(case, country)),
        tr("These clauses are not counted as unfair. The model can miss some of them too."),
        of_clauses=True,
    )
    known, notices, cards = fitting_categories(case), with_item_reviews(listed, case).points, []
    for passage in passages_of(case)[:most]:
        parts = [finding_point(each, case.report, known, country) for each in passage.findings]
        spans = {(each.start, each.end) for each in passage.findings if passage.stands}
        own = [n for n in notices if (n.quotes[0].start, n.quotes[0].end) in spans]
        notices = tuple(each for each in notices if each not in own)
        cards.append(_card(passage, [*parts, *own], case.report.language))
    return (
        PointList("findings", tr("Findings"), tr("Findings"), tuple(cards), of_clauses=True),
        replace(listed, points=notices),
    )
