"""The report on many documents: who has the most findings, then each document."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from tosguard.core import wording
from tosguard.core.casework import day, now
from tosguard.core.categories import Category
from tosguard.core.message import Message
from tosguard.core.options import SENSITIVITY_NAMES
from tosguard.core.point import BAD, MIXED, background_of, heading_of
from tosguard.core.translation import tr, tr_n
from tosguard.export import brief
from tosguard.export.blocks import (
    HEAT,
    Block,
    Cell,
    Facts,
    Heading,
    HeatMap,
    Outline,
    Paragraph,
    Row,
    filled,
    outline_of,
)
from tosguard.export.case_outline import (
    category_chart,
    ranked,
)
from tosguard.export.folder_entry import Entry
from tosguard.kinds import registry

_HEATS = {BAD: 4, MIXED: 2}
_KEY = Message(
    "Passages that no reviewer has dismissed; one can be in several categories, and a longer "
    "contract tends to have more. 0: none was "
    "flagged, which does not prove that there is none. ?: no reliable check."
)


def _doubts(checked: Sequence[Entry], unread: int) -> str:
    warned = sum(bool(entry.doubt) for entry in checked)
    doubts = {
        tr_n(
            unread, "{n} document could not be checked", "{n} documents could not be checked"
        ): unread,
        tr_n(warned, "{n} document gave a warning", "{n} documents gave a warning"): warned,
    }
    return tr(wording.listed([words for words, number in doubts.items() if number]))


def _findings_summary(entries: Sequence[Entry], doubts: str, mixed: bool) -> str:
    total = sum(entry.concerns for entry in entries)
    documents = tr_n(len(entries), "{n} checked document", "{n} checked documents")
    if mixed:
        documents = tr_n(
            len(entries), "{n} document checked as terms", "{n} documents checked as terms"
        )
    if total:
        found = tr_n(
            total,
            "{n} finding in {some} of {documents}",
            "{n} findings in {some} of {documents}",
            some=sum(bool(entry.concerns) for entry in entries),
            documents=documents,
        )
        return wording.with_doubt(found, doubts)
    if doubts and mixed:
        return tr("No verdict on the terms: {doubt}.", doubt=doubts)
    if doubts:
        return wording.with_doubt("", doubts)
    return tr(
        "No finding stands in {documents}, which does not prove that any contract is fair.",
        documents=documents,
    )


def _summary(checked: Sequence[Entry], unread: int) -> str:
    if not checked:
        return tr("No verdict: no document was checked.")
    kinds = Counter(key for entry in checked for key in entry.kinds if key != registry.ALWAYS)
    others = [
        tr_n(
            n,
            "{n} document was checked as {kind}.",
            "{n} documents were checked as {kind}.",
            kind=registry.KINDS[key].name,
        )
        for key, n in kinds.items()
    ]
    doubts = _doubts(checked, unread)
    if counted := [entry for entry in checked if entry.categories]:
        return " ".join([_findings_summary(counted, doubts, bool(others)), *others])
    return " ".join(
        [*others, doubts and tr("The result is incomplete: {doubt}.", doubt=doubts)]
    ).strip()


def _cell(entry: Entry, key: str, most: int) -> Cell:
    if number := entry.counts[key]:
        return Cell(str(number), ceil(number / most * (len(HEAT) - 1)))
    return Cell("0" if key in entry.categories and not entry.doubt else "?")


def _row(number: int, entry: Entry, cells: tuple[Cell, ...], linked: bool) -> Row:
    return Row(entry.label, entry.doubt, cells, f"d-{number}" if linked and entry.kinds else "")


def _rows(entries: Sequence[Entry], keys: Sequence[str], linked: bool) -> Iterator[Row]:
    most = max((number for entry in entries for number in entry.counts.values()), default=0)
    for number, entry in enumerate(entries):
        if entry.categories or not entry.kinds:
            total = Cell(str(entry.concerns or ("?" if entry.doubt else 0)))
            waiting = Cell(str(entry.unreviewed) if entry.kinds else "?")
            cells = (*(_cell(entry, key, most) for key in keys), total, waiting)
            yield _row(number, entry, cells, linked)


def _standing_tables(checked: Sequence[Entry], linked: bool) -> Iterator[Block]:
    tables: dict[tuple[str, str, tuple[str, ...]], list[Row]] = defaultdict(list)
    standings = [(each, n) for n, entry in enumerate(checked) for each in entry.standings]
    for each, number in sorted(standings, key=lambda pair: -pair[0].badness):
        cells = tuple(Cell(text, _HEATS.get(tone, 0)) for text, tone in each.cells.values())
        row = _row(number, checked[number], cells, linked)
        tables[each.table, each.key, tuple(each.cells)].append(row)
    for (title, key, columns), rows in sorted(tables.items(), reverse=True):
        yield Heading(title)
        yield HeatMap(tr("Company"), columns, tuple(rows))
        yield Paragraph(key, "quiet")


def _category_blocks(category: Category) -> Iterator[Block]:
    yield Heading(heading_of(category), 2, f"c-{category.id}")
    yield Facts(
        filled({**dict(background_of(category)), tr("The law"): wording.cited(category.law)})
    )


def _sections(checked: Sequence[Entry]) -> Iterator[Block]:
    if checked:
        yield Heading(tr("The documents"))
    for number, entry in enumerate(checked):
        yield Heading(entry.label, 2, f"d-{number}")
        yield from entry.blocks


def _basis(checked: Sequence[Entry]) -> str:
    """What the ranking rests on."""
    counted = [entry for entry in checked if entry.categories]
    waiting, total = sum(e.unreviewed for e in counted), sum(e.concerns for e in counted)
    said, used = wording.review_share(waiting, total), {entry.sensitivity for entry in counted}
    if len(used) > 1:
        said += " " + tr("They were not all checked in the same way, so compare them with care.")
    elif name := SENSITIVITY_NAMES.get(next(iter(used), None) or ""):
        said += " " + tr("All are counted at the sensitivity “{name}”.", name=name)
    return said.strip()


def _notes(checked: Sequence[Entry]) -> Paragraph:
    notes = registry.legal_notice(kind for entry in checked for kind in entry.kinds)
    if any(entry.cites_eu_law for entry in checked):
        notes += f" {tr(wording.EU_LAW)}"
    return Paragraph(f"{tr('Made on {date}.', date=day(now()))} {notes}", "quiet")


def _known(entries: Sequence[Entry]) -> dict[str, Category]:
    return {key: category for entry in entries for key, category in entry.categories.items()}


def _heat_map(entries: Sequence[Entry], known: dict[str, Category], linked: bool) -> list[Block]:
    names = (*(tr(each.name) for each in known.values()), tr("Total"), tr("Not reviewed"))
    table = HeatMap(tr("Company"), names, tuple(_rows(entries, [*known], linked)))
    return [Heading(tr("Companies by category")), table, Paragraph(tr(_KEY), "quiet")]


def _companies(checked: Sequence[Entry]) -> list[Entry]:
    """Each with all its documents. One of no known company stands alone."""
    groups: dict[str | int, list[Entry]] = defaultdict(list)
    for number, entry in enumerate(checked):
        if entry.categories:
            groups[entry.company.casefold() or number].append(entry)
    companies = (
        replace(
            group[0],
            label=(group[0].company or group[0].label)
            + (f" ({tr_n(len(group), '{n} document', '{n} documents')})" if group[1:] else ""),
            doubt=max(entry.doubt for entry in group),
            counts=sum((entry.counts for entry in group), Counter[str]()),
            categories={
                key: category
                for key, category in _known(group).items()
                if any(e.counts[key] for e in group) or all(key in e.categories for e in group)
            },
            concerns=sum(entry.concerns for entry in group),
            unreviewed=sum(entry.unreviewed for entry in group),
            examples={
                key: brief.best([entry.examples[key] for entry in group if key in entry.examples])
                for entry in group
                for key in entry.examples
            },
        )
        for group in groups.values()
    )
    return sorted(companies, key=lambda entry: -entry.concerns)


def _practices(companies: Sequence[Entry]) -> list[brief.Practice]:
    practices = (
        brief.Practice(
            category,
            [each.examples[key] for each in companies if key in each.examples],
            sum(key in each.categories for each in companies),
        )
        for key, category in _known(companies).items()
    )
    return sorted((each for each in practices if each.examples), key=lambda p: -len(p.examples))


def brief_outline(entries: Sequence[Entry]) -> Outline:
    """A few pages, from entries that were made for a summary."""
    checked, unread = [e for e in entries if e.kinds], [e for e in entries if not e.kinds]
    companies = _companies(checked)
    practices = _practices(companies)
    commonest = (
        tr(
            "{name} ({some} of {total})",
            name=tr(p.category.name),
            some=len(p.examples),
            total=p.among,
        )
        for p in practices[:3]
    )
    names = ", ".join(entry.label for entry in unread)
    documents = Counter(entry.company for entry in checked)
    changes = [
        (e.company if e.company and documents[e.company] == 1 else e.label, e.change)
        for e in checked
        if e.change
    ]
    return outline_of(
        tr("ToSGuard brief"),
        tr_n(len(companies), "The terms of {n} company", "The terms of {n} companies")
        if len(companies) > 1
        else tr_n(len(entries), "Overview of {n} document", "Overview of {n} documents"),
        Paragraph(_summary(checked, len(unread)), "lead"),
        Paragraph(tr("The commonest: {names}.", names=", ".join(commonest)) if practices else ""),
        Paragraph(_basis(checked), "warning" if any(e.unreviewed for e in checked) else "plain"),
        Paragraph(names and tr("Not checked: {names}.", names=names), "warning"),
        *(_heat_map(companies, _known(companies), linked=False) if companies else ()),
        _notes(checked),
        *_standing_tables(checked, linked=False),
        *brief.practice_blocks(practices),
        *brief.change_blocks(changes),
    )


def folder_outline(entries: Sequence[Entry], *, sections: bool = True) -> Outline:
    """Without `sections` it ends after the table, for output that has just shown each document."""
    checked = sorted((e for e in entries if e.kinds), key=lambda e: -e.concerns)
    unread, known = [entry for entry in entries if not entry.kinds], _known(checked)
    totals = sum((entry.counts for entry in checked), Counter[str]())
    blocks: list[Block] = [
        Paragraph(_summary(checked, len(unread)), "lead"),
        *(block for entry in unread for block in entry.blocks),
        Paragraph(_basis(checked)),
        category_chart(totals, known),
        _notes(checked),
        *(_heat_map([*checked, *unread], known, sections) if known else ()),
        *_standing_tables(checked, sections),
    ]
    if sections:
        blocks += _sections(checked)
    if sections and totals:
        blocks.append(Heading(tr("The categories")))
        blocks += (block for key in ranked(totals) for block in _category_blocks(known[key]))
    title = tr_n(len(entries), "Overview of {n} document", "Overview of {n} documents")
    return outline_of(tr("ToSGuard report"), title, *blocks)
