"""What a changed clause means for the outcomes of a kind's own check, beside any findings."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tosguard.core.comparison import BETTER, NEUTRAL, WORSE, Change
from tosguard.core.message import Message, joined
from tosguard.core.outcomes import Shift
from tosguard.core.passage import Passage
from tosguard.core.report import Report, document_of
from tosguard.kinds.registry import kinds_of


def _overlaps(changed: Passage | None, grounds: Iterable[Passage]) -> bool:
    return changed is not None and any(
        each.start < changed.end and changed.start < each.end for each in grounds
    )


def _causes(change: Change, shift: Shift) -> bool:
    return _overlaps(change.old, shift._old_grounds) or _overlaps(change.new, shift._new_grounds)


def _wordings(report: Report, changed: Passage | None) -> list[str]:
    """With their lead-ins, which may hold the "not"."""
    document = document_of(report)
    return [
        document.wording(clause)
        for clause in document.clauses
        if changed and clause.start < changed.end and changed.start < clause.end
    ]


def founded(shifts: Iterable[Shift], changes: Sequence[Change]) -> list[Shift]:
    """A result can tip over though none of its passages changed; that is the model's doing."""
    return [
        shift if any(_causes(c, shift) for c in changes) else replace(shift, effect=NEUTRAL)
        for shift in shifts
    ]


def with_shifts(change: Change, shifts: Sequence[Shift]) -> Change:
    """One reason to call it worse outweighs any to call it better."""
    own = [shift for shift in shifts if _causes(change, shift)]
    effects = {change.effect, *(shift.effect for shift in own)}
    said = (
        Message(
            "{title} – from “{old}” to “{new}”.", title=shift.title, old=shift.old, new=shift.new
        )
        for shift in own
    )
    effect = next((each for each in (WORSE, BETTER) if each in effects), NEUTRAL)
    reason = change.reason if change.effect in (effect, NEUTRAL) else ""
    return replace(change, effect=effect, reason=joined((reason, *said)))


def with_objections(change: Change, old: Report, new: Report) -> Change:
    """One blunt sentence, such as "we sell your data", seldom tips a whole policy's answer."""
    before, after = _wordings(old, change.old), _wordings(new, change.new)
    reason = joined(kind.objection(before, after) for kind in kinds_of(new))
    if change.effect == WORSE or not reason:
        return change
    return replace(change, effect=WORSE, reason=reason)


def unjudged(change: Change) -> Change:
    """A shorter period is bad for a consumer, and may be good in a processing agreement."""
    return change if change.effect == NEUTRAL else replace(change, effect=NEUTRAL, reason="")
