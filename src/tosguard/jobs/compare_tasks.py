"""Worker tasks on two versions of a document. Like those in `tasks`, each imports its own work."""

from __future__ import annotations

from tosguard.core.comparison import Comparison
from tosguard.core.document import Source
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import Report
from tosguard.jobs import tasks


def compare_reports(old: Report, new: Report, *, on_progress: OnProgress) -> Comparison:
    from tosguard.checks.versions.changes import compare_versions

    on_progress(Progress(Stage.COMPARING))
    return compare_versions(old, new)


def compare(old: Source, new: Source, options: Options, *, on_progress: OnProgress) -> Comparison:
    first, second = (tasks.check(each, options, on_progress=on_progress) for each in (old, new))
    return compare_reports(first, second, on_progress=on_progress)
