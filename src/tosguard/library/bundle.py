"""The file that carries cases to another computer.

A ZIP archive of `manifest.json`, `cases/SHA256.json` and `originals/SHA256`. Whoever made it is
not trusted: nothing is unpacked to the disk, and every size, type and offset is checked.
"""

from __future__ import annotations

import hashlib
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from tosguard.core import limits
from tosguard.core.casework import Case, Review
from tosguard.core.errors import InputError, OutputError, TosGuardError, UsageError
from tosguard.core.files import written_whole
from tosguard.core.message import Message
from tosguard.core.own_output import (
    BUNDLE_CONTENT,
    BUNDLE_MANIFEST,
    holds_something,
    refuse_library,
)
from tosguard.core.plain import MALFORMED, as_plain, from_plain
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.core.version import VERSION
from tosguard.library import rows
from tosguard.library.database import newer_version, reading, storable
from tosguard.library.listing import list_ids
from tosguard.library.merging import StoredConflict, conflict_from, stored_conflicts
from tosguard.library.rows import Record
from tosguard.library.stored import NewerFormat, report_from

FORMAT = 3
SUFFIX = ".tosguard"
_OWNER_ONLY = 0o600
_FIELDS: dict[str, Any] = {
    "title": str,
    "company": str,
    "tags": tuple[str, ...],
    "notes": str,
    "checked": datetime,
    "reviews": tuple[Review, ...],
    "withdrawn": tuple[Review, ...],
    "supersedes": str,
    "past": tuple[str, ...],
}
_BEFORE_FORMAT_3 = {"withdrawn": [], "supersedes": "", "past": []}
# Far above what any contract's JSON reaches, and far below what is built to fill a disk.
_MOST_EXPANSION, _ALWAYS_ALLOWED_BYTES = 200, 64 * 2**20
UNREADABLE = (*MALFORMED, UsageError, OSError, EOFError, RuntimeError, zipfile.error, zlib.error)

Original = str | bytes | None


@dataclass(frozen=True)
class Carried:
    """One document on its way into a library."""

    record: Record
    original: Original
    conflicts: Sequence[StoredConflict]


Load = Callable[[], Carried]


@dataclass(frozen=True)
class Exported:
    count: int
    left_out: tuple[TosGuardError, ...]  # one for each document whose report is damaged


def not_a_bundle(path: Path) -> InputError:
    return InputError(
        "bad_bundle",
        Message(
            "{path} is not a ToSGuard library export, or it is damaged; export it again and copy "
            "the whole file.",
            path=path,
        ),
    )


def _add_case(archive: zipfile.ZipFile, case_id: int) -> str:
    """Returns its checksum."""
    with reading() as db:
        record, original = rows.read_record(db, case_id), rows.read_original(db, case_id)
        conflicts = [*map(vars, stored_conflicts(db, case_id))]
    case = record.case
    entry = {name: as_plain(getattr(case, name)) for name in _FIELDS}
    entry |= {"pasted": isinstance(original, str), "report": record.stored_report}
    archive.writestr(f"cases/{case.sha256}.json", json.dumps(entry | {"conflicts": conflicts}))
    if original is not None:
        archive.writestr(f"originals/{case.sha256}", original, zipfile.ZIP_STORED)
    return case.sha256


def export_bundle(
    path: Path, case_ids: Sequence[int] | None = None, on_progress: OnProgress = ignore_progress
) -> Exported:
    """These cases, or all, written whole or not at all."""
    refuse_library(path)
    if path.exists() and not path.is_file():
        raise OutputError(
            "cannot_write",
            Message("{path} is not a file; name one, such as cases.tosguard.", path=path),
        )
    wanted = list(dict.fromkeys(list_ids() if case_ids is None else case_ids))
    hashes: list[str] = []
    left_out: list[TosGuardError] = []
    with (
        written_whole(path, _OWNER_ONLY) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for done, case_id in enumerate(wanted):
            on_progress(Progress(Stage.COPYING, done, len(wanted)))
            with rows.passing_over_damage(left_out.append):
                hashes.append(_add_case(archive, case_id))
        if not hashes and left_out:
            raise left_out[0]
        if not hashes and holds_something(path):
            raise OutputError(
                "would_overwrite",
                Message("There is nothing to export, so {path} was left as it is.", path=path),
            )
        manifest = {"content": BUNDLE_CONTENT, "format": FORMAT, "written_by": VERSION}
        archive.writestr(BUNDLE_MANIFEST, json.dumps({**manifest, "cases": hashes}, indent=2))
    return Exported(len(hashes), tuple(left_out))


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    info = archive.getinfo(name)
    usual = info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not usual or info.file_size > limits.MAX_FILE_BYTES:
        raise ValueError("too large, or packed in a way that can't be bounded")
    with archive.open(info) as member:
        return member.read(info.file_size + 1)  # to its end, where the checksum is tested


def verified(carried: Carried, sha256: str) -> Carried:
    record, original = carried.record, carried.original
    content = original.encode() if isinstance(original, str) else original
    case = record.case
    if (
        case.sha256 != sha256
        or not re.fullmatch("[0-9a-f]{64}", sha256)
        or (content is not None and hashlib.sha256(content).hexdigest() != sha256)
        or storable(case.report.text) != case.report.text
    ):
        raise ValueError("not the document that it claims to be")
    return replace(carried, record=replace(record, case=rows.tidied(case)))


def _load(archive: zipfile.ZipFile, sha256: str) -> Carried:
    entry = _BEFORE_FORMAT_3 | json.loads(_member(archive, f"cases/{sha256}.json"))
    given = {name: from_plain(kind, entry[name]) for name, kind in _FIELDS.items()}
    case = Case(report_from(entry["report"]), **given)
    original: Original = None
    with suppress(KeyError):
        content = _member(archive, f"originals/{sha256}")
        original = content.decode() if entry.get("pasted") else content
    conflicts = [*map(conflict_from, entry.get("conflicts", []))]
    return verified(Carried(Record(case, entry["report"]), original, conflicts), sha256)


def _listed(archive: zipfile.ZipFile, size: int) -> tuple[str, ...]:
    manifest = json.loads(_member(archive, BUNDLE_MANIFEST))
    if manifest["content"] == BUNDLE_CONTENT and manifest["format"] > FORMAT:
        raise NewerFormat
    expanded = sum(info.file_size for info in archive.infolist())
    if (
        manifest["content"] != BUNDLE_CONTENT
        or expanded > _MOST_EXPANSION * size + _ALWAYS_ALLOWED_BYTES
    ):
        raise ValueError("not a bundle")
    return tuple(dict.fromkeys(from_plain(tuple[str, ...], manifest["cases"])))


@contextmanager
def cases_in_bundle(path: Path) -> Iterator[list[Load]]:
    """For each case, a function that reads it or raises one of `UNREADABLE`."""
    try:
        archive = zipfile.ZipFile(path)
    except UNREADABLE as error:
        raise not_a_bundle(path) from error
    with archive:
        try:
            hashes = _listed(archive, path.stat().st_size)
        except NewerFormat as error:
            raise newer_version(path) from error
        except UNREADABLE as error:
            raise not_a_bundle(path) from error
        yield [partial(_load, archive, sha256) for sha256 in hashes]
