"""Reads the sources, splits them, has the rest taught, and writes the data folder."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from tosguard.core.errors import InputError, OutputError
from tosguard.core.files import make_folder, write_whole
from tosguard.engines.loaded import built_in_encoder
from tosguard.lab.encoder.examples import EVERYDAY, REGISTER_FILE, WRITTEN_FILE
from tosguard.lab.encoder.targets import Row
from tosguard.lab.prepare.files import files_in
from tosguard.lab.prepare.labelled import Labelled, Say
from tosguard.lab.prepare.register import REGISTER
from tosguard.lab.prepare.sources import read_sources
from tosguard.lab.prepare.splits import in_splits
from tosguard.lab.prepare.teaching import teach, unlabelled_categories, written_rows


def _lines(rows: Sequence[Row]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def _whole_texts(
    contracts: Sequence[Labelled], splits: dict[str, list[Row]]
) -> Iterator[tuple[str, str]]:
    """With these, `lab evaluate` also measures the splitting into sentences."""
    for split in ("validation", "test"):
        services = {row.get("service") for row in splits[split]}
        for each in contracts:
            if each.tagged and each.service in services:
                yield f"terms/tagged/{split}/{each.language}/{each.document}.xml", each.tagged


def _say_sizes(splits: dict[str, list[Row]], say: Say) -> None:
    for split, rows in splits.items():
        unfair = sum(bool(row["unfair"] or row.get("one_of")) for row in rows)
        services = {row["service"] for row in rows if "service" in row}
        named = f" (named services: {len(services)})" if services else ""
        say(f"The {split} split has {len(rows):,} sentences{named}; {unfair:,} are unfair.")
        if not unfair:
            say(
                f"Warning: add a source, since the lab needs unfair sentences in the {split} split."
            )


def prepare(
    sources: Path,
    output: Path,
    taught_languages: Collection[str],
    device: str,
    overwrite: bool,
    say: Say,
) -> None:
    """Nothing is written until everything has been read and taught."""
    if not overwrite and files_in(output):
        raise OutputError(
            "would_overwrite",
            f"{output} is not empty, so it was left as it is; name another folder, or give "
            "--overwrite to replace the data in it.",
        )
    found = read_sources(sources, say)
    if not (contracts := [each for each in found if each.source != REGISTER]):
        raise InputError(
            "bad_data",
            f"{sources} holds no labelled terms; clone or unpack one of the sources there.",
        )
    splits = in_splits(contracts, say)
    _say_sizes(splits, say)
    make_folder(output)
    written = list(written_rows(taught_languages))
    if taught_languages:
        train = [row for row in splits["train"] if row["language"] in taught_languages]
        teach(built_in_encoder(device), unlabelled_categories(splits["train"]), train, written, say)

    files = {f"terms/{split}.jsonl": _lines(rows) for split, rows in splits.items()}
    files[f"terms/{WRITTEN_FILE}"] = _lines(written)
    files.update(_whole_texts(contracts, splits))
    if banned := [row for each in found if each.source == REGISTER for row in each.full_rows()]:
        files[f"{EVERYDAY}/{REGISTER_FILE}"] = _lines(banned)
    for name, text in files.items():
        make_folder((output / name).parent)
        write_whole(output / name, text.encode(errors="replace"))
