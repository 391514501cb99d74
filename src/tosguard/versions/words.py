"""A version reduced to what counts as its wording: no layout, case, punctuation or numbering."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tosguard.core.document import Clause, Document
from tosguard.versions.numbering import Numbering
from tosguard.versions.phrases import excludes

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

    @property
    def is_figure(self) -> bool:
        return self.key[1:2].isdigit()


@dataclass(frozen=True)
class Unit:
    """A clause that has words."""

    clause: Clause
    words: tuple[Word, ...]
    key: str  # without spaces, which hyphenation and PDFs move about
    heading: str = ""  # the words of the nearest one above it
    excluded: bool = False  # that heading says "not": "What we do not cover"


def _key(token: str) -> str:
    if token[0].isdigit():
        return f"<{token}>"  # or "1 5" would equal "15"
    return unicodedata.normalize("NFKC", token.translate(_APOSTROPHES)).casefold()


def _plain_words(text: str, start: int, end: int) -> Iterator[Word]:
    for token in _TOKEN.finditer(text, start, end):
        if not token["sign"] or unicodedata.category(token[0]) in _MEANINGFUL_SIGNS:
            yield Word(*token.span(), _key(token[0]))


def _words(text: str, numbering: Numbering) -> Iterator[Word]:
    done = 0
    for start, end, target in numbering.marks(text):
        if start >= done:
            yield from _plain_words(text, done, start)
            if target is not None:
                yield Word(start, end, f"<§{target}>")
            done = end
    yield from _plain_words(text, done, len(text))


def _units(document: Document, numbering: Numbering) -> list[Unit]:
    words = list(_words(document.text, numbering))
    starts, units = [word.start for word in words], []
    headings, heading, excluded = dict(document.headings), "", False
    for clause in document.clauses:
        if clause.start in headings:
            title = document.text[clause.start : headings[clause.start]]
            heading = " ".join(re.findall(r"[^\W\d_]{3,}", title.casefold()))
            excluded = excludes(title, document.language)
        within = words[bisect_left(starts, clause.start) : bisect_left(starts, clause.end)]
        if within:
            # A reference may run over the end of a clause.
            within[-1] = within[-1]._replace(end=min(within[-1].end, clause.end))
            key = "".join(word.key for word in within)
            units.append(Unit(clause, tuple(within), key, heading, excluded))
    return units


def units_of(old: Document, new: Document) -> tuple[list[Unit], list[Unit]]:
    numbering = Numbering(old, new)
    return _units(old, numbering), _units(new, numbering)
