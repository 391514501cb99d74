"""Another language in English words, one by one: poor prose, but enough for words and cues.

The labelled agreements are all in English. Every language uses the Regulation's own terms.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tosguard.core.language_packs import pack
from tosguard.kinds.agreement.roles import without_articles

_WORD = re.compile(r"([^\W\d_]+(?:'(?=\w))?)")  # "l'" is a word


class _Entry(NamedTuple):
    words: tuple[str, ...]
    english: str


@cache
def _glossary(language: str) -> dict[str, list[_Entry]]:
    """By first word."""
    entries = defaultdict(list)
    for english, written in pack(language, "agreements").get("glossary", {}).items():
        for phrase in written.split():
            words = tuple(phrase.split("_"))
            entries[words[0]].append(_Entry(words, english))
    return dict(entries)


@lru_cache(maxsize=20_000)
def _beginning_with(word: str, language: str) -> list[_Entry]:
    """Phrases first; then the whole word, and ever shorter stems."""
    keys = (word, *(f"{word[:length]}*" for length in range(len(word), 0, -1)))
    entries = (entry for key in keys for entry in _glossary(language).get(key, ()))
    return sorted(entries, key=lambda entry: -len(entry.words))


def _fits(entry: _Entry, words: Sequence[str]) -> bool:
    return len(words) == len(entry.words) and all(
        word.startswith(wanted[:-1]) if wanted.endswith("*") else word == wanted
        for wanted, word in zip(entry.words, words, strict=True)
    )


def in_english(text: str, language: str) -> str:
    """`text` is in small letters. Numbers, marks and unknown words stay as they are."""
    if not _glossary(language):
        return text
    pieces = _WORD.split(text)
    words, gaps = pieces[1::2], pieces[2::2]
    written, at = [pieces[0]], 0
    while at < len(words):
        entries = _beginning_with(words[at], language)
        fitting = (each for each in entries if _fits(each, words[at : at + len(each.words)]))
        entry = next(fitting, _Entry((words[at],), words[at]))
        at += len(entry.words)
        written += [entry.english, gaps[at - 1] or " " * (at < len(words))]
    return without_articles("".join(written))
