"""A version reduced to what counts as its wording: no layout, case, punctuation or numbering."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tosguard.checks.versions import numbering
from tosguard.core.document import Clause, Document

_TOKEN = re.compile(
    r"\d+(?:[.,]\d+)*|[^\W\d_]+(?:['’ʼ][^\W\d_]+)*|[%‰&≤≥]|[<>](?= ?\d)|(?<=\d)\+|(?P<sign>[^\w\s])"
)
_APOSTROPHES = str.maketrans("", "", "'’ʼ")
# Of the other signs, currencies count, and the vowel marks of scripts that have them.
_MEANINGFUL_SIGNS = ("Sc", "Mn", "Mc")


class Word(NamedTuple):
    start: int
    end: int
    key: str  # equal for words that are the same


@dataclass(frozen=True)
class Unit:
    """A clause that has words."""

    clause: Clause
    words: tuple[Word, ...]
    key: str  # without spaces, which hyphenation and PDFs move about


def _key(token: str) -> str:
    if token[0].isdigit():
        return f"<{token}>"  # or "1 5" would equal "15"
    return unicodedata.normalize("NFKC", token.translate(_APOSTROPHES)).casefold()


def _reference_key(levels: tuple[str, ...], unmoved: frozenset[tuple[str, ...]]) -> str:
    """A reference's number counts only as far as its target has kept that number."""
    while levels and levels not in unmoved:
        levels = levels[:-1]
    return f"<§{'.'.join(levels)}>"


def _plain_words(text: str, start: int, end: int) -> Iterator[Word]:
    for token in _TOKEN.finditer(text, start, end):
        if not token["sign"] or unicodedata.category(token[0]) in _MEANINGFUL_SIGNS:
            yield Word(*token.span(), _key(token[0]))


def _words(document: Document, unmoved: frozenset[tuple[str, ...]]) -> Iterator[Word]:
    text, done = document.text, 0
    numbers = [
        *(Word(start, end, "") for start, end, _ in numbering.section_labels(document)),
        *(Word(start, end, "") for start, end in numbering.other_marks(text)),
        *(
            Word(start, end, _reference_key(levels, unmoved))
            for start, end, levels in numbering.references(text)
        ),
    ]
    for number in sorted(numbers):
        if number.start >= done:
            yield from _plain_words(text, done, number.start)
            if number.key:
                yield number
            done = number.end
    yield from _plain_words(text, done, len(text))


def _units(document: Document, unmoved: frozenset[tuple[str, ...]]) -> list[Unit]:
    words = list(_words(document, unmoved))
    starts, units = [word.start for word in words], []
    for clause in document.clauses:
        within = words[bisect_left(starts, clause.start) : bisect_left(starts, clause.end)]
        if within:
            # A reference may run over the end of a clause.
            within[-1] = within[-1]._replace(end=min(within[-1].end, clause.end))
            units.append(Unit(clause, tuple(within), "".join(word.key for word in within)))
    return units


def units_of(old: Document, new: Document) -> tuple[list[Unit], list[Unit]]:
    unmoved = numbering.unmoved_labels(old, new)
    return _units(old, unmoved), _units(new, unmoved)
