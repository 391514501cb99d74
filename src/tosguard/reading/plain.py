"""Plain text, which stays as it is but for what only its layout or lettering brought in."""

from __future__ import annotations

import re

from tosguard.core.document import Extraction
from tosguard.reading.cleaning import SOFT_HYPHEN, clean_characters
from tosguard.reading.left_out import Omissions
from tosguard.reading.printed_lines import without_print_furniture
from tosguard.reading.typography import as_read
from tosguard.reading.wraps import join_wrapped, single_spaced

_BROKEN_WORD = re.compile(rf"{SOFT_HYPHEN}\r?\n[ \t]*(?=\w)")
_QUOTED = re.compile(r"^(?:> ?)+", re.MULTILINE)
_FEWEST_QUOTED_LINES = 3


def read_plain(text: str) -> Extraction:
    # Windows programs that translate line ends twice write "\r\r\n".
    text = clean_characters(_BROKEN_WORD.sub("", text.replace("\r\r\n", "\n")))
    unquoted, count = _QUOTED.subn("", text)  # an email's reply marks
    omissions = Omissions()
    text = as_read(unquoted if count >= _FEWEST_QUOTED_LINES else text, omissions)
    lines = without_print_furniture(text.split("\n"), omissions)
    text = "\n".join(line for line in lines if line is not None)
    return Extraction(join_wrapped(single_spaced(text)), left_out=omissions.parts())
