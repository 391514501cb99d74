"""From a source to a document with clauses. Each reader is imported only when it is needed."""

from __future__ import annotations

import hashlib
from collections.abc import Callable

from tosguard.core import limits
from tosguard.core.document import Document, Extraction, Source
from tosguard.core.errors import InputError
from tosguard.core.languages import main_language
from tosguard.core.message import Message
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.reading import formats
from tosguard.reading.clauses import split_clauses
from tosguard.reading.left_out import left_out_warnings
from tosguard.reading.markdown import is_markdown, read_markdown
from tosguard.reading.plain import read_plain
from tosguard.reading.refusals import check_characters, check_length, damaged, unsupported
from tosguard.reading.saved_pages import nothing_saved, saved_beside
from tosguard.reading.sources import is_web_address, source_bytes, web_address_error

_MOST_BYTES_PER_CHARACTER = 4


def _read_text(text: str, source: Source) -> Extraction:
    name, pasted = source.name, isinstance(source.content, str)
    markdown = is_markdown(text, name)
    if formats.is_html_page(text) or (
        not markdown and formats.is_html_fragment(text, name, pasted)
    ):
        from tosguard.reading.html import read_html

        return read_html(text, saved_beside(source.path) if source.path else nothing_saved)
    check_length(text)
    return read_markdown(text) if markdown else read_plain(text)


def _read_embedded(data: bytes) -> Extraction | None:
    """A file that a Word file shows as part of its own text."""
    try:
        kind = formats.format_of(data)
        if kind == "archive":
            return _read_archive(data, lambda _: None)
        if kind in ("text", "rtf", "mail"):
            return _extract(Source("part.html"), data, None, ignore_progress)
    except InputError as error:
        if error.code == "too_large":
            raise
    return None


def _read_archive(data: bytes, read_embedded: Callable[[bytes], Extraction | None]) -> Extraction:
    from tosguard.reading.archives import Archive
    from tosguard.reading.docx import main_part, read_docx
    from tosguard.reading.odt import read_odt

    archive = Archive(data)
    if any(
        name.endswith((".iwa", "Index.zip", "QuickLook/Thumbnail.jpg")) for name in archive.names
    ):
        raise unsupported(*formats.APPLE_PAGES)
    main = main_part(archive)
    try:
        if main.startswith("word/") and main in archive.names:
            return read_docx(archive, read_embedded)
        if b"opendocument.text" in archive.read("mimetype") and "content.xml" in archive.names:
            return read_odt(archive)
    except RecursionError as error:
        raise damaged(Message("document")) from error
    if main in archive.names or "mimetype" in archive.names:
        raise unsupported(
            Message("a spreadsheet, presentation or e-book"), Message("save it as PDF")
        )
    if "[Content_Types].xml" in archive.names:
        raise damaged(Message("document"))
    raise unsupported(Message("a ZIP archive"), Message("unpack it and open the document inside"))


def _extract(
    source: Source, data: bytes, password: str | None, on_progress: OnProgress
) -> Extraction:
    if isinstance(source.content, str):
        return _read_text(source.content, source)
    match formats.format_of(data):
        case "pdf":
            from tosguard.reading.pdf import read_pdf

            return read_pdf(data, password, on_progress)
        case "image":
            from tosguard.reading.image import read_image

            return read_image(data, on_progress)
        case "archive":
            return _read_archive(data, _read_embedded)
        case "rtf":
            from tosguard.reading.rtf import read_rtf

            return read_rtf(data)
        case "mail":
            from tosguard.reading.mail import read_mail

            return read_mail(data)
    if len(data) > _MOST_BYTES_PER_CHARACTER * limits.MAX_CHARACTERS and b"<" not in data[:100]:
        check_characters(len(data))  # too long in any encoding, and decoding would cost memory
    return _read_text(formats.text_of(data), source)


def read_document(
    source: Source, password: str | None, language: str, on_progress: OnProgress
) -> Document:
    """`language` is an ISO 639-1 code, or "auto"."""
    if source.path and source.path.suffix == ".pages" and source.path.is_dir():
        raise unsupported(*formats.APPLE_PAGES)
    data = source_bytes(source)
    found = _extract(source, data, password, on_progress)
    check_length(found.text)
    if not found.pages and is_web_address(found.text):
        raise web_address_error()
    on_progress(Progress(Stage.READING))
    language = main_language(found.text) if language == "auto" else language
    clauses, headings = split_clauses(found, language)
    warnings = tuple(
        dict.fromkeys([*found.warnings, *left_out_warnings(found.left_out, found.text)])
    )
    if not clauses and not warnings:
        raise InputError(
            "empty", "This document holds no text; paste the contract, or choose another file."
        )
    sha256 = hashlib.sha256(data).hexdigest()
    return Document(
        source.name,
        found.text,
        clauses,
        language,
        headings,
        found.pages,
        warnings,
        sha256,
        found.left_out,
    )
