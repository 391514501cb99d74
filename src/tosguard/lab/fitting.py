"""What is fitted around a network: its phrase model, first pass, calibration and thresholds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, f1_score

from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.files import sha256_of
from tosguard.engines.encoder import (
    PARTNER_WEIGHT,
    SKIPPED_LOGIT,
    Encoder,
    Matrix,
    doubtful,
    sigmoid,
    worst_windows,
)
from tosguard.engines.manifest import FORMAT, MODEL_FILE, PHRASES_FILE, Manifest
from tosguard.engines.phrases import PhraseModel
from tosguard.lab import data
from tosguard.lab.baseline import fit_linear
from tosguard.lab.data import Sentence
from tosguard.lab.output_cache import cached_outputs
from tosguard.lab.phrase_features import feature_matrix, unfitted_phrases
from tosguard.lab.scores import best_threshold, threshold_for_recall

_PHRASE_WEIGHTS = (0.0, 0.5, 1.0, 1.5, 2.0, 3.0)
_CAUTIOUS_RECALL, _SHORTLIST_RECALL = 0.93, 0.96
_LOWEST_THRESHOLD = 0.002  # lower, and the shortlist would hold every category of every clause
_SUBJECT_WEIGHT = 0.2  # of a model that only asks whether a sentence is on any category's subject
_FIRST_PASS_LOSS = 0.02  # of the experts' labels; the network would miss nearly all of these too
_FIRST_PASS_FINDINGS_LOSS = 0.005
_DOUBT = (-3.0, 2.0)  # around the threshold; further off, a partner seldom changes a verdict
_HIGHEST_CUT = -1.0  # an SVM's margin for "plainly not"


def fit_phrases(encoder: Encoder, train: Sequence[Sentence]) -> PhraseModel:
    """The columns are in the order of EXPERTS_NINE."""
    windows, owners = encoder.network.windows([sentence.text for sentence in train])
    rows = [windows[first] for first in np.flatnonzero(np.diff(owners, prepend=-1))]
    model = unfitted_phrases(rows)
    features = feature_matrix(model, rows)
    weights = fit_linear(features, train)
    on_subject = [bool(s.unfair or s.one_of or s.levels) for s in train]
    if not all(on_subject):
        subject = LogisticRegression(
            C=10, class_weight="balanced", solver="liblinear", random_state=0
        )
        subject.fit(features, on_subject)
        weights += _SUBJECT_WEIGHT * np.append(subject.coef_[0], subject.intercept_)[:, None]
    return replace(model, weights=weights)


def _thresholds(truth: NDArray[np.bool_], confidence: Matrix) -> dict[str, float]:
    balanced = best_threshold(truth, confidence)
    cautious = min(balanced, threshold_for_recall(truth, confidence, _CAUTIOUS_RECALL))
    thresholds = {
        "strict": max(balanced, best_threshold(truth, confidence, beta=0.5)),
        "balanced": balanced,
        "cautious": cautious,
        "shortlist": min(cautious, threshold_for_recall(truth, confidence, _SHORTLIST_RECALL)),
    }
    return {name: max(round(value, 5), _LOWEST_THRESHOLD) for name, value in thresholds.items()}


def _first_pass_cut(
    suspicion: Matrix, unfair: NDArray[np.bool_], flagged: NDArray[np.bool_]
) -> float:
    return min(
        _HIGHEST_CUT,
        threshold_for_recall(unfair, suspicion, 1 - _FIRST_PASS_LOSS) - 0.001,
        threshold_for_recall(flagged, suspicion, 1 - _FIRST_PASS_FINDINGS_LOSS) - 0.001,
    )


def _merit(truth: NDArray[np.bool_], values: Matrix) -> tuple[float, float]:
    """Average precision, and the F1 at the best threshold."""
    flagged = values >= best_threshold(truth, values)
    return float(average_precision_score(truth, values)), float(f1_score(truth, flagged))


@dataclass(frozen=True)
class _Reading:
    """The validation sentences as the networks and the phrase model read them, by window."""

    sentences: Sequence[Sentence]
    owners: list[int]
    logits: Matrix
    margins: Matrix
    judged: NDArray[np.bool_]
    truth: NDArray[np.bool_]  # of the judged pairs of sentence and category
    partner: Encoder | None
    cache: Path

    def by_pair(self, values: Matrix) -> Matrix:
        return worst_windows(np.broadcast_to(values, self.logits.shape), self.owners)[self.judged]

    def scores(self, weight: float, cut: float = -np.inf) -> tuple[Matrix, list[float]]:
        """As `Encoder.score` sums them, and the range in which the partner is asked."""
        read = self.margins.max(axis=1, keepdims=True) >= cut
        logits = np.where(read, self.logits, np.float32(SKIPPED_LOGIT))
        summed = worst_windows(logits + weight * self.margins, self.owners)
        if not self.partner:
            return summed[self.judged], []
        middle = best_threshold(self.truth, summed[self.judged])
        doubt = [round(middle + offset, 3) for offset in _DOUBT]
        if len(rows := doubtful(summed, doubt)):
            texts = [self.sentences[row].text for row in rows]
            windows, owners = self.partner.network.windows(texts)
            second = worst_windows(_logits(self.partner, windows, self.cache), owners)
            summed[rows] += PARTNER_WEIGHT * (second - worst_windows(logits, self.owners)[rows])
        return summed[self.judged], doubt


def _logits(encoder: Encoder, windows: Sequence[list[int]], cache: Path) -> Matrix:
    columns = [encoder.manifest.labels.index(key) for key in EXPERTS_NINE]
    return cached_outputs(encoder, windows, cache)[:, columns]


def fit(
    folder: Path,
    train: Sequence[Sentence],
    validation: Sequence[Sentence],
    cache: Path,
    say: Callable[[str], None],
    partner: Encoder | None = None,
) -> Manifest:
    """Rewrites the phrase model and the manifest of the encoder in `folder`."""
    encoder = Encoder(folder, "cpu")
    manifest, phrases = encoder.manifest, fit_phrases(encoder, train)
    windows, owners = encoder.network.windows([sentence.text for sentence in validation])
    logits = _logits(encoder, windows, cache)
    margins = np.array([phrases.margins(window) for window in windows])
    judged = data.judged_matrix(validation)
    truth = data.unfair_matrix(validation)[judged]
    reading = _Reading(validation, owners, logits, margins, judged, truth, partner, cache)

    merits = {weight: _merit(truth, reading.scores(weight)[0]) for weight in _PHRASE_WEIGHTS}
    weight = max(merits, key=lambda weight: sum(merits[weight]))
    for each in dict.fromkeys((0.0, weight)):
        precision, f1 = merits[each]
        say(f"Validation, phrase weight {each}: average precision {precision:.3f}, F1 {f1:.3f}.")

    summed, suspicion = reading.scores(weight)[0], margins.max(axis=1, keepdims=True)
    flagged = summed >= best_threshold(truth, summed)
    cut = round(_first_pass_cut(reading.by_pair(suspicion), truth, flagged), 4)
    read = reading.by_pair(suspicion) >= cut
    skipped = np.average(suspicion[:, 0] < cut, weights=[len(window) for window in windows])
    say(
        f"The first pass skips {skipped:.0%} of the tokens, {(flagged & ~read).sum()} of "
        f"{flagged.sum()} flagged findings and {(truth & ~read).sum()} of {truth.sum()} labels."
    )
    summed, doubt = reading.scores(weight, cut)
    fitted_on = read if len(set(truth[read])) == 2 else np.ones_like(read)
    platt = LogisticRegression().fit(summed[fitted_on, None], truth[fitted_on])
    slope, intercept = float(platt.coef_[0, 0]), float(platt.intercept_[0])

    in_own_order = phrases.weights[:, [EXPERTS_NINE.index(key) for key in manifest.labels]]
    replace(phrases, weights=in_own_order).save(folder / PHRASES_FILE)
    manifest = replace(
        manifest,
        format=FORMAT,
        phrase_weight=weight,
        first_pass=cut,
        partner=partner.manifest.sha256[MODEL_FILE] if partner else None,
        doubt=doubt,
        calibration=[round(slope, 5), round(intercept, 5)],
        thresholds=_thresholds(truth, sigmoid(slope * summed + intercept)),
        sha256=manifest.sha256 | {PHRASES_FILE: sha256_of(folder / PHRASES_FILE)},
    )
    manifest.write(folder)
    return manifest
