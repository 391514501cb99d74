"""Two reports to a comparison."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from tosguard.core.comparison import (
    ADDED,
    BETTER,
    EFFECT_LABELS,
    NEUTRAL,
    REMOVED,
    REWORDED,
    Change,
    Comparison,
    Edit,
)
from tosguard.core.message import Message
from tosguard.core.outcomes import shifts_between
from tosguard.core.report import Report, document_of
from tosguard.kinds import registry
from tosguard.versions import assessed, doubts, effects
from tosguard.versions.alignment import NEW, OLD, Alignment, Link
from tosguard.versions.edits import word_edits
from tosguard.versions.effects import Side
from tosguard.versions.matching import match_unchanged
from tosguard.versions.pairing import pair_reworded
from tosguard.versions.version import Version
from tosguard.versions.words import units_of


def _categories(*sides: Side) -> tuple[str, ...]:
    """The flagged ones; or, failing those, the borderline ones."""
    flagged = set().union(*(side.flagged for side in sides))
    return tuple(sorted(flagged or {f.category for side in sides for f in side.findings}))


def _reworded(old: Version, new: Version, link: Link) -> Iterator[Change]:
    if edits := word_edits(old.words(link[OLD]), new.words(link[NEW])):
        before = old.edited(link[OLD], [edit[:2] for edit in edits])
        after = new.edited(link[NEW], [edit[2:] for edit in edits])
        passages = old.passage(link[OLD]), new.passage(link[NEW])
        verdict = effects.judge_reworded(before, after)
        yield Change(REWORDED, *passages, _categories(before, after), *verdict, edits)


def _removed(old: Version, new: Version, alignment: Alignment) -> Iterator[Change]:
    for gap in alignment.gaps(OLD):
        place, after = new.offset(gap.after), new.added_at(gap.after)
        for index in gap.own:
            passage, before = (
                old.passage(range(index, index + 1)),
                old.whole(range(index, index + 1)),
            )
            stands, alone = new.holds(old.units[index]), len(gap.own) == 1
            verdict = effects.judge_removed(before, after, stands, alone)
            edit = Edit(passage.start, passage.end, place, place)
            yield Change(REMOVED, passage, None, _categories(before), *verdict, (edit,))


def _added(old: Version, new: Version, alignment: Alignment) -> Iterator[Change]:
    for gap in alignment.gaps(NEW):
        place = old.offset(gap.after)
        for index in gap.own:
            passage, after = (
                new.passage(range(index, index + 1)),
                new.whole(range(index, index + 1)),
            )
            verdict = effects.judge_added(after, old.holds(new.units[index]))
            edit = Edit(place, place, passage.start, passage.end)
            yield Change(ADDED, None, passage, _categories(after), *verdict, (edit,))


def _withheld(change: Change) -> Change:
    if change.effect != BETTER:
        return change
    reason = Message("It looks better, but the versions could not be checked in full.")
    return replace(change, effect=NEUTRAL, reason=reason)


def _order(change: Change) -> tuple[int, ...]:
    """By effect; then those with something to look at; then in reading order."""
    plain, first = not (change.categories or change.reason), change.edits[0]
    return list(EFFECT_LABELS).index(change.effect), plain, first.new_start, first.old_start


def compare_versions(old: Report, new: Report) -> Comparison:
    alignment = match_unchanged(*units_of(document_of(old), document_of(new)))
    before, after = Version(old, alignment, OLD), Version(new, alignment, NEW)
    pairs = pair_reworded(alignment, lambda i, j: bool(before.flagged(i) & after.flagged(j)))
    changes = [
        *(change for link in pairs for change in _reworded(before, after, link)),
        *_removed(before, after, alignment),
        *_added(before, after, alignment),
    ]
    if reader := registry.KINDS[new.kind].other_reader(new):
        changes = list(map(assessed.unjudged, changes))
    shifts = assessed.founded(
        shifts_between(registry.outcomes(old), registry.outcomes(new)), changes
    )
    changes = [assessed.with_shifts(change, shifts) for change in changes]
    changes = [assessed.with_objections(change, old, new) for change in changes]
    changes = [_withheld(c) if doubts.only_seems_gone(c, old, new) else c for c in changes]
    if doubts.partly_unknown(old, new):
        changes = list(map(_withheld, changes))
        shifts = [replace(s, effect=NEUTRAL) if s.effect == BETTER else s for s in shifts]
    shifts.sort(key=lambda shift: list(EFFECT_LABELS).index(shift.effect))
    warnings = tuple(doubts.doubts_about(old, new, alignment))
    results = registry.short_result(old), registry.short_result(new)
    ordered = tuple(sorted(changes, key=_order))
    return Comparison(
        old,
        new,
        ordered,
        warnings,
        tuple(shifts),
        results,
        reader,
        doubts.furniture_differs(old, new),
    )
