"""Finds the words in text that is set  L I K E   T H I S."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

import numpy as np

from tosguard.reading.layout.page import Floats

_TOUCHING = 0.03  # of the letters' height, as all distances here
_WIDEST_SPACING = 0.8
_NARROWEST_SPACE = 0.12
_FEWEST_TYPED = 5  # small letters; Polish has three words of one letter in a row


def _lone_glyphs(glyphs: str, gaps: Floats) -> Iterator[tuple[int, int]]:
    """Stretches of three or more that touch no letter or digit on either side."""
    apart = np.concatenate([[True], gaps > _TOUCHING, [True]])
    if not (apart[:-2] & apart[1:-1] & apart[2:]).any():
        return
    signs = np.array([False, *(not glyph.isalnum() for glyph in glyphs), False])
    lone = (apart[:-1] | signs[:-2]) & (apart[1:] | signs[2:])
    yield from (found.span() for found in re.finditer(b"\x01{3,}", lone.tobytes()))


def spaced_out(
    glyphs: str, gaps: Floats, is_typed: Callable[[int], bool]
) -> tuple[list[int], list[int]]:
    """Among the gaps of one line's letter-spaced passages: those inside words, and those between
    words. `is_typed` tells whether the file has a space character in a gap."""
    inside: list[int] = []
    between: list[int] = []
    for start, end in _lone_glyphs(glyphs, gaps):
        text, own = glyphs[start:end], gaps[start : end - 1]
        letters, spacing = sum(map(str.isalpha, text)), float(np.quantile(own, 0.4, method="lower"))
        if 2 * letters < len(text) or not _TOUCHING < spacing < _WIDEST_SPACING:
            continue
        typed = [is_typed(gap) for gap in range(start, end - 1)]
        by_hand = sum(typed) > 0.7 * len(typed)
        if by_hand and letters < (3 if text.isupper() else _FEWEST_TYPED):
            continue
        for gap, is_space in enumerate(typed, start):
            if gaps[gap] < spacing + _NARROWEST_SPACE and (by_hand or not is_space):
                inside.append(gap)
            elif gaps[gap] < 2 * spacing + _WIDEST_SPACING:  # a wider one may be a gutter
                between.append(gap)
    return inside, between
