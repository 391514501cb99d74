"""PDFium reads a damaged page as far as it can and says nothing, so the checksums are tested."""

from __future__ import annotations

import re
import zlib

from tosguard.core import limits
from tosguard.core.document import Caution

DAMAGED_PARTS = Caution(
    "damaged_parts",
    "Parts of this PDF are damaged, so some of its text may be missing; download or save it "
    "again, and check that copy.",
)
_STREAM = re.compile(rb">>\s*stream\r?\n")
_DEFLATED = re.compile(rb"/Filter\s*\[?\s*/FlateDecode")
_LONGEST_DICTIONARY = 2_000  # bytes
_MOST_TESTED = 8_000_000  # bytes of one stream, expanded


def has_damaged_streams(data: bytes) -> bool:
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
