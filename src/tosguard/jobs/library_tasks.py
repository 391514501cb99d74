"""Worker tasks behind the window's library: those that can take long.

Those that return text return what the person is told.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tosguard.core import rechecks
from tosguard.core.casework import Review
from tosguard.core.errors import InputError, TosGuardError, UsageError, is_the_files_fault
from tosguard.core.message import Message, joined, plural
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.export.contents import Scope
from tosguard.jobs.export_tasks import report_on
from tosguard.jobs.folder_tasks import documents_of
from tosguard.jobs.saving import check_again
from tosguard.jobs.worker import Worker
from tosguard.library import bundle, cases, importing
from tosguard.library.listing import Filter, list_ids
from tosguard.library.reviewing import training_rows
from tosguard.library.similar import Alike, SimilarClause, alike_to, similar_clauses

Chosen = Filter | Sequence[int]
_MOST_NAMED = 5  # of the documents that failed


class Rechecked(NamedTuple):
    sentence: str
    differences: list[rechecks.Difference]


def ids_of(chosen: Chosen) -> list[int]:
    return list_ids(chosen) if isinstance(chosen, Filter) else list(chosen)


def _with_failures(done: str, heading: str, failures: Sequence[str]) -> str:
    return joined([done, heading if failures else "", *failures[:_MOST_NAMED]], "\n")


def export(chosen: Chosen, path: Path, *, on_progress: OnProgress) -> str:
    exported = bundle.export_bundle(path, ids_of(chosen), on_progress)
    done = plural(
        exported.count,
        "Exported {n} document to {path}",
        "Exported {n} documents to {path}",
        path=path,
    )
    left_out = plural(
        len(exported.left_out),
        "{n} could not be read and was left out:",
        "{n} could not be read and were left out:",
    )
    return _with_failures(done, left_out, [error.message for error in exported.left_out])


def take_in(path: Path, *, on_progress: OnProgress) -> str:
    return importing.import_cases(path, on_progress).sentence


def tag(
    chosen: Chosen, add: Sequence[str], remove: Sequence[str], *, on_progress: OnProgress
) -> str:
    cases.tag_cases(case_ids := ids_of(chosen), add, remove)
    return plural(
        len(case_ids), "Changed the tags of {n} document.", "Changed the tags of {n} documents."
    )


def delete(case_ids: Sequence[int], *, on_progress: OnProgress) -> str:
    notice = cases.delete_cases(case_ids)
    return joined(
        [plural(len(case_ids), "Deleted {n} document.", "Deleted {n} documents."), notice]
    )


def recheck(chosen: Chosen, options: Options, *, on_progress: OnProgress) -> Rechecked:
    case_ids, failures, found = ids_of(chosen), [], []
    with Worker() as worker:  # of its own, so that a file which crashes it costs only itself
        for done, case_id in enumerate(case_ids):
            on_progress(Progress(Stage.CHECKING, done, len(case_ids)))
            try:
                found += check_again(worker, case_id, options)[1]
            except TosGuardError as error:
                if not is_the_files_fault(error):
                    raise
                failures.append(joined([_title(case_id), error.message], ": "))
    checked = plural(
        len(case_ids) - len(failures),
        "Checked {n} document again, and kept every review.",
        "Checked {n} documents again, and kept every review.",
    )
    failed = plural(len(failures), "{n} could not be checked and stayed as before:")
    said = joined([checked, rechecks.in_words(found) if case_ids[len(failures) :] else ""])
    return Rechecked(_with_failures(said, failed, failures), found)


def _title(case_id: int) -> str:
    try:
        return cases.load_case(case_id).title
    except InputError:
        return Message("Document {number}", number=case_id)


def render(chosen: Chosen, format_name: str, scope: Scope, *, on_progress: OnProgress) -> bytes:
    case_ids = ids_of(chosen)
    subject = documents_of(case_ids, ()) if len(case_ids) != 1 else cases.load_case(case_ids[0])
    return report_on(subject, format_name, scope)


def training_lines(chosen: Chosen, *, on_progress: OnProgress) -> bytes:
    readable = cases.readable_cases(ids_of(chosen), lambda error: None)
    if lines := [json.dumps(row) + "\n" for case in readable for row in training_rows(case)]:
        return "".join(lines).encode()
    raise UsageError(
        "nothing_reviewed",
        "No finding of these documents has been reviewed; confirm or dismiss some first.",
    )


def similar(quote: str, except_in: int | None, *, on_progress: OnProgress) -> list[SimilarClause]:
    return similar_clauses(quote, except_in=except_in)


def alike(
    reviews: Sequence[Review], except_in: int | None, *, on_progress: OnProgress
) -> list[Alike]:
    return alike_to(reviews, except_in)
