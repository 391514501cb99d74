"""What the two steps of the model see. Training and checking both come through here."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tosguard.engines.blending import Matrix
from tosguard.kinds.privacy.cues import cues
from tosguard.kinds.privacy.policy import Policy

Floats = NDArray[np.float64]

_HEADING_PENALTY = 3.0  # a heading names the topic, and says nothing about it
_CLAUSES_READ = 8  # for each question
_FAINT_LOGIT = -2.0  # at which the best clause counts by half
_MOST_TIMES = 7  # that a cue or a notion is counted
# A feature's scale is how far it may move an answer, since one penalty holds all the weights.
_NOTION, _CUE, _MEANING = 0.35, 0.4, 1.0
_NOTIONS_IN_PASSAGES, _MEANING_OF_PASSAGES, _CUE_IN_PASSAGES = 0.5, 0.7, 0.32
_OWN_CUE_IN_POLICY, _OTHER_CUE_IN_POLICY, _NOTION_IN_POLICY = 0.22, 0.05, 0.05
_TOPIC_IN_POLICY = 0.07


@dataclass(frozen=True)
class Table:
    """A policy with the meaning of each clause, which is nought off the shortlist."""

    policy: Policy
    meanings: Matrix


def table_of(policy: Policy, space: Matrix) -> Table:
    """`space` maps the network's vectors to meanings. Its last row is the offset."""
    places = policy.vectors @ space[:-1] + space[-1]
    meanings = np.zeros((len(policy.cues), space.shape[1]), dtype=np.float32)
    meanings[policy.shortlist] = places / np.linalg.norm(places, axis=1, keepdims=True).clip(1e-6)
    return Table(policy, meanings)


def clause_features(table: Table) -> Matrix:
    """A row for each clause."""
    policy, read = table.policy, table.meanings.any(axis=1)
    columns = [_NOTION * policy.notions, _CUE * policy.cues, _MEANING * table.meanings, _CUE * read]
    return np.column_stack(columns).astype(np.float32)


def relevance_of(table: Table, weights: Matrix) -> Floats:
    """For each clause and question, the logit that a volunteer would cite it."""
    penalty = _HEADING_PENALTY * table.policy.is_heading[:, None]
    return np.asarray(clause_features(table) @ weights[:-1] + weights[-1] - penalty, np.float64)


def attention(relevance: Floats) -> Floats:
    """How much each clause counts for one question: only the best do, and faint ones little."""
    best = np.argsort(-relevance, kind="stable")[:_CLAUSES_READ]
    chances = 1 / (1 + np.exp(-relevance[best]))
    weights = np.zeros(len(relevance))
    weights[best] = chances / chances[0] / (1 + np.exp(_FAINT_LOGIT - relevance[best[0]]))
    return weights


def _times(shown: NDArray[np.bool_]) -> Floats:
    return np.asarray(np.log1p(shown.sum(axis=0).clip(max=_MOST_TIMES)))


def passage_features(table: Table, question: str, weights: Floats) -> Floats:
    """The cues, notions and meaning of the clauses that count, then the cues of the whole text."""
    policy, rows = table.policy, np.flatnonzero(weights)
    weights, strength = weights[rows], weights.max()
    notions, meaning = weights @ policy.notions[rows], weights @ table.meanings[rows]
    own = np.array([cue.question == question for cue in cues()])
    return np.concatenate(
        [
            _CUE_IN_PASSAGES * own * (policy.cues[rows].T * weights).max(axis=1, initial=0),
            _NOTIONS_IN_PASSAGES * strength * np.sqrt(notions / (notions.sum() or 1)),
            _MEANING_OF_PASSAGES * strength * meaning / (np.linalg.norm(meaning) or 1),
            np.where(own, _OWN_CUE_IN_POLICY, _OTHER_CUE_IN_POLICY) * _times(policy.cues),
        ]
    )


def outline_features(policy: Policy, relevance: Floats) -> Floats:
    """Which topics and notions a whole policy takes up."""
    topics = _TOPIC_IN_POLICY * relevance.max(axis=0).clip(-4, 2)
    return np.concatenate([topics, _NOTION_IN_POLICY * _times(policy.notions)])
