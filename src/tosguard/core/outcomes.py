"""The result for one question or rule, and how it differs between two versions of a document."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tosguard.core.passage import Passage

WORSE, BETTER, NEUTRAL = "worse", "better", "neutral"


@dataclass(frozen=True)
class Outcome:
    item: str  # the id of the question or the rule
    title: str
    value: str  # an id
    words: str
    worth: float | None  # more is better; None where that can't be told
    grounds: tuple[Passage, ...]  # none where it rests on silence


@dataclass(frozen=True)
class Shift:
    """A question or a rule whose result is another in the new version."""

    item: str  # its id
    title: str
    old: str
    new: str
    effect: str
    # What each result rests on.
    _old_grounds: tuple[Passage, ...] = field(default=(), repr=False)
    _new_grounds: tuple[Passage, ...] = field(default=(), repr=False)

    def to_dict(self) -> dict[str, str]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}


def _effect(old: Outcome, new: Outcome) -> str:
    if old.worth is None or new.worth is None or old.worth == new.worth:
        return NEUTRAL
    if new.worth < old.worth:
        return WORSE
    return BETTER if new.grounds else NEUTRAL  # no document gets better by falling silent


def shifts_between(before: Iterable[Outcome], after: Iterable[Outcome]) -> Iterator[Shift]:
    # Two checklists may give one id to different rules.
    earlier = {(each.item, each.title): each for each in before}
    for new in after:
        if (old := earlier.get((new.item, new.title), new)).value != new.value:
            words, grounds = (old.words, new.words), (old.grounds, new.grounds)
            yield Shift(new.item, new.title, *words, _effect(old, new), *grounds)
