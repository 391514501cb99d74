"""Two versions of a document, what changed between them, and the sentences that say so."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from tosguard.core import passage as located
from tosguard.core.casework import category_for
from tosguard.core.concerns import unreviewed_counts
from tosguard.core.document import Caution
from tosguard.core.message import Message, as_message, joined, plural
from tosguard.core.outcomes import BETTER as BETTER
from tosguard.core.outcomes import NEUTRAL as NEUTRAL
from tosguard.core.outcomes import WORSE as WORSE
from tosguard.core.outcomes import Shift
from tosguard.core.report import SCHEMA, Report, categories_of
from tosguard.core.translation import tr

ADDED, REMOVED, REWORDED = "added", "removed", "reworded"
# In the order to show. "Neutral" would sound like "harmless", which nobody has established.
EFFECT_LABELS = {
    WORSE: Message("Worse"),
    BETTER: Message("Better"),
    NEUTRAL: Message("Not judged worse or better"),
}
SAME, DELETED, INSERTED = "same", "deleted", "inserted"
STILL_THERE, UNCLEAR, SOFTENED, GONE = "still_there", "unclear", "softened", "gone"
FATES = {  # in the order to show
    STILL_THERE: Message("Still there"),
    UNCLEAR: Message("Perhaps gone: check it"),
    SOFTENED: Message("Softened"),
    GONE: Message("Gone"),
}
_CHANGES = {ADDED: Message("Added"), REMOVED: Message("Removed"), REWORDED: Message("Reworded")}


@dataclass(frozen=True)
class Passage(located.Passage):
    """One clause of a version, or a few in a row where sentences were split or joined."""

    lead_in: str = ""  # for a list item, the words that introduce the list


class Edit(NamedTuple):
    """Words of the old text and those that took their place. Either range may be empty."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


@dataclass(frozen=True)
class Change:
    """A clause that was added, removed or reworded."""

    change: str
    old: Passage | None
    new: Passage | None
    categories: tuple[str, ...] = ()
    effect: str = NEUTRAL
    reason: str = ""  # why it has that effect, or what to look at; may be empty
    # Offsets into the two reports' texts. An added or removed clause is one edit, whose empty
    # range is the matching place in the other version.
    edits: tuple[Edit, ...] = field(default=(), repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "change": self.change,
            "old": asdict(self.old) if self.old else None,
            "new": asdict(self.new) if self.new else None,
            "categories": list(self.categories),
            "effect": self.effect,
            "reason": self.reason,
            "edits": [edit._asdict() for edit in self.edits],
        }


@dataclass(frozen=True)
class FollowUp:
    """What became of a passage that a person confirmed in the old version."""

    old: Passage
    new: Passage | None
    categories: tuple[str, ...]
    fate: str  # one of FATES
    reason: str = ""


@dataclass(frozen=True)
class Comparison:
    """The reports on two versions, and the changes: worse, then better, then the rest."""

    old: Report = field(repr=False)
    new: Report = field(repr=False)
    changes: tuple[Change, ...]
    _doubts: tuple[Caution, ...] = ()  # about the pair, as opposed to either version
    shifts: tuple[Shift, ...] = ()  # of a policy's answers or an agreement's requirements
    _results: tuple[str, str] = ("", "")  # each version's in a few words, beside its findings
    _other_reader: str = ""  # for whom a change is worse or better, if not for a consumer
    _furniture_differs: bool = False
    follow_ups: tuple[FollowUp, ...] = ()  # none unless the library has the old one, reviewed

    @property
    def follow_up_summary(self) -> str:
        """Empty where nothing was confirmed."""
        counts = Counter(each.fate for each in self.follow_ups)
        shares = {
            STILL_THERE: plural(counts[STILL_THERE], "{n} still there"),
            UNCLEAR: plural(counts[UNCLEAR], "{n} to check"),
            SOFTENED: plural(counts[SOFTENED], "{n} softened"),
            GONE: plural(counts[GONE], "{n} gone"),
        }
        listed = joined((words for fate, words in shares.items() if counts[fate]), ", ")
        return Message("Of the confirmed clauses: {shares}.", shares=listed) if counts else ""

    @property
    def is_worse(self) -> bool:
        judged: tuple[Change | Shift, ...] = (*self.changes, *self.shifts)
        return any(each.effect == WORSE for each in judged)

    @property
    def warnings(self) -> tuple[Caution, ...]:
        """Every reason to distrust the comparison, those of both versions included."""
        old = (
            Caution(
                each.code, Message("Old version: {sentence}", sentence=as_message(each.message))
            )
            for each in self.old.warnings
        )
        new = (
            Caution(
                each.code, Message("New version: {sentence}", sentence=as_message(each.message))
            )
            for each in self.new.warnings
        )
        return (*self._doubts, *old, *new)

    @property
    def summary(self) -> str:
        """With a warning it never says that nothing changed."""
        before, after = self._results
        if before and after and before != after:
            result = Message("Before: {old}. Now: {new}.", old=before, new=after)
        else:
            result = joined([after, "."] if after else [], "")
        return joined([self._changes_summary if self.changes else self._sameness, result])

    @property
    def _sameness(self) -> str:
        if self.warnings:
            return Message("No verdict: the text that was read is the same, but see the warnings.")
        same = Message("The wording is the same in both versions, apart from layout and numbering")
        if self._furniture_differs:
            same = Message(
                "The checked text is the same (menus, banners or page headers that were left "
                "out differ)"
            )
        if flagged := unreviewed_counts(self.new)[0]:
            return plural(
                flagged,
                "{same}, and still holds {n} potentially unfair clause.",
                "{same}, and still holds {n} potentially unfair clauses.",
                same=same,
            )
        return joined([same, "."], "")

    @property
    def _changes_summary(self) -> str:
        counts = Counter(change.effect for change in self.changes)
        shares = {
            WORSE: plural(counts[WORSE], "{n} worse"),
            BETTER: plural(counts[BETTER], "{n} better"),
            NEUTRAL: plural(counts[NEUTRAL], "{n} not judged worse or better"),
        }
        first, *others = (words for effect, words in shares.items() if counts[effect])
        listed = joined([for_whom(self, first), *others], ", ")
        total = len(self.changes)
        found = plural(
            total, "Found {n} change: {shares}", "Found {n} changes: {shares}", shares=listed
        )
        if self.warnings:
            return Message(
                "{found}; the result may be incomplete, so see the warnings.", found=found
            )
        return joined([found, "."], "")

    def to_dict(self) -> dict[str, Any]:
        return {
            "schema": SCHEMA,
            "old": self.old.to_dict(),
            "new": self.new.to_dict(),
            "changes": [change.to_dict() for change in self.changes],
            "shifts": [shift.to_dict() for shift in self.shifts],
            "follow_ups": [asdict(e) | {"categories": [*e.categories]} for e in self.follow_ups],
            "summary": self.summary,
            "warnings": [asdict(warning) for warning in self.warnings],
        }


def for_whom(comparison: Comparison, effect: str) -> Message:
    """For example "Worse for the consumer"."""
    party = comparison._other_reader or Message("the consumer")
    return Message("{effect} for {party}", effect=effect, party=party)


class Piece(NamedTuple):
    kind: str  # SAME, DELETED or INSERTED
    text: str


def _pieces(passage: Passage | None, ranges: Iterable[tuple[int, int]], kind: str) -> list[Piece]:
    """Unchanged and changed text by turns, empty pieces included."""
    if not passage:
        return []
    pieces, done = [], 0
    for start, end in ranges:
        start, end = start - passage.start, end - passage.start
        pieces += [Piece(SAME, passage.quote[done:start]), Piece(kind, passage.quote[start:end])]
        done = end
    return [*pieces, Piece(SAME, passage.quote[done:])]


def _both_sides(change: Change) -> tuple[list[Piece], list[Piece]]:
    return (
        _pieces(change.old, (edit[:2] for edit in change.edits), DELETED),
        _pieces(change.new, (edit[2:] for edit in change.edits), INSERTED),
    )


def side_by_side(change: Change) -> tuple[list[Piece], list[Piece]]:
    """The old quote with its deleted words, and the new one with its inserted words."""
    old, new = _both_sides(change)
    return [piece for piece in old if piece.text], [piece for piece in new if piece.text]


def change_title(comparison: Comparison, change: Change | FollowUp) -> str:
    """For example "Removed · Arbitration"."""
    known = categories_of(comparison.old) | categories_of(comparison.new)
    names = ", ".join(tr((known.get(key) or category_for(key)).name) for key in change.categories)
    what = _CHANGES[change.change] if isinstance(change, Change) else FATES[change.fate]
    return " · ".join(filter(None, [tr(what), names]))
