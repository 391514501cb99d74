"""Worker tasks that write reports. Like those in `tasks`, each imports its own work."""

from __future__ import annotations

from collections.abc import Callable

from tosguard.core.casework import Case
from tosguard.core.comparison import Comparison
from tosguard.core.concerns import for_ranking
from tosguard.core.progress import OnProgress
from tosguard.core.translation import in_language
from tosguard.export import formats
from tosguard.export.contents import SUMMARY, Scope


def write_in(
    code: str, task: Callable[..., bytes], *arguments: object, on_progress: OnProgress
) -> bytes:
    """What `task` writes, in the language of that code."""
    with in_language(code):
        return task(*arguments, on_progress=on_progress)


def report_on(
    subject: formats.Subject, format_name: str, scope: Scope, home: str | None = None
) -> bytes:
    """The report on one document, a comparison or a folder, in one of `formats.FORMATS`."""
    since = {}
    if scope.contents == SUMMARY and format_name != "csv" and not isinstance(subject, Comparison):
        from tosguard.jobs.superseding import since_last_version

        for case in [subject] if isinstance(subject, Case) else subject:
            if isinstance(case, Case) and (found := since_last_version(for_ranking(case))):
                since[case.sha256] = found[1]
    return formats.render(subject, format_name, home, scope, since)


def render(
    subject: formats.Subject, format_name: str, scope: Scope, *, on_progress: OnProgress
) -> bytes:
    return report_on(subject, format_name, scope)


def letter_as_docx(text: str, template: str, *, on_progress: OnProgress) -> bytes:
    """A letter from `export.letter.draft_letter`, as its writer has edited it, as a Word file."""
    from tosguard.export import letter

    return letter.letter_as_docx(text, template)


def letter_as_text(text: str, *, on_progress: OnProgress) -> bytes:
    return text.encode(errors="replace")
