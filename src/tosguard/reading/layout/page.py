"""Words as they are printed on a page."""

from __future__ import annotations

import math
import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from tosguard.core.document import LeftOut
from tosguard.reading.cleaning import SOFT_HYPHEN, clean_characters

Floats = NDArray[np.floating[Any]]
Coordinate = TypeVar("Coordinate", float, Floats)
_SYMBOL_BULLET = re.compile("^[\x00-\x1f\x7f-\x9f\ue000-\uf8ff](?= |$)")
_SENTENCE_END = re.compile(r"[.!?。][\"'”’»)\]]*(?:\[\w+\])?$")
NARROWEST_COLUMN = 9  # em; anything narrower holds labels, not running text


def turned(x: Coordinate, y: Coordinate, angle: float) -> tuple[Coordinate, Coordinate]:
    """A point, as seen by someone whose head is tilted clockwise by `angle` degrees."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x * cos + y * sin, y * cos - x * sin


@dataclass(frozen=True, eq=False, slots=True)
class Line:
    """Text on one baseline. Its place is `turned` by its own angle, so every line is level."""

    text: str  # never empty, with single spaces and none at either end
    edges: Floats  # where each character begins, and where the last one ends
    left: float
    right: float
    baseline: float  # grows downwards
    size: float  # one em, the unit of all rules about distance
    angle: float = 0  # clockwise, on the page as displayed
    order: int = 0  # when it was drawn
    bold: bool = False
    guessed: bool = False  # its font does not say which letters it draws

    @property
    def top(self) -> float:
        return self.baseline - 0.8 * self.size

    @property
    def bottom(self) -> float:
        return self.baseline + 0.2 * self.size

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def ends_sentence(self) -> bool:
        return _SENTENCE_END.search(self.text[-9:]) is not None

    @property
    def starts_lower(self) -> bool:
        return self.text.lstrip("(“\"'‘„")[:1].islower()

    def part(self, start: int, end: int) -> Line:
        edges = self.edges[start : end + 1]
        left, right = float(edges[0]), float(edges[-1])
        return replace(self, text=self.text[start:end], edges=edges, left=left, right=right)

    def overlaps(self, other: Line) -> bool:
        """Whether one would stand above the other."""
        return self.angle == other.angle and self.left < other.right and other.left < self.right

    def sized_like(self, other: Line) -> bool:
        return abs(self.size - other.size) <= 0.18 * max(self.size, other.size)


def _tidy(text: str) -> str:
    paired = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    return " ".join(clean_characters(paired).split())


def cleaned(line: Line) -> Line | None:
    """With clean characters, each still in its place; None if nothing visible is left."""
    if line.text.isascii() and line.text.isprintable():
        return line
    # Word's bullets come from symbol fonts.
    printed = _SYMBOL_BULLET.sub("•", re.sub(f"{SOFT_HYPHEN}$", "-", line.text))
    if _tidy(printed) == printed:
        return replace(line, text=printed)
    words, edges = [], []
    for match in re.finditer(r"[^ ]+", printed):
        if word := _tidy(match[0]):
            words.append(word)
            shares = np.linspace(match.start(), match.end(), len(word) + 1)
            edges.append(np.interp(shares, np.arange(len(line.edges)), line.edges))
    return replace(line, text=" ".join(words), edges=np.concatenate(edges)) if words else None


class Tool(Enum):
    RULER = auto()  # part of the page itself
    LINE = auto()  # the others are comments
    HAND = auto()
    SELECTION = auto()  # text that was selected and struck out


@dataclass(frozen=True)
class Stroke:
    """The box around a line that may strike words out, on the page as displayed."""

    left: float
    top: float
    right: float
    bottom: float
    pen: float  # its width, which the box leaves out
    tool: Tool


@dataclass(frozen=True)
class Page:
    """What could be read on a page, whose size is given as it is displayed."""

    width: float
    height: float
    lines: tuple[Line, ...] = ()
    by_ocr: bool = False
    unread: bool = False  # wholly, or in part
    blank: bool = False
    watermarks: tuple[Line, ...] = ()
    strokes: tuple[Stroke, ...] = ()
    corrected: bool = False  # someone marked changes to it, which its lines do not show
    left_out: tuple[LeftOut, ...] = ()  # its comments, and the text beyond its edges


class Rows:
    """Lines from top to bottom, for finding a line's neighbours quickly."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = sorted(lines, key=lambda line: line.baseline)
        self._baselines = [line.baseline for line in self.lines]

    def near(self, line: Line, low: float, high: float) -> Sequence[Line]:
        """Those between `low` and `high` em below `line`."""
        return self.between(line.baseline + low * line.size, line.baseline + high * line.size)

    def between(self, top: float, bottom: float) -> Sequence[Line]:
        return self.lines[bisect_left(self._baselines, top) : bisect_left(self._baselines, bottom)]
