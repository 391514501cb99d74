"""A change as a row of the list, and as marks on side 0, the old, or side 1, the new."""

from __future__ import annotations

from tosguard.core.comparison import (
    BETTER,
    NEUTRAL,
    STILL_THERE,
    UNCLEAR,
    WORSE,
    Change,
    Comparison,
    FollowUp,
    change_title,
)
from tosguard.core.message import Message
from tosguard.core.outcomes import Shift
from tosguard.core.translation import tr
from tosguard.gui.result.marks import Span
from tosguard.gui.widgets.clause_list import Row

_SIGNS = {WORSE: Message("▼ Worse"), BETTER: Message("▲ Better"), NEUTRAL: Message("Not judged")}
_TONES = {WORSE: "danger", BETTER: "accent", NEUTRAL: "muted"}


def span_of(change: Change, side: int) -> Span:
    passage = (change.old, change.new)[side]
    return Span(passage.start, passage.end) if passage else words_of(change, side)[0]


def words_of(change: Change, side: int) -> list[Span]:
    return [Span(*edit[2 * side : 2 * side + 2]) for edit in change.edits]


def change_row(comparison: Comparison, change: Change) -> Row:
    passage = change.new or change.old
    assert passage
    caption = f"{tr(_SIGNS[change.effect])} · {change_title(comparison, change)}"
    return Row(caption, passage.quote, _TONES[change.effect])


def shift_row(shift: Shift) -> Row:
    caption = f"{tr(_SIGNS[shift.effect])} · {tr(shift.title)}"
    return Row(
        caption,
        tr("Before: {old}. Now: {new}.", old=tr(shift.old), new=tr(shift.new)),
        _TONES[shift.effect],
    )


def follow_up_row(comparison: Comparison, each: FollowUp) -> Row:
    tone = {STILL_THERE: "danger", UNCLEAR: "muted"}.get(each.fate, "accent")
    return Row(change_title(comparison, each), each.old.quote, tone)
