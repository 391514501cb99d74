"""Score the product on whole contracts, beside a TF-IDF SVM on the experts' sentences."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tosguard.core.categories import categories
from tosguard.core.report import Report
from tosguard.lab import data
from tosguard.lab.baseline import SvmBaseline
from tosguard.lab.contracts import Contract, contract_sets
from tosguard.lab.matching import match
from tosguard.lab.scores import Scores, best_threshold, score


@dataclass(frozen=True)
class Comparison:
    source: str
    contracts: int
    model: str
    product: Scores
    svm: Scores


def _svm_scorer(data_folder: Path) -> Callable[[Sequence[Contract]], Scores]:
    svm = SvmBaseline(data.without_duplicates(data.read_split(data_folder, "train")))
    validation = data.without_duplicates(data.read_split(data_folder, "validation"))
    judged = data.judged_matrix(validation)
    margins = svm.margins([sentence.text for sentence in validation])
    threshold = best_threshold(data.unfair_matrix(validation)[judged], margins[judged])

    def scores(contracts: Sequence[Contract]) -> Scores:
        sentences = [sentence for contract in contracts for sentence in contract.sentences]
        predicted = svm.margins([sentence.text for sentence in sentences]) >= threshold
        return score(data.unfair_matrix(sentences), predicted, data.judged_matrix(sentences))

    return scores


def evaluate(data_folder: Path, split: str, check: Callable[[str], Report]) -> list[Comparison]:
    svm_scores = _svm_scorer(data_folder)
    comparisons = []
    for source, contracts in contract_sets(data_folder, split).items():
        reports = [check(contract.text) for contract in contracts]
        outcomes = list(map(match, contracts, reports))
        product = score(
            np.vstack([outcome.truth for outcome in outcomes]),
            np.vstack([outcome.predicted for outcome in outcomes]),
            np.vstack([outcome.judged for outcome in outcomes]),
        )
        model = reports[0].engines[0].model
        comparisons.append(
            Comparison(source, len(contracts), model, product, svm_scores(contracts))
        )
    return comparisons


def _figures(scores: Scores) -> dict[str, float | None]:
    return {
        **{c.name: scores.f1_by_category.get(key) for key, c in categories().items()},
        "macro-F1 (with fair)": scores.macro_f1,
        "unfair-F1": scores.unfair_f1,
        "precision": scores.precision,
        "recall": scores.recall,
        "binary macro-F1": scores.binary_macro_f1,
    }


def table(comparison: Comparison) -> list[str]:
    product, svm = _figures(comparison.product), _figures(comparison.svm)

    def cell(value: float | None) -> str:
        return f"{'-' if value is None else format(value, '.3f'):>12}"

    return [
        f"{comparison.source}: {comparison.contracts} contracts, {comparison.model}",
        f"{'':26}{'ToSGuard':>12}{'TF-IDF SVM':>12}",
        *(f"{name:26}{cell(product[name])}{cell(svm[name])}" for name in product),
        "",
    ]
