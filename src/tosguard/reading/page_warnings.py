"""What the reader of a report must know about pages that were scanned or not read."""

from __future__ import annotations

from collections.abc import Sequence

from tosguard.core.document import Caution
from tosguard.core.wording import OCR_WARNING, page_list
from tosguard.reading import ocr
from tosguard.reading.layout.page import Page


def _unread(numbers: Sequence[int], blank: bool) -> str:
    pages = page_list(numbers)
    if blank:
        looks = "looks" if len(numbers) == 1 else "look"
        return f"There is no readable text on {pages}, which {looks} blank; see the original."
    if ocr.installed():
        return (
            f"Some or all of {pages} could not be read and was not checked; read the original, "
            "or check a sharper copy."
        )
    return (
        f"Some or all of {pages} is a picture or garbled, and was not checked; to read it, add "
        'text recognition (OCR) with `pip install ".[ocr]"` in ToSGuard\'s folder, or start with '
        "`python3 dev.py run --with-ocr`."
    )


def page_warnings(pages: Sequence[Page]) -> tuple[Caution, ...]:
    warnings = []
    for blank in (False, True):
        if unread := [n for n, page in enumerate(pages, 1) if page.unread and page.blank == blank]:
            warnings.append(Caution("unread_pages", _unread(unread, blank)))
    if recognised := [number for number, page in enumerate(pages, 1) if page.by_ocr]:
        message = (
            f"The text of {page_list(recognised)} was recognised from a picture (OCR), which can "
            "misread or miss words; compare the quotes with the original."
        )
        warnings.append(Caution(OCR_WARNING, message))
    return tuple(warnings)
