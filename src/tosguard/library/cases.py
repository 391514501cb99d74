"""Saving, opening, editing and deleting cases."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tosguard.core.casework import Case
from tosguard.core.document import Source
from tosguard.core.errors import InputError, OutputError, TosGuardError
from tosguard.core.message import Message, joined
from tosguard.core.questions import with_questions_of
from tosguard.library import rows
from tosguard.library.database import (
    backup_files,
    damaged_files,
    erase_traces,
    erasing_from_backup,
    for_each_index,
    reading,
    writing,
)
from tosguard.library.merging import merged
from tosguard.library.past import with_past
from tosguard.library.stored import report_from, stored_report

Change = Callable[[Case], Case]


@dataclass(frozen=True)
class Saved:
    case: Case
    is_new: bool  # False: the library had this file already, and there is no second entry
    notice: str = ""  # something that the person must be told


def _with_earlier_questions(before: Case, record: rows.Record) -> rows.Record:
    """A new check keeps them. The same check is saved again when one has been taken out."""
    if before.checked == record.case.checked or not before.report.questions:
        return record
    report = with_questions_of(before.report, record.case.report)
    return rows.Record(replace(record.case, report=report), stored_report(report))


def save_case(case: Case, original: str | bytes | None, checked_with: str = "") -> Saved:
    """Where the library has the same file, that case gets this report and keeps all else."""
    if not case.sha256:
        raise ValueError("the report was not read from a source")
    record = rows.Record(rows.tidied(case), stored_report(case.report))
    report_from(record.stored_report)  # what could not be opened again must not be called saved
    with writing() as db:
        known_id = rows.id_of(db, case.sha256)
        before = rows.mended_record(db, known_id, record) if known_id else None
        if before:
            record = _with_earlier_questions(before.case, record)
            record = merged(db, rows.with_report_of(before, record), record)
        saved = rows.write_record(db, record, before)
        assert saved.id
        db.execute("UPDATE cases SET checked_with = ? WHERE id = ?", [checked_with, saved.id])
        if original is not None:
            rows.keep_original(db, saved.id, original)
    return Saved(saved, is_new=before is None)


def load_case(case_id: int) -> Case:
    with reading() as db:
        return rows.read_record(db, case_id).case


def readable_cases(
    case_ids: Iterable[int], left_out: Callable[[TosGuardError], object]
) -> Iterator[Case]:
    """A damaged report costs only itself."""
    for case_id in case_ids:
        with rows.passing_over_damage(left_out):
            yield load_case(case_id)


def source_name(case_id: int) -> str:
    """Known even where the report is damaged."""
    with reading() as db:
        return str(rows.case_row(db, case_id)["source"])


def find_case(sha256: str, checked_with: str | None = None) -> Case | None:
    """The case of the file with this content; with `checked_with`, only if it was checked so."""
    with reading() as db:
        case_id = rows.id_of(db, sha256)
        if not case_id or checked_with not in (None, rows.case_row(db, case_id)["checked_with"]):
            return None
        return rows.read_record(db, case_id).case


def original_source(case_id: int) -> Source:
    """The file as it was saved, for showing its pages and for checking it again."""
    with reading() as db:
        name, content = rows.case_row(db, case_id)["source"], rows.read_original(db, case_id)
    if content is None:
        raise InputError(
            "no_original",
            "The library has this document's report but not its file; open the file and save it "
            "again.",
        )
    return Source(name, content=content)


def _update(db: sqlite3.Connection, case_id: int, change: Change) -> Case:
    before = rows.read_record(db, case_id)
    case = with_past(before.case, rows.tidied(change(before.case)))
    # Another sensitivity is another report.
    same = case.report == before.case.report
    stored = before.stored_report if same else stored_report(case.report)
    return rows.write_record(db, rows.Record(case, stored), before)


def update_cases(changes: Mapping[int, Change]) -> dict[int, Case]:
    """All or none. Each change gets its case as it is saved now, so another process's edits are
    never undone."""
    require_cases(changes)
    with writing() as db:
        return {case_id: _update(db, case_id, change) for case_id, change in changes.items()}


def update_case(case_id: int, change: Change) -> Case:
    return update_cases({case_id: change})[case_id]


def tag_cases(case_ids: Iterable[int], add: Sequence[str], remove: Sequence[str] = ()) -> None:
    gone = {rows.one_line(tag).casefold() for tag in remove}

    def tagged(case: Case) -> Case:
        return replace(case, tags=(*(t for t in case.tags if t.casefold() not in gone), *add))

    if changes := dict.fromkeys(case_ids, tagged):
        update_cases(changes)


def edit_case(
    case_id: int,
    *,
    title: str | None = None,
    company: str | None = None,
    tags: Iterable[str] | None = None,
    notes: str | None = None,
) -> Case:
    """None leaves a field as it is."""

    def edited(case: Case) -> Case:
        return replace(
            case,
            title=case.title if title is None else title,
            company=case.company if company is None else company,
            tags=case.tags if tags is None else tuple(tags),
            notes=case.notes if notes is None else notes,
        )

    return update_case(case_id, edited)


def require_cases(case_ids: Iterable[int]) -> None:
    with reading() as db:
        for case_id in case_ids:
            rows.case_row(db, case_id)


def _remove(db: sqlite3.Connection, hashes: Sequence[str]) -> None:
    """Works in every format, and so in the backups too."""
    case_ids = [*filter(None, (rows.id_of(db, sha256) for sha256 in hashes))]
    for case_id in case_ids:
        rows.unindex(db, case_id)
        db.execute("DELETE FROM cases WHERE id = ?", [case_id])
    if case_ids:
        db.execute("DELETE FROM batches WHERE id NOT IN (SELECT batch_id FROM batch_files)")
        # Until its segments are merged, the index only marks the deleted words.
        for_each_index(db, "optimize")


def delete_cases(case_ids: Sequence[int]) -> Message:
    """All or none, from the backups too. Returns what the person must be told, if anything."""
    with reading() as db:
        hashes = list({rows.case_row(db, case_id)["sha256"] for case_id in case_ids})
    notices = []
    # The backups first: after a kill, a document that is still listed can be deleted again.
    for backup in backup_files():
        try:
            with erasing_from_backup(backup) as db:
                _remove(db, hashes)
        except (sqlite3.Error, OSError, OutputError):
            notices.append(
                Message(
                    "The backup {path} may still hold a copy; delete that file too.", path=backup
                )
            )
    with writing() as db:
        for sha256 in hashes:  # or the version before a deleted one would count again
            older = "ifnull((SELECT supersedes FROM cases WHERE sha256 = :gone), '')"
            update = f"UPDATE cases SET supersedes = {older} WHERE supersedes = :gone"
            db.execute(update, {"gone": sha256})
        _remove(db, hashes)
    try:
        erase_traces()
    except OutputError as error:
        traces = Message("Traces of the text may remain on the disk until the next deletion.")
        notices += [traces, error.message]
    notices += [
        Message(
            "The damaged library {path} may still hold a copy; delete that file too.", path=path
        )
        for path in damaged_files()
    ]
    return joined(notices)
