"""The worker's task for two versions of a document, once each has been checked."""

from __future__ import annotations

from contextlib import suppress

from tosguard.core.anchoring import carried_over
from tosguard.core.casework import Review
from tosguard.core.comparison import Comparison
from tosguard.core.errors import TosGuardError
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import Report, document_of


def _reviews_of(report: Report) -> tuple[Review, ...]:
    """Where the library has this file. Comparing works without a library too."""
    from tosguard.library.cases import find_case

    with suppress(TosGuardError):
        if case := find_case(document_of(report).sha256):
            return carried_over(case.reviews, document_of(case.report), document_of(report))
    return ()


def compare_reports(old: Report, new: Report, *, on_progress: OnProgress) -> Comparison:
    from tosguard.versions.changes import compare_versions
    from tosguard.versions.follow_up import with_follow_ups

    on_progress(Progress(Stage.COMPARING))
    return with_follow_ups(compare_versions(old, new), _reviews_of(old))
