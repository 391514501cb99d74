"""Which clauses of the old version stand for which of the new."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tosguard.versions.words import Unit

OLD, NEW = 0, 1
Link = tuple[range, range]  # clauses in a row of each version, by their index


class Gap(NamedTuple):
    """Clauses in a row that have no counterpart, and where the other version would have them."""

    own: range
    after: int  # the other version's clause that follows the counterpart of the one before
    before: int  # the counterpart of the one that follows


class Alignment:
    def __init__(self, old: Sequence[Unit], new: Sequence[Unit]) -> None:
        self.units = (old, new)
        self.links: tuple[dict[int, Link], dict[int, Link]] = ({}, {})  # by each clause in them

    def is_free(self, side: int, index: int) -> bool:
        return 0 <= index < len(self.units[side]) and index not in self.links[side]

    def free(self, side: int) -> list[int]:
        return [index for index in range(len(self.units[side])) if index not in self.links[side]]

    def join(self, link: Link) -> None:
        for side in (OLD, NEW):
            self.links[side].update(dict.fromkeys(link[side], link))

    def part(self, link: Link) -> None:
        for side in (OLD, NEW):
            for index in link[side]:
                del self.links[side][index]

    def joined(self) -> list[Link]:
        return list(dict.fromkeys(self.links[OLD].values()))

    def gaps(self, side: int) -> Iterator[Gap]:
        links, other, start = self.links[side], 1 - side, 0
        for stop in (*sorted(links), len(self.units[side])):
            if start < stop:
                after = links[start - 1][other].stop if start else 0
                before = links[stop][other].start if stop in links else len(self.units[other])
                yield Gap(range(start, stop), after, before)
            start = stop + 1
