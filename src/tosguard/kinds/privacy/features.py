"""What the two steps of the model see. Training and checking both come through here."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tosguard.engines.phrases import PhraseModel
from tosguard.kinds.privacy.cues import cues
from tosguard.kinds.privacy.policy import Policy

Floats = NDArray[np.float64]

_HEADING_PENALTY = 3.0  # a heading names the topic, and says nothing about it
_CLAUSES_READ = 8  # for each question
_FAINT_LOGIT = -2.0  # at which the best clause counts by half
_MOST_CUES = 7
# A feature's scale is how far it may move an answer, since one penalty holds all the weights.
_CUE_IN_CLAUSE, _WORDS, _CUE_IN_PASSAGES = 0.4, 1.2, 0.32
_OWN_CUE_IN_POLICY, _OTHER_CUE_IN_POLICY = 0.36, 0.1
_TOPIC_IN_POLICY, _LENGTH = 0.07, 0.2


@dataclass(frozen=True)
class Table:
    """A sparse matrix: a row for each clause; a column for each phrase, then for each cue."""

    policy: Policy
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    values: Floats
    phrase_count: int


def table_of(policy: Policy, vocabulary: PhraseModel) -> Table:
    columns, values = zip(*map(vocabulary.features, policy.words), strict=True)
    rows = np.repeat(np.arange(len(columns)), list(map(len, columns)))
    cue_rows, cue_columns = np.nonzero(policy.cues)
    return Table(
        policy,
        np.concatenate([rows, cue_rows]),
        np.concatenate([*columns, cue_columns + len(vocabulary.keys)]),
        np.concatenate([*values, np.full(len(cue_rows), _CUE_IN_CLAUSE)]),
        len(vocabulary.keys),
    )


def relevance_of(table: Table, weights: NDArray[np.float32]) -> Floats:
    """For each clause and question, the logit that a volunteer would cite it."""
    count = len(table.policy.words)
    sums = [np.bincount(table.rows, table.values * own[table.columns], count) for own in weights.T]
    penalty = _HEADING_PENALTY * table.policy.is_heading[:, None]
    return np.asarray(np.stack(sums, axis=1) + weights[-1] - penalty, dtype=np.float64)


def attention(relevance: Floats) -> Floats:
    """How much each clause counts for one question: only the best do, and faint ones little."""
    best = np.argsort(-relevance, kind="stable")[:_CLAUSES_READ]
    chances = 1 / (1 + np.exp(-relevance[best]))
    weights = np.zeros(len(relevance))
    weights[best] = chances / chances[0] / (1 + np.exp(_FAINT_LOGIT - relevance[best[0]]))
    return weights


def passage_features(table: Table, question: str, weights: Floats) -> Floats:
    """The phrases and cues of the clauses that count, and the cues of the whole text."""
    shown, phrases = table.policy.cues, table.phrase_count
    sums = np.bincount(table.columns, table.values * weights[table.rows], phrases)[:phrases]
    words = np.sqrt(sums / (sums.sum() or 1)) * weights.max()
    own = np.array([cue.question == question for cue in cues()])
    in_passages = (shown * weights[:, None]).max(axis=0) * own
    in_policy = np.log1p(shown.sum(axis=0).clip(max=_MOST_CUES))
    scales = np.where(own, _OWN_CUE_IN_POLICY, _OTHER_CUE_IN_POLICY)
    return np.concatenate([_WORDS * words, _CUE_IN_PASSAGES * in_passages, scales * in_policy])


def outline_features(policy: Policy, relevance: Floats) -> Floats:
    """Which topics a whole policy takes up, and how long it is."""
    topics = _TOPIC_IN_POLICY * relevance.max(axis=0).clip(-4, 2)
    return np.append(topics, _LENGTH * np.log1p(sum(map(len, policy.words))))
