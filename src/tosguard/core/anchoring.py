"""Finding a review's words again after the same file was read differently."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache
from itertools import compress

from tosguard.core.casework import Review
from tosguard.core.document import Document

# Beyond this likeness a clause is the same one, with a misread letter or without its number.
_SAME_CLAUSE = 0.9
_LETTER = re.compile(r"[^\W_]")


def letters_of(text: str) -> str:
    """What no reader changes: not spaces, hyphens, quotation marks or capitals."""
    return "".join(letter.lower()[0] for letter in _LETTER.findall(text))


def _occurrences(wanted: str, letters: str) -> list[int]:
    return [match.start() for match in re.finditer(re.escape(wanted), letters)] if wanted else []


class _Reading:
    """A document by its letters alone."""

    def __init__(self, document: Document) -> None:
        self.text = document.text
        self.offsets = [match.start() for match in _LETTER.finditer(document.text)]
        self.letters = letters_of(document.text)
        self.clauses = {
            (bisect_left(self.offsets, c.start), bisect_left(self.offsets, c.end)): (c.start, c.end)
            for c in document.clauses
        }

    def _span(self, first: int, last: int, quote: str) -> tuple[int, int]:
        """Of these letters; of their clause, where they are nearly all of one."""
        for (start, end), span in self.clauses.items():
            shared = min(end, last) - max(start, first)
            if shared >= _SAME_CLAUSE * (max(end, last) - min(start, first)):
                return span
        start, end = self.offsets[first], self.offsets[last - 1] + 1
        exact = self.text.find(quote, max(end - len(quote), 0), start + len(quote))
        return (start, end) if exact < 0 else (exact, exact + len(quote))  # with its punctuation

    def _is_like(self, wanted: str, start: int, end: int) -> bool:
        matcher = SequenceMatcher(None, wanted, self.letters[start:end], autojunk=False)
        measures = (matcher.real_quick_ratio, matcher.quick_ratio, matcher.ratio)
        return all(measure() >= _SAME_CLAUSE for measure in measures)

    def places_for(self, review: Review, old_text: str) -> list[tuple[int, int]]:
        """The likeliest first."""
        wanted = letters_of(review.quote)
        was = len(letters_of(old_text[: review.start]))
        found, before = (
            _occurrences(wanted, self.letters),
            _occurrences(wanted, letters_of(old_text)),
        )
        if was in before and len(before) == len(found):
            was = found[before.index(was)]  # the second of three stays the second
        places = [(first, first + len(wanted)) for first in found] or [
            clause for clause in self.clauses if wanted and self._is_like(wanted, *clause)
        ]
        places.sort(key=lambda place: abs(place[0] - was))
        return [self._span(*place, review.quote) for place in places]


def carried_over(reviews: Sequence[Review], old: Document, new: Document) -> tuple[Review, ...]:
    """Every review, in the same order. One whose words are nowhere to be found stays as it is."""
    read_alike = (old.text, old.clauses) == (new.text, new.clauses)
    reading = cache(lambda: _Reading(new))
    settled = [not each.end or (read_alike and each.stands_in(new.text)) for each in reviews]
    taken = {review.key for review in compress(reviews, settled)}
    carried = []
    for review, stays in zip(reviews, settled, strict=True):
        places = [] if stays else reading().places_for(review, old.text)
        moves = (replace(review, start=a, end=b, quote=new.text[a:b]) for a, b in places)
        moved = next((move for move in moves if move.key not in taken), review)
        while not stays and moved.key in taken:  # its place is another review's now
            moved = replace(moved, start=moved.start - 1)
        taken.add(moved.key)
        carried.append(moved)
    return tuple(carried)


def spans_of(words: str, text: str) -> list[tuple[int, int]]:
    """Wherever the text has these words, however they are spaced, quoted or capitalised."""
    wanted, offsets = letters_of(words), [match.start() for match in _LETTER.finditer(text)]
    found = _occurrences(wanted, letters_of(text))
    return [(offsets[first], offsets[first + len(wanted) - 1] + 1) for first in found]
