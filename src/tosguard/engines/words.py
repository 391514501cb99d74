"""Words as numbers, so that a `PhraseModel` can read text without a network's tokenizer."""

from __future__ import annotations

import re
import zlib
from functools import lru_cache

import snowballstemmer

WORD = re.compile(r"[^\W_]+")
_LONGEST_WORD = 40


@lru_cache(maxsize=100_000)
def _word_id(word: str) -> int:
    stem = snowballstemmer.stemmer("english").stemWord(word)
    return zlib.crc32(stem.encode()) >> 2  # two of these fit in one key of a pair


def word_ids(text: str) -> list[int]:
    """A hash of the English stem of each match of `WORD`."""
    return [_word_id(word.lower()[:_LONGEST_WORD]) for word in WORD.findall(text)]
