"""What the reader of a report must know about pages that were scanned or not read."""

from __future__ import annotations

from collections.abc import Sequence

from tosguard.core.document import Caution
from tosguard.core.message import Message, plural
from tosguard.core.wording import OCR_WARNING, page_list
from tosguard.reading import ocr
from tosguard.reading.layout.page import Page


def _unread(numbers: Sequence[int]) -> Message:
    if ocr.installed():
        return Message(
            "Some or all of {pages} could not be read and was not checked; read the original, "
            "or check a sharper copy.",
            pages=page_list(numbers),
        )
    return Message(
        "Some or all of {pages} is a picture or garbled, and was not checked; to read it, add "
        'text recognition (OCR) with `pip install ".[ocr]"` in ToSGuard\'s folder, or start with '
        "`python3 dev.py run --with-ocr`.",
        pages=page_list(numbers),
    )


def page_warnings(pages: Sequence[Page]) -> tuple[Caution, ...]:
    numbered, warnings = list(enumerate(pages, 1)), []
    if unread := [number for number, page in numbered if page.unread and not page.blank]:
        warnings.append(Caution("unread_pages", _unread(unread)))
    if blank := [number for number, page in numbered if page.blank]:
        message = plural(
            len(blank),
            "There is no readable text on {pages}, which looks blank; see the original.",
            "There is no readable text on {pages}, which look blank; see the original.",
            pages=page_list(blank),
        )
        warnings.append(Caution("unread_pages", message))
    if corrected := [number for number, page in numbered if page.corrected]:
        message = Message(
            "Words on {pages} seem to be crossed out or corrected, and were checked as they are "
            "printed; see the original.",
            pages=page_list(corrected),
        )
        warnings.append(Caution("corrected_pages", message))
    if recognised := [number for number, page in numbered if page.by_ocr]:
        message = Message(
            "The text of {pages} was recognised from a picture (OCR), which can misread or miss "
            "words; compare the quotes with the original.",
            pages=page_list(recognised),
        )
        warnings.append(Caution(OCR_WARNING, message))
    return tuple(warnings)
