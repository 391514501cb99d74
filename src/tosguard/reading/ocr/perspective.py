"""A page that was photographed at an angle has margins and gutters that lean."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from statistics import mode

import numpy as np

from tosguard.reading.layout.page import Floats, Line, Page

_LEANS = np.linspace(-0.15, 0.15, 31)  # sideways, for each step downwards
_FEWEST_LINES = 8
_CLEAR_GAIN = 1.3


def _alignment(lefts: Floats, size: float) -> int:
    """How many pairs of lines begin in the same place."""
    ordered = np.sort(lefts)
    return int((np.searchsorted(ordered, ordered + size / 2) - np.arange(len(ordered))).sum())


def straightened(page: Page) -> Page:
    """With its lines moved sideways until their beginnings stand above one another."""
    angle = mode(line.angle for line in page.lines)
    lines = [line for line in page.lines if line.angle == angle]
    if len(lines) < _FEWEST_LINES:
        return page
    lefts, baselines, sizes = np.array([(e.left, e.baseline, e.size) for e in lines]).T
    span = (lefts.min(), max(line.right for line in lines))
    middle, size = baselines.mean(), float(np.median(sizes))

    def moved(xs: Floats, ys: Floats | float, leans: tuple[float, float]) -> Floats:
        """`leans` are those of the left and of the right margin."""
        return np.asarray(xs - np.interp(xs, span, leans) * (ys - middle))

    def score(leans: tuple[float, float]) -> int:
        return _alignment(moved(lefts, baselines, leans), size)

    # Among equals, as with a single column, both margins are taken to lean alike.
    best = max(product(_LEANS, _LEANS), key=lambda leans: (score(leans), -np.ptp(leans)))
    if score(best) < _CLEAR_GAIN * score((0, 0)):
        return page

    def upright(line: Line) -> Line:
        if line.angle != angle:
            return line
        edges = moved(line.edges, line.baseline, best)
        return replace(line, edges=edges, left=float(edges[0]), right=float(edges[-1]))

    return replace(page, lines=tuple(map(upright, page.lines)))
