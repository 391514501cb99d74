"""What is chosen on validation: the first pass's cut, the blends, the harm lift, the thresholds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from tosguard.engines import heads
from tosguard.engines.blending import Columns, Evidence, Matrix, Scores, doubts, logit, scores_of
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import Manifest
from tosguard.lab.encoder.examples import EVERYDAY, Example
from tosguard.lab.encoder.phrase_fitting import SHOWN
from tosguard.lab.encoder.targets import experts_head, target_matrix
from tosguard.lab.scores import best_threshold, f1, threshold_for_recall

Flags = NDArray[np.bool_]
_BLENDED = (*SHOWN, heads.HARM, heads.PLATFORMS, "reason")
_FEWEST_POSITIVE = 20  # with fewer, a family keeps the network's own logits
_FIRST_PASS_LOSS = 0.01  # of the labels in any one language
_HIGHEST_CUT = -0.5  # an SVM's margin for "plainly not", where validation is too small to tell
_DOUBT = [0.15, 0.9]
_HIGH_HARM_RECALL = 0.80
_HARM_LIFTS = (0.5, 1.0, 1.5, 2.0)
_CAUTIOUS_RECALL, _SHORTLIST_RECALL = 0.93, 0.96
_LOWEST_THRESHOLD = 0.01  # lower, and the shortlist would hold every category of every clause


@dataclass(frozen=True)
class Reading:
    """One validation contract."""

    examples: Sequence[Example]
    evidence: Evidence

    def targets(self, names: Sequence[str]) -> Matrix:
        sure = [{} if each.row.get("doubtful") else each.targets for each in self.examples]
        return target_matrix(sure, names)


def first_pass_cut(encoder: Encoder, validation: Sequence[Example]) -> float:
    assert encoder.phrases
    by_language: dict[str, list[float]] = defaultdict(list)
    for example in validation:
        if example.holds(*SHOWN):
            windows = encoder.network.cutter.of_clause(example.clause)
            margins = (encoder.phrases.margins(each.ids[: each.end])[0] for each in windows)
            by_language[example.language].append(float(max(margins)))
    cuts = [np.quantile(own, _FIRST_PASS_LOSS, method="lower") for own in by_language.values()]
    return round(float(min([_HIGHEST_CUT, *cuts])) - 0.001, 3)


def _blend(readings: Sequence[Reading], names: Sequence[str]) -> dict[str, float]:
    truth: list[Matrix] = []
    parts: list[Columns] = []
    for reading in readings:
        for name, targets in zip(names, reading.targets(names).T, strict=True):
            judged = ~np.isnan(targets) & reading.evidence.read
            truth.append(targets[judged])
            parts.append({k: v[judged] for k, v in reading.evidence.terms(name).items()})
    held = np.concatenate(truth) > 0.5 if truth else np.zeros(0, dtype=bool)
    if min(held.sum(), (~held).sum()) < _FEWEST_POSITIVE:
        return {}
    terms = list(dict.fromkeys(term for part in parts for term in part))
    features = np.hstack([[p.get(term, 0 * p["intercept"]) for term in terms] for p in parts]).T
    weights = LogisticRegression(fit_intercept=False, max_iter=500).fit(features, held).coef_[0]
    return {term: round(float(weight), 4) for term, weight in zip(terms, weights, strict=True)}


def _blends(readings: Sequence[Reading], manifest: Manifest) -> dict[str, dict[str, float]]:
    names = {each: [h for h in manifest.heads if heads.family(h) == each] for each in _BLENDED}
    return {each: blend for each in _BLENDED if (blend := _blend(readings, names[each]))}


def _by_pair(readings: Sequence[Reading], manifest: Manifest) -> tuple[Flags, Matrix]:
    """The experts judged each category of a sentence."""
    names = [experts_head(label) for label in manifest.labels]
    targets = np.concatenate([reading.targets(names) for reading in readings])
    urgency = np.concatenate([scores_of(each.evidence, manifest).urgency for each in readings])
    return targets[~np.isnan(targets)] > 0.5, urgency[~np.isnan(targets)]


def _by_clause(readings: Sequence[Reading], manifest: Manifest) -> tuple[Flags, Flags, Matrix]:
    """In an everyday contract, what counts is that the clause is flagged at all."""
    unfair, harm = np.concatenate([r.targets([heads.ANY, heads.HARM]) for r in readings]).T
    scores: list[Scores] = [scores_of(each.evidence, manifest) for each in readings]
    urgency = np.concatenate([each.urgency.max(axis=1) for each in scores])
    judged = ~np.isnan(unfair)
    return unfair[judged] > 0.5, harm[judged] > 0.5, urgency[judged]


def _harm_lift(
    readings: Sequence[Reading], manifest: Manifest, threshold: float
) -> tuple[float, float]:
    """The best F1 among the lifts that flag enough of the high-harm clauses."""
    bar, merits = float(logit(np.array(threshold, dtype=np.float32))), {}
    for lift in _HARM_LIFTS:
        unfair, harmful, urgency = _by_clause(readings, replace(manifest, harm_lift=(0, lift)))
        cut = best_threshold(unfair, urgency)
        if harmful.any():
            cut = min(cut, threshold_for_recall(harmful, urgency, _HIGH_HARM_RECALL))
        shift = bar - float(logit(np.array(cut, dtype=np.float32)))
        merits[round(shift, 3), lift] = f1(unfair, urgency >= cut)
    return max(merits, key=lambda lift: merits[lift])


def _thresholds(truth: Flags, urgency: Matrix, balanced: float) -> dict[str, float]:
    cautious = min(balanced, threshold_for_recall(truth, urgency, _CAUTIOUS_RECALL))
    thresholds = {
        "strict": max(balanced, best_threshold(truth, urgency, beta=0.5)),
        "balanced": balanced,
        "cautious": cautious,
        "shortlist": min(cautious, threshold_for_recall(truth, urgency, _SHORTLIST_RECALL)),
    }
    return {name: max(round(value, 5), _LOWEST_THRESHOLD) for name, value in thresholds.items()}


def with_thresholds(
    readings: Sequence[Reading], manifest: Manifest, say: Callable[[str], None]
) -> Manifest:
    manifest = replace(manifest, blends=_blends(readings, manifest), harm_lift=(0, 0))
    everyday = [each for each in readings if each.examples[0].source == EVERYDAY]
    platforms = [each for each in readings if each.examples[0].source != EVERYDAY]
    truth, urgency = _by_pair(platforms or everyday, manifest)
    balanced = best_threshold(truth, urgency)
    say(f"Validation, by sentence and category: F1 {f1(truth, urgency >= balanced):.3f}.")
    if everyday and heads.HARM in manifest.heads:
        manifest = replace(manifest, harm_lift=_harm_lift(everyday, manifest, balanced))
        unfair, harmful, by_clause = _by_clause(everyday, manifest)
        say(
            f"Validation, everyday clauses: F1 {f1(unfair, by_clause >= balanced):.3f}, "
            f"{np.mean(by_clause[harmful] >= balanced):.3f} of those with high harm."
        )
        truth, urgency = np.append(truth, unfair), np.append(urgency, by_clause)
    return replace(manifest, thresholds=_thresholds(truth, urgency, balanced))


def with_partner(
    readings: Sequence[Reading], manifest: Manifest, partner: Encoder, say: Callable[[str], None]
) -> Manifest:
    """`manifest` is calibrated for the first network alone, which settles what is doubtful."""
    seconded, asked = [], []
    for reading in readings:
        weights = doubts(scores_of(reading.evidence, manifest), _DOUBT)
        rows = np.flatnonzero(weights)
        second = partner.evidence([reading.examples[int(row)].clause for row in rows]).network
        evidence = reading.evidence.with_opinion(second, rows, weights[rows])
        seconded.append(replace(reading, evidence=evidence))
        asked.append(weights > 0)
    say(f"The second network reads {np.concatenate(asked).mean():.0%} of the sentences.")
    manifest = replace(manifest, partner=partner.manifest.weights_sha256, doubt=_DOUBT)
    return with_thresholds(seconded, manifest, say)
