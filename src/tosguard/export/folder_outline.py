"""The report on many documents: who has the most findings, then each document."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from math import ceil
from pathlib import PurePath

from tosguard.core import wording
from tosguard.core.assessments import PRIVACY
from tosguard.core.casework import Case, case_categories, counts_after_review, now
from tosguard.core.categories import Category
from tosguard.export.assessment_blocks import assessment_blocks, opening_blocks
from tosguard.export.blocks import (
    HEAT,
    Block,
    Card,
    Cell,
    Heading,
    HeatMap,
    Outline,
    Paragraph,
    Row,
    outline_of,
    shortened,
)
from tosguard.export.case_outline import (
    category_blocks,
    category_chart,
    day,
    finding_blocks,
    ranked,
    record,
    result,
)
from tosguard.export.folder_assessments import (
    Standing,
    standing_of,
    standing_sentences,
    standing_tables,
)

_LONGEST_NAME = 50
_KEY = (
    "Findings that no reviewer has dismissed; a longer contract tends to have more. 0: none was "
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
    categories: dict[str, Category] = field(default_factory=dict)  # none: not checked as terms
    blocks: tuple[Block, ...] = ()  # its section, or why it was not checked
    kinds: tuple[str, ...] = ()  # none: it was not checked
    standing: Standing | None = None


def entry_of(document: Case | Unread, home: str | None = None, *, findings: bool = True) -> Entry:
    source = document.source if isinstance(document, Unread) else document.report.source
    name = shortened(PurePath(source).name or source, _LONGEST_NAME)
    if isinstance(document, Unread):
        warning = Paragraph(f"Not checked: {source}. {document.message}", "warning")
        return Entry(name, "Not checked", blocks=(warning,))
    report = document.report
    details = chain(finding_blocks(document, home, alone=False), assessment_blocks(report, 3))
    # The text is not printed, so no card leads to it.
    cards = (
        [replace(b, anchor="") if isinstance(b, Card) else b for b in details] if findings else []
    )
    return Entry(
        f"{shortened(document.company, _LONGEST_NAME)} ({name})" if document.company else name,
        "May be incomplete: see its warnings" if document.report.warnings else "",
        counts_after_review(document),
        case_categories(document),
        (*result(document, lead=False), *opening_blocks(report), record(document), *cards),
        report.kinds,
        standing_of(report),
    )


def _doubts(checked: Sequence[Entry], unread: int) -> str:
    warned = sum(bool(entry.doubt) for entry in checked)
    return " and ".join(
        f"{wording.counted(number, 'document')} {what}"
        for number, what in ((unread, "could not be checked"), (warned, "gave a warning"))
        if number
    )


def _terms_summary(terms: Sequence[Entry], doubts: str, mixed: bool) -> str:
    total = sum(entry.counts.total() for entry in terms)
    documents = wording.counted(len(terms), "checked document")
    if mixed:
        documents = f"{wording.counted(len(terms), 'document')} checked as terms"
    if total:
        having = sum(bool(entry.counts.total()) for entry in terms)
        found = f"{wording.counted(total, 'finding')} in {having:,} of {documents}"
        return wording.with_doubt(found, doubts)
    if doubts:
        return f"No verdict{' on the terms' * mixed}: {doubts}."
    return f"No finding stands in {documents}, which does not prove that any contract is fair."


def _summary(checked: Sequence[Entry], unread: int) -> str:
    if not checked:
        return "No verdict: no document was checked."
    terms, doubts = [entry for entry in checked if entry.categories], _doubts(checked, unread)
    others = list(standing_sentences([entry.standing for entry in checked if entry.standing]))
    if terms:
        return " ".join([_terms_summary(terms, doubts, bool(others)), *others])
    return " ".join([*others, f"The result is incomplete: {doubts}." if doubts else ""]).strip()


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
            total = Cell(str(entry.counts.total() or ("?" if entry.doubt else 0)))
            yield _row(number, entry, (*(_cell(entry, key, most) for key in keys), total), linked)


def _sections(checked: Sequence[Entry]) -> Iterator[Block]:
    if checked:
        yield Heading("The documents")
    for number, entry in enumerate(checked):
        yield Heading(entry.label, 2, f"d-{number}")
        yield from entry.blocks


def folder_outline(entries: Sequence[Entry], *, sections: bool = True) -> Outline:
    """Without `sections` it ends after the table, for output that has just shown each document."""
    checked = sorted((e for e in entries if e.kinds), key=lambda e: -e.counts.total())
    unread = [entry for entry in entries if not entry.kinds]
    kinds = {kind for entry in checked for kind in entry.kinds}
    notes = f"{wording.legal_notice(kinds)} {wording.EU_LAW * (kinds != {PRIVACY})}"
    known = {key: category for entry in checked for key, category in entry.categories.items()}
    totals = sum((entry.counts for entry in checked), Counter[str]())
    columns = (*(category.name for category in known.values()), "Total")
    blocks = [
        Paragraph(_summary(checked, len(unread)), "lead"),
        *(block for entry in unread for block in entry.blocks),
        category_chart(totals, known),
        Paragraph(f"Made on {day(now())}. {notes}".strip(), "quiet"),
    ]
    if known:
        table = HeatMap("Company", columns, tuple(_rows([*checked, *unread], [*known], sections)))
        blocks += [Heading("Companies by category"), table, Paragraph(_KEY, "quiet")]
    blocks += standing_tables(
        [
            (entry.standing, _row(number, entry, entry.standing.cells, sections))
            for number, entry in enumerate(checked)
            if entry.standing
        ]
    )
    if sections:
        blocks += _sections(checked)
    if sections and totals:
        blocks.append(Heading("The categories"))
        blocks += (block for key in ranked(totals) for block in category_blocks(known[key], 2))
    title = f"Overview of {wording.counted(len(entries), 'document')}"
    return outline_of("ToSGuard report", title, *blocks)
