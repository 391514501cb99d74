"""The public sources, and where to get them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tosguard.core.errors import InputError
from tosguard.lab.prepare.files import files_in
from tosguard.lab.prepare.labelled import Labelled, Say
from tosguard.lab.prepare.lexglue import read_lexglue
from tosguard.lab.prepare.multilingual import read_multilingual
from tosguard.lab.prepare.register import read_register
from tosguard.lab.prepare.tos100 import read_coarse, read_tos100

_ARCHIVES = (".zip", ".tar", ".gz", ".tgz")


@dataclass(frozen=True)
class Source:
    title: str
    address: str
    read: Callable[[Sequence[Path], Say], Iterable[Labelled]]


SOURCES = (
    Source(
        "The multilingual corpus",
        "https://github.com/nlp-unibo/Multilingual-Unfair-Clause-Detection",
        read_multilingual,
    ),
    Source("ToS-100", "https://github.com/nlp-unibo/bert-natural-explanations", read_tos100),
    Source(
        "LexGLUE's UNFAIR-ToS",
        "https://zenodo.org/records/5532997/files/unfair_tos.tar.gz or "
        "http://claudette.eui.eu/ToS.zip",
        read_lexglue,
    ),
    Source(
        "ToS-100 with merged categories", "https://github.com/joeliang0520/Unfair-ToS", read_coarse
    ),
    Source(
        "UOKiK's register of banned Polish clauses",
        "https://github.com/zmilonas/klauzule-niedozwolone-uokik",
        read_register,
    ),
)


def _without_copies(found: Iterable[Labelled]) -> list[Labelled]:
    """A source may be there twice, and ToS-100 comes in overlapping files. The longest stays."""
    kept: dict[tuple[str | None, ...], Labelled] = {}
    for each in found:
        key = (each.service or each.split, each.language)
        if len(each.rows) > (len(kept[key].rows) if key in kept else 0):
            kept[key] = each
    return list(kept.values())


def _say_unread(files: Sequence[Path], say: Say) -> None:
    for path in files:
        if path.suffix.lower() in _ARCHIVES:
            say(f"{path} is an archive, and was not opened. Unpack it if it holds a source.")
    if any(path.match("unfair_tos/*.parquet") for path in files):
        say("LexGLUE's Parquet files are not read, since they don't name the contracts.")


def read_sources(folder: Path, say: Say) -> list[Labelled]:
    """Says what was found, and where to get the rest."""
    files = files_in(folder.resolve())
    found = {source: _without_copies(source.read(files, say)) for source in SOURCES}
    for source, own in found.items():
        if own:
            places = ", ".join(dict.fromkeys(str(each.path) for each in own))
            say(f"{source.title}: {sum(len(each.rows) for each in own):,} sentences in {places}.")
        else:
            say(f"{source.title}: missing. Get it from {source.address}")
    if not all(found.values()):
        _say_unread(files, say)
    if not folder.is_dir():
        raise InputError(
            "bad_data", f"{folder} is not a folder; unpack the sources into one, and name that."
        )
    return [each for own in found.values() for each in own]
