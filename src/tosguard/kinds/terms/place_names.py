"""Finds the names of places in a clause, in any casing and in their inflected forms."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from tosguard.core.countries import country_names
from tosguard.core.folders import resources_folder
from tosguard.engines.words import WORD

_LONGEST_NAME = 6  # words
_ADJECTIVE_ENDINGS = {
    "de": ("", "e", "em", "en", "er", "es"),
    "it": ("a", "e", "i", "o", "he", "hi"),
    "pl": ("a", "i", "ie", "iej", "iego", "iemu", "im", "ich", "imi"),
}
_POLISH_ENDINGS = ("", "a", "e", "i", "u", "y", "ie", "em", "iem", "ej", "iej", "ego", "ym", "ach")
_COUNTRY_COLUMNS = {"de": 1, "it": 2, "pl": 3}


@dataclass(frozen=True)
class Meaning:
    country: str
    region: str = ""
    adjective: bool = False
    movable: bool = False  # other countries have a place of this name too


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    meaning: Meaning


@cache
def place_tables() -> dict[str, Any]:
    return tomllib.loads((resources_folder() / "places.toml").read_text(encoding="utf-8"))


def folded(text: str) -> str:
    """Lower case without accents; every character stays at its offset."""
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", letter)[0].lower() for letter in text)


def _word_forms(word: str, language: str) -> set[str]:
    if language == "de" and word in ("vereinigte", "vereinigtes", "tschechische"):
        return {word.removesuffix("s") + ending for ending in ("", "n", "s")}
    if language == "de":
        return {word, word + "s", word + "er", word + "n"}
    if language == "pl" and len(word) > 3:
        stem = re.sub("[aeoy]$", "", word)
        return {word, *(stem + ending for ending in _POLISH_ENDINGS)}
    return {word}


def _forms(name: str, language: str) -> Iterator[tuple[str, ...]]:
    words = WORD.findall(folded(name))
    # Inflecting every word of a long name would make thousands of forms that no contract has.
    return product(*(_word_forms(word, language if len(words) <= 3 else "en") for word in words))


def _named(language: str) -> Iterator[tuple[str, Meaning]]:
    """A later meaning of a name replaces an earlier one."""
    for code, names in country_names().items():
        yield names[_COUNTRY_COLUMNS.get(language, 0)], Meaning(code)
    tables = place_tables()
    for code, listed in tables["names"].items():
        yield from ((name, Meaning(code)) for name in listed.split(","))
    for table in ("regions", "cities"):
        for code, listed in tables[table].items():
            for entry in listed.split(","):
                names = entry.strip().split("/")
                meaning = Meaning(code, names[0], movable=table == "cities")
                yield from ((name, meaning) for name in names)


@cache
def _meanings(language: str) -> dict[tuple[str, ...], Meaning]:
    index: dict[tuple[str, ...], Meaning] = {}
    for key, stems in place_tables()["adjectives"].items():
        meaning = Meaning(key[:2], key[3:], adjective=True)
        for stem, ending in product(stems.split(","), _ADJECTIVE_ENDINGS.get(language, ("",))):
            index[tuple(WORD.findall(folded(stem) + ending))] = meaning
    adjectives = dict(index)
    for name, meaning in _named(language):
        index.update(dict.fromkeys(_forms(name, language), meaning))
    index.update(adjectives)
    # A name as it is listed outranks another's ending; English names turn up in every language.
    for name, meaning in (*_named("en"), *_named(language)):
        index.update(dict.fromkeys(_forms(name, "en"), meaning))
    return index


def _is_everyday_word(text: str, word: re.Match[str], language: str) -> bool:
    """The pronoun "us" and the Italian verb "usa", unless capitals or a neighbour say otherwise."""
    if word[0] != ("usa" if language == "it" else "us"):
        return False
    start, end = word.span()
    capitals = text[start:end].isupper() and not text.isupper()
    article = text[:start].lower().endswith(("the ", "gli "))
    return not (capitals or article or text[end:].lower().startswith((" federal", " law ")))


def mentions_in(text: str, language: str) -> list[Mention]:
    """The longest name wins, so "New Jersey" is not Jersey."""
    index = _meanings(language if language in _COUNTRY_COLUMNS else "en")
    words = list(WORD.finditer(folded(text)))
    spelt = tuple(word[0] for word in words)
    mentions: list[Mention] = []
    for first, word in enumerate(words):
        if (mentions and word.start() < mentions[-1].end) or _is_everyday_word(
            text, word, language
        ):
            continue
        for last in reversed(range(first, min(first + _LONGEST_NAME, len(words)))):
            if meaning := index.get(spelt[first : last + 1]):
                mentions.append(Mention(word.start(), words[last].end(), meaning))
                break
    return mentions
