"""What a letter says about each of its points: the words, the grounds and the law."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tosguard.core.categories import category_reasons
from tosguard.core.point import Demand, Point, Quote, section_label
from tosguard.core.translation import tr
from tosguard.core.wording import cited, in_quotes, page_list
from tosguard.export.text import PLACEHOLDER

Parts = list[Point]  # all that is demanded about one passage
_SOFT_HYPHEN = "\N{SOFT HYPHEN}"  # which Word would print
_SPACE = 3  # characters, between sentences that follow each other


def _place(quotes: Sequence[Quote]) -> str:
    ordered = sorted(quotes, key=lambda each: each.start)
    sections = dict.fromkeys(section_label(each.section) for each in ordered)
    pages = sorted({each.page for each in ordered if each.page})
    return ", ".join(filter(None, (*sections, tr(page_list(pages)) if pages else "")))


def quoted(quotes: Sequence[Quote]) -> str:
    """The sentences of one passage, and where it stands."""
    words: list[str] = []
    reached = 0
    for quote in sorted(set(quotes), key=lambda each: (each.start, -each.end)):
        if words and quote.end <= reached:
            continue
        if quote.lead_in not in " ".join(" ".join(words).split()):
            words += ["[…]"] * bool(words) + [quote.lead_in, "[…]"]
        elif words and quote.start > reached + _SPACE:
            words.append("[…]")
        words.append(quote.quote[max(reached - quote.start, 0) :])
        reached = quote.end
    said, place = in_quotes(" ".join(" ".join(words).split())), _place(quotes)
    gone = tr("[[These words were not found when the document was last read: check them.]]")
    return f"{said}{place and f' ({place})'}" if reached else f"{said} {gone}"


def _quotes(parts: Sequence[Point]) -> list[Quote]:
    return [quote for part in parts if not part.nearest for quote in part.quotes[:1]]


def _demanded(point: Point) -> Parts:
    return [each for each in point.single if each.demand]


def passages(points: Sequence[Point]) -> list[Parts]:
    """Points on the same words become one, in the place of the first."""
    found: list[Parts] = []
    for parts in map(_demanded, points):
        own = _quotes(parts)
        same = (
            other
            for other in found
            if any(a.start < b.end and b.start < a.end for a in own for b in _quotes(other))
        )
        if (earlier := next(same, None)) is None:
            found.append(parts)
        else:
            earlier += parts
    return found


def in_reading_order(found: Sequence[Parts]) -> list[Parts]:
    return sorted(found, key=lambda parts: min(q.start for q in _quotes(parts)))


def is_quoted(parts: Parts) -> bool:
    return bool(_quotes(parts))


def _grounds(law: str) -> str:
    return law and tr("We refer to: {law}.", law=law)


def particulars(parts: Sequence[Point]) -> Iterator[str]:
    """The model's are about its own category, and go where a person chose another."""
    for part in parts:
        finding = part.finding.finding if part.finding else None
        if finding and finding.category == part.item:
            known = category_reasons().get(part.item, {})
            grounds = (known[each.id].ground for each in finding.reasons if each.id in known)
            yield from map(tr, filter(None, grounds))
            yield from (tr("it names {place}", place=each.name) for each in finding.places)


def _objection(number: int, parts: Parts, said: dict[str, int]) -> Iterator[str]:
    """Those of one category. `said` has the number under which each objection first stood."""
    # The longest has what the law adds for any of its sentences.
    text = max((part.demand.text for part in parts if part.demand), key=len)
    if PLACEHOLDER.search(text) or said.setdefault(text, number) == number:
        yield text
    else:
        yield tr("The objection under No. {number} applies here too.", number=said[text])
    if reasons := dict.fromkeys(particulars(parts)):
        yield tr("In particular: {reasons}.", reasons="; ".join(reasons))
    elif any(part.finding for part in parts) and not PLACEHOLDER.search(text):
        yield tr("[[Add what makes this very clause unfair, or delete this.]]")
    yield _grounds(cited(law for part in parts for law in part.law))


def _heading(number: int, subject: str) -> str:
    return f"{number}. {subject}".replace(_SOFT_HYPHEN, "")


def title_of(number: int, parts: Parts) -> str:
    subjects = dict.fromkeys(part.demand.subject for part in parts if part.demand)
    return _heading(number, "; ".join(subjects))


def listed(number: int, parts: Parts) -> str:
    """For the undertaking, which quotes nothing a second time."""
    place = _place(_quotes(parts))
    return title_of(number, parts) + (place and f" ({place})")


def challenged(number: int, parts: Parts, said: dict[str, int]) -> str:
    """One passage with its own grounds, as in a warning letter."""
    by_item: dict[str, Parts] = defaultdict(list)
    for part in parts:
        by_item[part.item].append(part)
    words = [quoted(_quotes(parts))] if is_quoted(parts) else []
    objections = [" ".join(_objection(number, alike, said)) for alike in by_item.values()]
    if objections[1:]:
        names = (alike[0].name.replace(_SOFT_HYPHEN, "") for alike in by_item.values())
        objections = [f"{name} – {text}" for name, text in zip(names, objections, strict=True)]
    return "\n\n".join([title_of(number, parts), *words, *objections])


def _law_behind(point: Point) -> tuple[str, ...]:
    return tuple(sorted({law for each in _demanded(point) for law in each.law}))


def by_demand(points: Sequence[Point]) -> Iterator[str]:
    """As in an enquiry. Clauses share a paragraph only where the same law fits them."""
    groups: dict[tuple[Demand, tuple[str, ...]], list[Parts]] = defaultdict(list)
    for point in points:
        assert point.demand
        groups[point.demand, _law_behind(point)].append(_demanded(point))
    for number, ((demand, law), alike) in enumerate(groups.items(), 1):
        ordered = in_reading_order([*filter(is_quoted, alike)])
        words = (f"{number}.{n} {quoted(_quotes(each))}" for n, each in enumerate(ordered, 1))
        grounds = f"{demand.text} {_grounds(cited(law))}"
        yield "\n\n".join([_heading(number, demand.subject), *words, grounds])
