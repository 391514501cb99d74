"""Whether a result shows anything. Its interval decides, by one rule for every method."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tosguard.lab.bench.scoring import FEWEST_CONTRACTS

WIDEST = 0.2  # about what lies between a paper's worst method and its best


def why_not_shown(record: Mapping[str, Any]) -> str:
    """Empty for a result that counts. It goes by the main measure, which is the first."""
    if not (interval := record["intervals"].get(next(iter(record["figures"])))):
        return f"fewer than {FEWEST_CONTRACTS} documents"
    low, high = interval
    if high - low > WIDEST:
        return f"an interval wider than {WIDEST}"
    is_baseline = not record["seconds_each"]  # it reads nothing, and is meant to be trivial
    trivial = record.get("trivial")  # results of 0.1.0 lack it
    if trivial is not None and low <= trivial and not is_baseline:
        return f"not clearly above the trivial {trivial:.3f}"
    return ""
