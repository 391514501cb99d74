"""What the words of a question or a sentence tell, by each language's asking.toml."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from tosguard.core.language_packs import pack, pack_languages

_WORD = re.compile(r"[^\W_]+|[€£$]")
_ACCENT = re.compile("[\u0300-\u036f]")
_STEM_LETTERS, _PIECE_LETTERS = 5, 4
ASKED_ACTS, WRITTEN_ACTS = ("asks_about_trader", "asks_about_self"), ("trader", "customer")


def plain(text: str) -> str:
    """Lower-case words without accents, which people often leave out; a space on each side."""
    letters = _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold().replace("ł", "l")))
    return f" {' '.join(_WORD.findall(letters))} "


def _cue(written: str) -> str:
    words = plain(written).strip()
    return f"{'' if written[0] == '-' else ' '}{words}{' ' if written[-1] == '.' else ''}"


@cache
def _cues(language: str, table: str) -> dict[str, list[str]]:
    """English stands in for a language that has no pack."""
    lists = (pack(language, "asking") or pack("en", "asking"))[table]
    read = plain if table == "acts" else _cue
    return {name: [read(cue.strip()) for cue in cues.split(",")] for name, cues in lists.items()}


@cache
def _small_words(language: str) -> frozenset[str]:
    return frozenset(plain(pack(language, "asking").get("small_words", "")).split())


def idea_names() -> list[str]:
    return list(_cues("en", "ideas"))


@lru_cache(maxsize=10_000)
def ideas_in(words: str, language: str) -> tuple[bool, ...]:
    """For each of `idea_names`, whether these `plain` words touch it."""
    cues = _cues(language, "ideas")
    return tuple(any(map(words.__contains__, cues[name])) for name in _cues("en", "ideas"))


def acts_in(words: str, language: str, names: tuple[str, ...]) -> list[bool]:
    return [any(map(words.__contains__, _cues(language, "acts")[name])) for name in names]


def language_of_question(words: str, contract_language: str) -> str:
    def evidence(language: str) -> float:
        small = sum(word in _small_words(language) for word in words.split())
        return small + sum(ideas_in(words, language)) / 2 + (language == contract_language) / 4

    return max(pack_languages(), key=evidence)


def telling_words(words: str, language: str) -> list[str]:
    return [word for word in words.split() if word not in _small_words(language)]


def stems(words: list[str]) -> set[str]:
    return {word[:_STEM_LETTERS] for word in words}


def pieces(words: list[str]) -> set[str]:
    """They find a word inside a compound, and its cousin in another language."""
    return {
        f" {word} "[at : at + _PIECE_LETTERS]
        for word in words
        for at in range(len(word) + 3 - _PIECE_LETTERS)
    }
