"""A result's record in words: for the terminal, the report and the manual alike."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tosguard.lab.bench.evidence import why_not_shown
from tosguard.lab.bench.scoring import FEWEST_CONTRACTS, MEASURES

Record = Mapping[str, Any]
_SIGNIFICANT = 0.05


def figure_text(record: Record, measure: str) -> str:
    interval = record["intervals"].get(measure)
    ends = f" ({interval[0]:.3f} to {interval[1]:.3f})" if interval else ""
    return f"{record['figures'][measure]:.3f}{ends}"


def against_text(record: Record) -> str:
    if not (paired := record["against"]):
        return ""
    difference = f"{paired['difference']:+.3f}"
    if paired["p_value"] is None:
        return f"{difference}: no test with fewer than {FEWEST_CONTRACTS} documents"
    verdict = "better" if paired["difference"] > 0 else "worse"
    if paired["p_value"] >= _SIGNIFICANT:
        verdict = "no clear difference"
    low, high = paired["interval"]
    return f"{difference} ({low:+.3f} to {high:+.3f}), p = {paired['p_value']:.4f}: {verdict}"


def time_text(record: Record) -> str:
    seconds = record["seconds_each"]
    if not seconds:
        return "none"
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def summary_lines(record: Record) -> list[str]:
    rows = {MEASURES[name]: figure_text(record, name) for name in record["figures"]}
    if record["against"]:
        main = next(iter(rows))
        rows["paired test"] = (
            f"{main} against {record['against']['method']}: {against_text(record)}"
        )
    if reason := why_not_shown(record):
        rows["not shown"] = reason
    rows[f"time for each {record['unit']}"] = time_text(record)
    return [
        f"{record['method']}: {record['model']}",
        f"  {record['subject']}; {record['extent']}",
        *(f"  {name:28}  {text}" for name, text in rows.items()),
        *(f"  Note: {note}" for note in record["notes"]),
        "",
    ]
