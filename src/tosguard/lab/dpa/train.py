"""`tosguard lab train-dpa`. Each step learns from what the last made of unseen agreements."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, diags, hstack
from sklearn.linear_model import LogisticRegression

from tosguard.core.errors import InputError
from tosguard.core.files import make_folder
from tosguard.engines.blending import Matrix, sigmoid
from tosguard.engines.encoder import Encoder
from tosguard.engines.loaded import built_in_encoder
from tosguard.engines.phrases import PhraseModel
from tosguard.engines.words import word_ids
from tosguard.kinds.agreement import model as steps
from tosguard.kinds.agreement.checklists import gdpr_rules
from tosguard.kinds.agreement.model import NO_EVIDENCE, AgreementModel
from tosguard.kinds.agreement.sentences import Sentence
from tosguard.kinds.agreement.verdicts import FOUND, SENTENCE_FOUND
from tosguard.lab.dpa import scores
from tosguard.lab.dpa.data import Agreement, in_other_names, read_agreements
from tosguard.lab.dpa.examples import labelled, written
from tosguard.lab.dpa.heads import Basis
from tosguard.lab.dpa.scores import Truth
from tosguard.lab.phrase_features import feature_matrix, unfitted_phrases

Groups = NDArray[np.intp]  # for each sentence, the number of its agreement or its written row

_FOLDS, _FEWEST_USES = 4, 3
_WORDS_C, _POSITIVE_WEIGHT, _WRITTEN_WEIGHT = 4.0, 4.0, 2.0
_WEIGHT_STEP = 1 / 16  # words' weights are rounded to this, which halves the file
_NAMED_EVERY = 5  # so many sentences, one keeps a name, for when the parties can't be worked out
# How far a rule's own weight may stray from the common one: for each feature, then the intercept.
_SENTENCE_SPREAD, _DOCUMENT_SPREAD = (0.15, 0.15, 1.0, 3.0), (0.0, 0.0, 1.0)


def _word_weights(features: csr_matrix, truth: Truth, weights: Matrix) -> Matrix:
    """Without the intercepts, which the next step fits."""
    fitted = np.zeros((features.shape[1], truth.shape[1]), dtype=np.float32)
    for column in np.flatnonzero(truth.any(axis=0)):
        regression = LogisticRegression(
            C=_WORDS_C, solver="liblinear", dual=True, tol=0.1, max_iter=500, random_state=0
        )
        regression.fit(features, truth[:, column], weights[:, column])
        fitted[:, column] = regression.coef_[0]
    return np.asarray(np.round(fitted / _WEIGHT_STEP) * _WEIGHT_STEP, dtype=np.float32)


def _fit_words(
    sentences: Sequence[Sentence], truth: Truth, weights: Matrix, groups: Groups
) -> tuple[PhraseModel, Matrix]:
    """The model, and each sentence's margins from one that was fitted without its group."""
    ids = [
        word_ids(each.wording if row % _NAMED_EVERY else in_other_names(each.wording, group))
        for row, (each, group) in enumerate(zip(sentences, groups.tolist(), strict=True))
    ]
    phrases = unfitted_phrases(ids, _FEWEST_USES)
    features, margins = feature_matrix(phrases, ids), np.zeros_like(weights)
    for held in (groups % _FOLDS == fold for fold in range(_FOLDS)):
        fitted = _word_weights(features[~held], truth[~held], weights[~held])
        margins[held] = features[held] @ fitted
    fitted = np.vstack([_word_weights(features, truth, weights), np.zeros_like(weights[0])])
    return replace(phrases, weights=fitted), margins


def _fit_heads(
    vectors: Matrix, truth: Truth, weights: Matrix, groups: Groups, first_written: int
) -> tuple[Matrix, Matrix]:
    """The heads, and margins as from `_fit_words`."""
    originals = np.searchsorted(groups, groups)
    translated = (groups >= first_written) & (originals != np.arange(len(groups)))
    basis = Basis.of(vectors, vectors[translated] - vectors[originals[translated]])
    places, margins = basis.places(vectors), np.zeros_like(weights)
    for held in (groups % _FOLDS == fold for fold in range(_FOLDS)):
        margins[held] = places[held] @ basis.fit(places[~held], truth[~held], weights[~held])
    return basis.on_vectors(basis.fit(places, truth, weights)), margins


def _fit_step(features: Matrix, truth: Truth, spread: Sequence[float], used: Truth) -> Matrix:
    """One regression for all rules, in which a rule departs from the rest as its data allows."""
    rows, columns = np.nonzero(used)
    values = np.column_stack([features[rows, columns], np.ones(len(rows))])
    rule = csr_matrix(
        (np.ones(len(rows)), (np.arange(len(rows)), columns)), (len(rows), used.shape[1])
    )
    own = [diags(values[:, index] * scale) @ rule for index, scale in enumerate(spread)]
    regression = LogisticRegression(solver="liblinear", fit_intercept=False)
    regression.fit(hstack([csr_matrix(values), *own]).tocsr(), truth[rows, columns])
    common, departures = np.split(regression.coef_[0], [len(spread)])
    return np.asarray(common + departures.reshape(len(spread), -1).T * spread, dtype=np.float32)


def _fit_documents(features: Matrix, met: Truth) -> Matrix:
    return _fit_step(features, met, _DOCUMENT_SPREAD, np.ones_like(met))


def _cross_validated(logits: Sequence[Matrix], met: Truth) -> Truth:
    features = np.stack([steps.document_features(each) for each in logits])
    said = np.zeros_like(met)
    for fold in range(_FOLDS):
        held = np.arange(len(met)) % _FOLDS == fold
        weights = _fit_documents(features[~held], met[~held])
        said[held] = sigmoid(steps.weighed(features[held], weights)) >= FOUND
    return said


def fit(
    train: Sequence[Agreement], encoder: Encoder, context: bool
) -> tuple[AgreementModel, dict[str, dict[str, float]]]:
    """The model, and its cross-validated scores on the mandatory rules."""
    rules = tuple(rule.id for rule in gdpr_rules().rules)
    texts = [*(labelled(each, context) for each in train), *written()]
    sentences = [sentence for each in texts for sentence in each.sentences]
    groups = np.repeat(np.arange(len(texts)), [len(each.sentences) for each in texts])
    truth = scores.label_matrix([labels for each in texts for labels in each.labels], rules)
    real, stated = groups < len(train), np.array([not each.is_heading for each in sentences])
    weights = np.where(truth, _POSITIVE_WEIGHT, 1) * np.where(real, 1, _WRITTEN_WEIGHT)[:, None]
    weights = weights.astype(np.float32)
    phrases, words = _fit_words(sentences, truth, weights, groups)
    vectors, meaning = steps.statement_vectors(sentences, encoder), np.full_like(words, NO_EVIDENCE)
    heads, meaning[stated] = _fit_heads(
        vectors, truth[stated], weights[stated], groups[stated], len(train)
    )
    features = steps.sentence_features(sentences, rules, meaning, words)
    # The rest, in which nothing speaks for the rule, would only cost time.
    used = stated[:, None] & ((meaning > NO_EVIDENCE) | (features[..., -1] > 0))
    sentence_weights = _fit_step(features, truth, _SENTENCE_SPREAD, used)
    every = steps.admissible(steps.weighed(features, sentence_weights), sentences, rules)
    logits = [every[groups == number] for number in range(len(train))]
    met = scores.met_matrix((each.best_labels for each in train), rules)
    document_weights = _fit_documents(np.stack(list(map(steps.document_features, logits))), met)
    model = AgreementModel(
        rules, encoder, heads, phrases, sentence_weights, document_weights, context
    )
    counted = list(map(rules.index, scores.mandatory_rules()))
    found = sigmoid(every[real]) >= SENTENCE_FOUND
    return model, scores.by_labelling(train, _cross_validated(logits, met)[:, counted]) | {
        "sentences": scores.sentence_scores(truth[real][:, counted], found[:, counted])
    }


def train_agreements(data: Path, output: Path, context: bool = True) -> dict[str, dict[str, float]]:
    train = [each for each in read_agreements(data) if each.split == "train"]
    met = scores.met_matrix((each.best_labels for each in train), scores.mandatory_rules())
    if len(train) < _FOLDS or not all(met[fold::_FOLDS].any() for fold in range(_FOLDS)):
        raise InputError(
            "bad_data",
            f"{data} has too little to train on; it needs {_FOLDS} agreements in the train split, "
            "each with a sentence for a mandatory rule.",
        )
    model, figures = fit(train, built_in_encoder("auto"), context)
    make_folder(output)
    model.save(output)
    return figures
