"""`tosguard lab train-dpa`. Each step learns from what the last made of unseen agreements."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix, diags, hstack
from sklearn.linear_model import LogisticRegression

from tosguard.core.errors import InputError
from tosguard.core.files import make_folder
from tosguard.core.folders import resources_folder
from tosguard.engines.blending import Matrix, sigmoid
from tosguard.engines.phrases import PhraseModel
from tosguard.engines.words import word_ids
from tosguard.kinds.agreement import model as steps
from tosguard.kinds.agreement.checklists import gdpr_rules
from tosguard.kinds.agreement.cues import has_cue
from tosguard.kinds.agreement.model import AgreementModel
from tosguard.kinds.agreement.parties import find_parties
from tosguard.kinds.agreement.result import Parties
from tosguard.kinds.agreement.roles import role_wording
from tosguard.kinds.agreement.sentences import Sentence, sentences_of
from tosguard.kinds.agreement.verdicts import FOUND, SENTENCE_FOUND
from tosguard.lab.dpa import scores
from tosguard.lab.dpa.data import Agreement, invented_names, named, read_agreements
from tosguard.lab.dpa.scores import Truth
from tosguard.lab.phrase_features import feature_matrix, unfitted_phrases

_FOLDS, _FEWEST_EXAMPLES, _FEWEST_USES = 4, 10, 3
_WORDS_C, _POSITIVE_WEIGHT, _WRITTEN_WEIGHT = 4.0, 4.0, 2.0
_NAMED_EVERY = 5  # so many sentences, one keeps a name, for when the parties can't be worked out
# How far a rule's own weight may stray from the common one: for each feature, then the intercept.
_SENTENCE_SPREAD, _DOCUMENT_SPREAD = (0.05, 0.5, 0.1, 0.0, 3.0), (0.0, 0.0, 0.3)


@dataclass(frozen=True)
class Labelled:
    """An agreement as the product reads it."""

    agreement: Agreement
    sentences: list[Sentence]
    labels: list[frozenset[str]]


def labelled(agreement: Agreement, context: bool) -> Labelled:
    document = agreement.read()
    sentences = sentences_of(document, find_parties(document.text))
    pieces = defaultdict(list)
    for index, rows in enumerate(agreement.rows_of(document)):
        for row in rows:
            pieces[row].append(index)
    labels: list[frozenset[str]] = [frozenset()] * len(sentences)
    for row, indexes in pieces.items():
        for rule in agreement.labels[row]:
            # Where the reader cuts a labelled sentence up, the label goes with the rule's words.
            for index in [i for i in indexes if has_cue(rule, sentences[i].wording)] or indexes:
                labels[index] |= {rule}
    return Labelled(agreement, sentences if context else [s.alone() for s in sentences], labels)


def _written() -> list[tuple[str, frozenset[str]]]:
    lines = (resources_folder() / "dpa" / "written_sentences.jsonl").read_text("utf-8").splitlines()
    worded = role_wording(Parties())
    return [(worded(row["text"]), frozenset(row["rules"])) for row in map(json.loads, lines)]


def _word_weights(features: csr_matrix, truth: Truth, weights: Matrix) -> Matrix:
    """Without the intercepts, which the next step fits."""
    fitted = np.zeros((features.shape[1], truth.shape[1]), dtype=np.float32)
    for column in np.flatnonzero(truth.any(axis=0)):
        regression = LogisticRegression(
            C=_WORDS_C, solver="liblinear", dual=True, tol=0.1, max_iter=500, random_state=0
        )
        positive = truth[:, column]
        regression.fit(features, positive, weights * np.where(positive, _POSITIVE_WEIGHT, 1))
        fitted[:, column] = regression.coef_[0]
    return fitted


def _fit_words(train: Sequence[Labelled], rules: Sequence[str]) -> tuple[PhraseModel, list[Matrix]]:
    """The model, and each agreement's margins from one that was fitted without that agreement."""
    rows = [
        (
            named(sentence.wording, *invented_names(each.agreement))
            if row % _NAMED_EVERY == 0
            else sentence.wording,
            labels,
            number,
        )
        for number, each in enumerate(train)
        for row, (sentence, labels) in enumerate(zip(each.sentences, each.labels, strict=True))
    ]
    rows += [(text, labels, -1) for text, labels in _written()]
    ids, owners = [word_ids(row[0]) for row in rows], np.array([row[2] for row in rows])
    phrases = unfitted_phrases(ids, _FEWEST_USES)
    features, truth = feature_matrix(phrases, ids), scores.label_matrix([r[1] for r in rows], rules)
    weights = np.where(owners < 0, _WRITTEN_WEIGHT, 1).astype(np.float32)
    margins = np.zeros(truth.shape, dtype=np.float32)
    for fold in range(_FOLDS):
        held = (owners >= 0) & (owners % _FOLDS == fold)
        margins[held] = features[held] @ _word_weights(
            features[~held], truth[~held], weights[~held]
        )
    fitted = np.vstack([_word_weights(features, truth, weights), np.zeros(len(rules), np.float32)])
    return replace(phrases, weights=fitted), [margins[owners == n] for n in range(len(train))]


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
    train: Sequence[Labelled], rules: tuple[str, ...], context: bool
) -> tuple[AgreementModel, dict[str, float]]:
    """The model, and its cross-validated scores on the mandatory rules."""
    phrases, margins = _fit_words(train, rules)
    features = [
        steps.sentence_features(each.sentences, rules, own, context)
        for each, own in zip(train, margins, strict=True)
    ]
    every = np.concatenate(features)
    truth = scores.label_matrix([labels for each in train for labels in each.labels], rules)
    # The rest, with neither words nor cue for the rule, would only cost time.
    sentence_weights = _fit_step(every, truth, _SENTENCE_SPREAD, every[..., :2].max(axis=-1) > 0)
    logits = [
        steps.admissible(steps.weighed(own, sentence_weights), each.sentences, rules)
        for each, own in zip(train, features, strict=True)
    ]
    met = scores.label_matrix([each.agreement.rules_met for each in train], rules)
    tops = np.stack([steps.document_features(each) for each in logits])
    model = AgreementModel(rules, phrases, sentence_weights, _fit_documents(tops, met), context)
    counted = scores.mandatory_among(rules)
    found = sigmoid(np.concatenate(logits)) >= SENTENCE_FOUND
    return model, {
        **scores.agreement_scores(met[:, counted], _cross_validated(logits, met)[:, counted]),
        **scores.sentence_scores(truth[:, counted], found[:, counted]),
    }


def train_agreements(data: Path, output: Path, context: bool = True) -> dict[str, float]:
    train = [each for each in read_agreements(data) if each.split == "train"]
    examples = Counter(rule for each in train for labels in each.labels for rule in labels)
    rules = tuple(rule.id for rule in gdpr_rules().rules if examples[rule.id] >= _FEWEST_EXAMPLES)
    if len(train) < _FOLDS or not scores.mandatory_among(rules):
        raise InputError(
            "bad_data",
            f"{data} has too little to train on; it needs {_FOLDS} agreements in the train split, "
            f"and {_FEWEST_EXAMPLES} sentences for a mandatory rule.",
        )
    model, figures = fit([labelled(each, context) for each in train], rules, context)
    make_folder(output)
    model.save(output)
    return figures
