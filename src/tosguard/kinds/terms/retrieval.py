"""The clauses that bear on a question, found by words: no model is needed."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from functools import cache, lru_cache

import snowballstemmer

from tosguard.core.document import Clause, Document
from tosguard.core.report import Report, document_of
from tosguard.core.resources import resource

MOST_CLAUSES = 5
_TOPIC_WEIGHT = 2.0  # a known topic says more about a question than any other word in it
_NEAR_BEST = 0.45  # a clause that scores less than this share of the best is left out
_SATURATION, _LENGTH_EFFECT = 1.2, 0.4  # BM25's k1 and b
_LONGEST_HEADING = 8  # words
_STEMMER = snowballstemmer.stemmer("english")


@dataclass(frozen=True)
class _Idea:
    """One thing that a question is about, and the phrases in which a contract may say it."""

    phrases: frozenset[str]
    is_topic: bool = False
    categories: frozenset[str] = frozenset()


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _stems(text: str) -> str:
    """With a space on each side, so that `in` finds whole words and phrases."""
    return f" {' '.join(map(_stem, _words(text)))} "


@cache
def _ignored() -> frozenset[str]:
    return frozenset(resource("prompts/everyday_words")["ignored"].split())


def _ideas(question: str) -> list[_Idea]:
    asked = _stems(question)
    said = [
        (phrase, topic)
        for topic in resource("prompts/everyday_words")["topics"]
        for phrase in map(_stems, topic["asked"])
        if phrase in asked
    ]
    ideas = [
        _Idea(
            frozenset(map(_stems, topic["written"])), True, frozenset(topic.get("categories", ()))
        )
        for phrase, topic in said
        # "Change my mind" is not about changes.
        if not any(phrase != longer and phrase in longer for longer, _ in said)
    ]
    ideas += [_Idea(frozenset([_stems(w)])) for w in _words(question) if w not in _ignored()]
    return list(dict.fromkeys(ideas))


def _statements(document: Document) -> list[Clause]:
    """A heading matches a question best of all, and answers nothing."""

    def is_heading(clause: Clause) -> bool:
        wording = document.wording(clause)
        return len(wording.split()) <= _LONGEST_HEADING and wording[-1:].isalpha()

    return [c for c in document.clauses if not is_heading(c)] or list(document.clauses)


def relevant_clauses(report: Report, question: str) -> list[Clause]:
    """The best first, by BM25 over the question's ideas.

    A clause is relevant if it touches a topic of the question or has most of its other words.
    """
    document, ideas = document_of(report), _ideas(question)
    by_wording = {_stems(document.wording(c)): c for c in reversed(_statements(document))}
    if not by_wording:
        return []
    found = {(finding.start, finding.category) for finding in report.flagged}
    mean_length = sum(map(len, by_wording)) / len(by_wording)
    scores: dict[Clause, float] = {}
    touched: dict[Clause, list[_Idea]] = {}
    for idea in ideas:
        counts = {
            (clause, len(stems)): count
            for stems, clause in by_wording.items()
            if (
                count := sum(phrase in stems for phrase in idea.phrases)
                + sum((clause.start, category) in found for category in idea.categories)
            )
        }
        rarity = math.log(1 + (len(by_wording) - len(counts) + 0.5) / (len(counts) + 0.5))
        weight = rarity * (_TOPIC_WEIGHT if idea.is_topic else 1)
        for (clause, length), count in counts.items():
            damping = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * length / mean_length)
            scores[clause] = scores.get(clause, 0) + weight * count / (count + damping)
            touched.setdefault(clause, []).append(idea)
    words = sum(not idea.is_topic for idea in ideas)
    relevant = [
        clause
        for clause, its_ideas in touched.items()
        if any(idea.is_topic for idea in its_ideas) or len(its_ideas) > words / 2
    ]
    relevant.sort(key=lambda clause: (-scores[clause], clause.start))
    return [c for c in relevant[:MOST_CLAUSES] if scores[c] >= _NEAR_BEST * scores[relevant[0]]]
