"""Plain text, which stays as it is but for hard wraps and invisible characters."""

from __future__ import annotations

import re

from tosguard.core.document import Extraction
from tosguard.reading.cleaning import SOFT_HYPHEN, clean_characters
from tosguard.reading.wraps import join_wrapped, single_spaced

_BROKEN_WORD = re.compile(rf"{SOFT_HYPHEN}\r?\n[ \t]*(?=\w)")
_QUOTED = re.compile(r"^(?:> ?)+", re.MULTILINE)
_FEWEST_QUOTED_LINES = 3


def read_plain(text: str) -> Extraction:
    # Windows programs that translate line ends twice write "\r\r\n".
    text = clean_characters(_BROKEN_WORD.sub("", text.replace("\r\r\n", "\n")))
    unquoted, lines = _QUOTED.subn("", text)  # an email's reply marks
    text = unquoted if lines >= _FEWEST_QUOTED_LINES else text
    return Extraction(join_wrapped(single_spaced(text)))
