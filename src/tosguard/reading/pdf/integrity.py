"""What PDFium passes over without a word: damage, attached files and dynamic forms."""

from __future__ import annotations

import io
import re
import zlib
from collections.abc import Iterator

import pypdfium2
from pypdfium2 import raw

from tosguard.core import limits
from tosguard.core.document import Caution
from tosguard.reading.refusals import EMBEDDED_UNREAD

_DAMAGED_PARTS = Caution(
    "damaged_parts",
    "Parts of this PDF are damaged, so some of its text may be missing; download or save it "
    "again, and check that copy.",
)
_DYNAMIC_FORM = Caution(
    "unread_content",
    "This PDF is a dynamic form (XFA), whose own text was not read; open it in Adobe Reader, print "
    "it to a new PDF and check that.",
)
# An electronic invoice's data, a printer's settings and a record of the file's origin.
_FOR_MACHINES = (".xml", ".joboptions", ".c2pa", "content credentials")
_STREAM = re.compile(rb">>\s*stream\r?\n")
_DEFLATED = re.compile(rb"/Filter\s*\[?\s*/FlateDecode")
_LONGEST_DICTIONARY = 2_000  # bytes
_MOST_TESTED = 8_000_000  # bytes of one stream, expanded


def _has_damaged_streams(data: bytes) -> bool:
    """For a PDF that is not encrypted. Pictures are left out: they are large, and hold no text
    that could go missing unseen."""
    position, budget = 0, limits.MAX_EXPANDED_BYTES
    while budget > 0 and (stream := _STREAM.search(data, position)):
        before = data[max(position, stream.start() - _LONGEST_DICTIONARY) : stream.start()]
        dictionary = before.rpartition(b" obj")[2]
        end = data.find(b"endstream", stream.end())
        if end < 0:
            return True
        position = end + len(b"endstream")
        if _DEFLATED.search(dictionary) and not re.search(rb"/Subtype\s*/Image", dictionary):
            # Without the line end, a stream whose writer left out the checksum is no error.
            content = data[stream.end() : end].rstrip(b"\r\n")
            try:
                budget -= len(zlib.decompressobj().decompress(content, _MOST_TESTED))
            except zlib.error:
                return True
    return False


def _has_attached_documents(pdf: pypdfium2.PdfDocument) -> bool:
    try:
        names = [pdf.get_attachment(index).get_name() for index in range(pdf.count_attachments())]
    except (pypdfium2.PdfiumError, UnicodeError):
        return True
    return not all(name.lower().endswith(_FOR_MACHINES) for name in names)


def unread_parts(pdf: pypdfium2.PdfDocument, data: bytes) -> Iterator[Caution]:
    if raw.FPDF_GetSecurityHandlerRevision(pdf.raw) >= 0:
        pdf.save(decrypted := io.BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
        data = decrypted.getvalue()
    if _has_damaged_streams(data):
        yield _DAMAGED_PARTS
    if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
        yield _DYNAMIC_FORM
    if _has_attached_documents(pdf):  # a portfolio has only a cover of its own
        yield EMBEDDED_UNREAD
