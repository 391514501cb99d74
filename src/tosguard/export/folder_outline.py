"""The report on many documents: who has the most findings, then each document."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from pathlib import PurePath

from tosguard.core import wording
from tosguard.core.casework import Case, case_categories, day, now
from tosguard.core.categories import Category
from tosguard.core.concerns import concern_count, counts_after_review
from tosguard.core.message import Message
from tosguard.core.point import BAD, MIXED, Standing, background_of, heading_of
from tosguard.core.translation import tr, tr_n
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
    shortened,
)
from tosguard.export.case_outline import (
    category_chart,
    overview_blocks,
    point_blocks,
    ranked,
    record,
    result,
)
from tosguard.kinds import registry

_HEATS = {BAD: 4, MIXED: 2}
_LONGEST_NAME = 50
_KEY = Message(
    "Passages that no reviewer has dismissed; one can be in several categories, and a longer "
    "contract tends to have more. 0: none was "
    "flagged, which does not prove that there is none. ?: no reliable check."
)


@dataclass(frozen=True)
class Unread:
    """A document that was not checked, and why."""

    source: str
    code: str
    message: str


@dataclass(frozen=True)
class Entry:
    """What a folder's report keeps of a document: far less than the document itself."""

    label: str
    doubt: str = ""
    counts: Counter[str] = field(default_factory=Counter)
    categories: dict[str, Category] = field(default_factory=dict)  # none: no row among the terms
    blocks: tuple[Block, ...] = ()  # its section, or why it was not checked
    kinds: tuple[str, ...] = ()  # none: it was not checked
    standings: tuple[Standing, ...] = ()
    cites_eu_law: bool = False
    concerns: int = 0  # a passage can count in several categories


def entry_of(document: Case | Unread, home: str | None = None, *, findings: bool = True) -> Entry:
    source = document.source if isinstance(document, Unread) else document.report.source
    name = shortened(PurePath(source).name or source, _LONGEST_NAME)
    if isinstance(document, Unread):
        why = tr("Not checked: {source}. {reason}", source=source, reason=tr(document.message))
        return Entry(name, tr("Not checked"), blocks=(Paragraph(why, "warning"),))
    report, counts = document.report, counts_after_review(document)
    cards = point_blocks(document, home, alone=False) if findings else ()
    return Entry(
        f"{shortened(document.company, _LONGEST_NAME)} ({name})" if document.company else name,
        tr("May be incomplete: see its warnings") if report.warnings else "",
        counts,
        # A policy with a row of noughts would pass for the fairest of the contracts.
        case_categories(document) if counts or report.kind == registry.ALWAYS else {},
        (*result(document, lead=False), *overview_blocks(document, home), record(document), *cards),
        report.kinds,
        tuple(registry.standings(report)),
        registry.cites_eu_law(report),
        concern_count(document),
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
            yield _row(number, entry, (*(_cell(entry, key, most) for key in keys), total), linked)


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


def folder_outline(entries: Sequence[Entry], *, sections: bool = True) -> Outline:
    """Without `sections` it ends after the table, for output that has just shown each document."""
    checked = sorted((e for e in entries if e.kinds), key=lambda e: -e.concerns)
    unread = [entry for entry in entries if not entry.kinds]
    notes = registry.legal_notice(kind for entry in checked for kind in entry.kinds)
    if any(entry.cites_eu_law for entry in checked):
        notes += f" {tr(wording.EU_LAW)}"
    known = {key: category for entry in checked for key, category in entry.categories.items()}
    totals = sum((entry.counts for entry in checked), Counter[str]())
    columns = (*(tr(category.name) for category in known.values()), tr("Total"))
    blocks: list[Block] = [
        Paragraph(_summary(checked, len(unread)), "lead"),
        *(block for entry in unread for block in entry.blocks),
        category_chart(totals, known),
        Paragraph(f"{tr('Made on {date}.', date=day(now()))} {notes}", "quiet"),
    ]
    if known:
        table = HeatMap(
            tr("Company"), columns, tuple(_rows([*checked, *unread], [*known], sections))
        )
        blocks += [Heading(tr("Companies by category")), table, Paragraph(tr(_KEY), "quiet")]
    blocks += _standing_tables(checked, sections)
    if sections:
        blocks += _sections(checked)
    if sections and totals:
        blocks.append(Heading(tr("The categories")))
        blocks += (block for key in ranked(totals) for block in _category_blocks(known[key]))
    title = tr_n(len(entries), "Overview of {n} document", "Overview of {n} documents")
    return outline_of(tr("ToSGuard report"), title, *blocks)
