"""`tosguard lab evaluate --kind dpa`: whole agreements through the product, beside baselines."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from tosguard.core.errors import InputError
from tosguard.core.report import Report, document_of
from tosguard.engines.blending import sigmoid
from tosguard.kinds.agreement.checklists import gdpr_rules
from tosguard.kinds.agreement.model import shipped_agreement_model
from tosguard.kinds.agreement.result import MET, PARTIAL, AgreementResult, Parties
from tosguard.kinds.agreement.sentences import sentences_of
from tosguard.kinds.agreement.verdicts import SENTENCE_FOUND
from tosguard.lab.dpa import scores
from tosguard.lab.dpa.data import Agreement, invented_names, read_agreements, with_names
from tosguard.lab.dpa.scores import Truth

Check = Callable[..., Report]  # a text, and options
_NOBODY = {"processor": "(nobody)", "controller": "(no one)"}


def _mandatory() -> list[str]:
    return [rule.id for rule in gdpr_rules().rules if rule.mandatory]


def _figures(agreements: Sequence[Agreement], said_met: Truth, found: Truth) -> dict[str, float]:
    met = scores.label_matrix([each.rules_met for each in agreements], _mandatory())
    truth = scores.label_matrix([row for each in agreements for row in each.labels], _mandatory())
    return scores.agreement_scores(met, said_met) | scores.sentence_scores(truth, found)


def _found_sentences(agreement: Agreement, report: Report) -> Truth:
    """A report quotes three sentences for a rule at most, so the model is asked for the rest."""
    model, document = shipped_agreement_model(), document_of(report)
    logits = model.sentence_logits(
        sentences_of(document, AgreementResult.of(report).parties or Parties())
    )
    hits = sigmoid(logits[:, [model.rules.index(rule) for rule in _mandatory()]])
    found = np.zeros((len(agreement.sentences), hits.shape[1]), dtype=bool)
    for rows, own in zip(agreement.rows_of(document), hits >= SENTENCE_FOUND, strict=True):
        found[rows.start : rows.stop] |= own
    return found


def _product(agreements: Sequence[Agreement], reports: Sequence[Report]) -> dict[str, float]:
    met = [
        frozenset(
            r.rule for r in AgreementResult.of(each).requirements if r.status in (MET, PARTIAL)
        )
        for each in reports
    ]
    found = np.vstack(list(map(_found_sentences, agreements, reports)))
    return _figures(agreements, scores.label_matrix(met, _mandatory()), found)


def _parties_right(agreement: Agreement, parties: Parties | None) -> bool:
    sides = (parties.processor, parties.controller) if parties else ((), ())
    pairs = zip(invented_names(agreement), sides, strict=True)
    return all(any(name.startswith(each) for each in found) for name, found in pairs)


def _svm(
    train: Sequence[Agreement], variants: dict[str, list[Agreement]]
) -> dict[str, dict[str, float]]:
    """A rule is met where any sentence is on its side of the margin."""
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    features = words.fit_transform([text for each in train for text in each.sentences])
    truth = scores.label_matrix([row for each in train for row in each.labels], _mandatory())
    svms = [
        LinearSVC(class_weight="balanced", tol=0.1, random_state=0).fit(features, own)
        for own in truth.T
    ]
    figures = {}
    for name, agreements in variants.items():
        rows = [words.transform(each.sentences) for each in agreements]
        found = [np.column_stack([svm.predict(own) for svm in svms]) for own in rows]
        said_met = np.array([own.any(axis=0) for own in found])
        figures[f"TF-IDF SVM, {name}"] = _figures(agreements, said_met, np.vstack(found))
    return figures


def evaluate_agreements(data: Path, split: str, check: Check) -> dict[str, dict[str, float]]:
    """On the mandatory rules. "Partial" counts as met."""
    every = read_agreements(data)
    train, chosen = ([each for each in every if each.split == name] for name in ("train", split))
    if not train or not chosen:
        raise InputError("bad_data", f"{data} lacks agreements for train or for {split}; add some.")
    named = [with_names(each) for each in chosen]
    reports = [check(each.text) for each in named]
    right = [
        _parties_right(a, AgreementResult.of(report).parties)
        for a, report in zip(named, reports, strict=True)
    ]
    met = scores.label_matrix([each.rules_met for each in chosen], _mandatory())
    return {
        "ToSGuard, as published": _product(chosen, [check(each.text) for each in chosen]),
        "ToSGuard, names put back": _product(named, reports)
        | {"parties_right": float(np.mean(right))},
        "ToSGuard, names put back and not resolved": _product(
            named, [check(each.text, **_NOBODY) for each in named]
        ),
        **_svm(train, {"as published": chosen, "names put back": named}),
        "Always met": scores.agreement_scores(met, np.ones_like(met)),
    }
