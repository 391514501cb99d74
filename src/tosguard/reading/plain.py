"""Plain text, which stays as it is but for what only its layout or lettering brought in."""

from __future__ import annotations

import re

from tosguard.core.document import Extraction
from tosguard.core.languages import main_language
from tosguard.reading.cleaning import SOFT_HYPHEN, clean_characters
from tosguard.reading.left_out import Omissions
from tosguard.reading.printed_lines import without_print_furniture
from tosguard.reading.refusals import CUT_OFF
from tosguard.reading.sentence_words import sentence_words
from tosguard.reading.typography import as_read
from tosguard.reading.wraps import join_wrapped, single_spaced

_BROKEN_WORD = re.compile(rf"{SOFT_HYPHEN}\r?\n[ \t]*(?=\w)")
_QUOTED = re.compile(r"^(?:> ?)+", re.MULTILINE)
_FEWEST_QUOTED_LINES, _FEWEST_CUT_WORDS = 3, 4


def _ends_mid_sentence(text: str) -> bool:
    """As a selection does that stopped short. A text that stops after a sentence gives no sign."""
    paragraph = text.rstrip().rpartition("\n")[2]
    _, stop, rest = paragraph.rpartition(". ")
    words = rest.split()
    if not stop or len(words) < _FEWEST_CUT_WORDS:
        return False
    lists = sentence_words(main_language(rest))
    # Unlike "with" or "for", which can end a sentence that only lacks its full stop.
    never_last = lists["dangling"] & (lists["openers"] | lists["never_first"])
    return words[-1].endswith(",") or words[-1] in never_last


def read_plain(text: str) -> Extraction:
    # Windows programs that translate line ends twice write "\r\r\n".
    text = clean_characters(_BROKEN_WORD.sub("", text.replace("\r\r\n", "\n")))
    unquoted, count = _QUOTED.subn("", text)  # an email's reply marks
    omissions = Omissions()
    text = as_read(unquoted if count >= _FEWEST_QUOTED_LINES else text, omissions)
    lines = without_print_furniture(text.split("\n"), omissions)
    text = "\n".join(line for line in lines if line is not None)
    text = join_wrapped(single_spaced(text))
    warnings = (CUT_OFF,) if _ends_mid_sentence(text) else ()
    return Extraction(text, warnings=warnings, left_out=omissions.parts())
