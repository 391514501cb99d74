"""A plan: methods with their samples and their papers' figures, and the manual's table of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tosguard.core.errors import InputError, UsageError
from tosguard.core.files import write_whole
from tosguard.core.folders import resources_folder
from tosguard.core.llm_records import digest
from tosguard.core.resources import read_toml
from tosguard.core.versioned import read_versioned, write_versioned
from tosguard.lab.bench import wording
from tosguard.lab.bench.methods import METHODS
from tosguard.lab.bench.scoring import MEASURES
from tosguard.lab.bench.settings import Settings

FORMAT = 1
TABLE_START, TABLE_END = "<!-- results: start -->", "<!-- results: end -->"
NOT_RUN = "not run"
_COLUMNS = ("method", "paper", "here (95% interval)", "paired test", "time each")


@dataclass(frozen=True)
class Row:
    name: str
    method: str
    measure: str
    figure: float | None = None  # the paper's
    of: str = ""  # what the paper measured it with


@dataclass(frozen=True)
class Group:
    """Rows of one paper that are scored on the same sample."""

    title: str
    kind: str
    rows: tuple[Row, ...]
    sample: int | None = None
    train_sample: int | None = None
    split: str | None = None  # of rows that decide something, and so must not see the test split

    def settings(self, given: Settings) -> Settings:
        """Sizes on the command line take the place of the plan's."""
        return replace(
            given,
            kind=self.kind,
            split=self.split or given.split,
            sample=given.sample or self.sample,
            train_sample=given.train_sample or self.train_sample,
        )

    def result_file(self, row: Row, output: Path) -> Path:
        return output / "results" / f"{digest(self.title, self.kind, row.method)[:16]}.json"


def _group(entry: dict[str, Any]) -> Group:
    measure = entry.pop("measure", None)
    rows = tuple(Row(**{"measure": measure, **row}) for row in entry.pop("rows"))
    group = Group(rows=rows, **entry)
    sizes = (group.sample, group.train_sample)
    texts = (group.title, *(text for row in rows for text in (row.name, row.method, row.of)))
    if (
        group.kind not in METHODS
        or group.split not in (None, "validation", "test")
        or any(row.measure not in MEASURES for row in rows)
        or not all(isinstance(row.figure, float | int | None) for row in rows)
        or not all(size is None or (isinstance(size, int) and size > 0) for size in sizes)
        or not all(isinstance(text, str) for text in texts)
    ):
        raise ValueError(
            f"a kind, split, measure, figure, name or sample is wrong in {group.title}"
        )
    return group


def read_plan(path: Path | None) -> list[Group]:
    path = path or resources_folder() / "bench" / "plan.toml"
    try:
        stored = read_toml(path)
        if stored["format"] != FORMAT:
            raise ValueError(f"its format is not {FORMAT}")
        return [_group(entry) for entry in stored["group"]]
    except (OSError, ValueError, TypeError, KeyError, AttributeError) as error:
        raise InputError(
            "bad_data",
            f"The plan {path} can't be used ({error}); write it like resources/bench/plan.toml.",
        ) from error


def only(groups: Sequence[Group], words: Sequence[str]) -> list[Group]:
    """The rows that have one of these in their group's title, their name or their method."""

    def wanted(group: Group, row: Row) -> bool:
        text = f"{group.title}\n{row.name}\n{row.method}".lower()
        return not words or any(word.lower() in text for word in words)

    kept = [replace(g, rows=tuple(row for row in g.rows if wanted(g, row))) for g in groups]
    if not any(group.rows for group in kept):
        raise UsageError("bad_usage", "No row of the plan matches --only; name a paper or method.")
    return [group for group in kept if group.rows]


def save_result(group: Group, row: Row, output: Path, record: dict[str, Any]) -> None:
    write_versioned(group.result_file(row, output), FORMAT, record)


def _saved(path: Path) -> dict[str, Any] | None:
    try:
        return read_versioned(path, FORMAT) if path.exists() else None
    except (OSError, ValueError) as error:
        raise InputError(
            "bad_data", f"The result {path} is damaged; delete it and run the plan again."
        ) from error


def _line(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _how(record: dict[str, Any]) -> str:
    settings, trained = record["settings"], record["facts"].get("training_sentences")
    parts = (
        record["subject"],
        record["extent"],
        trained and f"trained on {trained:,} sentences",
        f"seed {settings['seed']}",
        record["facts"]["hardware"],
    )
    return "; ".join(filter(None, parts))


def _measured(row: Row, record: dict[str, Any], run: int) -> list[str]:
    """The row's measure, the one that the paired test goes by, and how well it ranks."""
    main = next(iter(record["figures"]))
    wanted = dict.fromkeys((row.measure, main, "auc"))
    shown = [name for name in wanted if name in record["figures"]]
    figures = ", ".join(f"{MEASURES[name]} {wording.figure_text(record, name)}" for name in shown)
    against = record["against"] and f"{MEASURES[main]} against `{record['against']['method']}`: "
    test = f"{against}{wording.against_text(record)}" if against else ""
    return [f"{figures}; {record['model']} [{run}]", test, wording.time_text(record)]


def _table(group: Group, output: Path) -> Iterator[str]:
    yield from (f"#### {group.title}", "", _line(*_COLUMNS), "|---" * len(_COLUMNS) + "|")
    runs: dict[str, int] = {}
    for row in group.rows:
        paper = "none" if row.figure is None else f"{row.figure:.3f}".removesuffix("0")
        cells = [NOT_RUN, "", ""]
        if record := _saved(group.result_file(row, output)):
            cells = _measured(row, record, runs.setdefault(_how(record), len(runs) + 1))
        yield _line(f"{row.name}: `{row.method}`", f"{paper}{row.of and f', {row.of}'}", *cells)
    yield ""
    yield from (line for how, run in runs.items() for line in (f"[{run}] {how}.", ""))


def write_table(groups: Sequence[Group], output: Path, page: Path) -> None:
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
    lines = [line for group in groups for line in _table(group, output)]
    after = rest.partition(TABLE_END)[2]
    write_whole(page, "\n".join([before + TABLE_START, "", *lines, TABLE_END + after]).encode())
