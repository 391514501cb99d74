"""Judges a picture of a page without OCR, which is slow and may not be installed."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

SCALE = 1.25  # pixels a point, at which the numbers below hold
_PATCH = 40  # pixels: about one word
_CONTRAST = 40  # of 255


def is_blank(picture: Image.Image) -> bool:
    counts = np.array(picture.histogram())
    marked = np.abs(np.arange(256) - counts.argmax()) > _CONTRAST / 2
    return bool(counts[marked].sum() < 20)


def _words(pixels: NDArray[Any]) -> NDArray[np.bool_]:
    """For each column of patches and each row of pixels, whether a word is there: a few rows
    full of strokes, between rows with almost none."""
    strokes = np.abs(pixels[:, 2:] - pixels[:, :-2]) > _CONTRAST
    columns = strokes.shape[1] // _PATCH
    counts = strokes[:, : columns * _PATCH].reshape(len(strokes), columns, _PATCH).sum(axis=2)
    padded = np.pad(counts.T, ((0, 0), (6, 6)))
    profile = padded.ravel()
    changes = np.flatnonzero(np.diff(profile > _PATCH / 5)) + 1
    starts, ends = changes[::2], changes[1::2]
    outwards = np.arange(5)[:, None]
    quiet = np.maximum(profile[starts - 1 - outwards].min(0), profile[ends + outwards].min(0))
    fitting = (ends - starts >= 2) & (ends - starts <= 24) & (quiet <= 4)
    words = np.zeros(len(profile), dtype=bool)
    for start, end in zip(starts[fitting], ends[fitting], strict=True):
        words[start - 2 : end + 2] = True
    return words.reshape(padded.shape)


def _phrases(pixels: NDArray[Any], length: int) -> int:
    """How many words end a row of `length` words, which may run uphill or downhill."""
    words = ending = _words(pixels)
    for _ in range(length - 1):
        before = np.roll(ending, 1, axis=0)
        before[:1] = False
        ending = words & (before | np.roll(before, 2, axis=1) | np.roll(before, -2, axis=1))
    return int((ending[:, 1:] & ~ending[:, :-1]).sum())


def shows_writing(picture: Image.Image, words_in_a_row: int) -> bool:
    """Whether a grey picture at `SCALE` shows what looks like lines of text, any way up."""
    pixels = np.asarray(picture, dtype=np.int16)
    return any(_phrases(view, words_in_a_row) >= 3 for view in (pixels, pixels.T))
