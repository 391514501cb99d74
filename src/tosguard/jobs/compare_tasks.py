"""The worker's task for two versions of a document, once each has been checked."""

from __future__ import annotations

from tosguard.core.comparison import Comparison
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import Report


def compare_reports(old: Report, new: Report, *, on_progress: OnProgress) -> Comparison:
    from tosguard.versions.changes import compare_versions

    on_progress(Progress(Stage.COMPARING))
    return compare_versions(old, new)
