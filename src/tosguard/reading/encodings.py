"""Bytes to text, whatever program saved them."""

from __future__ import annotations

import codecs
import re
from collections import Counter
from contextlib import suppress

from tosguard.core.word_lists import word_lists

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# In order of likelihood, which settles a tie.
_CODE_PAGES = ("cp1252", "cp1250", "iso8859-2", "mac_roman")
_SAMPLE_BYTES = 400_000
_BEYOND_ASCII = re.compile(rb"(?=([\x00-\xff][\x80-\xff][\x00-\xff]))")
_PUNCTUATION = "‘’“”„–—•…€£§©®™°²³½«»\u00a0"
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_AS_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", errors="ignore") for byte in range(0x80, 0x100)
}


def wide_encoding(data: bytes) -> str | None:
    """The encoding that a byte-order mark names, or UTF-16 where every other byte is zero."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:2000:2], data[1:2000:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > 0.6 * len(high) and low.count(0) < 0.1 * len(low):
            return encoding
    return None


def _plausibility(contexts: Counter[bytes], encoding: str) -> float:
    """How many of the bytes beyond ASCII become punctuation, or letters of a single language."""
    letters: Counter[str] = Counter()
    score = 0.0
    for context, count in contexts.items():
        before, character, after = list(context.decode(encoding, errors="replace"))
        inside_word = before.isalpha() and after.isalpha()
        if character in _PUNCTUATION:
            score += count if character in "’–—\u00a0" or not inside_word else -count
        elif not character.isalpha() or (before.islower() and character.isupper()):
            score -= count
        elif before.isalpha() or after.isalpha() or character in "àèéå":
            letters[character.lower()] += count
    alphabets = word_lists("alphabets").values()
    return score + max(sum(letters[letter] for letter in alphabet) for alphabet in alphabets)


def _code_page(data: bytes) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    start = max(first.start() - 1, 0) if first else 0
    contexts = Counter(_BEYOND_ASCII.findall(b" %b " % data[start : start + _SAMPLE_BYTES]))
    return max(_CODE_PAGES, key=lambda encoding: _plausibility(contexts, encoding))


def decode(data: bytes, declared: str | None = None) -> str:
    """`declared` is what the file says of itself. Saving often makes that untrue, so UTF-8 wins."""
    encoding = wide_encoding(data)
    if encoding and encoding != "utf-8":
        return data.decode(encoding, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    declared = (declared or "").lower()
    if "2022" not in declared:  # Japanese mail looks like ASCII
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8")
    sample = data[:_SAMPLE_BYTES].decode("utf-8", errors="surrogateescape")
    stray = len(_STRAY_BYTE.findall(sample))
    if len(sample) - len(sample.encode("ascii", errors="ignore")) > 2 * stray:
        # UTF-8 into which someone pasted a line from an older file.
        text = data.decode("utf-8", errors="surrogateescape")
        return text.translate(_AS_WINDOWS_1252)
    # "Latin-1" and "ASCII" are what programs claim when they don't know.
    if declared and not re.search(r"utf|ascii|8859.1$|latin.?1$", declared):
        with suppress(LookupError, ValueError):
            return data.decode(declared, errors="replace")
    return data.decode(_code_page(data), errors="replace")
