"""Where sentences end.

No rule here needs case, so a contract in capitals or in lower case is split like any other.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from tosguard.core.language_packs import Lists
from tosguard.core.list_markers import MARKER
from tosguard.reading.sentence_words import any_of, sentence_words

Span = tuple[int, int]

# A full stop, what closes with it (quotes, brackets, a footnote's number), and the gap after it.
_STOP = re.compile(
    r"""(?<![.!?])(?P<stop>[.!?]++)(?P<closers>(?:["'”’“‘»«)\]*]|\[(?:\d{1,3}|[a-z])\]){0,4})
        (?:\s++|(?<=[^\W\d_]{3}\.)(?=(?:we|you|your|the|this|these|if|any|our)\s))
      | [。！？]++\s*+""",
    re.IGNORECASE | re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w.'’-]*$")
_NEXT_WORD = re.compile(r"[\"“‘'„«»]?([^\W\d_]+)(?![\w.-])")
_NUMBER = re.compile(r"[§#$€£(]?\s?\d|§|\(?(?:[ivx]{2,}|[b-z])\b(?!['’-])", re.IGNORECASE)
_INITIALS = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]{1,2}|[^\W\d_]")
_LABEL_ALONE = re.compile(
    rf"(?:{any_of('sections')}\s?)?(?:\W*(?:\d+|[a-z]|[ivx]+|bis|ter)\b){{1,6}}\W*", re.IGNORECASE
)
_ELIDED = re.compile(rf"^{any_of('elided')}['’]")  # as in "dell'art. 5"
# The two halves of an abbreviation that is written with spaces, such as "i. V. m.".
_LETTERS_BEFORE = re.compile(r"(?<![\w.])(?:[^\W\d_]\.\s)*[^\W\d_]{1,3}$")
_LETTERS_AFTER = re.compile(r"(?:[^\W\d_]{1,3}\.\s?){0,2}")
_AFTER_ITEM = re.compile(rf"(?:[:;]|[;,] {any_of('joiners')})\s+$", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_]+")
_LOOK_BACK = 30
_LONGEST_ORDINAL, _LONGEST_PART = 2, 3  # characters
_LONGEST_OPENING = 300


def _still_opening(sentence: str, lists: Lists) -> bool:
    """As in "By using the site of Acme Inc. you agree": the main part has yet to come."""
    words = _WORDS.findall(sentence.lower())
    if words and words[0] in lists["subordinators"]:
        return not re.search(r", (?!inc|l\.?l|ltd)|\byou agree\b", sentence, re.IGNORECASE)
    return False


def _spaced_forms(before: str, after: str) -> set[str]:
    """The abbreviations that a full stop could be part of: "z.b" for either one in "z. B."."""
    first, rest = _LETTERS_BEFORE.search(before), _LETTERS_AFTER.match(after)
    if not first or not rest:
        return set()
    left, right = _WORDS.findall(first[0].lower()), _WORDS.findall(rest[0].lower())
    return {
        ".".join(left[i:] + right[:j]) for i in range(len(left)) for j in range(len(right) + 1)
    } - {left[-1]}


def _is_ordinal(before: str, next_word: str, lists: Lists) -> bool:
    """As in "am 1. Mai" and "ab dem 18. Geburtstag"."""
    *_, article, number = ["", "", *before.lower().split()]
    if not (lists["before_ordinal"] and number.isdecimal() and len(number) <= _LONGEST_ORDINAL):
        return False
    return next_word in lists["months"] or (
        article in lists["before_ordinal"] and next_word not in lists["openers"]
    )


def _ends_sentence(text: str, start: int, stop: re.Match[str], lists: Lists) -> bool:
    if not stop["stop"]:
        return True
    following = _NEXT_WORD.match(text, stop.end())
    next_word = following[1].lower() if following else ""
    if next_word in lists["never_first"] or text[stop.end()] in ",;:)":
        return False
    before = text[max(start, stop.start() - _LOOK_BACK) : stop.start()]
    last = _LAST_WORD.search(before[before.rfind(" ") + 1 :])
    word = _ELIDED.sub("", last[0].lower()) if last else ""
    opens = next_word in lists["openers"]
    if stop["stop"] != ".":
        # Some names end in "!", and dots may stand for words left out.
        return opens or (word != "yahoo" and ".." not in stop["stop"])
    if stop.start() - start < _LOOK_BACK and _LABEL_ALONE.fullmatch(before):
        return False
    if MARKER.fullmatch(f"{word}.") and _AFTER_ITEM.search(before[: -len(word)]):
        return False
    if word in lists["never_last"] or _is_ordinal(before, next_word, lists):
        return False
    if len(word) <= _LONGEST_PART and lists["never_last"] & _spaced_forms(
        before, text[stop.end() : stop.end() + _LOOK_BACK]
    ):
        return False
    # Where a sentence has capitals, its successor would begin with one.
    goes_on = bool(following and following[1].islower()) and text[start].isupper()
    if word[-1:].isdecimal() and lists["before_ordinal"] and goes_on:
        return False  # "Ziffer 5. dieser Bedingungen"
    if word in lists["before_number"] and _NUMBER.match(text, stop.end()):
        return False
    if word in lists["sometimes_last"] or _INITIALS.fullmatch(word):
        if stop["closers"].startswith(")") or goes_on:
            return False
        opening = text[start : stop.start()] if stop.start() - start < _LONGEST_OPENING else ""
        numbered = MARKER.match(text, stop.end())
        begins = opens or bool(numbered and "." in numbered[0])
        return begins and not _still_opening(opening, lists)
    return True


def sentence_spans(text: str, start: int, end: int, language: str = "en") -> Iterator[Span]:
    """The sentences of `text[start:end]`, a line with no white space at either end."""
    for stop in _STOP.finditer(text, start, end):
        if stop.end() < end and _ends_sentence(text, start, stop, sentence_words(language)):
            yield start, stop.start() + len(stop[0].rstrip())
            start = stop.end()
    yield start, end
