"""Finds and reads the files of a download. A source is known by its content, not by its name."""

from __future__ import annotations

import csv
import io
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from tosguard.core.errors import InputError
from tosguard.reading.formats import text_of

Table = Iterator[tuple[str, dict[str, str]]]  # each row's place, and its cells by column
_HEAD_BYTES = 8192
_DELIMITERS = ",;\t"


def damaged(cause: str) -> InputError:
    return InputError("bad_data", f"{cause}; download it again, or delete it to go on without it.")


def files_in(folder: Path) -> list[Path]:
    """Through links too, but without hidden files and what macOS adds to an archive."""
    files: list[Path] = []
    seen: set[Path] = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if Path(parent).resolve() in seen:
            folders.clear()
            continue
        seen.add(Path(parent).resolve())
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        files += [Path(parent, name) for name in sorted(names) if not name.startswith(".")]
    return files


def text_in(path: Path, most_bytes: int = -1) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes)
        text = text_of(content) if content else ""
    except (OSError, InputError) as error:
        raise damaged(f"{path} could not be read as text") from error
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def head_of(path: Path) -> str:
    """Nothing of a file that is no text, since a clone holds many that are not data."""
    try:
        return text_in(path, _HEAD_BYTES).lstrip()
    except InputError:
        return ""


def lines_beside(labels: Path, sentences: Sequence[str]) -> list[str]:
    """Of a file that has a line for each sentence. One line too few would shift every label."""
    lines = [line.strip() for line in text_in(labels).split("\n")]
    if len(lines) < len(sentences) or any(lines[len(sentences) :]):
        raise damaged(f"{labels} does not have one line for each of {len(sentences)} sentences")
    return lines[: len(sentences)]


def sentences_in(path: Path) -> list[str]:
    return text_in(path).rstrip().split("\n")


def _reader(text: str) -> Iterator[list[str]]:
    delimiter = max(_DELIMITERS, key=text.partition("\n")[0].count)
    return csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)


def _columns(cells: Sequence[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def tables_in(files: Sequence[Path], wanted: Callable[[set[str]], bool]) -> Iterator[Path]:
    """The CSV files whose columns are those `wanted`."""
    for path in files:
        if path.suffix.lower() in (".csv", ".tsv"):
            first_line = head_of(path).partition("\n")[0].replace('"', "")
            if wanted(set(_columns(next(_reader(first_line), [])))):
                yield path


def table_in(path: Path) -> Table:
    rows = _reader(text_in(path).lstrip())
    try:
        columns = _columns(next(rows))
        for number, cells in enumerate(rows, 2):
            place = f"Row {number} of {path}"
            if not any(cell.strip() for cell in cells):
                continue
            if len(cells) < len(columns) or any(cells[len(columns) :]):
                raise damaged(f"{place} has {len(cells)} cells for {len(columns)} columns")
            yield place, {name: cell.strip() for name, cell in zip(columns, cells, strict=False)}
    except csv.Error as error:
        raise damaged(f"{path} is not CSV ({error})") from error


def is_marked(cell: str, place: str) -> bool:
    """The sources write 1 for unfair, and 0 or -1 for fair."""
    if (mark := cell.removesuffix(".0")) not in ("1", "0", "-1"):
        raise damaged(f"{place} has {cell[:20]!r} where a label of 1, 0 or -1 belongs")
    return mark == "1"
