"""A case as rows, inside a transaction that the caller holds."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from tosguard.core.anchoring import carried_over
from tosguard.core.casework import NOTED, Case, Review, all_reviews, review_state, with_reviews
from tosguard.core.concerns import concern_count, counts_after_review, for_ranking, unreviewed_count
from tosguard.core.errors import InputError, TosGuardError, UsageError
from tosguard.core.message import Message
from tosguard.core.plain import MALFORMED, as_json, from_json, from_plain
from tosguard.core.report import categories_of, document_of
from tosguard.kinds.registry import short_result
from tosguard.library.database import newer_version, storable
from tosguard.library.stored import NewerFormat, report_from

_SEARCHED = "text, title, company, notes, source"
_YEARS = range(1971, 3000)  # that every system can show in local time
_LARGEST_ID = 2**63 - 1


@dataclass(frozen=True)
class Record:
    """A case as it is stored."""

    case: Case
    # Kept as it was written, so that what a later version put there passes through unharmed.
    stored_report: dict[str, Any] = field(repr=False)


def unknown_case(case_id: object) -> InputError:
    return InputError(
        "not_in_library",
        Message(
            "The library has no document {number}; it may have been deleted, and `tosguard library "
            "list` shows those that are there.",
            number=str(case_id),
        ),
    )


def case_row(db: sqlite3.Connection, case_id: int) -> sqlite3.Row:
    found = db.execute("SELECT * FROM cases WHERE id = ?", [min(case_id, _LARGEST_ID)])
    row: sqlite3.Row | None = found.fetchone()
    if row is None:
        raise unknown_case(case_id)
    return row


def id_of(db: sqlite3.Connection, sha256: str) -> int | None:
    row = db.execute("SELECT id FROM cases WHERE sha256 = ?", [sha256]).fetchone()
    return int(row[0]) if row else None


def _column(db: sqlite3.Connection, column: str, table: str, case_id: int) -> list[str]:
    return [r[0] for r in db.execute(f"SELECT {column} FROM {table} WHERE case_id = ?", [case_id])]


def read_text(db: sqlite3.Connection, case_id: int) -> str:
    return "".join(_column(db, "text", "contents", case_id))


def read_record(db: sqlite3.Connection, case_id: int) -> Record:
    row = case_row(db, case_id)
    try:
        stored = json.loads(_column(db, "report", "contents", case_id)[0])
        stored["document"]["text"] = _column(db, "text", "contents", case_id)[0]
        reviews = [json.loads(review) for review in _column(db, "review", "reviews", case_id)]
        case = Case(
            report_from(stored),
            case_id,
            row["title"],
            row["company"],
            tuple(_column(db, "tag", "tags", case_id)),
            row["notes"],
            from_plain(tuple[Review, ...], reviews),
            from_plain(datetime, row["checked"]),
        )
        if "supersedes" in dict(row):  # a library that is being imported is not migrated
            newer = db.execute("SELECT max(id) FROM cases WHERE supersedes = ?", [row["sha256"]])
            case = replace(
                case,
                supersedes=from_plain(str, row["supersedes"]),
                superseded_by=newer.fetchone()[0],
                past=from_json(tuple[str, ...], row["past"]),
            )
        return Record(tidied(case), stored)
    except NewerFormat as error:
        raise newer_version(Message("Document {number}", number=case_id)) from error
    except (*MALFORMED, UsageError) as error:
        raise InputError(
            "case_damaged",
            Message(
                "The saved report of document {number} is damaged; check it again, or import it "
                "from an export, and its reviews are kept.",
                number=case_id,
            ),
        ) from error


@contextmanager
def passing_over_damage(left_out: Callable[[TosGuardError], object]) -> Iterator[None]:
    """For one document of many, whose report is damaged or is a later release's."""
    try:
        yield
    except TosGuardError as error:
        if error.code not in ("case_damaged", "newer_library"):
            raise
        left_out(error)


def mended_record(db: sqlite3.Connection, case_id: int, spare: Record) -> Record:
    """Where the saved report is damaged, `spare`'s takes its place, and all else that can be read
    is kept."""
    with suppress(InputError):
        return read_record(db, case_id)
    for number, review in db.execute(
        "SELECT rowid, review FROM reviews WHERE case_id = ?", [case_id]
    ).fetchall():
        try:
            dated(from_json(Review, review))
        except (*MALFORMED, UsageError):
            db.execute("DELETE FROM reviews WHERE rowid = ?", [number])
    _write_contents(db, case_id, spare)
    db.execute(
        "UPDATE cases SET checked = ? WHERE id = ?", [spare.case.checked.isoformat(), case_id]
    )
    try:
        from_json(tuple[str, ...], case_row(db, case_id)["past"])
    except MALFORMED:
        db.execute("UPDATE cases SET past = '[]' WHERE id = ?", [case_id])
    db.execute("INSERT INTO search (search) VALUES ('rebuild')")
    record = read_record(db, case_id)
    record = with_report_of(record, record)  # the reviews find their words in the new text
    return replace(record, case=write_record(db, record, record))


def read_original(db: sqlite3.Connection, case_id: int) -> str | bytes | None:
    """`str` is pasted text."""
    row = db.execute("SELECT * FROM originals WHERE case_id = ?", [case_id]).fetchone()
    if row is None:
        return None
    content: bytes = row["content"]
    return content.decode(errors="replace") if row["pasted"] else content


def keep_original(db: sqlite3.Connection, case_id: int, original: str | bytes) -> None:
    content = original.encode(errors="replace") if isinstance(original, str) else original
    row = [case_id, isinstance(original, str), content]
    db.execute("INSERT OR IGNORE INTO originals VALUES (?, ?, ?)", row)


def one_line(text: str) -> str:
    return " ".join(storable(text).split())


def _in_utc(moment: datetime) -> datetime:
    if moment.year not in _YEARS:
        raise ValueError("not a time of this age")
    return moment.astimezone(UTC)


def dated(review: Review) -> Review:
    history = tuple(replace(each, made=_in_utc(each.made)) for each in review.history)
    return replace(review, made=_in_utc(review.made), history=history)


def tidied(case: Case) -> Case:
    tags = {one_line(tag).casefold(): one_line(tag) for tag in reversed(case.tags) if tag.strip()}
    return replace(
        with_reviews(case, map(dated, all_reviews(case).values())),
        title=one_line(case.title) or "Untitled",
        company=one_line(case.company),
        tags=tuple(tags[key] for key in sorted(tags)),
        notes=storable(case.notes),
        checked=_in_utc(case.checked),
        supersedes=one_line(case.supersedes),
    )


def with_report_of(mine: Record, other: Record) -> Record:
    """The other's report and date, with everything that a person did to mine."""
    report = other.case.report
    reviews = (*mine.case.reviews, *mine.case.withdrawn)
    moved = carried_over(reviews, document_of(mine.case.report), document_of(report))
    case = replace(mine.case, report=report, reviews=(), withdrawn=(), checked=other.case.checked)
    return Record(with_reviews(case, moved), other.stored_report)


def is_version_before(db: sqlite3.Connection, older: str, newer: str) -> bool:
    """By their checksums: whether it is the same document, or one that it supersedes at last."""
    line = """WITH RECURSIVE line (sha256) AS (
        VALUES (?) UNION SELECT supersedes FROM cases JOIN line USING (sha256)
    ) SELECT 1 FROM line WHERE sha256 = ?"""
    return bool(db.execute(line, [newer, older]).fetchone())


def _index(db: sqlite3.Connection, case_id: int) -> None:
    db.execute(
        f"INSERT INTO search (rowid, {_SEARCHED})"
        f" SELECT id, {_SEARCHED} FROM searchable WHERE id = ?",
        [case_id],
    )


def unindex(db: sqlite3.Connection, case_id: int) -> None:
    """Before its rows change: the index forgets only the words that it is told again."""
    db.execute(
        f"INSERT INTO search (search, rowid, {_SEARCHED})"
        f" SELECT 'delete', id, {_SEARCHED} FROM searchable WHERE id = ?",
        [case_id],
    )


def _searched(case: Case) -> tuple[str, ...]:
    return case.report.text, case.title, case.company, case.notes, case.report.source


def _write_summary(db: sqlite3.Connection, case: Case) -> int:
    report, ranked = case.report, for_ranking(case)
    values = {
        "sha256": case.sha256,
        "title": case.title,
        "company": case.company,
        "notes": case.notes,
        "supersedes": case.supersedes,
        "past": as_json(case.past),
        "checked": case.checked.isoformat(),
        "source": storable(report.source),
        "kind": storable(report.kind),
        "kinds": as_json(report.kinds),
        "searched": as_json(list(categories_of(report))),
        "result": as_json(short_result(report)),
        "language": storable(report.language),
        "model": storable(", ".join(run.model for run in report.engines)),
        "warnings": len(report.warnings),
        "state": review_state(case),
        "concerns": concern_count(ranked),
        "unreviewed": unreviewed_count(ranked),
    }
    names, marks = ", ".join(values), ", ".join(f":{name}" for name in values)
    if case.id is None:
        return db.execute(f"INSERT INTO cases ({names}) VALUES ({marks})", values).lastrowid or 0
    db.execute(f"UPDATE cases SET ({names}) = ({marks}) WHERE id = :id", {**values, "id": case.id})
    return case.id


def _write_contents(db: sqlite3.Connection, case_id: int, record: Record) -> None:
    stored = record.stored_report
    report = json.dumps({**stored, "document": {**stored["document"], "text": ""}})
    text = record.case.report.text
    db.execute("REPLACE INTO contents VALUES (?, ?, ?)", [case_id, text, report])
    db.execute("UPDATE cases SET checked_with = '' WHERE id = ?", [case_id])


def _write_decisions(db: sqlite3.Connection, case_id: int, case: Case) -> None:
    db.execute("DELETE FROM decisions WHERE case_id = ?", [case_id])
    decided = (each for each in case.reviews if each.of_finding and each.verdict != NOTED)
    db.executemany(
        "INSERT INTO decisions VALUES (NULL, ?, ?, ?)",
        ((case_id, storable(each.quote), as_json(each)) for each in decided),
    )


def write_record(db: sqlite3.Connection, record: Record, before: Record | None) -> Case:
    """Adds it, or replaces `before`, which was read in the same transaction."""
    case = replace(tidied(record.case), id=before.case.id if before else None)
    if case.supersedes and is_version_before(db, case.sha256, case.supersedes):
        case = replace(case, supersedes="")  # in a circle, no version would count
    reindex = before is None or _searched(before.case) != _searched(case)
    if case.id and reindex:
        unindex(db, case.id)
    case_id = _write_summary(db, case)
    if before is None or before.stored_report is not record.stored_report:
        _write_contents(db, case_id, record)
    counts = counts_after_review(for_ranking(case))
    lists: dict[str, list[tuple[object, ...]]] = {
        "tags": [(tag,) for tag in case.tags],
        "counts": [(storable(key), number) for key, number in counts.items()],
        "reviews": [(as_json(review),) for review in all_reviews(case).values()],
    }
    for table, rows in lists.items():
        db.execute(f"DELETE FROM {table} WHERE case_id = ?", [case_id])
        for row in rows:
            db.execute(f"REPLACE INTO {table} VALUES (?{', ?' * len(row)})", [case_id, *row])
    _write_decisions(db, case_id, case)
    if reindex:
        _index(db, case_id)
    return replace(case, id=case_id)
