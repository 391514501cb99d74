"""Finds the names of places in a clause, in any casing and in their inflected forms."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from tosguard.core.language_packs import pack, pack_languages, pack_words

_WORD = re.compile(r"[^\W_]+")
_LONGEST_NAME, _LONGEST_INFLECTED = 6, 3  # words
_SHORTEST_INFLECTED = 4  # letters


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


def folded(text: str) -> str:
    """Lower case without accents; every character stays at its offset."""
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", letter)[0].lower() for letter in text)


def _word_forms(word: str, language: str) -> set[str]:
    lists = pack_words(language, "places")
    if len(word) < _SHORTEST_INFLECTED:
        return {word}
    stem = word[:-1] if word[-1] in "".join(lists["replaced_letters"]) else word
    return {word, *(stem + ending for ending in lists["name_endings"])}


def _spelt(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(folded(name)))


def _inflected(name: str, language: str) -> Iterator[tuple[str, ...]]:
    # Inflecting every word of a long name would make thousands of forms that no contract has.
    if len(words := _spelt(name)) <= _LONGEST_INFLECTED:
        yield from product(*(_word_forms(word, language) for word in words))


def _named(language: str) -> Iterator[tuple[str, Meaning]]:
    """A later meaning of a name replaces an earlier one."""
    countries = pack("en", "countries")
    meanings = {code: Meaning(code) for code in countries}
    for code, name in (countries | pack(language, "countries")).items():
        yield name, meanings[code]
    for table in ("regions", "cities"):
        for code, listed in pack("en", "places")[table].items():
            for entry in listed.split(","):
                names = " ".join(entry.split()).split("/")
                meanings[names[0]] = Meaning(code, names[0], movable=table == "cities")
                yield from ((name, meanings[names[0]]) for name in names)
    for each in pack_languages():
        for place, listed in pack(each, "places").get("names", {}).items():
            yield from ((name, meanings[place]) for name in listed.split(","))


@cache
def _meanings(language: str) -> dict[tuple[str, ...], Meaning]:
    index = {form: m for name, m in _named(language) for form in _inflected(name, language)}
    endings = {"", *pack_words(language, "places")["adjective_endings"]}
    for key, stems in pack(language, "places")["adjectives"].items():
        meaning = Meaning(key[:2], key[3:], adjective=True)
        index |= {_spelt(stem + ending): meaning for stem in stems.split(",") for ending in endings}
    # A name as it is listed outranks another's ending; English names turn up in every language.
    return index | {_spelt(name): meaning for name, meaning in (*_named("en"), *_named(language))}


def _is_ordinary_word(text: str, word: re.Match[str], language: str) -> bool:
    """The pronoun "us" and the Italian verb "usa", unless capitals or a neighbour say otherwise."""
    lists = pack_words(language, "places")
    if word[0] not in lists["ordinary_words"]:
        return False
    start, end = word.span()
    capitals = text[start:end].isupper() and not text.isupper()
    article = not lists["articles"].isdisjoint(text[:start].lower().split()[-1:])
    return not (capitals or article or text[end:].lower().startswith((" federal", " law ")))


def mentions_in(text: str, language: str) -> list[Mention]:
    """The longest name wins, so "New Jersey" is not Jersey."""
    language = language if pack(language, "places") else "en"
    index = _meanings(language)
    words = list(_WORD.finditer(folded(text)))
    spelt = tuple(word[0] for word in words)
    mentions: list[Mention] = []
    for first, word in enumerate(words):
        if (mentions and word.start() < mentions[-1].end) or _is_ordinary_word(
            text, word, language
        ):
            continue
        for last in reversed(range(first, min(first + _LONGEST_NAME, len(words)))):
            if meaning := index.get(spelt[first : last + 1]):
                mentions.append(Mention(word.start(), words[last].end(), meaning))
                break
    return mentions
