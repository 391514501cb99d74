"""Where characters stand on the page.

A PDF may say what a glyph stands for (/ActualText), as browsers do for ligatures. Inside a form
XObject, PDFium places those letters in the form's coordinates, and all others in the page's.
"""

from __future__ import annotations

import ctypes
from typing import Any

import numpy as np
from pypdfium2 import raw

from tosguard.reading.layout.page import Floats


def _affine(matrix: Any) -> Floats:
    return np.array([[matrix.a, matrix.b, 0], [matrix.c, matrix.d, 0], [matrix.e, matrix.f, 1]])


def _reported_origin(handle: Any, index: int) -> tuple[float, float]:
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(handle, index, x, y)
    return x.value, y.value


def _omitted_matrix(handle: Any, index: int) -> Floats | None:
    """From the form to the page, for a character that was left in the form's coordinates."""
    in_form, on_page = raw.FS_MATRIX(), raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(raw.FPDFText_GetTextObject(handle, index), in_form)
    raw.FPDFText_GetMatrix(handle, index, on_page)
    begins = (in_form.e, in_form.f)
    if begins == (on_page.e, on_page.f) or begins != _reported_origin(handle, index):
        return None
    if not 0 < abs(in_form.a * in_form.d - in_form.b * in_form.c) < np.inf:
        return None
    return np.linalg.solve(_affine(in_form), _affine(on_page))


def origin_of(handle: Any, index: int) -> tuple[float, float]:
    x, y = _reported_origin(handle, index)
    if (matrix := _omitted_matrix(handle, index)) is not None:
        x, y, _ = (np.array([x, y, 1]) @ matrix).tolist()
    return x, y


def boxes_of(handle: Any, indices: list[int]) -> Floats:
    """Left, top, right and bottom of each character."""
    rectangles = (raw.FS_RECTF * len(indices))()
    get_box = raw.FPDFText_GetLooseCharBox
    for index, box in zip(indices, rectangles, strict=True):
        get_box(handle, index, box)
    boxes = np.frombuffer(rectangles, dtype=np.float32).reshape(-1, 4)
    # Asking about every character would be slow, and a misplaced one is far from the last.
    steps = np.abs(np.diff(boxes[:, :2], axis=0, prepend=np.inf)).max(axis=1)
    sizes = np.abs(boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    done = 0
    for first in np.flatnonzero(steps > 1.5 * sizes).tolist():
        for place in range(max(first, done), len(indices)):
            if (matrix := _omitted_matrix(handle, indices[place])) is None:
                break
            corners = [(x, y, 1) for x in boxes[place, ::2] for y in boxes[place, 1::2]]
            xs, ys, _ = (np.array(corners) @ matrix).T
            boxes[place], done = (xs.min(), ys.max(), xs.max(), ys.min()), place + 1
    return boxes
