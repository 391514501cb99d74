"""PDFs, read as a person reads their pages."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from tosguard.core import limits
from tosguard.core.document import HIDDEN, Extraction, LeftOut
from tosguard.core.message import plural
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.reading import ocr
from tosguard.reading.cleaning import clean_characters
from tosguard.reading.layout.assembly import assemble
from tosguard.reading.layout.page import Page
from tosguard.reading.pdf.integrity import unread_parts
from tosguard.reading.pdf.opening import open_pdf
from tosguard.reading.pdf.pages import read_page
from tosguard.reading.refusals import too_large


def _not_shown_elsewhere(parts: Collection[LeftOut], pages: Sequence[Page]) -> tuple[LeftOut, ...]:
    """With the lines beyond a page's edges in one piece, unless a page shows their words."""
    hidden: dict[int | None, list[str]] = defaultdict(list)
    if outside := [part for part in parts if part.kind == HIDDEN]:
        shown = set(pairwise(word for page in pages for x in page.lines for word in x.text.split()))
        for part in outside:
            words = clean_characters(part.text).split()
            if not shown.issuperset(pairwise(words)):
                hidden[part.page] += words
    return (
        *(part for part in parts if part.kind != HIDDEN),
        *(LeftOut(HIDDEN, " ".join(words), page) for page, words in hidden.items()),
    )


def read_pdf(
    data: bytes, password: str | None, on_progress: OnProgress, *, use_ocr: bool = True
) -> Extraction:
    use_ocr = use_ocr and ocr.installed()
    pages, words, characters = [], 0, 0
    left_out: dict[tuple[str, str], LeftOut] = {}
    with open_pdf(data, password) as pdf:
        count = len(pdf)
        for index in range(count):
            on_progress(Progress(Stage.READING, index, count))
            tick = partial(on_progress, Progress(Stage.RECOGNISING, index, count))
            page = read_page(pdf, index, tick if use_ocr else None)
            # Each page may hold the text of all the others beyond its edges.
            for part in page.left_out:
                left_out.setdefault((part.kind, part.text), part)
            pages.append(replace(page, left_out=()))
            words += sum(line.text.count(" ") + 1 for line in pages[-1].lines)
            characters += sum(len(line.text) for line in pages[-1].lines)
            if words > limits.MAX_WORDS or characters > limits.MAX_CHARACTERS:
                raise too_large(plural(limits.MAX_WORDS, "{n} words"))
        warnings = tuple(unread_parts(pdf, data))
    on_progress(Progress(Stage.READING, count, count))
    found = assemble(pages)
    parts = found.left_out + _not_shown_elsewhere(left_out.values(), pages)
    return replace(found, warnings=found.warnings + warnings, left_out=parts)
