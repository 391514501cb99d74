"""Score the product on whole contracts, beside a TF-IDF SVM on the experts' sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tosguard.core.categories import categories
from tosguard.core.errors import InputError
from tosguard.core.report import Report
from tosguard.core.sensitivity import at_sensitivity
from tosguard.lab import data
from tosguard.lab.baseline import SvmBaseline
from tosguard.lab.contracts import Contract, contract_sets
from tosguard.lab.finding_quality import FindingQuality, finding_quality
from tosguard.lab.intervals import intervals
from tosguard.lab.matching import Outcome, match
from tosguard.lab.scores import Scores, best_threshold, score


@dataclass(frozen=True)
class Comparison:
    source: str
    contracts: int
    model: str
    product: Scores
    svm: Scores
    language: str
    intervals: dict[str, list[float]]  # of the product's scores
    cautious: Scores
    findings: FindingQuality


def _svm_scorer(data_folder: Path, language: str) -> Callable[[Sequence[Contract]], Scores]:
    svm = SvmBaseline(data.without_duplicates(data.read_split(data_folder, "train", [language])))
    validation = data.without_duplicates(data.read_split(data_folder, "validation", [language]))
    judged = data.judged_matrix(validation)
    margins = svm.margins([sentence.text for sentence in validation])
    threshold = best_threshold(data.unfair_matrix(validation)[judged], margins[judged])

    def scores(contracts: Sequence[Contract]) -> Scores:
        sentences = [sentence for contract in contracts for sentence in contract.sentences]
        predicted = svm.margins([sentence.text for sentence in sentences]) >= threshold
        return score(data.unfair_matrix(sentences), predicted, data.judged_matrix(sentences))

    return scores


def _pooled(outcomes: Sequence[Outcome]) -> Scores:
    return score(
        np.vstack([outcome.truth for outcome in outcomes]),
        np.vstack([outcome.predicted for outcome in outcomes]),
        np.vstack([outcome.judged for outcome in outcomes]),
    )


def evaluate(
    data_folder: Path,
    split: str,
    check: Callable[[str], Report],
    language: str = "en",
    only: str | None = None,
) -> Iterator[Comparison]:
    if not (sets := contract_sets(data_folder, split, language)):
        raise InputError(
            "bad_data",
            f"The {split} split has no contract in {language!r}; choose another language.",
        )
    if only and only not in sets:
        raise InputError(
            "bad_data", f"The {split} split has no source {only!r}; choose {' or '.join(sets)}."
        )
    sets = {only: sets[only]} if only else sets
    svm_scores = _svm_scorer(data_folder, language)
    for source, contracts in sets.items():
        reports = [check(contract.text) for contract in contracts]
        outcomes = list(map(match, contracts, reports))
        cautious = [at_sensitivity(report, "cautious") for report in reports]
        yield Comparison(
            source=source,
            contracts=len(contracts),
            model=" + ".join(dict.fromkeys(run.model for r in reports for run in r.engines)),
            product=_pooled(outcomes),
            svm=svm_scores(contracts),
            language=language,
            intervals=intervals(outcomes),
            cautious=_pooled(list(map(match, contracts, cautious))),
            findings=finding_quality([v for outcome in outcomes for v in outcome.verdicts]),
        )


def _figures(scores: Scores) -> dict[str, float | None]:
    return {
        **{c.name: scores.f1_by_category.get(key) for key, c in categories().items()},
        "macro-F1 (with fair)": scores.macro_f1,
        "unfair-F1": scores.unfair_f1,
        "precision": scores.precision,
        "recall": scores.recall,
        "binary macro-F1": scores.binary_macro_f1,
    }


def _cell(value: float | None) -> str:
    return f"{'-' if value is None else format(value, '.3f'):>12}"


def table(comparison: Comparison) -> list[str]:
    product, svm = _figures(comparison.product), _figures(comparison.svm)
    findings, cautious = comparison.findings, comparison.cautious
    more = {
        "cautious: precision": cautious.precision,
        "cautious: recall": cautious.recall,
        "calibration error": findings.calibration_error,
        "  of flagged findings": findings.flagged_calibration_error,
    }
    return [
        f"{comparison.source} ({comparison.language}): {comparison.contracts} contracts, "
        f"{comparison.model}",
        f"{'':26}{'ToSGuard':>12}{'TF-IDF SVM':>12}",
        *(f"{name:26}{_cell(product[name])}{_cell(svm[name])}" for name in product),
        *(f"{name:26}{_cell(value)}" for name, value in more.items()),
        *(
            f"95% interval, {name.replace('_f1', '-F1').replace('_', ' ')}: {low:.3f} to {high:.3f}"
            for name, (low, high) in comparison.intervals.items()
        ),
        "",
    ]
