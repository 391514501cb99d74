"""Where the text stands on a PDF's pages."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    Integers = array[int]
    Fractions = array[float]
else:  # storage reads the annotations, and Python 3.11 can't subscript an array
    Integers = Fractions = array

FULL_LINE = 0xFFFF  # a character's place along its line is a share of this


class Rectangle(NamedTuple):
    """Shares of the visible page as it is displayed (after its rotation), from the top left."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Geometry:
    """The printed lines in the order of the text. Arrays keep it near two bytes a character."""

    starts: Integers = field(default_factory=lambda: array("I"))
    ends: Integers = field(default_factory=lambda: array("I"))
    pages: Integers = field(default_factory=lambda: array("I"))
    # Six numbers a line, which may be sideways or skewed: its first corner, the way along it
    # and the way down it, each as x and y in shares of the page.
    frames: Fractions = field(default_factory=lambda: array("f"))
    # For each character of the text, where along its line it begins.
    places: Integers = field(default_factory=lambda: array("H"))

    def rectangles(self, start: int, end: int) -> list[Rectangle]:
        """One rectangle for each printed line of `text[start:end]`."""
        if start >= end:
            return []
        lines = range(bisect_right(self.ends, start), bisect_left(self.starts, end))
        return [self._rectangle(line, start, end) for line in lines]

    def _rectangle(self, line: int, start: int, end: int) -> Rectangle:
        first = self.places[start] / FULL_LINE if start > self.starts[line] else 0
        last = self.places[end] / FULL_LINE if end < self.ends[line] else 1
        x, y, along_x, along_y, down_x, down_y = self.frames[6 * line : 6 * line + 6]
        corners = [(along, down) for along in (first, last) for down in (0, 1)]
        xs = [min(max(x + along * along_x + down * down_x, 0), 1) for along, down in corners]
        ys = [min(max(y + along * along_y + down * down_y, 0), 1) for along, down in corners]
        return Rectangle(self.pages[line], min(xs), min(ys), max(xs), max(ys))
