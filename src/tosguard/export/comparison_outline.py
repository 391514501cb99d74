"""The report on two versions of a document."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from tosguard.core import wording
from tosguard.core.casework import day, now
from tosguard.core.categories import Category
from tosguard.core.comparison import (
    BETTER,
    EFFECT_LABELS,
    GONE,
    SAME,
    SOFTENED,
    STILL_THERE,
    WORSE,
    Change,
    Comparison,
    Piece,
    change_title,
    for_whom,
    side_by_side,
)
from tosguard.core.point import BAD, GOOD, MIXED, NEUTRAL
from tosguard.core.report import Report, categories_of
from tosguard.core.translation import tr
from tosguard.export.blocks import (
    Bar,
    Block,
    Card,
    Chart,
    Facts,
    Heading,
    Outline,
    Paragraph,
    filled,
    outline_of,
)
from tosguard.export.case_outline import source_facts, warning_blocks
from tosguard.kinds import registry

_TONES = {WORSE: BAD, BETTER: GOOD}
_FATE_TONES = {STILL_THERE: BAD, SOFTENED: MIXED, GONE: GOOD}


def change_categories(comparison: Comparison, change: Change) -> list[Category]:
    known = categories_of(comparison.old) | categories_of(comparison.new)
    return [known[key] for key in change.categories if key in known]


def change_law(comparison: Comparison, change: Change) -> list[str]:
    named = change_categories(comparison, change)
    return list(dict.fromkeys(law for category in named for law in category.law))


def _card(comparison: Comparison, change: Change, number: int) -> Card:
    sides = {tr("Old"): change.old, tr("New"): change.new}
    pages = (
        tr("Old page {page}", page=change.old.page) if change.old and change.old.page else "",
        tr("New page {page}", page=change.new.page) if change.new and change.new.page else "",
    )
    latest = change.new or change.old
    return Card(
        " · ".join(
            filter(
                None, [tr("No. {number}", number=number), change_title(comparison, change), *pages]
            )
        ),
        _TONES.get(change.effect, NEUTRAL),
        latest.lead_in if latest else "",
        tuple((name, tuple(p)) for name, p in zip(sides, side_by_side(change), strict=True) if p),
        filled(
            {
                tr("Reason"): tr(change.reason),
                tr("The law"): wording.cited(change_law(comparison, change)),
            }
        ),
    )


def _changes(comparison: Comparison) -> Iterator[Block]:
    for effect, label in EFFECT_LABELS.items():
        numbered = enumerate(comparison.changes, 1)
        if cards := [_card(comparison, c, number) for number, c in numbered if c.effect == effect]:
            yield Heading(tr(for_whom(comparison, label)), anchor=effect)
            yield from cards


def _shifts(comparison: Comparison) -> Iterator[Block]:
    if comparison.shifts:
        yield Heading(tr("Results that differ"))
    for shift in comparison.shifts:
        tone, facts = (
            _TONES.get(shift.effect, NEUTRAL),
            {tr("Old"): tr(shift.old), tr("New"): tr(shift.new)},
        )
        yield Card(tr(EFFECT_LABELS[shift.effect]), tone, "", (), facts, statement=tr(shift.title))


def _follow_ups(comparison: Comparison) -> Iterator[Block]:
    if comparison.follow_ups:
        yield Heading(tr("Did they fix what was confirmed?"))
        yield Paragraph(tr(comparison.follow_up_summary))
    for each in comparison.follow_ups:
        same = each.new and each.new.quote == each.old.quote
        sides = {"": each.new} if same else {tr("Old"): each.old, tr("New"): each.new}
        yield Card(
            change_title(comparison, each),
            _FATE_TONES.get(each.fate, NEUTRAL),
            each.old.lead_in,
            tuple((name, (Piece(SAME, side.quote),)) for name, side in sides.items() if side),
            filled({tr("Reason"): tr(each.reason)}),
        )


def _version(name: str, report: Report) -> list[Block]:
    return [Heading(name), Facts({tr("Result"): registry.summary(report), **source_facts(report)})]


def comparison_outline(comparison: Comparison) -> Outline:
    counts = Counter(change.effect for change in comparison.changes)
    return outline_of(
        tr("ToSGuard comparison"),
        tr("What changed between two versions"),
        Paragraph(tr(comparison.summary), "lead"),
        *warning_blocks(comparison.warnings),
        Chart(
            tuple(Bar(tr(n), counts[key], key) for key, n in EFFECT_LABELS.items() if counts[key])
        ),
        Paragraph(
            tr("Compared on {date}. No person has reviewed these changes.", date=day(now())),
            "quiet",
        ),
        Paragraph(registry.legal_notes(comparison.old, comparison.new), "quiet"),
        *_version(tr("Old version"), comparison.old),
        *_version(tr("New version"), comparison.new),
        *_follow_ups(comparison),
        *_shifts(comparison),
        *_changes(comparison),
    )
