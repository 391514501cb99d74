"""The lasting part of a folder's queue: its files, and what became of each."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from tosguard.core.casework import now
from tosguard.core.document import Source
from tosguard.core.errors import InputError, TosGuardError
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.plain import as_json, from_json
from tosguard.library.database import reading, storable, writing

_BATCHES = """
SELECT batches.*, count(path) AS total, count(case_id) AS saved, count(error_code) AS failed
FROM batches LEFT JOIN batch_files ON batch_id = id
WHERE :id IS NULL OR id = :id GROUP BY id ORDER BY started DESC, id DESC"""


@dataclass(frozen=True)
class Batch:
    id: int
    name: str
    options: Options
    started: datetime
    total: int
    saved: int
    failed: int

    @property
    def waiting(self) -> int:
        return self.total - self.saved - self.failed


@dataclass(frozen=True)
class BatchFile:
    source: Source
    case_id: int | None  # two files with the same content share one
    error: TosGuardError | None

    @property
    def waiting(self) -> bool:
        return self.case_id is None and self.error is None


def _key(source: Source) -> bytes:
    assert source.path
    return os.fsencode(source.path.absolute())


def put_batch(name: str, place: str, files: Sequence[Source], options: Options) -> int:
    """Every file waits. An earlier batch of the same `place` gives way to it, but keeps its id."""
    # It may be resumed from another working folder.
    checklist = options.checklist and str(Path(options.checklist).absolute())
    kept = as_json(replace(options, password=None, checklist=checklist))
    with writing() as db:
        db.execute(
            "INSERT INTO batches (name, place, options, started) VALUES (?, ?, ?, ?) ON CONFLICT"
            " (place) DO UPDATE SET options = excluded.options, started = excluded.started",
            [storable(name), place, kept, now().isoformat()],
        )
        (batch_id,) = db.execute("SELECT id FROM batches WHERE place = ?", [place]).fetchone()
        db.execute("DELETE FROM batch_files WHERE batch_id = ?", [batch_id])
        db.executemany(
            "INSERT OR IGNORE INTO batch_files (batch_id, name, path) VALUES (?, ?, ?)",
            ((batch_id, os.fsencode(file.name), _key(file)) for file in files),
        )
    return int(batch_id)


def list_batches(only: int | None = None) -> list[Batch]:
    """The latest first."""
    with reading() as db:
        return [
            Batch(
                row["id"],
                row["name"],
                from_json(Options, row["options"]),
                datetime.fromisoformat(row["started"]),
                row["total"],
                row["saved"],
                row["failed"],
            )
            for row in db.execute(_BATCHES, {"id": only})
        ]


def load_batch(batch_id: int) -> Batch:
    for batch in list_batches(only=batch_id):
        return batch
    raise InputError(
        "not_in_library",
        Message(
            "The library has no folder {batch_id}; check that folder again.", batch_id=batch_id
        ),
    )


def batch_files(batch_id: int) -> list[BatchFile]:
    with reading() as db:
        query = "SELECT * FROM batch_files WHERE batch_id = ? ORDER BY rowid"
        return [
            BatchFile(
                Source(os.fsdecode(row["name"]), path=Path(os.fsdecode(row["path"]))),
                row["case_id"],
                row["error_code"]
                and InputError(row["error_code"], from_json(str, row["error_message"])),
            )
            for row in db.execute(query, [batch_id])
        ]


def finish_file(batch_id: int, source: Source, outcome: int | TosGuardError) -> None:
    """`outcome` is the id of its case, or why it has none."""
    case_id, code, message = (
        (outcome, None, None)
        if isinstance(outcome, int)
        else (None, outcome.code, as_json(outcome.message))
    )
    with writing() as db:
        db.execute(
            # Another process may have deleted the case already.
            "UPDATE batch_files SET case_id = (SELECT id FROM cases WHERE id = ?), error_code = ?,"
            " error_message = ? WHERE batch_id = ? AND path = ?",
            [case_id, code, message, batch_id, _key(source)],
        )


def retry_failed(batch_id: int) -> None:
    """Lets the files that failed wait again."""
    with writing() as db:
        query = "UPDATE batch_files SET error_code = NULL, error_message = NULL WHERE batch_id = ?"
        db.execute(query, [batch_id])
