"""Where sentences end.

No rule here looks at case, so a contract in capitals or in lower case is split like any other.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from tosguard.core.word_lists import word_lists
from tosguard.reading.markers import MARKER

Span = tuple[int, int]

# A full stop, what closes with it (quotes, brackets, a footnote's number), and the gap after it.
_STOP = re.compile(
    r"""(?<![.!?])(?P<stop>[.!?]++)(?P<closers>(?:["'”’“»)\]*]|\[\d{1,3}\]){0,4})
        (?:\s++|(?<=[^\W\d_]{3}\.)(?=(?:we|you|your|the|this|these|if|any|our)\s))
      | [。！？]++\s*+""",
    re.IGNORECASE | re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w.'’-]*$")
_NEXT_WORD = re.compile(r"[\"“‘']?([^\W\d_]+)(?![\w.-])")
_NUMBER = re.compile(r"[§#$€£(]?\s?\d|§|\(?(?:[ivx]{2,}|[b-z])\b(?!['’-])", re.IGNORECASE)
_INITIALS = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]{1,2}|[^\W\d_]")
_LABEL_ALONE = re.compile(
    r"(?:(?:section|article|clause|part|§)\s?)?(?:\W*(?:\d+|[a-z]|[ivx]+)\b){1,6}\W*", re.IGNORECASE
)
_AFTER_ITEM = re.compile(r"(?:[:;]|[;,] (?:and|or))\s+$", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_]+")
_LOOK_BACK = 30
_LONGEST_OPENING = 300


def _still_opening(sentence: str) -> bool:
    """As in "By using the site of Acme Inc. you agree": the main part has yet to come."""
    lists = word_lists("sentences")
    words = _WORDS.findall(sentence.lower())
    if words and words[0] in lists["subordinators"]:
        return not re.search(r", (?!inc|l\.?l|ltd)|\byou agree\b", sentence, re.IGNORECASE)
    return False


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    lists = word_lists("sentences")
    if not stop["stop"]:
        return True
    following = _NEXT_WORD.match(text, stop.end())
    next_word = following[1].lower() if following else ""
    if next_word in lists["never_first"] or text[stop.end()] in ",;:)":
        return False
    before = text[max(start, stop.start() - _LOOK_BACK) : stop.start()]
    last = _LAST_WORD.search(before[before.rfind(" ") + 1 :])
    word = last[0].lower() if last else ""
    opens = next_word in lists["openers"]
    if stop["stop"] != ".":
        # Some names end in "!", and dots may stand for words left out.
        return opens or (word != "yahoo" and ".." not in stop["stop"])
    if stop.start() - start < _LOOK_BACK and _LABEL_ALONE.fullmatch(before):
        return False
    if MARKER.fullmatch(f"{word}.") and _AFTER_ITEM.search(before[: -len(word)]):
        return False
    if word in lists["never_last"]:
        return False
    if word in lists["before_number"] and _NUMBER.match(text, stop.end()):
        return False
    if word in lists["sometimes_last"] or _INITIALS.fullmatch(word):
        if stop["closers"].startswith(")"):
            return False
        opening = text[start : stop.start()] if stop.start() - start < _LONGEST_OPENING else ""
        numbered = MARKER.match(text, stop.end())
        return (opens or bool(numbered and "." in numbered[0])) and not _still_opening(opening)
    return True


def sentence_spans(text: str, start: int, end: int) -> Iterator[Span]:
    """The sentences of `text[start:end]`, a line with no white space at either end."""
    for stop in _STOP.finditer(text, start, end):
        if stop.end() < end and _ends_sentence(text, start, stop):
            yield start, stop.start() + len(stop[0].rstrip())
            start = stop.end()
    yield start, end
