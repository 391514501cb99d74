"""The connected patches of a black-and-white picture, and the rectangle around one."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tosguard.reading.layout.page import Floats

Point = tuple[float, float]


def _joined(count: int, ones: NDArray[Any], others: NDArray[Any]) -> NDArray[Any]:
    """For each of `count` things, the lowest one to which these pairs connect it."""
    lowest = np.arange(count)
    while ((one := lowest[ones]) != (other := lowest[others])).any():
        np.minimum.at(lowest, np.maximum(one, other), np.minimum(one, other))
        while ((further := lowest[lowest]) != lowest).any():
            lowest = further
    return lowest


def blobs(mask: NDArray[np.bool_]) -> list[NDArray[Any]]:
    """For each patch, x and y of the first and last pixel of each of its stretches along a row.
    Pixels that meet at a corner belong together."""
    width = mask.shape[1] + 2
    changes = np.flatnonzero(np.diff(np.pad(mask, ((0, 0), (1, 1))).ravel()))
    starts, ends = changes[::2], changes[1::2]
    if not len(starts):
        return []
    first_below = np.searchsorted(ends, starts + width, "left")
    touched = np.searchsorted(starts, ends + width, "right") - first_below
    upper = np.repeat(np.arange(len(starts)), touched)
    lower = np.arange(len(upper)) + np.repeat(first_below - (touched.cumsum() - touched), touched)
    patches = np.tile(_joined(len(starts), upper, lower), 2)
    order = patches.argsort()
    ys, xs = np.divmod(np.concatenate([starts, ends - 1])[order], width)
    return np.split(np.column_stack([xs, ys]), np.flatnonzero(np.diff(patches[order])) + 1)


def _half_hull(points: list[Point]) -> list[Point]:
    kept: list[Point] = []
    for x, y in points:
        while len(kept) > 1:
            (x0, y0), (x1, y1) = kept[-2:]
            if (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0):
                break
            kept.pop()
        kept.append((x, y))
    return kept


def smallest_rectangle(points: Floats) -> tuple[Point, float, float, float]:
    """Its middle, its long and short side, and the clockwise degrees of the long one."""
    ordered = sorted((x, y) for x, y in points.tolist())
    hull = np.array(_half_hull(ordered) + _half_hull(ordered[::-1])) @ np.array([1, 1j])
    angles = np.angle(np.diff(hull))  # it has a side in common with the hull
    levelled = hull * np.exp(-1j * angles)[:, None]
    best = (np.ptp(levelled.real, axis=1) * np.ptp(levelled.imag, axis=1)).argmin()
    xs, ys = levelled[best].real, levelled[best].imag
    middle = complex(xs.min() + xs.max(), ys.min() + ys.max()) / 2 * np.exp(1j * angles[best])
    along, across, angle = float(np.ptp(xs)), float(np.ptp(ys)), math.degrees(angles[best])
    if along < across:
        along, across, angle = across, along, angle + 90
    return (float(middle.real), float(middle.imag)), along, across, (angle + 90) % 180 - 90
