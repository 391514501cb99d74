"""Worker tasks behind the window's map of many documents.

The library survives a kill at any moment, so each of them can be cancelled.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import TYPE_CHECKING

from tosguard.core.casework import Case, ReviewedFinding, reviewed_findings
from tosguard.core.concerns import for_ranking
from tosguard.core.document import Caution
from tosguard.core.errors import InputError
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.jobs.worker import Worker
from tosguard.library import batches
from tosguard.library.batches import Batch, BatchFile
from tosguard.library.cases import load_case, source_name
from tosguard.library.listing import Entry, Filter, list_entries

if TYPE_CHECKING:
    from tosguard.export.contents import Scope
    from tosguard.export.folder_entry import Unread
    from tosguard.jobs.folder_queue import FolderQueue, QueueProgress

_NOT_REACHED = InputError(
    "not_checked", "This file has not been checked yet; resume the check of its folder."
)


@dataclass(frozen=True)
class Selection:
    """Documents of the library: a folder's, some by their ids, or else all."""

    batch_id: int | None = None
    case_ids: frozenset[int] | None = None


@dataclass(frozen=True)
class Survey:
    entries: list[Entry]
    files: list[BatchFile]  # the folder's
    batch: Batch | None
    batches: list[Batch]  # every folder that was checked, the latest first

    @property
    def unsaved(self) -> list[BatchFile]:
        """The files that failed or still wait."""
        return [file for file in self.files if file.case_id is None]


@dataclass(frozen=True)
class QueueNews:
    """The `partial` of a queue's progress."""

    batch_id: int | None
    sentence: str


@dataclass(frozen=True)
class CaseClauses:
    case_id: int
    title: str
    source: str
    warnings: tuple[Caution, ...]
    findings: list[ReviewedFinding]


def _run(queue: FolderQueue, on_progress: OnProgress) -> str:
    """Returns what the person must be told, if anything."""

    def relay(progress: QueueProgress) -> None:
        words = " · ".join(filter(None, (progress.sentence, PurePath(progress.current).name)))
        news = QueueNews(queue.batch_id, words)
        on_progress(Progress(Stage.CHECKING, progress.done, progress.total, news))

    with Worker() as worker:  # of its own, so that a file which crashes it costs only itself
        queue.run(worker, relay)
    return queue.notice


def check_folder(paths: Sequence[str], options: Options, *, on_progress: OnProgress) -> str:
    from tosguard.jobs.folder_queue import FolderQueue

    return _run(FolderQueue.start(paths, options), on_progress)


def resume_folder(batch_id: int, failed_too: bool, *, on_progress: OnProgress) -> str:
    from tosguard.jobs.folder_queue import FolderQueue

    if failed_too:
        batches.retry_failed(batch_id)
    return _run(FolderQueue.resume(batch_id), on_progress)


def survey(selection: Selection | None, *, on_progress: OnProgress) -> Survey:
    """Without a selection: of the latest unfinished folder, or the latest, or the whole library."""
    known = batches.list_batches()
    if not selection:
        likeliest = next((batch for batch in known if batch.waiting), known[0] if known else None)
        selection = Selection(likeliest.id if likeliest else None)
    batch = next((batch for batch in known if batch.id == selection.batch_id), None)
    entries = list_entries(Filter(batch=selection.batch_id))
    if selection.case_ids is not None:
        entries = [entry for entry in entries if entry.id in selection.case_ids]
    entries = [entry for entry in entries if not entry.superseded_by] or entries
    files = batches.batch_files(batch.id) if batch else []
    return Survey(entries, files, batch, known)


def clauses_in(
    case_ids: Sequence[int], category: str | None, *, on_progress: OnProgress
) -> list[CaseClauses]:
    """The findings that stand after the review: of one category, or of all."""
    return [
        CaseClauses(
            case_id,
            case.title or case.report.source,
            case.report.source,
            case.report.warnings,
            [f for f in reviewed_findings(case) if f.stands and category in (None, f.category)],
        )
        for case_id, case in zip(case_ids, map(for_ranking, map(load_case, case_ids)), strict=True)
    ]


def documents_of(case_ids: Sequence[int], files: Sequence[BatchFile]) -> list[Case | Unread]:
    """For a report: these cases, then those of a folder's files that failed or still wait."""
    from tosguard.export.folder_entry import Unread

    unsaved = ((file.source.name, file.error or _NOT_REACHED) for file in files if not file.case_id)
    unread = (Unread(name, error.code, error.message) for name, error in unsaved)

    def document(case_id: int) -> Case | Unread:
        try:
            return load_case(case_id)
        except InputError as error:  # a damaged report costs only itself
            return Unread(source_name(case_id), error.code, error.message)

    return [*map(document, case_ids), *unread]


def render_survey(
    shown: Survey, format_name: str, scope: Scope, *, on_progress: OnProgress
) -> bytes:
    from tosguard.jobs.export_tasks import report_on

    documents = documents_of([entry.id for entry in shown.entries], shown.files)
    return report_on(documents, format_name, scope)
