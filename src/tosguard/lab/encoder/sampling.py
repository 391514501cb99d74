"""Which examples an epoch holds. Most sentences are plainly harmless, and teach little."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from tosguard.engines.windows import ClauseText
from tosguard.lab.encoder.examples import (
    EDITED,
    EVERYDAY,
    EXTRA,
    PICKED,
    PLATFORMS,
    REGISTER,
    WRITTEN,
    Example,
)

Suspicion = Callable[[Sequence[Example]], NDArray[np.float64]]
# Of a source's telling examples, where they are many, alike, or unlike contracts as they are read.
_SHARES = {REGISTER: 0.08, PICKED: 0.65, EXTRA: 0.8, EDITED: 0.9}
_EVERYDAY_BOOST = 4  # its harmless sentences are the only ones that were judged for every head
TAUGHT_SHARE = 0.7
_SUSPECTED = 0.2  # by the teacher
_HEADLESS_SHARE = 0.2  # so that a missing heading says nothing about a clause
_SWAPPED_SHARE = 0.5
_SHORTEST_NAME = 4  # a shorter one may be an ordinary word


def fitted_suspicion(train: Sequence[Example]) -> Suspicion:
    """How much examples look like telling ones, to a linear model."""
    words = TfidfVectorizer(sublinear_tf=True)
    features = words.fit_transform([example.clause.text for example in train])
    telling = [example.telling for example in train]
    if all(telling):
        return lambda examples: np.zeros(len(examples))
    svm = LinearSVC(C=0.1, class_weight="balanced", random_state=0).fit(features, telling)
    return lambda some: svm.decision_function(words.transform([e.clause.text for e in some]))


def most_suspect(
    examples: Sequence[Example], suspicion: Suspicion, count: int
) -> NDArray[np.bool_]:
    """The telling examples, and the `count` others that look most like them."""
    chosen = np.array([example.telling for example in examples])
    order = np.argsort(-suspicion(examples))
    chosen[order[~chosen[order]][:count]] = True
    return chosen


def _on_taught_category(example: Example) -> bool:
    """A written clause without a teacher's scores has its own labels for those categories."""
    if scores := example.row.get("taught"):
        return bool(max(scores.values()) >= _SUSPECTED)
    return example.source == WRITTEN


def chances(
    examples: Sequence[Example],
    suspicion: Suspicion,
    hard_fair: int,
    easy_share: float,
    taught_share: float = TAUGHT_SHARE,
) -> NDArray[np.float64]:
    """Each example's chance of being in an epoch."""
    real = np.array([example.source != WRITTEN for example in examples])
    chosen = np.zeros(len(examples), dtype=bool)
    chosen[real] = most_suspect(list(compress(examples, real)), suspicion, hard_fair)
    chosen |= [example.source in (EXTRA, EDITED) for example in examples]
    shares = [_SHARES.get(example.source, 1.0) for example in examples]
    boosted = [example.source in (EVERYDAY, PICKED, WRITTEN) for example in examples]
    usual = np.where(chosen, shares, easy_share * np.where(boosted, _EVERYDAY_BOOST, 1))
    return np.maximum(usual, [taught_share * _on_taught_category(each) for each in examples])


def company_names(examples: Sequence[Example]) -> list[str]:
    names = {example.row.get("service", "") for example in examples if example.source == PLATFORMS}
    return sorted(name for name in names if len(name) >= _SHORTEST_NAME)


def varied(example: Example, names: Sequence[str], random: np.random.Generator) -> ClauseText:
    """Now and then without its heading, or with another of `names` for the company."""
    clause, own = example.clause, example.row.get("service", "")
    if random.random() < _HEADLESS_SHARE:
        clause = replace(clause, heading="")
    if own in names and random.random() < _SWAPPED_SHARE:
        other = names[int(random.integers(len(names)))]
        text = re.sub(rf"\b{re.escape(own)}\b", lambda _: other, clause.text, flags=re.IGNORECASE)
        clause = replace(clause, text=text)
    return clause
