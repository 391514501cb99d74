"""Where a sentence points inside its own file: "the data listed in Annex 1", "see section 4.2"."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from tosguard.core.document import Document
from tosguard.core.language_packs import any_word
from tosguard.core.list_markers import spell_number

_LONGEST_TITLE = 12  # words
_STEM = 4  # letters that tell an annex from an appendix, whatever the word's ending
_ARABIC = {spell_number(number, "I"): str(number) for number in range(1, 11)}


@dataclass(frozen=True)
class Reference:
    name: str  # as the sentence writes it
    rows: tuple[int, ...]  # the clauses that it means; none where the file lacks that annex


@cache
def _annex() -> re.Pattern[str]:
    word = any_word("agreements", "annexes")
    return re.compile(rf"\b((?i:{word}))\s+(?:(?i:nr|no|n)[.°º]?\s*)?(\d\d?|[IVX]+|[A-H])\b")


@cache
def _section() -> re.Pattern[str]:
    word = any_word("sentences", "references")
    return re.compile(rf"(?<!\w)(?i:{word})\s*(\d\d?(?:\.\d\d?)*)\b")


def _key(match: re.Match[str]) -> tuple[str, str]:
    return match[1].lower()[:_STEM], _ARABIC.get(match[2], match[2])


def _titles(document: Document) -> dict[int, tuple[str, str]]:
    """By row. "Annex 1 lists the data that is processed." is no title."""
    titles = {}
    for row, clause in enumerate(document.clauses):
        quote = document.quote(clause).lstrip('([“"„« ')
        if match := _annex().match(quote):
            runs_on = quote[match.end() :].lstrip()[:1].islower()
            signs_of_a_sentence = (
                runs_on,
                quote.endswith("."),
                len(quote.split()) > _LONGEST_TITLE,
            )
            if sum(signs_of_a_sentence) < 2:
                titles[row] = _key(match)
    return titles


def references_of(document: Document) -> list[tuple[Reference, ...]]:
    """For each clause. A number that is no section of the file is taken for a law's."""
    titles, annex = _titles(document), None
    annexes: dict[tuple[str, str], list[int]] = defaultdict(list)
    sections: dict[str, list[int]] = defaultdict(list)
    for row, clause in enumerate(document.clauses):
        if row in titles:
            annex = titles[row]
        elif annex:
            annexes[annex].append(row)
        if number := re.search(r"\d+(?:\.\d+)*", document.section_at(clause.start) or ""):
            levels = number[0].split(".")
            for depth in range(len(levels)):
                sections[".".join(levels[: depth + 1])].append(row)
    found = []
    for row, clause in enumerate(document.clauses):
        quote = "" if row in titles else document.quote(clause)
        meant = [(m[0], annexes.get(_key(m), [])) for m in _annex().finditer(quote)]
        meant += [
            (m[0], sections[m[1]])
            for m in _section().finditer(quote)
            if m[1] in sections and not _annex().match(m[0])
        ]
        found.append(tuple(Reference(name, tuple(rows)) for name, rows in meant if row not in rows))
    return found
