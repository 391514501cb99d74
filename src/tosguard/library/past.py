"""Merging from the common past: who changed something since wins, and no edit is a conflict unless
both sides made one and they oppose each other."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from tosguard.core.casework import (
    NOTED,
    TICK,
    UPHOLDING,
    WITHDRAWN,
    Case,
    Review,
)
from tosguard.core.llm_records import digest

FIELDS = ("title", "company", "notes", "supersedes")
_UNDECIDED = ("", "")


def mark(name: str, value: str) -> str:
    """An entry of `Case.past`: a field once had this value, or this tag was taken off or put back.
    Only a digest, so that what a person has deleted is in no export."""
    return f"{name}:{digest(value)}"


def _tags(case: Case) -> dict[str, str]:
    return {mark("tag", tag.casefold()): tag for tag in case.tags}


def with_past(before: Case, after: Case) -> Case:
    given_up = (
        mark(n, getattr(before, n)) for n in FIELDS if getattr(before, n) != getattr(after, n)
    )
    had, has = _tags(before).keys(), _tags(after).keys()
    tags = (had - has) | ((has - had) & {*before.past})
    return replace(after, past=tuple(sorted((*after.past, *given_up, *tags))))


def past_of(case: Case, name: str) -> Counter[str]:
    return Counter(each for each in case.past if each.startswith(f"{name}:"))


def is_ahead(one: Case, other: Case, name: str) -> bool:
    """Whether `one` has had the other's value of that field, and has moved on from it."""
    if mark(name, getattr(other, name)) not in one.past:
        return False
    gone_back = mark(name, getattr(one, name)) in other.past
    return not gone_back or past_of(one, name).total() > past_of(other, name).total()


def merged_tags(mine: Case, theirs: Case) -> tuple[str, ...]:
    def is_taken_off(tag: str, here: Case, there: Case) -> bool:
        return tag not in _tags(there) and there.past.count(tag) > here.past.count(tag)

    sides = (mine, theirs), (theirs, mine)
    return tuple(
        name for a, b in sides for tag, name in _tags(a).items() if not is_taken_off(tag, a, b)
    )


def both_notes(mine: str, theirs: str) -> str:
    known = {line.strip() for line in mine.split("\n")}
    added = (line for line in theirs.split("\n") if line.strip() not in known)
    return "\n".join([mine, *added]).strip() if mine else theirs


def _was_taken_back(undecided: Review, other: Review) -> bool:
    """One has upheld what the other had upheld and then withdrawn."""
    earlier = {each.decision for each in undecided.history if each not in other.history}
    return other.verdict in UPHOLDING and other.revision.decision in earlier


def merged_review(mine: Review, theirs: Review) -> Review | None:
    """None where the two have decided against each other."""
    if theirs.revision in mine.revisions:
        return mine
    history = tuple(sorted({*mine.revisions, *theirs.revisions}))

    def with_history(review: Review) -> Review:
        return replace(review, history=tuple(each for each in history if each != review.revision))

    if mine.revision in theirs.revisions:
        return with_history(theirs)
    base = max({*mine.revisions} & {*theirs.revisions}, default=None)
    was, note_was = (base.decision, base.note) if base else (_UNDECIDED, "")
    changed = [each for each in (mine, theirs) if each.revision.decision != was] or [mine]
    if len({each.revision.decision for each in changed}) > 1:
        return None
    chosen = changed[0]
    other = theirs if chosen is mine else mine
    if other.revision.decision == _UNDECIDED and _was_taken_back(other, chosen):
        return None
    notes = [each.note for each in (mine, theirs) if each.note != note_was] or [note_was]
    note = both_notes(notes[0], notes[-1])
    if note == chosen.note:
        return with_history(chosen)
    verdict = NOTED if chosen.verdict == WITHDRAWN and note else chosen.verdict
    return replace(
        chosen, verdict=verdict, note=note, made=history[-1].made + TICK, history=history
    )
