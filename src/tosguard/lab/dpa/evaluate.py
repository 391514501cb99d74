"""`tosguard lab evaluate --kind dpa`: whole agreements through the product, beside baselines."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from tosguard.core.errors import InputError
from tosguard.core.report import Report
from tosguard.kinds.agreement.result import MET, PARTIAL, AgreementResult, Parties
from tosguard.lab.dpa.data import Agreement, invented_names, read_agreements, with_names
from tosguard.lab.dpa.scores import Truth, by_labelling, label_matrix, mandatory_rules


def said_met(reports: Sequence[Report]) -> Truth:
    """ "Partial" counts as met."""
    results = (AgreementResult.of(report).requirements for report in reports)
    met = [frozenset(r.rule for r in each if r.status in (MET, PARTIAL)) for each in results]
    return label_matrix(met, mandatory_rules())


def _parties_right(agreement: Agreement, parties: Parties | None) -> bool:
    sides = (parties.processor, parties.controller) if parties else ((), ())
    pairs = zip(invented_names(agreement), sides, strict=True)
    return all(any(name.startswith(each) for each in found) for name, found in pairs)


def _svm(train: Sequence[Agreement], chosen: Sequence[Agreement]) -> Truth:
    """A rule is met where any sentence is on its side of the margin."""
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    features = words.fit_transform([text for each in train for text in each.sentences])
    truth = label_matrix([row for each in train for row in each.best_labels], mandatory_rules())
    rows = [words.transform(each.sentences) for each in chosen]
    met = np.zeros((len(chosen), truth.shape[1]), dtype=bool)
    for column in np.flatnonzero(truth.any(axis=0)):
        svm = LinearSVC(class_weight="balanced", tol=0.1, random_state=0)
        svm.fit(features, truth[:, column])
        met[:, column] = [svm.predict(own).any() for own in rows]
    return met


def evaluate_agreements(
    data: Path, split: str, check: Callable[[str], Report]
) -> dict[str, dict[str, float]]:
    """On the mandatory rules. Only the product has to work out who is who."""
    every = read_agreements(data)
    train, chosen = ([each for each in every if each.split == name] for name in ("train", split))
    if not train or not chosen:
        raise InputError("bad_data", f"{data} lacks agreements for train or for {split}; add some.")
    reports = [check(with_names(each).text) for each in chosen]
    right = [
        _parties_right(each, AgreementResult.of(report).parties)
        for each, report in zip(chosen, reports, strict=True)
    ]
    product = said_met(reports)
    methods = {
        "ToSGuard": product,
        "TF-IDF SVM": _svm(train, chosen),
        "Always met": np.ones_like(product),
    }
    return {
        f"{method}, {labelling}": figures
        for method, said in methods.items()
        for labelling, figures in by_labelling(chosen, said).items()
    } | {"ToSGuard, parties": {"parties_right": float(np.mean(right))}}
