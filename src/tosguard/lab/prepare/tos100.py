"""ToS-100, in its two public forms: a part with the nine categories, and the whole with four."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from tosguard.core.categories import EXPERTS_NINE
from tosguard.lab.data import EXPERTS_TAGS
from tosguard.lab.encoder.targets import Row
from tosguard.lab.prepare.files import damaged, is_marked, table_in, tables_in
from tosguard.lab.prepare.labelled import Labelled, Say, service_of
from tosguard.lab.prepare.treebank import as_written

COARSE = "tos100-coarse"
_MERGED = {  # by column, spelt as there
    "remove_content": ("cr",),
    "unbalanced_delecration": ("ltd", "a"),
    "terminate_contract": ("ter", "ch"),
    "other": ("use", "j", "law", "pinc"),
}


def read_tos100(files: Sequence[Path], say: Say) -> Iterator[Labelled]:
    for path in tables_in(files, {"text", "document", *EXPERTS_TAGS}.issubset):
        contracts: dict[str, list[Row]] = defaultdict(list)
        for place, cells in table_in(path):
            if not cells["document"]:
                raise damaged(f"{place} names no document")
            unfair = [key for tag, key in EXPERTS_TAGS.items() if is_marked(cells[tag], place)]
            row = {"text": as_written(cells["text"]), "unfair": unfair}
            contracts[service_of(cells["document"])].append(row)
        yield from (Labelled("tos100", path, rows, name) for name, rows in contracts.items())


def _coarse_row(place: str, cells: dict[str, str]) -> Row:
    tags = [tag for name, own in _MERGED.items() if is_marked(cells[name], place) for tag in own]
    row: Row = {"text": as_written(cells["text"]), "unfair": []}
    if tags:
        row |= {"unlabelled": list(EXPERTS_NINE), "one_of": [EXPERTS_TAGS[tag] for tag in tags]}
    return row


def read_coarse(files: Sequence[Path], say: Say) -> Iterator[Labelled]:
    for path in tables_in(files, {"text", *_MERGED}.issubset):
        yield Labelled(COARSE, path, [_coarse_row(*each) for each in table_in(path)], split="train")
