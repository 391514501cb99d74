"""From the heads' logits to confidences. Checking and calibrating both go through here."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tosguard.engines import heads
from tosguard.engines.manifest import Manifest

Matrix = NDArray[np.float32]
Columns = dict[str, Matrix]  # by head, a value for each clause
SKIPPED_LOGIT = -30.0
PARTNER_WEIGHT = 0.85
_PLATFORM_RANGE = (0.55, 0.75)  # of the clauses' mean; between these, both conventions count
_DOUBT_EDGE = 0.7  # in logits; the second opinion fades in over this, so that no score jumps


def sigmoid(logits: Matrix) -> Matrix:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), dtype=np.float32)


def logit(probabilities: Matrix) -> Matrix:
    inside = np.clip(probabilities, 1e-7, 1 - 1e-7)
    return np.asarray(np.log(inside / (1 - inside)), dtype=np.float32)


@dataclass(frozen=True)
class Evidence:
    """What the network and the phrase model say of the clauses of one document."""

    network: Columns
    phrases: Columns
    read: NDArray[np.bool_]  # false where the first pass skipped the clause

    def with_opinion(self, second: Columns, rows: NDArray[np.intp], weights: Matrix) -> Evidence:
        network = {head: values.copy() for head, values in self.network.items()}
        for head in network.keys() & second.keys():
            if heads.family(head) not in heads.DETAILS:
                network[head][rows] += weights * (second[head] - network[head][rows])
        return Evidence(network, self.phrases, self.read)

    def terms(self, head: str) -> Columns:
        """What a head's confidence is a weighted sum of."""
        network, family = self.network, heads.family(head)
        terms = {"network": network[head], "intercept": np.ones_like(network[head])}
        if head in self.phrases:
            terms["phrases"] = self.phrases[head]
        if family == "category":
            terms["other_convention"] = network.get(heads.on_platform(head), network[head])
        elif family == "platform":
            category = heads.subject(head)
            related = {
                "other_convention": category,
                "any": heads.ANY,
                "topic": heads.topic(category),
            }
            terms |= {name: network[own] for name, own in related.items() if own in network}
            terms[category] = terms["intercept"]  # the experts are stricter on some than on others
        elif family == heads.ANY:
            own = [values for name, values in network.items() if heads.family(name) == "category"]
            terms["likeliest_category"] = np.max(own, axis=0)
        return terms

    def mean_of(self, head: str) -> float:
        """Over the clauses that the network read."""
        return float(sigmoid(self.network[head][self.read]).mean()) if self.read.any() else 0.0


@dataclass(frozen=True)
class Scores:
    """From 0 to 1. The matrices have a row for each clause and a column for each label."""

    confidence: Matrix
    urgency: Matrix  # what the thresholds apply to: the confidence, raised by the likely harm
    by_head: Columns
    sectors: dict[str, float]  # of the whole document

    def family(self, name: str) -> Columns:
        """By what each head is about."""
        return {heads.subject(h): v for h, v in self.by_head.items() if heads.family(h) == name}


def _calibrated(evidence: Evidence, blends: Mapping[str, Mapping[str, float]]) -> Columns:
    columns = {}
    for head, logits in evidence.network.items():
        if weights := blends.get(heads.family(head)):
            terms = evidence.terms(head)
            logits = np.sum([weights.get(name, 0) * term for name, term in terms.items()], axis=0)
        columns[head] = np.where(evidence.read, sigmoid(logits), np.float32(0))
    return columns


def _everyday(by_head: Columns, labels: Sequence[str]) -> Matrix:
    """A clause may be surely unfair while its category is not sure; the likeliest then has it."""
    nothing = np.zeros_like(next(iter(by_head.values())))
    confidence = np.stack([by_head.get(label, nothing) for label in labels], axis=1)
    if heads.ANY in by_head:
        likeliest = confidence.argmax(axis=1)
        confidence = np.minimum(confidence, by_head[heads.ANY][:, None])
        confidence[np.arange(len(confidence)), likeliest] = by_head[heads.ANY]
    return confidence


def _platform_share(by_head: Columns, read: NDArray[np.bool_]) -> float:
    if heads.PLATFORMS not in by_head or not read.any():
        return 1.0
    return float(np.interp(by_head[heads.PLATFORMS][read].mean(), _PLATFORM_RANGE, (0, 1)))


def scores_of(evidence: Evidence, manifest: Manifest) -> Scores:
    by_head = _calibrated(evidence, manifest.blends)
    confidence = _everyday(by_head, manifest.labels)
    urgency = confidence.copy()
    if heads.HARM in by_head:
        lift = manifest.harm_lift[0] + manifest.harm_lift[1] * by_head[heads.HARM]
        urgency = sigmoid(logit(confidence) + lift[:, None])
    on_platforms = _platform_share(by_head, evidence.read)
    for column, label in enumerate(manifest.labels):
        if (experts := by_head.get(heads.on_platform(label))) is not None:
            share = on_platforms if label in by_head else 1.0
            for matrix in (confidence, urgency):
                matrix[:, column] += share * (experts - matrix[:, column])
    sectors = {
        heads.subject(head): evidence.mean_of(head)
        for head in by_head
        if heads.family(head) == "sector" and evidence.read.any()
    }
    return Scores(confidence, urgency, by_head, sectors)


def doubts(scores: Scores, doubt: Sequence[float]) -> Matrix:
    """The weight of a second opinion on each clause; 0 where it could change nothing."""
    facts = list(scores.family("fact").values())
    columns = [scores.urgency.max(axis=1), *([np.max(facts, axis=0)] if facts else [])]
    logits, (low, high) = logit(np.stack(columns)), logit(np.array(doubt, dtype=np.float32))
    depth = np.minimum(logits - low, high - logits).max(axis=0)
    return np.asarray(PARTNER_WEIGHT * np.clip(depth / _DOUBT_EDGE, 0, 1), dtype=np.float32)
