"""The visible part of a page, between the PDF's own coordinates and those on screen."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
import pypdfium2
from numpy.typing import NDArray

from tosguard.reading.layout.page import Floats


@dataclass(frozen=True)
class Sheet:
    left: float
    bottom: float
    right: float
    top: float
    rotation: int

    def displayed(self, x: Any, y: Any) -> tuple[Any, Any]:
        """From the top left of the page as it is shown."""
        return {
            0: (x - self.left, self.top - y),
            90: (y - self.bottom, x - self.left),
            180: (self.right - x, y - self.bottom),
            270: (self.top - y, self.right - x),
        }[self.rotation]

    def sides_passed(self, boxes: Floats) -> NDArray[np.bool_]:
        """For each box and each side of the page, whether it lies wholly beyond."""
        left, top, right, bottom = boxes.T
        return np.stack(
            [right < self.left, left > self.right, top < self.bottom, bottom > self.top]
        )


def sheet_of(page: pypdfium2.PdfPage) -> Sheet:
    left, bottom, right, top = page.get_bbox()
    return Sheet(left, bottom, right, top, page.get_rotation())
