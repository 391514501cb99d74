"""What each passage of a text speaks of: terms, privacy, or handling data for someone else.

The guesses of a document's kind rest on this, so a title counts for little.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from tosguard.core.contract_words import Words
from tosguard.core.document import Document
from tosguard.kinds import genre

TERMS, PRIVACY, PROCESSING = "terms", "privacy", "processing"  # as the word lists name them
MUCH_TERMS = 10  # so many passages count, however long the rest is
_WORD, _SENTENCE_END = re.compile(r"(?<!\S)[^\w\s]*[^\W\d_]"), re.compile(r"[.!?]\s|\n")
_PASSAGE = 100  # words
_TOP = 40  # words; on a long web page, a menu may stand before the title
_LONG = 400  # words
_FEWEST_SIGNS = 3  # in a passage; one word said again and again counts twice
_MOST_REPEATS = 2
_FEW_PASSAGES = 5  # too few to go by their shares
_LEAST_ON_TOPIC = 0.15  # of all passages
_LONGEST_TITLE, _TITLE_REACH = 12, 1500  # words; characters before a passage
_DWELLING = 0.5  # of a short text's words, in sentences about data


class Passage(NamedTuple):
    start: int
    end: int
    subjects: tuple[str, ...]


@dataclass(frozen=True)
class Profile:
    passages: tuple[Passage, ...]
    titles: frozenset[str]  # the subjects that its title names
    mentions_terms: bool  # its opening names two subjects of terms
    dwells_on_data: bool  # false for a short text with only a paragraph on it

    @cached_property
    def about(self) -> Counter[str]:
        return Counter(subject for passage in self.passages for subject in passage.subjects)

    @property
    def is_short(self) -> bool:
        return len(self.passages) <= _FEW_PASSAGES

    @property
    def mostly_processing(self) -> bool:
        titled = self.titles - {TERMS}
        weight = 3 if titled == {PROCESSING} else 1 / 2 if titled == {PRIVACY} else 1
        return weight * self.about[PROCESSING] > self.about[PRIVACY]

    def share(self, subject: str) -> float:
        return self.about[subject] / max(self.about.total(), 1)

    def is_often_about(self, subject: str) -> bool:
        return self.about[subject] >= _LEAST_ON_TOPIC * len(self.passages)

    def run_about(self, subject: str) -> tuple[Passage, ...]:
        """The passages in a row in which this subject most outweighs the others."""
        best, span, total, first = 0, (0, 0), 0, 0
        for index, passage in enumerate(self.passages):
            total += 1 if subject in passage.subjects else -bool(passage.subjects)
            if total < 0 or (not total and passage.subjects):
                total, first = 0, index + 1
            elif total and total >= best:
                best, span = total, (first, index + 1)
        return self.passages[slice(*span)]


def _signs(words: Words) -> list[int]:
    return [
        sum(min(count, _MOST_REPEATS) for count in words.found(f"{name}_subjects").values())
        for name in (TERMS, "data", PRIVACY, PROCESSING)
    ]


def _subjects(passage: Words) -> tuple[str, ...]:
    terms, data, privacy, processing = _signs(passage)
    # Any contract has audits and annexes, and any shop has advertisements.
    own = max(privacy, processing) if data else privacy / 2
    has_terms = terms >= _FEWEST_SIGNS
    if not own or data + own < _FEWEST_SIGNS or terms >= data + own:
        return (TERMS,) if has_terms else ()
    if data and processing > privacy:
        return (PROCESSING,)
    # A short contract settles liability and privacy in one breath.
    return (PRIVACY, TERMS) if has_terms and 2 * terms >= data + own else (PRIVACY,)


def is_only_about_data(sentence: str, language: str) -> bool:
    terms, *others = _signs(Words.of(sentence, language))
    return any(others) and not terms


def title_near(document: Document, passage: Passage, subject: str) -> int | None:
    """The offset of a line in or before the passage that is a title for the subject."""
    offset = document.text.rfind("\n", 0, max(passage.start - _TITLE_REACH, 0)) + 1
    for line in document.text[offset : passage.end].split("\n"):
        is_heading = len(line.split()) <= _LONGEST_TITLE and not line.rstrip().endswith(".")
        # A title may also run into its paragraph, but is then a sentence of its own.
        words = Words.of(line if is_heading else line.partition(". ")[0], document.language)
        named = words.found(f"{subject}_titles")
        if named and (is_heading or " ".join(words.words) in named):
            return offset
        offset += len(line) + 1
    return None


def _dwells_on_data(text: str, language: str) -> bool:
    """By sentences, so that it doesn't matter where a passage happens to end."""
    sentences = [Words.of(each, language) for each in _SENTENCE_END.split(text)]
    on_data = sum(len(each) for each in sentences if any(_signs(each)[1:]))
    return on_data >= _DWELLING * sum(map(len, sentences))


@lru_cache(maxsize=1)  # every kind asks about the same text
def profile_of(text: str, language: str) -> Profile | None:
    """None for a language without word lists."""
    starts = [word.start() for word in _WORD.finditer(text)]
    if not starts or not genre.knows(language):
        return None
    count = max(round(len(starts) / _PASSAGE), 1)
    bounds = [0, *(starts[len(starts) * number // count] for number in range(1, count)), len(text)]
    passages = (
        Passage(a, b, _subjects(Words.of(text[a:b], language))) for a, b in pairwise(bounds)
    )
    opening = Words.of(text[: bounds[min(_FEW_PASSAGES, count)]], language)
    top = opening.first(_TOP if len(starts) > _LONG else genre.TITLE)
    return Profile(
        tuple(passages),
        frozenset(each for each in (TERMS, PRIVACY, PROCESSING) if top.found(f"{each}_titles")),
        len(opening.found("terms_subjects")) > 1,
        count > _FEW_PASSAGES or _dwells_on_data(text, language),
    )
