"""Opens a PDF, or says why it can't be."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2
from pypdfium2 import raw

from tosguard.core import limits
from tosguard.core.errors import InputError
from tosguard.reading.refusals import damaged, too_large

_OBJECT = re.compile(rb"\d\s+obj\b")


def _is_truncated(data: bytes) -> bool:
    """PDFium reads what is left of a cut-off file, or an older revision, without a word."""
    end = data.rfind(b"startxref")
    return end < 0 or _OBJECT.search(data, end) is not None


def _refusal(code: int | None, password: str | None) -> InputError:
    if code == raw.FPDF_ERR_SECURITY:
        return InputError(
            "protected",
            "This PDF is locked with a certificate or a rights system; open it in its own "
            "viewer, print it to a new PDF and check that.",
        )
    if code != raw.FPDF_ERR_PASSWORD:
        return damaged("PDF")
    if password:
        return InputError(
            "wrong_password", "That password does not open this PDF; check it and try again."
        )
    return InputError(
        "password_needed",
        "This PDF is locked; enter its password (on the command line, with --password).",
    )


def _unlocked(data: bytes, password: str | None) -> pypdfium2.PdfDocument:
    # One password may be given for a whole folder, in which other files open without any.
    for attempt in (password, None) if password else (None,):
        try:
            return pypdfium2.PdfDocument(data, password=attempt)
        except pypdfium2.PdfiumError as error:
            code = error.err_code
    raise _refusal(code, password)


@contextmanager
def open_pdf(data: bytes, password: str | None) -> Iterator[pypdfium2.PdfDocument]:
    if _is_truncated(data):
        raise damaged("PDF")
    with closing(_unlocked(data, password)) as pdf:
        if len(pdf) > limits.MAX_PAGES:
            raise too_large(f"{limits.MAX_PAGES:,} pages")
        yield pdf
