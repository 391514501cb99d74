"""A plan: methods with their samples and their papers' figures."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tosguard.core.errors import InputError, UsageError
from tosguard.core.folders import resources_folder
from tosguard.core.llm_records import digest
from tosguard.core.resources import read_toml
from tosguard.core.versioned import read_versioned, write_versioned
from tosguard.lab.bench.methods import METHODS
from tosguard.lab.bench.scoring import MEASURES
from tosguard.lab.bench.settings import Settings, option_parts

FORMAT = 1


@dataclass(frozen=True)
class Row:
    name: str
    method: str
    measure: str
    figure: float | None = None  # the paper's
    of: str = ""  # what the paper measured it with
    against: str = ""  # the method of its paired test, if that is not the shipped one


@dataclass(frozen=True)
class Group:
    """Rows of one paper that are scored on the same sample."""

    title: str
    kind: str
    rows: tuple[Row, ...]
    sample: int | None = None
    train_sample: int | None = None
    split: str | None = None  # of rows that decide something, and so must not see the test split
    source: str | None = None

    def settings(self, given: Settings) -> Settings:
        """Sizes and a source on the command line take the place of the plan's."""
        return replace(
            given,
            kind=self.kind,
            split=self.split or given.split,
            source=given.source or self.source,
            sample=given.sample or self.sample,
            train_sample=given.train_sample or self.train_sample,
        )

    def result_file(self, row: Row, output: Path) -> Path:
        return output / "results" / f"{digest(self.title, self.kind, row.method)[:16]}.json"


def _group(entry: dict[str, Any]) -> Group:
    shared = {"measure": entry.pop("measure", None), "against": entry.pop("against", "")}
    rows = tuple(Row(**shared | row) for row in entry.pop("rows"))
    group = Group(rows=rows, **entry)
    sizes = (group.sample, group.train_sample)
    texts = [group.title, group.source or ""]
    texts += (text for row in rows for text in (row.name, row.method, row.of, row.against))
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


def changed(method: str, changes: Sequence[str]) -> str:
    """The method with each option=value in place of the value that it names for that option."""
    parts = option_parts(method)
    values = {change.partition("=")[0]: change for change in changes}
    return ":".join([parts[0], *(values.get(part.partition("=")[0], part) for part in parts[1:])])


def check_changes(groups: Sequence[Group], changes: Sequence[str]) -> None:
    """One that changes nothing would let the plan's size pass for the one that was asked for."""
    methods = (text for g in groups for row in g.rows for text in (row.method, row.against))
    named = {part.partition("=")[0] for text in methods for part in option_parts(text)[1:]}
    for change in changes:
        option, equals, _ = change.partition("=")
        if not equals or option not in named:
            raise UsageError(
                "bad_usage",
                f"--set {change} changes no row; write OPTION=VALUE, with an option that the "
                "method of a chosen row names.",
            )


def save_result(group: Group, row: Row, output: Path, record: dict[str, Any]) -> None:
    write_versioned(group.result_file(row, output), FORMAT, record)


def saved_result(group: Group, row: Row, output: Path) -> dict[str, Any] | None:
    path = group.result_file(row, output)
    try:
        return read_versioned(path, FORMAT) if path.exists() else None
    except (OSError, ValueError) as error:
        raise InputError(
            "bad_data", f"The result {path} is damaged; delete it and run the plan again."
        ) from error
