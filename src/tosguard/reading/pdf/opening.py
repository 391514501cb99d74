"""Opens a PDF, or says why it can't be."""

from __future__ import annotations

import logging
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

import pypdfium2
from pypdfium2 import raw

from tosguard.core import limits
from tosguard.core.errors import InputError
from tosguard.core.message import plural
from tosguard.reading.refusals import damaged, too_large

_OBJECT = re.compile(rb"\d\s+obj\b")
# Or it prints advice on building PDFium for each XFA form.
logging.getLogger("pypdfium2").addHandler(logging.NullHandler())


def _is_truncated(data: bytes) -> bool:
    """PDFium reads what is left of a cut-off file, or an older revision, without a word."""
    end = data.rfind(b"startxref")
    return end < 0 or _OBJECT.search(data, end) is not None


def _refusal(code: int, password: str | None) -> InputError:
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
    """`data` has to outlive it. pypdfium2's own loading gives a PDF without pages the error of
    whichever file failed last."""
    given = password or ""
    # AES-256 takes the password in its normal form, which PDFium leaves to its caller. And one
    # password may be given for a whole folder, in which other files open without any.
    for attempt in dict.fromkeys([given, unicodedata.normalize("NFKC", given), ""]):
        if handle := raw.FPDF_LoadMemDocument64(data, len(data), attempt.encode(errors="replace")):
            return pypdfium2.PdfDocument(handle)
    raise _refusal(raw.FPDF_GetLastError(), password)


@contextmanager
def open_pdf(data: bytes, password: str | None) -> Iterator[pypdfium2.PdfDocument]:
    if _is_truncated(data):
        raise damaged("PDF")
    with closing(_unlocked(data, password)) as pdf:
        with suppress(pypdfium2.PdfiumError):
            pdf.init_forms()  # draws the fields that leave their looks to the viewer
        if not len(pdf):
            raise damaged("PDF")
        if len(pdf) > limits.MAX_PAGES:
            raise too_large(plural(limits.MAX_PAGES, "{n} page", "{n} pages"))
        yield pdf
