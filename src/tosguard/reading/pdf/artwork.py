"""What a page holds besides visible typed text."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import Any

import pypdfium2
from pypdfium2 import raw

_SMALLEST_PICTURE = 3_000  # square points: room for one line of small print
_FEWEST_SEGMENTS = 600  # in the outlines of a short sentence's letters
_SAMPLE = 20  # pieces of text


@dataclass(frozen=True)
class Artwork:
    may_be_writing: bool  # there are pictures or outlines that could show words
    may_be_scan: bool  # pictures fill much of the page
    hidden_text: bool  # the text is invisible, as scanners put it behind their picture
    drawings: list[Any]  # the objects that are not text


def _parts(form: Any) -> Iterator[Any]:
    for index in range(raw.FPDFFormObj_CountObjects(form)):
        part = raw.FPDFFormObj_GetObject(form, index)
        if raw.FPDFPageObj_GetType(part) == raw.FPDF_PAGEOBJ_FORM:
            yield from _parts(part)
        else:
            yield part


def _area(item: Any) -> float:
    left, bottom, right, top = sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(item, *sides)
    return (right.value - left.value) * (top.value - bottom.value)


def artwork_of(page: pypdfium2.PdfPage) -> Artwork:
    texts, drawings, pictures, segments = [], [], 0.0, 0
    # Some programs make an object of every letter, so this loop is kept lean.
    kind_of = raw.FPDFPageObj_GetType
    indices = range(raw.FPDFPage_CountObjects(page.raw))
    for item in map(raw.FPDFPage_GetObject, repeat(page.raw), indices):
        kind = kind_of(item)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            texts.append(item)
            continue
        drawings.append(item)
        for part in _parts(item) if kind == raw.FPDF_PAGEOBJ_FORM else (item,):
            kind = kind_of(part)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                texts.append(part)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                pictures += _area(item)  # only the outermost object is measured in points
            elif kind == raw.FPDF_PAGEOBJ_PATH and (count := raw.FPDFPath_CountSegments(part)) > 5:
                segments += count  # anything simpler is a rule or a box
    modes = [
        raw.FPDFTextObj_GetTextRenderMode(text) for text in texts[:: len(texts) // _SAMPLE + 1]
    ]
    return Artwork(
        may_be_writing=pictures >= _SMALLEST_PICTURE or segments >= _FEWEST_SEGMENTS,
        may_be_scan=pictures > 0.4 * page.get_width() * page.get_height(),
        hidden_text=bool(pictures)
        and modes.count(raw.FPDF_TEXTRENDERMODE_INVISIBLE) > len(modes) / 2,
        drawings=drawings,
    )
