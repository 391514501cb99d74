"""PDFs, read as a person reads their pages."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tosguard.core import limits
from tosguard.core.document import Extraction
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.reading import ocr
from tosguard.reading.layout.assembly import assemble
from tosguard.reading.pdf.integrity import unread_parts
from tosguard.reading.pdf.opening import open_pdf
from tosguard.reading.pdf.pages import read_page
from tosguard.reading.refusals import too_large


def read_pdf(
    data: bytes, password: str | None, on_progress: OnProgress, *, use_ocr: bool = True
) -> Extraction:
    use_ocr = use_ocr and ocr.installed()
    pages, words, characters = [], 0, 0
    with open_pdf(data, password) as pdf:
        count = len(pdf)
        for index in range(count):
            on_progress(Progress(Stage.READING, index, count))
            tick = partial(on_progress, Progress(Stage.RECOGNISING, index, count))
            pages.append(read_page(pdf, index, tick if use_ocr else None))
            words += sum(line.text.count(" ") + 1 for line in pages[-1].lines)
            characters += sum(len(line.text) for line in pages[-1].lines)
            if words > limits.MAX_WORDS or characters > limits.MAX_CHARACTERS:
                raise too_large(f"{limits.MAX_WORDS:,} words")
        warnings = tuple(unread_parts(pdf, data))
    on_progress(Progress(Stage.READING, count, count))
    found = assemble(pages)
    return replace(found, warnings=found.warnings + warnings)
