"""What the bench's commands do. Each yields the records as they come, and ends with the report."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tosguard.core.files import write_whole
from tosguard.core.versioned import write_versioned
from tosguard.lab.bench import plan
from tosguard.lab.bench.llm import Unfit
from tosguard.lab.bench.report import report_html
from tosguard.lab.bench.runner import Result, check_methods, run_methods
from tosguard.lab.bench.settings import Settings
from tosguard.lab.bench.terms_task import check_source

REPORT_FILE, RESULTS_FILE = "report.html", "results.json"
Say = Callable[[str], None]


def _write(results: Sequence[Result], output: Path, say: Say) -> None:
    write_versioned(output / RESULTS_FILE, plan.FORMAT, {"results": [r.record for r in results]})
    write_whole(output / REPORT_FILE, report_html(results).encode(errors="replace"))
    say(f"The report is in {output / REPORT_FILE}.")


def compare_methods(
    settings: Settings, methods: Sequence[str], languages: Sequence[str], say: Say
) -> Iterator[dict[str, Any]]:
    codes = languages if settings.kind == "terms" else ["en"]
    runs = [replace(settings, language=language) for language in codes]
    for own in runs:
        check_methods(own, methods)
    results = []
    for own in runs:
        for result in run_methods(own, methods, say):
            results.append(result)
            yield result.record
    _write(results, settings.output, say)


def _batches(
    settings: Settings, group: plan.Group, changes: Sequence[str], say: Say
) -> Iterator[tuple[Settings, dict[str, plan.Row]]]:
    """Rows with the same paired test, by the method that runs for each. A row that the language
    model can't be asked is left out, so that it keeps its earlier result."""
    own = group.settings(settings)
    if own.source and own.kind == "terms":
        check_source(own)
    batches: dict[Settings, dict[str, plan.Row]] = defaultdict(dict)
    for row in group.rows:
        method = plan.changed(row.method, changes)
        tested = replace(own, against=own.against or plan.changed(row.against, changes))
        try:
            check_methods(tested, [method])
        except Unfit as unfit:
            say(f"Left out: {method}. {unfit}")
        else:
            batches[tested][method] = row
    yield from batches.items()


def run_plan(
    settings: Settings, groups: Sequence[plan.Group], changes: Sequence[str], say: Say
) -> Iterator[dict[str, Any]]:
    plan.check_changes(groups, changes)
    batches = [(g, *batch) for g in groups for batch in _batches(settings, g, changes, say)]
    results = []
    for group, own, rows in batches:
        say(f"{group.title}.")
        for result in run_methods(own, list(rows), say):
            if row := rows.get(result.request.text):
                plan.save_result(group, row, settings.output, result.record)
            results.append(result)
            yield result.record
    _write(results, settings.output, say)
