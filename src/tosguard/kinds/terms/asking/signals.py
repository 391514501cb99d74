"""What speaks for each sentence as the answer to a question. A small ranker weighs it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from tosguard.engines.blending import Matrix
from tosguard.engines.meaning import Space, unit
from tosguard.kinds.terms.asking import words
from tosguard.kinds.terms.asking.texts import Postings, Sentences, Texts

_TINY = 1e-6
_IDEAS, _ACTS, _HEADS = 0.6, 0.25, 0.4  # their sizes beside a place, whose length is 1


def _rarity(counts: Matrix, sentences: int) -> Matrix:
    """BM25's weight of a term, as a share of the highest."""
    return np.asarray(np.log((sentences + 1) / (counts + 0.5)) / np.log(2 * sentences + 2))


def asking(space: Space, questions: Texts) -> Matrix:
    ones = np.ones((len(questions.ideas), 1), dtype=np.float32)
    parts = (unit(questions.ideas) * _IDEAS, questions.acts * _ACTS, ones * _ACTS)
    return np.hstack([space.places(questions.vectors), *parts])


def offering(space: Space, sentences: Sentences) -> Matrix:
    """Begins as `asking` does. Then come its figures, and the key facts and topics it states."""
    own = sentences.own
    ideas = unit(own.ideas * _rarity(own.ideas.sum(axis=0), len(own.ideas)))
    parts = (ideas * _IDEAS, own.acts * _ACTS, sentences.form[:, :2] * _ACTS, own.heads * _HEADS)
    return np.hstack([space.places(own.vectors), *parts], dtype=np.float32)


@dataclass(frozen=True)
class Meaning:
    space: Space
    to_answer: Matrix  # from `asking` to the `offering` that its answer is likely to have


def _overlap(terms: set[str], postings: Postings, sentences: int) -> Matrix:
    """The share of the question's terms that each sentence has; rare ones count for more."""
    shares, total = np.zeros(sentences, dtype=np.float32), _TINY
    for term in sorted(terms):
        rows = postings.get(term, [])
        weight = float(_rarity(np.array(max(len(rows), 1)), sentences))
        shares[rows] += weight
        total += weight
    return shares / total


def _beside(values: Matrix, heading_of: list[int]) -> list[Matrix]:
    """The values of the sentence before and of the one after, under the same heading."""
    same = np.diff(heading_of) == 0
    return [np.pad(values[:-1] * same, (1, 0)), np.pad(values[1:] * same, (0, 1))]


def _other_party(asked: Texts, row: int, written: Texts) -> list[Matrix]:
    """So that "We may cancel" is no answer to "Can I cancel?", nor "You may" to "Can they?"."""
    (about_trader, about_self), (trader, customer) = asked.acts[row], written.acts.T
    ending, expelling = asked.ideas[row, [*map(words.idea_names().index, ("ending", "expelling"))]]
    leaving, trader_ends = ending * (1 - max(about_trader, expelling)), written.heads[:, 0]
    return [
        leaving * trader_ends,
        leaving * trader_ends * trader,
        max(ending * about_trader, expelling) * trader_ends,
        about_self * (1 - about_trader) * trader + about_trader * customer * (1 - trader),
        about_trader * trader,
        about_self * customer,
    ]


def _ruled_out(asked: Texts, row: int, sentences: Sentences) -> Matrix:
    """A bare heading; and for "How do I cancel?" with nothing else asked, "We may cancel"."""
    (about_trader, about_self), ideas, own = asked.acts[row], asked.ideas[row], sentences.own
    only_ending = ideas[words.idea_names().index("ending")] == ideas.sum() == 1
    leaving = only_ending * about_self * (1 - about_trader)
    by_trader = leaving * own.heads[:, 0] * own.acts[:, 0]
    return np.asarray(np.maximum(sentences.bare_headings, by_trader))


class Signals:
    def __init__(self, meaning: Meaning, sentences: Sentences) -> None:
        self._meaning, self._sentences = meaning, sentences
        self._offered = offering(meaning.space, sentences)
        headed = np.array([bool(each) for each in sentences.headings.words])
        self._headings = meaning.space.places(sentences.headings.vectors) * headed[:, None]

    def _by_ideas(self, asked: Matrix) -> list[Matrix]:
        own = self._sentences.own.ideas
        counts = own.sum(axis=0)
        weights = asked * _rarity(counts, len(own))
        shares = weights / (weights.sum() + _TINY)
        never_comes_up = np.array(shares @ (counts == 0))
        return [own @ shares, (own * weights).max(axis=1), np.array(asked.any()), never_comes_up]

    def __call__(self, questions: Texts) -> list[Matrix]:
        """For each question: a row for each sentence, and a column for each signal."""
        sentences, (count, width) = self._sentences, (len(self._offered), self._headings.shape[1])
        asked = asking(self._meaning.space, questions)
        found = []
        for row, wanted in enumerate(unit(asked @ self._meaning.to_answer)):
            near, telling = self._offered @ wanted, questions.words[row]
            columns = [
                near,
                _overlap(words.pieces(telling), sentences.pieces, count),
                _overlap(words.stems(telling), sentences.stems, count),
                self._offered[:, :width] @ asked[row, :width],
                (self._headings @ wanted[:width])[sentences.heading_of],
                *self._by_ideas(questions.ideas[row]),
                near - near.max(),
                near - near.mean(),
                *_beside(near - near.mean(), sentences.heading_of),
                *_other_party(questions, row, sentences.own),
                *sentences.form.T,
                np.array(np.log(count)),  # or a short contract would seldom seem to answer
                _ruled_out(questions, row, sentences),  # stays last: its weight is set, not learnt
            ]
            found.append(np.column_stack(np.broadcast_arrays(*columns)).astype(np.float32))
        return found
