"""All the results of a run as one web page that needs nothing else."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from jinja2 import Environment, StrictUndefined

from tosguard.core.folders import resources_folder
from tosguard.export.text import printable
from tosguard.lab.bench import wording
from tosguard.lab.bench.plots import colour_of, plots_of
from tosguard.lab.bench.runner import Result
from tosguard.lab.bench.scoring import MEASURES

_ERRORS_OF_A_KIND = 5


def worst_errors(result: Result) -> Iterator[dict[str, Any]]:
    """The surest misses, then the surest false alarms."""
    exam, answers = result.exam, result.answers
    kinds = {
        "Missed": exam.truth & ~answers.predicted,
        "False alarm": answers.predicted & ~exam.truth,
    }
    if exam.kind == "privacy":  # a wrong answer is both
        kinds = {"Wrong answer": kinds["False alarm"]}
    distance = np.abs(answers.scores - exam.truth)
    for kind, wrong in kinds.items():
        cells = np.argwhere(wrong & exam.judged)
        order = np.argsort(-distance[wrong & exam.judged], kind="stable")
        rows: dict[int, int] = {}  # each text once, under its worst label
        for row, column in cells[order].tolist():
            rows.setdefault(row, column)
        for row, column in list(rows.items())[:_ERRORS_OF_A_KIND]:
            yield {
                "kind": kind,
                "label": exam.labels[column],
                "score": float(answers.scores[row, column]),
                "truth": [exam.labels[each] for each in np.flatnonzero(exam.truth[row])],
                "contract": exam.contracts[row],
                "text": exam.texts[row],
            }


def _fact(value: object) -> str:
    if isinstance(value, Mapping):
        return "; ".join(
            f"{name}: {_fact(each)}" for name, each in value.items() if each is not None
        )
    return f"{value:,.3f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)


def _model(result: Result) -> str:
    model, trained = result.answers.model, result.answers.facts.get("training_sentences")
    return f"{model}, trained on {trained:,} sentences" if trained else model


def _section(results: Sequence[Result]) -> dict[str, Any]:
    exam = results[0].exam
    labels = [name for name in exam.labels if any(name in r.record["f1_by_label"] for r in results)]
    return {
        "exam": exam,
        "weighted": len(set(exam.weights.tolist())) > 1,
        "against": next((each.against.method for each in results if each.against), ""),
        "labels": labels if len(exam.labels) > 1 else [],
        "plots": list(plots_of(results)),
        "methods": [
            {
                **result.record,
                "model": _model(result),
                "colour": colour_of(index),
                "own_notes": result.answers.notes,
                "errors": list(worst_errors(result)),
            }
            for index, result in enumerate(results)
        ],
    }


def report_html(results: Sequence[Result]) -> str:
    by_exam: dict[tuple[str, ...], dict[object, Result]] = defaultdict(dict)
    for result in results:
        method = result.request.text, result.answers.facts.get("training_data_hash")
        section = result.exam.subject, result.exam.data_hash, result.settings.against
        by_exam[section].setdefault(method, result)
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters |= {"fact": _fact, "printable": printable}
    folder = resources_folder()
    template = environment.from_string((folder / "bench" / "report.html").read_text("utf-8"))
    return template.render(
        style=(folder / "report.css").read_text("utf-8"),
        sections=[_section(list(own.values())) for own in by_exam.values()],
        measures=MEASURES,
        wording=wording,
    )
