"""The lasting form of a whole report. Renaming or moving a field needs a new `FORMAT`."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from tosguard.core.consistency import is_consistent
from tosguard.core.plain import as_plain, from_plain
from tosguard.core.report import CLEARLY_UNFAIR, HIGH_HARM, NORMAL_HARM, Report
from tosguard.kinds.registry import ALWAYS, KINDS

FORMAT = 3
_PRIVATE = ("document", "categories", "reserve")  # in Report, after an underscore


class NewerFormat(ValueError):
    """A later ToSGuard wrote this."""


def stored_report(report: Report) -> dict[str, Any]:
    stored = {key.lstrip("_"): value for key, value in as_plain(report).items()}
    results = zip((result.kind for result in report._results), stored["results"], strict=True)
    return {"format": FORMAT, **stored, "results": dict(results)}


def _with_harm(finding: dict[str, Any]) -> dict[str, Any]:
    """Severity now follows from harm, so a finding that was serious needs it to stay so."""
    return {"harm": HIGH_HARM if finding["severity"] == CLEARLY_UNFAIR else NORMAL_HARM, **finding}


def _from_format_2(stored: dict[str, Any]) -> dict[str, Any]:
    """It had one kind or two, and every result's fields beside the report's own. Format 1 differs
    only in holding nothing but terms."""
    kinds = [*filter(None, (stored.get("kind", ALWAYS), stored.get("also_kind")))]
    # Before it knew other kinds, ToSGuard checked them as terms and gave this warning.
    mistaken = any(warning["code"] == "other_kind" for warning in stored["warnings"])
    return stored | {
        **{key: [*map(_with_harm, stored.get(key, ()))] for key in ("findings", "reserve")},
        "kinds": kinds,
        "kind_guessed": mistaken or stored.get("kind_guessed", False),
        "categories": stored["categories"] if ALWAYS in kinds else [],
        "results": dict.fromkeys(kinds, stored),
    }


def report_from(stored: dict[str, Any]) -> Report:
    """Raises one of `MALFORMED`, unless every offset, quote and page is one of the document's."""
    if stored["format"] < FORMAT:
        stored = _from_format_2(stored)
    if stored["format"] > FORMAT or not KINDS.keys() >= {*stored["kinds"]}:
        raise NewerFormat
    fields = {f"_{key}" if key in _PRIVATE else key: value for key, value in stored.items()}
    results = (
        from_plain(k.result_type, fields["results"].get(key, {})) for key, k in KINDS.items()
    )
    report = from_plain(Report, fields | {"results": None, "_results": []})
    report = replace(report, _results=tuple(results))
    if not is_consistent(report):
        raise ValueError("the report does not fit its text")
    return report
