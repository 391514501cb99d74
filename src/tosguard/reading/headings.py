"""Headings that no format marks, but that a person sees at once."""

from __future__ import annotations

import re

from tosguard.core.word_lists import word_lists
from tosguard.reading.markers import BULLETS, leading_marker

_LONGEST = 100
_MOST_WORDS = 12
_SECTION = re.compile(r"(?:section|article|part|§)\s?[\dIVX]|[\dIVXA-Z]+\.|\d+\s", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_][\w'’-]*")


def looks_like_heading(line: str, following: str) -> bool:
    """`following` is the next line that is not blank."""
    marker = leading_marker(line)
    if len(line) > _LONGEST or not following or line[0] in f"{BULLETS}-*+–—" or "\t" in line[8:]:
        return False
    words = _WORDS.findall(line[len(marker) :])
    if not 0 < len(words) <= _MOST_WORDS or line[-1] in ".,;:!" or re.search(r"@|://|: ", line):
        return False
    lists = word_lists("sentences")
    if words[-1].lower() in ("and", "or") or words[0].islower():
        return False
    if _SECTION.match(line):
        return lists["verbs"].isdisjoint(words) or len(following) > len(line)
    # A short line is a heading only above a paragraph or a numbered section, not in an address.
    above_text = len(following) > 60 or following[-1] in ".:" or bool(_SECTION.match(following))
    return above_text and (len(words) <= 7 or all(w[0].isupper() for w in words if len(w) > 4))
