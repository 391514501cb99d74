"""The clauses that are the same in both versions, wherever they stand and however they are cut."""

from __future__ import annotations

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from itertools import islice

from tosguard.versions.alignment import NEW, OLD, Alignment, Link
from tosguard.versions.words import Unit

_FORWARD, _BACKWARD = 1, -1
_OPENING = 8  # characters by which a clause that is cut differently is looked up
# These keep the time linear: tries for each old clause, and characters read of each new one.
_MOST_TRIES, _MOST_EFFORT = 12, 50_000


def _same_from(alignment: Alignment, old: int, new: int, step: int) -> Link | None:
    """The fewest free clauses from these two onwards that spell the same words."""
    places, unmatched = [old, new], ["", ""]
    while True:
        for side in (OLD, NEW):
            if not unmatched[side]:
                if not alignment.is_free(side, places[side]):
                    return None
                unmatched[side] = alignment.units[side][places[side]].key[::step]
                places[side] += step
        length = min(map(len, unmatched))
        if unmatched[OLD][:length] != unmatched[NEW][:length]:
            return None
        unmatched = [rest[length:] for rest in unmatched]
        if not any(unmatched):
            break
    if step == _FORWARD:
        return range(old, places[OLD]), range(new, places[NEW])
    return range(places[OLD] + 1, old + 1), range(places[NEW] + 1, new + 1)


def _spread(alignment: Alignment, link: Link) -> None:
    """Neighbours go with neighbours, which tells the copies of a repeated clause apart."""
    ahead: Link | None = link
    while ahead := ahead and _same_from(alignment, ahead[OLD].stop, ahead[NEW].stop, _FORWARD):
        alignment.join(ahead)
    back: Link | None = link
    while back := back and _same_from(
        alignment, back[OLD].start - 1, back[NEW].start - 1, _BACKWARD
    ):
        alignment.join(back)


def _match_unique(alignment: Alignment) -> None:
    old, new = alignment.units
    counts = [Counter(unit.key for unit in units) for units in (old, new)]
    places = {unit.key: index for index, unit in enumerate(new)}
    unique = [
        i for i, unit in enumerate(old) if counts[OLD][unit.key] == counts[NEW][unit.key] == 1
    ]
    # The longest first: a word or two may be a whole clause here and half a clause there.
    for index in sorted(unique, key=lambda index: -len(old[index].key)):
        if link := _same_from(alignment, index, places[old[index].key], _FORWARD):
            alignment.join(link)
            _spread(alignment, link)


def _match_by(alignment: Alignment, name_of: Callable[[Unit], str]) -> None:
    waiting: dict[str, deque[int]] = defaultdict(deque)
    effort: Counter[int] = Counter()
    for index in alignment.free(NEW):
        waiting[name_of(alignment.units[NEW][index])].append(index)
    for index in alignment.free(OLD):
        others = waiting[name_of(alignment.units[OLD][index])]
        while others and not alignment.is_free(NEW, others[0]):
            others.popleft()
        for other in islice(others, _MOST_TRIES):
            effort[other] += len(alignment.units[NEW][other].key)
            if effort[other] > _MOST_EFFORT + len(alignment.units[NEW][other].key):
                continue
            if link := _same_from(alignment, index, other, _FORWARD):
                alignment.join(link)
                _spread(alignment, link)
                break


def _lead_in(unit: Unit) -> str:
    return "".join(re.findall(r"[^\W\d_]{2,}", unit.clause.lead_in.casefold()))


def _part_items_that_changed_list(alignment: Alignment) -> None:
    """An item that goes from "You may:" to "You may not:" has not merely moved."""
    old, new = alignment.units
    items = [{(_lead_in(unit), unit.key) for unit in units} for units in (old, new)]
    lasting = {lead_in for lead_in, _ in items[OLD] & items[NEW]}
    for link in alignment.joined():
        before, after = _lead_in(old[link[OLD].start]), _lead_in(new[link[NEW].start])
        if {before, after} <= lasting and not (before.endswith(after) or after.endswith(before)):
            alignment.part(link)


def _part_clauses_that_changed_sides(alignment: Alignment) -> None:
    """Nor has one that goes from "What is covered" to "What is not covered"."""
    old, new = alignment.units
    lasting = {unit.heading for unit in old} & {unit.heading for unit in new} - {""}
    for link in alignment.joined():
        before, after = old[link[OLD].start], new[link[NEW].start]
        if before.excluded != after.excluded and {before.heading, after.heading} <= lasting:
            alignment.part(link)


def match_unchanged(old: Sequence[Unit], new: Sequence[Unit]) -> Alignment:
    alignment = Alignment(old, new)
    _match_unique(alignment)
    _spread(alignment, (range(0), range(0)))
    _spread(alignment, (range(len(old), len(old)), range(len(new), len(new))))
    _match_by(alignment, lambda unit: unit.key)
    _match_by(alignment, lambda unit: unit.key[:_OPENING])
    _match_by(alignment, lambda unit: unit.words[0].key)
    _part_items_that_changed_list(alignment)
    _part_clauses_that_changed_sides(alignment)
    return alignment
