"""The report on two versions of a document."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from tosguard.core import wording
from tosguard.core.casework import now
from tosguard.core.categories import Category
from tosguard.core.comparison import (
    BETTER,
    EFFECT_LABELS,
    WORSE,
    Change,
    Comparison,
    affected_party,
    change_title,
    side_by_side,
)
from tosguard.core.report import Report, categories_of
from tosguard.export.blocks import (
    Bar,
    Block,
    Card,
    Chart,
    Facts,
    Heading,
    Outline,
    Paragraph,
    Tone,
    filled,
    outline_of,
)
from tosguard.export.case_outline import day, legal_notes, source_facts, warning_blocks

_TONES: dict[str, Tone] = {WORSE: "flagged", BETTER: "good"}


def change_categories(comparison: Comparison, change: Change) -> list[Category]:
    known = categories_of(comparison.old) | categories_of(comparison.new)
    return [known[key] for key in change.categories if key in known]


def change_law(comparison: Comparison, change: Change) -> list[str]:
    named = change_categories(comparison, change)
    return list(dict.fromkeys(law for category in named for law in category.law))


def _card(comparison: Comparison, change: Change, number: int) -> Card:
    sides = {"Old": change.old, "New": change.new}
    pages = (f"{name} page {side.page}" for name, side in sides.items() if side and side.page)
    latest = change.new or change.old
    return Card(
        " · ".join([f"No. {number}", change_title(comparison, change), *pages]),
        _TONES.get(change.effect, "doubtful"),
        latest.lead_in if latest else "",
        tuple((name, tuple(p)) for name, p in zip(sides, side_by_side(change), strict=True) if p),
        filled({"Reason": change.reason, "The law": wording.cited(change_law(comparison, change))}),
    )


def _changes(comparison: Comparison) -> Iterator[Block]:
    for effect, label in EFFECT_LABELS.items():
        numbered = enumerate(comparison.changes, 1)
        if cards := [_card(comparison, c, number) for number, c in numbered if c.effect == effect]:
            yield Heading(f"{label} for {affected_party(comparison)}", anchor=effect)
            yield from cards


def _shifts(comparison: Comparison) -> Iterator[Block]:
    if comparison.shifts:
        yield Heading("Results that differ")
    for shift in comparison.shifts:
        tone, facts = _TONES.get(shift.effect, "doubtful"), {"Old": shift.old, "New": shift.new}
        yield Card(EFFECT_LABELS[shift.effect], tone, "", (), facts, statement=shift.title)


def _version(name: str, report: Report) -> list[Block]:
    return [Heading(name), Facts({"Result": wording.summary(report), **source_facts(report)})]


def comparison_outline(comparison: Comparison) -> Outline:
    counts = Counter(change.effect for change in comparison.changes)
    return outline_of(
        "ToSGuard comparison",
        "What changed between two versions",
        Paragraph(comparison.summary, "lead"),
        *warning_blocks(comparison.warnings),
        Chart(tuple(Bar(n, counts[key], key) for key, n in EFFECT_LABELS.items() if counts[key])),
        Paragraph(f"Compared on {day(now())}. No person has reviewed these changes.", "quiet"),
        Paragraph(legal_notes([comparison.old, comparison.new]), "quiet"),
        *_version("Old version", comparison.old),
        *_version("New version", comparison.new),
        *_shifts(comparison),
        *_changes(comparison),
    )
