"""Form fields, stamps and typed notes: text on a page that is not the page's own."""

from __future__ import annotations

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import pypdfium2
from pypdfium2 import raw

from tosguard.reading.cleaning import clean_characters
from tosguard.reading.layout.page import Line
from tosguard.reading.pdf.comments import annotations_of, is_shown, string_from, words_in

_WRITTEN_ON = (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_WIDGET)
_WORD = re.compile(r"[^\W\d_]{2,}")
_MOST_ABSENT = 1  # words; a field may show a month or a password otherwise than it holds it


def _wording(page: pypdfium2.PdfPage, annotation: Any) -> str:
    if not is_shown(annotation):
        return ""
    if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_FREETEXT:
        return words_in(annotation)
    form = page.formenv
    if form and raw.FPDFAnnot_GetFormFieldType(form, annotation) == raw.FPDF_FORMFIELD_TEXTFIELD:
        return string_from(partial(raw.FPDFAnnot_GetFormFieldValue, form, annotation))
    return ""


def additions_to(page: pypdfium2.PdfPage) -> list[str]:
    """The words that each claims to show, if it claims any."""
    return [
        _wording(page, each) for subtype, each in annotations_of(page) if subtype in _WRITTEN_ON
    ]


def _extent(pdf: pypdfium2.PdfDocument, index: int) -> tuple[int, int]:
    with closing(pdf[index]) as page:
        return raw.FPDFPage_CountObjects(page.raw), raw.FPDFPage_GetAnnotCount(page.raw)


@contextmanager
def flattened(pdf: pypdfium2.PdfDocument, index: int) -> Iterator[pypdfium2.PdfPage]:
    """The page with its additions drawn into it, in memory only. It may have lost something."""
    with closing(pypdfium2.PdfDocument.new()) as copy:
        # Flattened in place, a page loses the fonts and pictures that it inherits. But copying
        # drops a whole list of contents or annotations for one entry that leads nowhere.
        copy.import_pages(pdf, [index])
        if _extent(copy, 0) == _extent(pdf, index):
            pdf, index = copy, 0
        with closing(pdf[index]) as page:
            page.set_cropbox(*page.get_bbox())  # flattening makes this the page's size
            if raw.FPDFPage_Flatten(page.raw, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_FAIL:
                raise pypdfium2.PdfiumError("not flattened")
        with closing(pdf[index]) as page:  # the change shows only when it is loaded again
            yield page


def contents_of(page: pypdfium2.PdfPage) -> Counter[object]:
    """Its letters, and where each thing is drawn: all that flattening must keep."""
    with closing(page.get_textpage()) as textpage:
        handle = textpage.raw
        codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(textpage.count_chars()))
        letters = [code for code in codes if code <= sys.maxunicode and chr(code).isalnum()]
    return Counter([*letters, *((each.type, each.get_bounds()) for each in page.get_objects())])


def any_missing(additions: Sequence[str], lines: Sequence[Line]) -> bool:
    """A note may leave its drawing to the viewer, and a field may have to be scrolled."""
    shown = "".join(_WORD.findall(" ".join(line.text for line in lines).lower()))
    return any(
        sum(word not in shown for word in set(_WORD.findall(clean_characters(each).lower())))
        > _MOST_ABSENT
        for each in additions
    )
