"""A plan's results as tables in a Markdown page. Their rows are kept in a file beside it."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from tosguard.core.errors import InputError
from tosguard.core.files import write_whole
from tosguard.core.versioned import read_versioned
from tosguard.lab.bench import wording
from tosguard.lab.bench.evidence import why_not_shown
from tosguard.lab.bench.plan import Group, Row, saved_result
from tosguard.lab.bench.scoring import MEASURES
from tosguard.lab.bench.wording import Record

FORMAT = 1
TABLE_START, TABLE_END = "<!-- results: start -->", "<!-- results: end -->"
_COLUMNS = ("method", "paper", "here (95% interval)", "paired test", "time each")
_KEPT = ("method", "model", "figures", "intervals", "trivial", "against", "seconds_each", "date")


def rows_file(page: Path) -> Path:
    return page.with_suffix(".rows.json")


def key_of(group: Group, row: Row) -> str:
    return f"{group.title} | {row.name}"


def _rests_on(result: Record) -> str:
    trained = result["facts"].get("training_sentences")
    parts = (
        result["subject"],
        result["extent"],
        trained and f"trained on {trained:,} sentences",
        f"seed {result['settings']['seed']}",
        result["facts"]["hardware"],
        f"run on {result['date'].partition('T')[0]}",
    )
    return "; ".join(filter(None, parts))


def _kept(result: Record) -> dict[str, Any]:
    """What a table needs. It holds no text of the data, so it can be committed."""
    short = json.dumps({name: result.get(name) for name in _KEPT})
    rounded = json.loads(short, parse_float=lambda number: float(f"{float(number):.6g}"))
    return {**rounded, "rests_on": _rests_on(result)}


def _line(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _measured(row: Row, record: Record, note: int) -> list[str]:
    """The row's measure, the one that the paired test goes by, and how well it ranks."""
    main = next(iter(record["figures"]))
    wanted = dict.fromkeys((row.measure, main, "auc"))
    shown = [name for name in wanted if name in record["figures"]]
    figures = ", ".join(f"{MEASURES[name]} {wording.figure_text(record, name)}" for name in shown)
    if reason := why_not_shown(record):
        figures = f"**not shown** ({reason}): {figures}"
    against = record["against"] and f"{MEASURES[main]} against `{record['against']['method']}`: "
    test = f"{against}{wording.against_text(record)}" if against else ""
    return [f"{figures}; {record['model']} [{note}]", test, wording.time_text(record)]


def _table(group: Group, records: Mapping[str, Record]) -> Iterator[str]:
    yield from (f"#### {group.title}", "", _line(*_COLUMNS), "|---" * len(_COLUMNS) + "|")
    notes: dict[str, int] = {}
    for row in group.rows:
        paper = "none" if row.figure is None else f"{row.figure:.3f}".removesuffix("0")
        method, cells = row.method, ["not run", "", ""]
        if record := records.get(key_of(group, row)):
            note = notes.setdefault(record["rests_on"], len(notes) + 1)
            method, cells = record["method"], _measured(row, record, note)
        yield _line(f"{row.name}: `{method}`", f"{paper}{row.of and f', {row.of}'}", *cells)
    yield ""
    yield from (line for text, note in notes.items() for line in (f"[{note}] {text}.", ""))


def _current(groups: Sequence[Group], output: Path, path: Path) -> dict[str, Record]:
    """Each row's newest record. Those of another plan's rows stay, unused."""
    records = dict(read_versioned(path, FORMAT)["rows"]) if path.exists() else {}
    for group in groups:
        for row in group.rows:
            key, result = key_of(group, row), saved_result(group, row, output)
            if result and (key not in records or result["date"] >= records[key]["date"]):
                records[key] = _kept(result)
    return records


def write_rows(records: Mapping[str, Record], path: Path) -> None:
    """A line for each row, so that a change shows as one line."""
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(records[key])}" for key in sorted(records))
    write_whole(path, f'{{"format": {FORMAT}, "rows": {{\n{lines}\n}}}}\n'.encode())


def write_tables(groups: Sequence[Group], output: Path, page: Path) -> None:
    """Only what stands between the page's two marks is replaced."""
    try:
        before, _, rest = page.read_text(encoding="utf-8").partition(TABLE_START)
    except (OSError, UnicodeDecodeError):
        before = rest = ""
    if TABLE_END not in rest:
        raise InputError(
            "bad_data",
            f"{page} is not a page with the lines {TABLE_START} and {TABLE_END}; add them.",
        )
    try:
        records = _current(groups, output, rows_file(page))
        lines = [line for group in groups for line in _table(group, records)]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(
            "bad_data",
            f"{rows_file(page)} or a result in {output} is damaged; restore it, or delete it and "
            "run its rows again.",
        ) from error
    write_rows(records, rows_file(page))
    after = rest.partition(TABLE_END)[2]
    write_whole(page, "\n".join([before + TABLE_START, "", *lines, TABLE_END + after]).encode())
