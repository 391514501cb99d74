"""Quick on a privacy policy and on an agreement, against terms of the same length."""

from __future__ import annotations

from pathlib import Path

from tosguard.core.folders import resources_folder
from tosguard.kinds.agreement.result import DPA
from tosguard.kinds.privacy.result import PRIVACY
from tosguard.kinds.terms.result import TERMS
from tosguard.lab.contracts import benchmark_contract, first_words
from tosguard.lab.dpa.data import read_agreements
from tosguard.lab.speed.checking import loaded_seconds


def _texts(data: Path | None, kind: str) -> list[str]:
    if data and kind == DPA and (data / "dpa").is_dir():
        return [each.text for each in read_agreements(data) if each.split == "validation"]
    policies = sorted(data.glob("privacy/policies/*.txt")) if data and kind == PRIVACY else []
    paths = policies or [resources_folder() / "samples" / f"{kind}.md"]
    return [path.read_text(encoding="utf-8") for path in paths]


def benchmark_kinds(data: Path | None, words: int) -> dict[str, float]:
    terms = loaded_seconds(benchmark_contract(data, words), kind=TERMS)
    figures = {"terms_seconds": terms}
    for kind in (PRIVACY, DPA):
        seconds = loaded_seconds(first_words(_texts(data, kind), words), kind=kind)
        figures |= {f"{kind}_seconds": seconds, f"{kind}_times_terms": seconds / terms}
    return figures
