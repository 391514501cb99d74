"""What the project adds to the rows of a public file, by position, so that no text is copied."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from tosguard.core.files import sha256_of
from tosguard.core.folders import resources_folder
from tosguard.core.resources import resource
from tosguard.lab.data import read_rows
from tosguard.lab.encoder.targets import Labelling, Row, Targets, detail_targets


class OwnLabels:
    """Each is by the row's number. All are empty for any other file than the one labelled."""

    def __init__(self, path: Path) -> None:
        self._name = f"{path.parent.name}/{path.name}"
        self._known = resource("training/shared_files").get(self._name) == sha256_of(path)
        self.details: dict[int, Targets] = defaultdict(dict)
        for row in (*self._rows("labels"), *self._rows("notices")):
            self.details[row["row"]] |= detail_targets(row)
        self.categories = {row["row"]: targets for row, targets in self._judged("categories")}
        self.edits = {row["row"]: (row["edits"], targets) for row, targets in self._judged("edits")}

    def _rows(self, kind: str) -> list[Row]:
        path = resources_folder() / "training" / f"shared_{kind}.jsonl"
        rows = read_rows(path, "file") if self._known else ()
        return [row for row in rows if row["file"] == self._name]

    def _judged(self, kind: str) -> Iterator[tuple[Row, Targets]]:
        rows = self._rows(kind)
        return zip(rows, map(Labelling(rows).targets, rows), strict=True)


def edited(text: str, edits: list[tuple[int, int, str]]) -> str:
    """Each edit is a start, an end, and the words that replace what stands between them."""
    for start, end, words in reversed(edits):
        text = text[:start] + words + text[end:]
    return text
