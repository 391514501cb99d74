"""Comments that open on a click, and files that are pinned to a page."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pypdfium2
from pypdfium2 import raw
from selectolax.lexbor import LexborHTMLParser

from tosguard.core.document import COMMENT, EMBEDDED, LeftOut
from tosguard.reading.cleaning import clean_characters

_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_INVISIBLE | raw.FPDF_ANNOT_FLAG_NOVIEW
# Their contents are printed on the page, describe a link or a field, or repeat another's.
_NO_COMMENTS = (
    raw.FPDF_ANNOT_FREETEXT,
    raw.FPDF_ANNOT_LINK,
    raw.FPDF_ANNOT_WIDGET,
    raw.FPDF_ANNOT_POPUP,
)


def annotations_of(page: pypdfium2.PdfPage) -> Iterator[tuple[int, Any]]:
    """Each with its subtype. It is closed when the next is asked for."""
    for index in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        annotation = raw.FPDFPage_GetAnnot(page.raw, index)
        try:
            yield raw.FPDFAnnot_GetSubtype(annotation), annotation
        finally:
            raw.FPDFPage_CloseAnnot(annotation)


def is_shown(annotation: Any) -> bool:
    return not raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN


def string_from(get: Callable[[Any, int], int]) -> str:
    size = get(None, 0)  # bytes, with a closing zero
    buffer = (ctypes.c_ushort * (size // 2))()
    get(buffer, size)
    return bytes(buffer)[:-2].decode("utf-16-le", "replace")


def words_in(annotation: Any) -> str:
    plain, rich = (
        string_from(partial(raw.FPDFAnnot_GetStringValue, annotation, key))
        for key in (b"Contents", b"RC")
    )
    text = plain or (rich and LexborHTMLParser(rich).text(separator=" "))
    return " ".join(clean_characters(text).split())


def comments_on(page: pypdfium2.PdfPage, number: int) -> Iterator[LeftOut]:
    for subtype, annotation in annotations_of(page):
        if subtype == raw.FPDF_ANNOT_FILEATTACHMENT:
            yield LeftOut(EMBEDDED, page=number)
        elif subtype not in _NO_COMMENTS and (text := words_in(annotation)):
            yield LeftOut(COMMENT, text, number)
