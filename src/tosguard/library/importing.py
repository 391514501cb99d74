"""Merging a colleague's export, a backup or a damaged library into this one."""

from __future__ import annotations

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tosguard.core.casework import Case, all_reviews
from tosguard.core.errors import InputError, TosGuardError
from tosguard.core.files import cannot_write, cause_of
from tosguard.core.folders import home_folder
from tosguard.core.message import Message, joined, plural
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.core.unfinished import scratch_folder
from tosguard.library import rows
from tosguard.library.bundle import (
    UNREADABLE,
    Carried,
    Load,
    cases_in_bundle,
    not_a_bundle,
    verified,
)
from tosguard.library.database import connect, library_path, version_of, writing
from tosguard.library.merging import Conflict, list_conflicts, merged, stored_conflicts, take_over

_SQLITE_OPENING = b"SQLite format 3\0"


@dataclass(frozen=True)
class Imported:
    added: int
    merged: int  # were here already, and gained reviews, tags or notes
    unchanged: int
    unreadable: int  # damaged in the file, and left out
    conflicts: tuple[Conflict, ...]  # of its documents, and still to be resolved

    @property
    def sentence(self) -> Message:
        others = (
            plural(self.merged, "merged {n}"),
            plural(self.unchanged, "{n} needed no change"),
            plural(self.unreadable, "{n} could not be read"),
        )
        added = plural(self.added, "Added {n} document", "Added {n} documents")
        counts = joined([added, *(part for part in others if part.values["n"])], ", ")
        conflicts = plural(
            len(self.conflicts),
            "In {n} conflict, your side stays until you choose.",
            "In {n} conflicts, your side stays until you choose.",
        )
        return joined([joined([counts, "."], ""), conflicts if self.conflicts else ""])


def _load(db: sqlite3.Connection, case_id: int) -> Carried:
    carried = Carried(rows.read_record(db, case_id), None, ())
    sha256 = carried.record.case.sha256
    # The reviews are worth having without these.
    with suppress(sqlite3.Error):
        carried = replace(carried, conflicts=stored_conflicts(db, case_id))
    with suppress(sqlite3.Error, ValueError):
        return verified(replace(carried, original=rows.read_original(db, case_id)), sha256)
    return verified(carried, sha256)


def _case_ids(db: sqlite3.Connection, path: Path) -> list[int]:
    db.execute("PRAGMA trusted_schema = OFF")
    db.execute("PRAGMA writable_schema = ON")  # lets SQLite open a file that is cut short
    version = version_of(db, path)
    # A view in a table's place could compute for ever.
    views = db.execute("SELECT name FROM sqlite_master WHERE type LIKE 'view'")
    if not version or {row[0] for row in views} - {"searchable"}:
        raise ValueError("not a library")
    # Not migrated, which could fail in a damaged file: every format has the columns that are read.
    return [row[0] for row in db.execute("SELECT id FROM cases ORDER BY id")]


@contextmanager
def _cases_in_library(path: Path) -> Iterator[list[Load]]:
    """From a copy, because opening a library changes it."""
    with ExitStack() as stack:
        try:
            copy = stack.enter_context(scratch_folder()) / "copy"
            for suffix in ("", "-wal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        except OSError as error:
            raise cannot_write(home_folder(), error) from error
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
            Message(
                "{path} could not be opened ({detail}); check its name, and that you may read it.",
                path=path,
                detail=cause_of(error),
            ),
        ) from error
    return _cases_in_library(path) if opening == _SQLITE_OPENING else cases_in_bundle(path)


def _history(case: Case) -> object:
    return case.past, [review.revisions for review in all_reviews(case).values()]


def _merge(carried: Carried) -> tuple[int, str]:
    theirs = carried.record
    with writing() as db:
        known_id = rows.id_of(db, theirs.case.sha256)
        mine = rows.mended_record(db, known_id, theirs) if known_id else None
        record = merged(db, mine, theirs) if mine else theirs
        outcome = "added" if not mine else "unchanged" if record.case == mine.case else "merged"
        known = mine and outcome == "unchanged" and _history(record.case) == _history(mine.case)
        case = record.case if known else rows.write_record(db, record, mine)
        assert case.id
        if carried.original is not None:
            rows.keep_original(db, case.id, carried.original)
        for conflict in carried.conflicts:
            take_over(db, case, conflict, is_new=not mine)
    return case.id, outcome


def import_cases(path: Path, on_progress: OnProgress = ignore_progress) -> Imported:
    """One document at a time, so that it can be stopped and done again. Replaces nothing."""
    outcomes = dict.fromkeys(("added", "merged", "unchanged", "unreadable"), 0)
    touched = set()
    with _cases_in(path) as loads:
        for done, load in enumerate(loads):
            on_progress(Progress(Stage.COPYING, done, len(loads)))
            try:
                carried = load()
            except (*UNREADABLE, TosGuardError, sqlite3.Error):
                outcomes["unreadable"] += 1
                continue
            case_id, outcome = _merge(carried)
            touched.add(case_id)
            outcomes[outcome] += 1
    conflicts = tuple(each for each in list_conflicts() if each.case_id in touched)
    return Imported(**outcomes, conflicts=conflicts)
