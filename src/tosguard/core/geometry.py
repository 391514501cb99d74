"""Where the text stands on a PDF's pages."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple


class Rectangle(NamedTuple):
    """Shares of the visible page as it is displayed (after its rotation), from the top left."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Geometry:
    def rectangles(self, start: int, end: int) -> list[Rectangle]:
        """One rectangle for each printed line of `text[start:end]`."""
        raise NotImplementedError
