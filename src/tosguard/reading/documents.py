"""From a source to a document with clauses."""

from __future__ import annotations

import re

from tosguard.core.document import Clause, Document, Extraction, Source
from tosguard.core.errors import InputError
from tosguard.core.progress import OnProgress
from tosguard.reading.cleaning import clean_characters
from tosguard.reading.sources import source_bytes


def read_document(
    source: Source, password: str | None, language: str, on_progress: OnProgress
) -> Document:
    from bisect import bisect_right

    data = source_bytes(source)
    if b"%PDF-" in data[:1024]:
        from tosguard.reading.pdf import read_pdf

        found = read_pdf(data, password, on_progress)
    elif data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*")):
        from tosguard.reading.image import read_image

        found = read_image(data, on_progress)
    else:
        found = Extraction(clean_characters(data.decode("utf-8-sig", errors="replace")))
    if not found.text.strip() and not found.warnings:
        raise InputError(
            "empty", "There is no text to check; paste a contract or open another file."
        )
    clauses = tuple(
        Clause(
            m.start(), m.end(), bisect_right(found.pages.starts, m.start()) if found.pages else None
        )
        for m in re.finditer(r"\S.*?(?:(?<=\w\w\w)[.!?](?= )|(?= *$))", found.text, re.MULTILINE)
    )
    language = "en" if language == "auto" else language
    return Document(
        source.name, found.text, clauses, language, found.headings, found.pages, found.warnings
    )
