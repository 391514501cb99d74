"""Joining two people's work on one document. Where they differ, both sides are kept."""

from __future__ import annotations

import json
import sqlite3
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Final, Literal

from tosguard.core.anchoring import carried_over
from tosguard.core.casework import (
    ADDED,
    CHANGED,
    CONFIRMED,
    DISMISSED,
    NOTED,
    WITHDRAWN,
    Case,
    Review,
    all_reviews,
    category_for,
    following,
    signed,
    with_reviews,
)
from tosguard.core.errors import UsageError
from tosguard.core.llm_records import digest
from tosguard.core.message import Message, as_message, joined
from tosguard.core.plain import MALFORMED, as_plain, from_plain
from tosguard.core.report import Report, document_of
from tosguard.kinds import registry
from tosguard.library import past, rows
from tosguard.library.database import reading, writing
from tosguard.library.rows import Record
from tosguard.library.stored import report_from

MINE: Final = "mine"
THEIRS: Final = "theirs"
REVIEW, REPORT = "review", "report"
SUBJECTS = {
    "title": Message("Title"),
    "company": Message("Company"),
    "notes": Message("Notes"),
    REVIEW: Message("Review"),
    REPORT: Message("Report"),
}
_VERDICTS = {
    CONFIRMED: Message("confirmed"),
    DISMISSED: Message("dismissed"),
    CHANGED: Message("changed"),
    ADDED: Message("added"),
    NOTED: Message("noted"),
    WITHDRAWN: Message("taken back"),
}


@dataclass(frozen=True)
class Conflict:
    id: int
    case_id: int
    title: str
    subject: str  # title, company, notes, review or report
    quote: str  # the clause, for a review
    mine: str  # each side in plain words
    theirs: str
    kept: str | None  # None: nobody has chosen, and mine is in effect


@dataclass(frozen=True)
class StoredConflict:
    """As it is stored, and as it travels in an export."""

    subject: Literal["title", "company", "notes", "review", "report"]
    digest: str
    other: Any  # the side that is not in effect
    kept: Literal["mine", "theirs"] | None


def _verdicts(report: Report) -> list[tuple[str, str, str]]:
    return [
        *((finding.quote, finding.category, finding.status) for finding in report.findings),
        *((each.item, str(each.title), each.value) for each in registry.outcomes(report)),
    ]


def _plain_report(record: Record) -> dict[str, Any]:
    return {"report": record.stored_report, "checked": as_plain(record.case.checked)}


def _record_from(plain: dict[str, Any]) -> Record:
    case = Case(report_from(plain["report"]), checked=from_plain(datetime, plain["checked"]))
    return Record(rows.tidied(case), plain["report"])


def _store(db: sqlite3.Connection, case: Case, conflict: StoredConflict) -> None:
    db.execute(
        "INSERT OR IGNORE INTO conflicts (case_id, subject, digest, other, kept)"
        " VALUES (?, ?, ?, ?, ?)",
        [case.id, conflict.subject, conflict.digest, json.dumps(conflict.other), conflict.kept],
    )


def _raise(db: sqlite3.Connection, case: Case, subject: Any, essence: object, value: Any) -> None:
    _store(db, case, StoredConflict(subject, digest(essence), value, None))


def _merged_fields(db: sqlite3.Connection, case: Case, other: Case) -> Case:
    guess, their_guess = (rows.tidied(Case.of(each.report)) for each in (case, other))
    values: dict[str, Any] = {"tags": past.merged_tags(case, other)}
    marks = Counter(case.past) | past.past_of(other, "tag")
    for name in past.FIELDS:
        own, value = getattr(case, name), getattr(other, name)
        if past.is_ahead(other, case, name):
            values[name] = value
        elif past.is_ahead(case, other, name) or value in ("", own, getattr(their_guess, name)):
            pass  # a guess is nobody's work
        elif own in ("", getattr(guess, name)):
            values[name] = value
        elif name == "notes":
            values[name] = past.both_notes(own, value)
            marks |= Counter(past.mark(name, each) for each in {own, value} - {values[name]})
        else:
            if name in SUBJECTS:
                _raise(db, case, name, value, value)
            continue
        marks |= past.past_of(other, name)
    return replace(case, **values, past=tuple(sorted(marks.elements())))


def merged(db: sqlite3.Connection, mine: Record, theirs: Record) -> Record:
    """Mine with all that theirs has changed. Where both have, it is stored as a conflict."""
    case, other = _merged_fields(db, mine.case, theirs.case), theirs.case
    if _verdicts(case.report) != _verdicts(other.report):
        _raise(db, case, REPORT, _verdicts(other.report), _plain_report(theirs))
    reviews, brought = all_reviews(case), (*other.reviews, *other.withdrawn)
    moved = carried_over(brought, document_of(other.report), document_of(case.report))
    for given, review in zip(brought, moved, strict=True):
        if joint := past.merged_review(reviews.get(review.key, review), review):
            reviews[review.key] = joint
        else:
            again = [given.made.isoformat()] if given.history else []
            essence = (*given.key, given.verdict, given.new_category, given.note, *again)
            _raise(db, case, REVIEW, essence, as_plain(review))
    return replace(mine, case=rows.tidied(with_reviews(case, reviews.values())))


def _rival_reviews(case: Case, plain: Any) -> tuple[Review | None, Review]:
    """The one in effect and the other. The case may have been checked again since the import."""
    document = document_of(case.report)
    (other,) = carried_over([rows.dated(from_plain(Review, plain))], document, document)
    return all_reviews(case).get(other.key), other


def _is_settled(case: Case, subject: str, other: Any) -> bool:
    """Whether what is in effect has since been made in knowledge of the other side."""
    if subject == REVIEW:
        current, rival = _rival_reviews(case, other)
        return bool(current and rival.revision in current.revisions)
    return subject != REPORT and past.mark(subject, other) in case.past


def _review_in_words(review: Review | None, name: str) -> str:
    if review is None:
        return Message("no review")
    if review.new_category:
        name = joined([name, as_message(category_for(review.new_category, review.own).name)], " → ")
    said = Message(
        "{verdict} ({category}) {when}",
        verdict=_VERDICTS[review.verdict],
        category=name,
        when=signed(review.revision),
    )
    return joined([said, review.note], ": ")


def _subject_of(case: Case, review: Review) -> tuple[str, str]:
    """The name of what was reviewed, and the words that it is about."""
    if review.of_finding:
        return as_message(category_for(review.category, review.own).name), review.quote
    for point in (part for each in registry.points_of(case) for part in each.single):
        if point.reviewable and point.reviewable.category == review.category:
            about = point.marked[0].quote if point.marked else point.title
            return as_message(point.name), review.quote if review.end else about
    return review.category.partition(":")[2], review.quote if review.end else ""


def _report_in_words(case: Case) -> str:
    engines = " and ".join(run.model for run in case.report.engines)
    return joined([registry.summary(case.report), f"({engines}, {case.checked:%Y-%m-%d})"])


def _sides(case: Case, subject: str, other: Any) -> tuple[str, str, str]:
    """The side in effect and the other in plain words, and the clause that they are about."""
    if subject == REVIEW:
        current, rival = _rival_reviews(case, other)
        name, quote = _subject_of(case, rival)
        return _review_in_words(current, name), _review_in_words(rival, name), quote
    if subject == REPORT:
        return _report_in_words(case), _report_in_words(_record_from(other).case), ""
    return getattr(case, subject), from_plain(str, other), ""


def _conflict(row: sqlite3.Row, case: Case) -> Conflict:
    *sides, quote = _sides(case, row["subject"], json.loads(row["other"]))
    mine, theirs = sides[::-1] if row["kept"] == THEIRS else sides
    return Conflict(
        row["id"], row["case_id"], case.title, row["subject"], quote, mine, theirs, row["kept"]
    )


def list_conflicts(*, resolved_too: bool = False) -> list[Conflict]:
    found, case = [], None
    with reading() as db:
        query = "SELECT * FROM conflicts WHERE kept IS NULL OR ? ORDER BY case_id, id"
        for row in db.execute(query, [resolved_too]):
            with rows.passing_over_damage(lambda error: None), suppress(*MALFORMED):
                if case is None or case.id != row["case_id"]:
                    case = rows.read_record(db, row["case_id"]).case
                if row["kept"] or not _is_settled(case, row["subject"], json.loads(row["other"])):
                    found.append(_conflict(row, case))
    return found


def conflict_from(plain: dict[str, Any]) -> StoredConflict:
    """The other side is read only when it is shown or chosen."""
    return replace(from_plain(StoredConflict, plain | {"other": None}), other=plain["other"])


def stored_conflicts(db: sqlite3.Connection, case_id: int) -> list[StoredConflict]:
    found = []
    for row in db.execute("SELECT * FROM conflicts WHERE case_id = ? ORDER BY id", [case_id]):
        with suppress(*MALFORMED):
            found.append(conflict_from({**row, "other": json.loads(row["other"])}))
    return found


def _is_in_effect(case: Case, conflict: StoredConflict) -> bool:
    """Raises one of `MALFORMED` for a side that could not be shown or chosen."""
    if conflict.subject == REPORT:
        rival = _record_from(conflict.other).case
        if rival.sha256 != case.sha256:
            raise ValueError("a report on another document")
        return _verdicts(rival.report) == _verdicts(case.report)
    if conflict.subject == REVIEW:
        current, other = _rival_reviews(case, conflict.other)
        return current == other
    return bool(getattr(case, conflict.subject) == from_plain(str, conflict.other))


def take_over(db: sqlite3.Connection, case: Case, conflict: StoredConflict, is_new: bool) -> None:
    """An imported document's conflict, unless its other side is in effect here or is damaged."""
    with suppress(*MALFORMED, UsageError):
        settled = not is_new and _is_settled(case, conflict.subject, conflict.other)
        if not (settled or _is_in_effect(case, conflict)):
            kept = conflict.kept if is_new else MINE if conflict.kept else None
            _store(db, case, replace(conflict, kept=kept))


def _chosen(record: Record, subject: str, other: Any, swap: bool) -> tuple[Record, Any]:
    """The record with the chosen side in effect, and the side that gave way. That becomes part of
    its past, so that the choice travels back to the colleague."""
    case = record.case
    if subject == REPORT:
        if not swap:
            return record, other
        return rows.with_report_of(record, _record_from(other)), _plain_report(record)
    if subject == REVIEW:
        current, rival = _rival_reviews(case, other)
        kept, lost = (rival, current or rival) if swap else (current or rival, rival)
        note = past.both_notes(kept.note, lost.note)
        verdict = NOTED if kept.verdict == WITHDRAWN and note else kept.verdict
        review = following(replace(kept, verdict=verdict, note=note), kept, lost)
        return replace(record, case=with_reviews(case, [review])), as_plain(lost)
    value, gone = (other, getattr(case, subject))[:: 1 if swap else -1]
    marks = tuple(sorted((*case.past, past.mark(subject, gone))))
    return replace(record, case=replace(case, **{subject: value}, past=marks)), gone


def _conflict_row(db: sqlite3.Connection, conflict_id: int) -> sqlite3.Row:
    found = db.execute("SELECT * FROM conflicts WHERE id = ?", [str(conflict_id)])
    row: sqlite3.Row | None = found.fetchone()
    if row is None:
        raise UsageError(
            "unknown_conflict",
            Message(
                "There is no conflict {conflict_id}; `tosguard library conflicts` lists them.",
                conflict_id=conflict_id,
            ),
        )
    return row


def resolve_conflict(conflict_id: int, keep: str) -> Case:
    """`keep` is MINE or THEIRS. The other side stays stored, so the choice can be made again."""
    with reading() as db:
        _conflict_row(db, conflict_id)  # before a library is made for nothing
    with writing() as db:
        row = _conflict_row(db, conflict_id)
        before, swap = rows.read_record(db, row["case_id"]), keep != (row["kept"] or MINE)
        record, other = _chosen(before, row["subject"], json.loads(row["other"]), swap)
        update = "UPDATE conflicts SET kept = ?, other = ? WHERE id = ?"
        db.execute(update, [keep, json.dumps(other), conflict_id])
        return rows.write_record(db, record, before)
