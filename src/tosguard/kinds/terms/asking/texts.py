"""A contract's sentences and a person's questions, as the network and the word lists read them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from tosguard.core.document import Document
from tosguard.engines.blending import Matrix
from tosguard.engines.heads import topic
from tosguard.engines.windows import ClauseText
from tosguard.kinds.terms.asking import words
from tosguard.kinds.terms.context import clause_texts

TRADER_ENDS = topic("unilateral_termination")
# For each text: the network's vector, and how likely TRADER_ENDS and some other heads are.
Read = Callable[[Sequence[ClauseText]], tuple[Matrix, Matrix]]
Postings = dict[str, list[int]]  # for each stem or piece of a word, the sentences that have it
_AMOUNT = re.compile(r"[€£$%]|\d ?(?:eur|usd|gbp|pln|zł|chf)|(?:eur|usd|gbp|chf) ?\d", re.I)
_FIGURE = re.compile(r"[^\W\d]{2}.*\d")  # not the section's number


@dataclass(frozen=True)
class Texts:
    """A row for each."""

    vectors: Matrix
    heads: Matrix
    ideas: Matrix
    acts: Matrix  # the trader's, the customer's
    words: list[list[str]]

    def only(self, rows: NDArray[np.intp]) -> Texts:
        arrays = (self.vectors, self.heads, self.ideas, self.acts)
        vectors, heads, ideas, acts = (array[rows] for array in arrays)
        return Texts(vectors, heads, ideas, acts, [self.words[row] for row in rows])


@dataclass(frozen=True)
class Sentences:
    own: Texts
    headings: Texts
    heading_of: list[int]  # for each sentence, its row of `headings`
    stems: Postings
    pieces: Postings
    form: Matrix

    @property
    def bare_headings(self) -> Matrix:
        short, ends_a_heading = self.form[:, 3:5].T
        return np.asarray(short * ends_a_heading)


def _texts(
    texts: Sequence[ClauseText], languages: Sequence[str], acts: tuple[str, ...], read: Read
) -> Texts:
    plain = [words.plain(f"{text.lead_in} {text.text}") for text in texts]
    pairs = list(zip(plain, languages, strict=True))
    return Texts(
        *read(texts),
        np.array([words.ideas_in(*pair) for pair in pairs], dtype=np.float32),
        np.array([words.acts_in(*pair, acts) for pair in pairs], dtype=np.float32),
        [words.telling_words(*pair) for pair in pairs],
    )


def read_questions(questions: Sequence[str], contract_language: str, read: Read) -> Texts:
    languages = [words.language_of_question(words.plain(q), contract_language) for q in questions]
    return _texts([ClauseText(q) for q in questions], languages, words.ASKED_ACTS, read)


def _postings(sets: Iterable[set[str]]) -> Postings:
    postings = defaultdict(list)
    for row, terms in enumerate(sets):
        for term in terms:
            postings[term].append(row)
    return dict(postings)


def _form(document: Document, texts: Sequence[ClauseText]) -> Matrix:
    heading_ends = {end for _, end in document.headings}
    places = [n for _, run in groupby(texts, lambda t: t.heading) for n, _ in enumerate(run)]
    rows = [
        (
            bool(_AMOUNT.search(text.text)),
            bool(_FIGURE.search(text.text)),
            np.log1p(len(text.text.split())),
            len(text.text.split()) < 5,
            clause.end in heading_ends,
            text.text[-1:].isalpha(),
            text.text.endswith(":"),
            text.text.endswith("?"),
            bool(text.lead_in),
            bool(text.heading) and place == 0,
        )
        for clause, text, place in zip(document.clauses, texts, places, strict=True)
    ]
    return np.array(rows, dtype=np.float32)


def read_sentences(document: Document, read: Read) -> Sentences:
    """The document has at least one clause."""
    texts, language = list(clause_texts(document).values()), document.language
    own = _texts(texts, [language] * len(texts), words.WRITTEN_ACTS, read)
    rows = {heading: row for row, heading in enumerate(dict.fromkeys(t.heading for t in texts))}
    headings = [ClauseText(heading) for heading in rows]
    return Sentences(
        own,
        _texts(headings, [language] * len(rows), words.WRITTEN_ACTS, read),
        [rows[text.heading] for text in texts],
        _postings(map(words.stems, own.words)),
        _postings(map(words.pieces, own.words)),
        _form(document, texts),
    )
