"""Sentences such as "Section 11 does not apply to consumers in the EU", and what they cover."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby

from tosguard.core.countries import EEA_MEMBERS, EU_MEMBERS
from tosguard.core.cues import lower_case
from tosguard.core.document import Clause, Document
from tosguard.core.passage import Passage, passage_at
from tosguard.kinds.terms.law_signs import cue_for, shows
from tosguard.kinds.terms.place_names import mentions_in

Span = tuple[int, int]
_APPLIES = r"(?<!\w)(?:<does_not_apply>|(?P<only><only_applies>))"
_NUMBER = r"\d{1,3}(?:\.\d{1,3})*\b(?: ?\(\w{1,3}\))*"
_REFERENCE = (
    rf"(?<!\w)<section> ?(?P<numbers>{_NUMBER}(?:(?:,? <also> |, | <up_to> | ?[-–] ?){_NUMBER})*)"
    r"(?P<statute> <statute>)?"
)
_RANGE = r"(?<![.\d])(\d+)(?: <up_to> | ?[-–] ?)(\d+)(?!\.?\d)"
_LONGEST = 600  # characters; a longer sentence has conditions that can't be followed
_PEOPLE_BEFORE, _PEOPLE_AFTER = 50, 25  # characters from "users" to the places where they live


@dataclass(frozen=True)
class Exemption:
    sentence: Passage
    covers: tuple[Span, ...]
    countries: frozenset[str]  # those that it names
    all_others: bool  # it exempts the people who live anywhere else

    def frees(self, country: str | None) -> bool:
        """Without a country, only if it frees everybody in the EU."""
        homes = {country} if country else EU_MEMBERS
        return all((home in self.countries) != self.all_others for home in homes)


def _places(wording: str, language: str) -> list[tuple[int, int, frozenset[str]]]:
    named = [(m.start, m.end, m.meaning) for m in mentions_in(wording, language)]
    # One state or city does not stand for its country.
    found = [(a, b, frozenset(() if m.region else (m.country,))) for a, b, m in named]
    for name, members in (("eu", EU_MEMBERS), ("eea", EEA_MEMBERS)):
        matches = cue_for(rf"\b<{name}>").finditer(lower_case(wording))
        found += [(*match.span(), members) for match in matches]
    return sorted(found, key=lambda place: place[0])


def _parts(number: str) -> list[str]:
    return re.findall(r"\w+", number.lower())


def _section(document: Document, number: str, near: int) -> Iterator[Span]:
    """Where an annex starts its numbers again, the nearest of that number is meant."""
    wanted = _parts(number)

    def is_inside(clause: Clause) -> bool:
        return _parts(document.section_at(clause.start) or "")[: len(wanted)] == wanted

    runs = [list(run) for inside, run in groupby(document.clauses, is_inside) if inside]
    if spans := [(run[0].start, run[-1].end) for run in runs]:
        yield min(spans, key=lambda span: max(span[0] - near, near - span[1], 0))


def _numbers(text: str) -> Iterator[str]:
    for reference in cue_for(_REFERENCE).finditer(text):
        if not reference["statute"]:
            yield from re.findall(_NUMBER, reference["numbers"])
            for first, last in cue_for(_RANGE).findall(reference["numbers"]):
                yield from map(str, range(int(first) + 1, int(last)))


def _covered(document: Document, index: int, text: str) -> Iterator[Span]:
    """Where it is unclear, the narrower reading: a wrong exemption would be false comfort."""
    clause, before = document.clauses[index], document.clauses[max(index - 1, 0)]
    section = document.section_at(clause.start)
    if numbers := set(_numbers(text)):
        for number in sorted(numbers):
            yield from _section(document, number, clause.start)
    elif section and shows("this_section", text):
        own = list(_section(document, section, clause.start))
        alone = own == [(clause.start, clause.end)]  # "6.3 This section does not…" means 6
        parent = ".".join(_parts(section)[:-1])
        yield from _section(document, parent, clause.start) if alone and parent else own
    elif shows("this_section", text) or shows("this_paragraph", text):
        same = before if document.section_at(before.start) == section else clause
        yield document.text.rfind("\n", 0, same.start) + 1, clause.end
    elif cue_for(r"\W*<this> <does_not_apply>|\W*<does_not_apply> <this>\b").match(text):
        yield before.start, clause.end


def _exemption(document: Document, index: int) -> Exemption | None:
    clause = document.clauses[index]
    text = lower_case(wording := " ".join(document.quote(clause).split()))
    applies = cue_for(_APPLIES).search(text) if len(text) <= _LONGEST else None
    if not applies or shows("hedged", text) or not (places := _places(wording, document.language)):
        return None
    first, last = places[0][0], places[-1][1]
    if not shows("people", text[max(first - _PEOPLE_BEFORE, 0) : last + _PEOPLE_AFTER]):
        return None
    rest = f"{text[: applies.start()]} {text[applies.end() :]}"
    if shows("outside", text[first:]):  # "in the EU, except France"
        return None
    return Exemption(
        passage_at(document, clause.start, clause.end, clause.page),
        tuple(_covered(document, index, text)),
        frozenset().union(*(countries for _, _, countries in places)),
        all_others=bool(applies["only"]) != shows("outside", rest),
    )


@dataclass(frozen=True)
class _Reading:
    """A key for the cache. Comparing whole documents for each finding takes too long."""

    identity: tuple[str, ...]
    document: Document = field(compare=False)


@lru_cache(maxsize=8)
def _exemptions(reading: _Reading) -> tuple[Exemption, ...]:
    document = reading.document
    return tuple(filter(None, (_exemption(document, n) for n in range(len(document.clauses)))))


def exemption_at(document: Document, offset: int, country: str | None) -> Passage | None:
    """The sentence which says that the text there does not apply to people of that country."""
    identity = document.text, document.language, document.sha256
    for each in _exemptions(_Reading(identity, document)):
        if each.frees(country) and any(start <= offset < end for start, end in each.covers):
            return each.sentence
    return None
