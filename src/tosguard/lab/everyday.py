"""Score the product on whole everyday contracts, whose labels are a model's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tosguard.core.errors import InputError
from tosguard.core.report import Report
from tosguard.core.sensitivity import at_sensitivity
from tosguard.lab.contracts import Contract
from tosguard.lab.data import Sentence, read_rows
from tosguard.lab.matching import SentencePlaces
from tosguard.lab.scores import f1, macro_f1, precision_and_recall

Row = dict[str, Any]
Figures = dict[str, float]
_TOP = 5


@dataclass(frozen=True)
class EverydayContract:
    name: str
    text: str
    rows: Sequence[Row]  # of a long contract, only a part is labelled


def everyday_contracts(data: Path, split: str) -> list[EverydayContract]:
    folder = data / "everyday"
    rows: dict[str, list[Row]] = defaultdict(list)
    for row in read_rows(folder / "sentences.jsonl", "text"):
        if row["split"] == split:
            rows[row["document"]].append(row)
    if not rows:
        raise InputError("bad_data", f"{folder} has no {split} split; choose another one.")
    return [
        EverydayContract(name, (folder / "contracts" / f"{name}.txt").read_text("utf-8"), own)
        for name, own in rows.items()
    ]


class _Checked:
    def __init__(self, contract: EverydayContract, report: Report) -> None:
        self.rows, self.report, self.json = contract.rows, report, report.to_dict()
        sentences = tuple(Sentence(row["text"]) for row in contract.rows)
        labelled = Contract(contract.name, "", sentences)
        self.under = SentencePlaces(labelled, report.text, anywhere=True).under

    def flags(self, sensitivity: str | None = None) -> list[tuple[Row, set[str]]]:
        """Each sentence that is not doubtful, with the categories in which it was flagged."""
        report = at_sensitivity(self.report, sensitivity) if sensitivity else self.report
        said: list[set[str]] = [set() for _ in self.rows]
        for finding in report.flagged:
            for row in self.under(finding.start, finding.end):
                said[row].add(finding.category)
        return [pair for pair in zip(self.rows, said, strict=True) if not pair[0]["doubtful"]]

    def rows_under(self, passage: Row) -> list[Row]:
        return [self.rows[row] for row in self.under(passage["start"], passage["end"])]


def _share(cases: Iterable[object]) -> float:
    held = [bool(case) for case in cases]
    return sum(held) / max(len(held), 1)


def _clause_figures(flags: Sequence[tuple[Row, set[str]]]) -> Figures:
    truth, said = np.array([(bool(row["unfair"]), bool(own)) for row, own in flags]).T
    precision, recall = precision_and_recall(truth, said)
    return {
        "unfair_clauses": int(truth.sum()),
        "clause_f1": f1(truth, said),
        "precision": precision,
        "recall": recall,
        "high_harm_flagged": _share(own for row, own in flags if row["harm"] == "high"),
        "category_right": _share(own & {*r["unfair"]} for r, own in flags if own and r["unfair"]),
    }


def _summary_figures(checked: Sequence[_Checked]) -> Figures:
    """A passage counts only where its sentence was labelled."""
    right, stated, top = [], 0, []
    for each in checked:
        stated += len({fact for row in each.rows for fact in row["facts"]})
        for fact, first in {f["fact"]: f for f in reversed(each.json["facts"])}.items():
            if rows := each.rows_under(first):
                right.append(any(fact in row["facts"] for row in rows))
        labelled = [rows for concern in each.json["concerns"] if (rows := each.rows_under(concern))]
        top += labelled[:_TOP]
    return {
        "key_facts_found": sum(right) / max(stated, 1),
        "key_facts_right": _share(right),
        "top_five_unfair": _share(any(row["unfair"] for row in rows) for rows in top),
        "top_five_high_harm": _share(any(row["harm"] == "high" for row in rows) for rows in top),
        "sector_right": _share(each.json["sector"] == each.rows[0]["sector"] for each in checked),
    }


def _polish_clauses(path: Path, check: Callable[[str], Report]) -> Figures:
    """Polish Abusive Clauses, each checked by itself."""
    rows = list(read_rows(path, "text"))
    truth = np.array([row["abusive"] for row in rows])
    said = np.array([bool(check(row["text"]).flagged) for row in rows])
    precision, recall = precision_and_recall(truth, said)
    return {"macro_f1": macro_f1(truth, said), "precision": precision, "recall": recall}


def evaluate_everyday(data: Path, split: str, check: Callable[[str], Report]) -> dict[str, Figures]:
    checked = [_Checked(each, check(each.text)) for each in everyday_contracts(data, split)]
    flags = [pair for each in checked for pair in each.flags()]
    figures = {"all": _clause_figures(flags) | _summary_figures(checked)}
    for sensitivity in ("cautious", "strict"):
        figures[sensitivity] = _clause_figures([p for c in checked for p in c.flags(sensitivity)])
    for language in sorted({row["language"] for row, _ in flags}):
        figures[language] = _clause_figures([p for p in flags if p[0]["language"] == language])
    if (polish := data / "everyday" / f"polish_{split}.jsonl").is_file():
        figures["polish_abusive_clauses"] = _polish_clauses(polish, check)
    return figures
