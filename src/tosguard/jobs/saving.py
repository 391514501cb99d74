"""Keeping reports in the library, and checking saved documents again."""

from __future__ import annotations

import hashlib
import threading
from dataclasses import replace
from typing import Any

from tosguard.core.casework import Case
from tosguard.core.document import Source
from tosguard.core.errors import InputError, OutputError
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.core.rechecks import Difference, differences
from tosguard.core.report import Report
from tosguard.jobs import tasks
from tosguard.jobs.fallback import run_with_cpu_fallback
from tosguard.jobs.worker import Worker
from tosguard.kinds import registry
from tosguard.library.cases import Saved, original_source, readable_cases, save_case
from tosguard.reading.sources import source_bytes

_WITHOUT_FILE = Message(
    "The file has changed or gone since it was checked, so its report was saved without it."
)


def _original(source: Source, sha256: str) -> str | bytes | None:
    try:
        content = source_bytes(source)
    except InputError:
        return None
    if hashlib.sha256(content).hexdigest() != sha256:
        return None
    return source.content if isinstance(source.content, str) else content


def save(case: Case, source: Source, checked_with: str = "") -> Saved:
    """Keep `Case.of(report)`, or a case with reviews, together with the file that was checked.

    The library may have that file already: then it gets this report, and keeps every review.
    """
    original = _original(source, case.sha256)
    notice = "" if original is not None else _WITHOUT_FILE
    try:
        saved = save_case(case, original, checked_with)
    except OutputError as error:
        if error.code != "library_damaged":
            raise
        saved, notice = save_case(case, original, checked_with), error.message
    return replace(saved, notice=notice)


def _as_before(options: Options, report: Report) -> Options:
    """What the user said about the document itself still holds, unless they say otherwise."""
    if options.kind != "auto" or options.checklist:
        return options
    said = registry.options_behind(report)
    if name := said.get("checklist"):
        raise InputError(
            "checklist_needed",
            Message(
                "This document was checked against the checklist “{name}”, which the library does "
                "not keep; give that file again with `tosguard library recheck --checklist FILE`.",
                name=name,
            ),
        )
    unsaid: dict[str, Any] = {
        k: v for k, v in said.items() if getattr(options, k) in (None, "auto")
    }
    return replace(options, **unsaid)


def check_again(
    worker: Worker,
    case_id: int,
    options: Options,
    *,
    on_progress: OnProgress = ignore_progress,
    cancelled: threading.Event | None = None,
) -> tuple[Case, list[Difference]]:
    """Read and check the library's own copy of the file. Every review is kept."""
    source = original_source(case_id)
    before = next(readable_cases([case_id], lambda error: None), None)  # unless it is damaged
    options = _as_before(options, before.report) if before else options
    report = run_with_cpu_fallback(
        worker, tasks.check, source, options, on_progress=on_progress, cancelled=cancelled
    )
    case = save(Case.of(report), source).case
    return case, differences(case.title, before.report, report) if before else []
