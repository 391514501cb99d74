"""What the reading network does not tell of a line: its raised digits, and strokes through it."""

from __future__ import annotations

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tosguard.reading.layout.page import Floats
from tosguard.reading.ocr.blobs import blobs

_LAST_DIGITS = re.compile(r"(?<=\S)\d{1,2}(?=[.,;:)]?(?:\s|$))")
# All in the height of a capital.
_SMALLEST_MARK = 0.5
_RAISED = 0.3
_SHORTEST_STROKE = 1.7  # through "not"
_THICKEST_STROKE = 0.25


def _threshold(pixels: NDArray[Any]) -> int:
    """The grey that best parts dark from light, by Otsu's method."""
    counts = np.bincount(pixels.ravel(), minlength=256).astype(float)
    darker, their_sum = counts.cumsum(), (counts * np.arange(256)).cumsum()
    apart = (their_sum[-1] * darker - their_sum * pixels.size) ** 2
    return int((apart / np.maximum(darker * (pixels.size - darker), 1)).argmax())


class Shapes:
    """The ink in a level picture of one line."""

    def __init__(self, pixels: NDArray[Any]) -> None:
        dark = pixels <= _threshold(pixels)
        self._ink = ~dark if dark.mean() > 0.5 else dark
        boxes = [(*blob.min(axis=0), *np.ptp(blob, axis=0) + 1) for blob in blobs(self._ink)]
        lefts, tops, widths, heights = np.reshape(boxes, (-1, 4)).T
        self._capital = float(np.quantile(heights, 0.85)) if len(heights) else 1.0
        letters = heights >= _SMALLEST_MARK * self._capital
        self._middles = (lefts + widths / 2)[letters] / pixels.shape[1]
        self._bottoms = (tops + heights)[letters]

    def _is_raised(self, middle: float) -> bool:
        nearest = np.abs(self._middles - middle).argsort()[:9]
        bottoms = self._bottoms[nearest]
        return len(nearest) > 2 and np.median(bottoms) - bottoms[0] > _RAISED * self._capital

    def marks(self, text: str, middles: Floats) -> list[tuple[int, int]]:
        """Start and end of the raised digits that close a word or a number."""
        found = []
        for digits in _LAST_DIGITS.finditer(text):
            start = digits.end()
            while start > digits.start() and self._is_raised(middles[start - 1]):
                start -= 1
            if start < digits.end():
                found.append((start, digits.end()))
        return found

    def is_struck(self) -> bool:
        """Whether a thin stroke joins several letters at half their height. A dash has no letters
        on it, and letters that have only run together have no thin stroke between them."""
        if not len(self._bottoms):
            return False
        baseline, capital = float(np.median(self._bottoms)), self._capital
        top, bottom = (max(round(baseline - up * capital), 0) for up in (0.52, 0.2))
        inked = self._ink[max(round(baseline - capital), 0) : round(baseline)].sum(axis=0)
        bare = inked <= _THICKEST_STROKE * capital
        stroke = re.compile(b"\x01{%d,}" % round(_SHORTEST_STROKE * capital))
        return any(
            0.2 < bare[slice(*found.span())].mean() < 0.7
            for row in range(top, bottom)
            for found in stroke.finditer(self._ink[row].tobytes())
        )
