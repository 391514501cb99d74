"""What a report on many documents keeps of each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tosguard.core.casework import Case, case_categories
from tosguard.core.categories import Category
from tosguard.core.comparison import Comparison
from tosguard.core.concerns import concern_count, counts_after_review, unreviewed_count
from tosguard.core.point import Standing
from tosguard.core.translation import tr
from tosguard.export import brief
from tosguard.export.blocks import (
    Block,
    Paragraph,
    shortened,
)
from tosguard.export.case_outline import (
    not_shown,
    overview_blocks,
    point_blocks,
    record,
    result,
)
from tosguard.export.contents import SUMMARY, USUAL, Scope, file_name, outward, shown_points
from tosguard.kinds import registry

_LONGEST_NAME = 50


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
    unreviewed: int = 0  # of those
    company: str = ""
    sensitivity: str | None = None
    examples: dict[str, brief.Example] = field(default_factory=dict)  # these two for a summary
    change: brief.Change | None = None


def _unread_entry(unread: Unread, scope: Scope) -> Entry:
    name = file_name(unread.source)
    why = tr("Not checked: {source}. {reason}", source=unread.source, reason=tr(unread.message))
    why = why if scope.with_notes else why.replace(unread.source, name)
    blocks = (Paragraph(why, "warning"),)
    return Entry(shortened(name, _LONGEST_NAME), tr("Not checked"), blocks=blocks)


def _section(case: Case, home: str | None, contents: str, findings: bool) -> Iterator[Block]:
    yield from (*result(case, lead=False), *overview_blocks(case, home), record(case))
    if findings:
        yield Paragraph(not_shown(case, contents), "quiet")
        yield from point_blocks(case, home, contents, alone=False)


def entry_of(
    document: Case | Unread,
    home: str | None = None,
    scope: Scope = USUAL,
    *,
    findings: bool = True,
    since: Comparison | None = None,
) -> Entry:
    """`since` compares it with the version before."""
    if isinstance(document, Unread):
        return _unread_entry(document, scope)
    case = outward(document, scope)
    report, counts, contents = case.report, counts_after_review(case), scope.contents_for(case)
    name = shortened(file_name(report.source), _LONGEST_NAME)
    company = shortened(case.company, _LONGEST_NAME)
    entry = Entry(
        f"{company} ({name})" if company else name,
        tr("May be incomplete: see its warnings") if report.warnings else "",
        counts,
        # A policy with a row of noughts would pass for the fairest of the contracts.
        case_categories(case) if counts or report.kind == registry.ALWAYS else {},
        kinds=report.kinds,
        standings=tuple(registry.standings(report)),
        cites_eu_law=registry.cites_eu_law(report),
        concerns=concern_count(case),
        unreviewed=unreviewed_count(case),
        company=company,
        sensitivity=report.sensitivity,
    )
    if contents != SUMMARY:
        return replace(entry, blocks=tuple(_section(case, home, contents, findings)))
    return replace(
        entry,
        doubt=tr("May be incomplete") if report.warnings else "",
        examples=brief.examples_of(shown_points(case, home, contents), company or name),
        change=brief.change_in_brief(case, since) if since else None,
    )
