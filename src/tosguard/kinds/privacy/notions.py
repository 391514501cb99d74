"""Which notions of the packs' privacy.toml a clause affirms, and which it denies."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tosguard.core.cues import lower_case
from tosguard.core.language_packs import pack

DENIED = "no:"
_TOPIC = "privacy"
_GRAMMAR = "not", "without", "not_really", "new_statement"
_NOT, _WITHOUT, _NOT_REALLY, _NEW_STATEMENT = _GRAMMAR
_WORD = re.compile(r"[^\W_]+|[,;@]")
_CONTRACTED_NOT = re.compile(r"n't\b")
_DENIES_AHEAD = {_NOT: 14, _WITHOUT: 3}  # words


class _Entry(NamedTuple):
    name: str
    first: str
    rest: tuple[str, ...]


@cache
def notions() -> dict[str, int]:
    """The column of each notion, and then of each one's denial."""
    names = list(pack("en", _TOPIC)["notions"])
    return {name: at for at, name in enumerate([*names, *(DENIED + name for name in names)])}


def _fits(written: str, word: str) -> bool:
    if written[0] == "*":
        return written[1:-1] in word if written[-1] == "*" else word.endswith(written[1:])
    return word.startswith(written[:-1]) if written[-1] == "*" else word == written


@cache
def _entries(language: str) -> dict[str, list[_Entry]]:
    """By their first two characters, or by `*`."""
    table, entries = pack(language, _TOPIC), dict[str, list[_Entry]]()
    for name, listed in ({name: table[name] for name in _GRAMMAR} | table["notions"]).items():
        for first, *rest in (entry.split("_") for entry in listed.split()):
            key = "*" if first[0] == "*" else first[:2]
            entries.setdefault(key, []).append(_Entry(name, first, tuple(rest)))
    return entries


@lru_cache(maxsize=50_000)
def _beginning_with(word: str, language: str) -> list[_Entry]:
    entries = _entries(language)
    near = (*entries.get(word[:2], ()), *entries.get("*", ()))
    return [entry for entry in near if _fits(entry.first, word)]


def _found(words: Sequence[str], language: str) -> Iterator[tuple[str, range]]:
    for at, word in enumerate(words):
        for name, _, rest in _beginning_with(word, language):
            end = at + 1 + len(rest)
            if end <= len(words) and all(map(_fits, rest, words[at + 1 : end])):
                yield name, range(at, end)


def _denied(words: Sequence[str], found: Sequence[tuple[str, range]], back: int) -> set[int]:
    harmless = {at for name, span in found if name == _NOT_REALLY for at in span}
    stops = {span.start for name, span in found if name == _NEW_STATEMENT}
    stops |= {at for at, word in enumerate(words) if word == ";"}
    denied = set()
    for name, (start, *_) in found:
        if name not in _DENIES_AHEAD or start in harmless:
            continue
        for at in range(start + 1, start + 1 + _DENIES_AHEAD[name]):
            if at in stops:
                break
            denied.add(at)
        for at in range(start - 1, max(start - back, 0) - 1, -1):
            if name == _WITHOUT or at in stops or words[at] == ",":
                break
            denied.add(at)
    return denied


def notions_in(texts: Sequence[str], languages: Sequence[str]) -> NDArray[np.bool_]:
    """A row for each text, read in its own language, and the columns of `notions`."""
    columns = notions()
    shown = np.zeros((len(texts), len(columns)), dtype=bool)
    for row, (text, language) in enumerate(zip(texts, languages, strict=True)):
        if not (table := pack(language, _TOPIC)):
            continue
        words = _WORD.findall(_CONTRACTED_NOT.sub(" not", lower_case(text)))
        found = list(_found(words, language))
        denied = _denied(words, found, table["denies_back"])
        for name, span in found:
            if name not in _GRAMMAR:
                shown[row, columns[DENIED + name if span[-1] in denied else name]] = True
    return shown
