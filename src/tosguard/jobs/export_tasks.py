"""Worker tasks that write reports. Like those in `tasks`, each imports its own work."""

from __future__ import annotations

from collections.abc import Callable

from tosguard.core.progress import OnProgress
from tosguard.core.translation import in_language
from tosguard.export import formats


def write_in(
    code: str, task: Callable[..., bytes], *arguments: object, on_progress: OnProgress
) -> bytes:
    """What `task` writes, in the language of that code."""
    with in_language(code):
        return task(*arguments, on_progress=on_progress)


def render(subject: formats.Subject, format_name: str, *, on_progress: OnProgress) -> bytes:
    """The report on one document, a comparison or a folder, in one of `formats.FORMATS`."""
    return formats.render(subject, format_name)


def letter_as_docx(text: str, template: str, *, on_progress: OnProgress) -> bytes:
    """A letter from `export.letter.draft_letter`, as its writer has edited it, as a Word file."""
    from tosguard.export import letter

    return letter.letter_as_docx(text, template)


def letter_as_text(text: str, *, on_progress: OnProgress) -> bytes:
    return text.encode(errors="replace")
