"""Merging a colleague's export, a backup or a damaged library into this one."""

from __future__ import annotations

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tosguard.core.errors import InputError, TosGuardError
from tosguard.core.files import cannot_write
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.core.wording import counted
from tosguard.library import rows, schema
from tosguard.library.bundle import (
    UNREADABLE,
    Load,
    Original,
    cases_in_bundle,
    not_a_bundle,
    verified,
)
from tosguard.library.database import connect, library_path, migrate, version_of, writing
from tosguard.library.merging import Conflict, list_conflicts, merged
from tosguard.library.rows import Record

_SQLITE_OPENING = b"SQLite format 3\0"


@dataclass(frozen=True)
class Imported:
    added: int
    merged: int  # were here already, and gained reviews, tags or notes
    unchanged: int
    unreadable: int  # damaged in the file, and left out
    conflicts: tuple[Conflict, ...]  # of its documents, and still to be resolved

    @property
    def sentence(self) -> str:
        parts = [f"Added {counted(self.added, 'document')}"]
        parts += [f"merged {self.merged:,}"] * bool(self.merged)
        parts += [f"{self.unchanged:,} needed no change"] * bool(self.unchanged)
        parts += [f"{self.unreadable:,} could not be read"] * bool(self.unreadable)
        if self.conflicts:
            conflicts = counted(len(self.conflicts), "conflict")
            return f"{', '.join(parts)}. In {conflicts}, your side stays until you choose."
        return f"{', '.join(parts)}."


def _load(db: sqlite3.Connection, case_id: int) -> tuple[Record, Original]:
    record = rows.read_record(db, case_id)
    with suppress(sqlite3.Error, ValueError):  # the reviews are worth having without the file
        return verified(record, rows.read_original(db, case_id), record.case.sha256)
    return verified(record, None, record.case.sha256)


def _case_ids(db: sqlite3.Connection, path: Path) -> list[int]:
    db.execute("PRAGMA trusted_schema = OFF")
    db.execute("PRAGMA writable_schema = ON")  # lets SQLite open a file that is cut short
    version = version_of(db, path)
    # A view in a table's place could compute for ever.
    views = db.execute("SELECT name FROM sqlite_master WHERE type LIKE 'view'")
    if not version or {row[0] for row in views} - {"searchable"}:
        raise ValueError("not a library")
    if version < len(schema.MIGRATIONS):
        migrate(db, version)
    return [row[0] for row in db.execute("SELECT id FROM cases ORDER BY id")]


@contextmanager
def _cases_in_library(path: Path) -> Iterator[list[Load]]:
    """From a copy, because opening a library changes it."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        try:
            for suffix in ("", "-wal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        except OSError as error:
            raise cannot_write(folder, error) from error
        with closing(connect(copy)) as db:
            try:
                case_ids = _case_ids(db, path)
            except (sqlite3.Error, ValueError) as error:
                raise not_a_bundle(path) from error
            yield [partial(_load, db, case_id) for case_id in case_ids]


def _cases_in(path: Path) -> AbstractContextManager[list[Load]]:
    if path.resolve() == library_path().resolve() or (path.exists() and not path.is_file()):
        raise not_a_bundle(path)
    try:
        with path.open("rb") as file:
            opening = file.read(len(_SQLITE_OPENING))
    except OSError as error:
        raise InputError(
            "not_found" if isinstance(error, FileNotFoundError) else "cannot_open",
            f"{path} could not be opened ({(error.strerror or 'unknown cause').lower()}); check "
            "its name, and that you may read it.",
        ) from error
    return _cases_in_library(path) if opening == _SQLITE_OPENING else cases_in_bundle(path)


def _merge(theirs: Record, original: Original) -> tuple[int | None, str]:
    with writing() as db:
        case_id = rows.id_of(db, theirs.case.sha256)
        mine = rows.read_record(db, case_id) if case_id else None
        record = merged(db, mine, theirs) if mine else theirs
        outcome = "added" if not mine else "unchanged" if record.case == mine.case else "merged"
        if outcome != "unchanged":
            case_id = rows.write_record(db, record, mine).id
        if case_id and original is not None:
            rows.keep_original(db, case_id, original)
    return case_id, outcome


def import_cases(path: Path, on_progress: OnProgress = ignore_progress) -> Imported:
    """One document at a time, so that it can be stopped and done again. Replaces nothing."""
    outcomes = dict.fromkeys(("added", "merged", "unchanged", "unreadable"), 0)
    touched = set()
    with _cases_in(path) as loads:
        for done, load in enumerate(loads):
            on_progress(Progress(Stage.COPYING, done, len(loads)))
            try:
                theirs, original = load()
            except (*UNREADABLE, TosGuardError, sqlite3.Error):
                outcomes["unreadable"] += 1
                continue
            case_id, outcome = _merge(theirs, original)
            touched.add(case_id)
            outcomes[outcome] += 1
    conflicts = tuple(each for each in list_conflicts() if each.case_id in touched)
    return Imported(**outcomes, conflicts=conflicts)
