"""One opinion from several voters. A voter is one model asked in one wording."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from tosguard.kinds.terms.llm.strategies import says_yes

# Lets a clause be in up to three categories; one voter of two or three is not enough.
_SOFTMAX_THRESHOLD = 0.28
_SOFTMAX_CLASSES = 10  # that the threshold is made for; more categories must not thin out a vote


@dataclass(frozen=True)
class Ballot:
    """What one voter has said about one clause."""

    scores: Mapping[str, float]  # by category
    weight: float = 1.0


@dataclass(frozen=True)
class Opinion:
    score: float  # the voters' mean
    agrees: bool


def _softmax_share(ballots: Sequence[Ballot], category: str) -> float:
    """The category's share among all the classes, "fair" included, by their numbers of votes."""
    counts = dict.fromkeys((category, "fair"), 0)
    for ballot in ballots:
        for key in [key for key, score in ballot.scores.items() if says_yes(score)] or ["fair"]:
            counts[key] = counts.get(key, 0) + 1
    unnamed = max(_SOFTMAX_CLASSES - len(counts), 0)
    return math.exp(counts[category]) / (unnamed + sum(map(math.exp, counts.values())))


def opinion(ballots: Sequence[Ballot], category: str, voting: str) -> Opinion | None:
    """None while nobody has voted on the category."""
    cast = [ballot for ballot in ballots if category in ballot.scores]
    if not cast:
        return None
    scores = [ballot.scores[category] for ballot in cast]
    weights = [ballot.weight if voting == "weighted" else 1.0 for ballot in cast]
    if voting == "softmax" and len(cast) > 1:
        agrees = _softmax_share(cast, category) > _SOFTMAX_THRESHOLD
    else:
        lead = math.fsum(w if says_yes(s) else -w for s, w in zip(scores, weights, strict=True))
        agrees = lead > 0
    return Opinion(fmean(scores, weights), agrees)
