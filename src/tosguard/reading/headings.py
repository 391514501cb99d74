"""Headings that no format marks, but that a person sees at once."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from tosguard.core.list_markers import BULLETS, is_reference, leading_marker
from tosguard.reading.sentence_words import any_of, sentence_words

_LONGEST = 120
_MOST_WORDS, _FEW_WORDS = 14, 6
_LONG_LINE = 60
_SECTION = re.compile(
    rf"{any_of('sections')}\s?(?:[\dIVX]|\w+\s?[.:–-])|[\dIVXA-Z]+[.)]|\d+[\sºª°]", re.IGNORECASE
)
_NAMED = re.compile(rf"{any_of('sections')}\.?\s?\w+(?:\.\d+)*\s?[.:–—-]*", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_][\w'’-]*")
# A capital with no full stop before it, and the words on either side.
_SUDDEN_CAPITAL = re.compile(
    r"(?<![\w'’-])(?P<before>[\w'’-]++)\)?(?P<gap> ++)(?=(?P<word>[A-Z][a-z]*),? (?P<after>\w+))"
)
_NUMBER = r"(?:[\d.]{1,9}|[a-z]\.|[ivx]{2,4}\.)[ ]"
_TITLE_WORD = r"[^\W\d][\w'’/&-]{0,30}"
_NUMBERED_TITLE = re.compile(rf"(?:^|[.!?] ){_NUMBER}((?:{_TITLE_WORD}[,;]? ){{1,8}})$")
# A title at the start of a sentence, set off by a number or by a change to or from capitals.
_RUN_IN_TITLE = re.compile(
    rf"""(?:^|(?<=[.!?]\ ))
         (?: {_NUMBER}(?=[A-Z])(?:{_TITLE_WORD}[,;]?\ ){{1,8}}?
             (?=(?:\d+(?:\.\d+)+|\([ai1]\))\ [A-Z] | (?<=[a-z]\ )(?:[A-Z]+,?\ ){{4}})
           | (?:\d{{1,3}}\.\ |[A-Z]{{2,30}}\ )(?:[A-Z&]{{1,30}}[,;]?\ ){{0,8}}[A-Z]{{3,30}}[ ]
             (?=[A-Z][a-z]\w*\ [a-z]) )""",
    re.VERBOSE,
)


def looks_like_heading(line: str, following: str, language: str = "en") -> bool:
    """`following` is the next line that is not blank."""
    if len(line) > _LONGEST or not following or line[0] in f"{BULLETS}-*+–—":
        return False
    numbered = bool(_SECTION.match(line))
    named = _NAMED.match(line) if numbered else None
    title = line[named.end() if named else len(leading_marker(line)) :].strip()
    if named and not title:
        return True
    words, lists = _WORDS.findall(title), sentence_words(language)
    if not 0 < len(words) <= _MOST_WORDS or title[-1] in ",;!" or re.search("@|://|\t", title):
        return False
    if words[-1].lower() in lists["joiners"] or words[0].islower():
        return False
    verbless = lists["verbs"].isdisjoint(map(str.lower, words))
    if title[-1] in ".:" or ": " in title:
        # Spanish and Polish titles often end in a full stop, but so does a list's last item.
        above_paragraph = len(following) > max(_LONG_LINE, len(line))
        label = title[-1] == ":" and words[-1].lower() not in lists["dangling"]
        short = (numbered or label) and len(words) <= _FEW_WORDS and ": " not in title
        return verbless and above_paragraph and bool(named or short or title.isupper())
    if numbered:
        return verbless or len(following) > len(line)
    # A short line is a heading only above a paragraph or a numbered section, not in an address.
    above_text = (
        len(following) > _LONG_LINE or following[-1] in ".:" or bool(_SECTION.match(following))
    )
    capitalised = all(word[0].isupper() for word in words if len(word) > 4)
    return above_text and (len(words) <= 7 or capitalised or verbless or title[-1] == "?")


def _ends_title(text: str, gap: re.Match[str]) -> bool:
    """As in "7. Closing Accounts Acme may…", where a name opens the sentence."""
    lists = sentence_words("en")
    title = _NUMBERED_TITLE.search(text[max(gap.end() - _LONGEST, 0) : gap.end()])
    words = title[1].lower().split() if title and gap["after"] in lists["verbs"] else []
    return bool(words) and words[0] not in lists["openers"] and lists["verbs"].isdisjoint(words)


def _sudden_capitals(text: str) -> Iterator[int]:
    """The gaps before words whose capital can only mean that a sentence begins."""
    lists = sentence_words("en")
    small_words = lists["openers"] | lists["dangling"]
    gaps = list(_SUDDEN_CAPITAL.finditer(text))
    pairs = Counter((gap["before"], gap["word"]) for gap in gaps)
    # Some contracts write "You" and "We" everywhere.
    habit = Counter(gap["word"] for gap in gaps if gap["before"] in small_words)
    for gap in gaps:
        before, word = gap["before"], gap["word"]
        if before.lower() in small_words or not before[-1].isalpha() or len(before) == 1:
            continue
        if word.lower() in small_words:
            lost = not habit[word] and (gap["after"].islower() or word.lower() in lists["openers"])
        else:
            lost = pairs[before, word] == 1 and _ends_title(text, gap)
        if lost:
            yield gap.start("gap")


def restore_line_breaks(text: str) -> str:
    """One endless paragraph, with a line break in place of the space after each heading."""
    lists = sentence_words("en")
    ends = set(_sudden_capitals(text))
    for title in _RUN_IN_TITLE.finditer(text):
        words = title[0].lower().split()
        refers = is_reference(title[0]) or words[-1] in lists["dangling"]
        if lists["verbs"].isdisjoint(words) and not refers:
            ends.add(title.end() - 1)
    bounds = [-1, *sorted(ends), len(text)]
    return "\n".join(text[start + 1 : end] for start, end in pairwise(bounds))
