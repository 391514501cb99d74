"""Worker tasks on a PDF's original pages. Like those in `tasks`, each imports its own work."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tosguard.core.document import Source
from tosguard.core.progress import OnProgress, Progress, Stage

if TYPE_CHECKING:
    from tosguard.core.casework import Case
    from tosguard.export.contents import Scope


def _content(source: Source, on_progress: OnProgress) -> bytes:
    from tosguard.reading.sources import source_bytes

    on_progress(Progress(Stage.READING))  # from here on, a crash or a hang is the file's
    return source_bytes(source)


def page_sizes(
    source: Source, password: str | None, *, on_progress: OnProgress
) -> list[tuple[float, float]]:
    """Each page's width and height in points, as it is displayed."""
    from tosguard.reading.pdf import rendering

    return rendering.page_sizes(_content(source, on_progress), password)


def render_page(
    source: Source, password: str | None, number: int, width: int, *, on_progress: OnProgress
) -> bytes:
    """Page `number`, counted from 1, as a PNG that is `width` pixels wide."""
    from tosguard.reading.pdf.rendering import page_png

    return page_png(_content(source, on_progress), password, number, width)


def marked_pdf(
    source: Source,
    password: str | None,
    case: Case,
    home: str | None = None,
    scope: Scope | None = None,
    *,
    on_progress: OnProgress,
) -> bytes:
    """A copy of the PDF with the findings as highlights and comments."""
    from tosguard.export.contents import USUAL
    from tosguard.export.marked_pdf import mark_pdf

    return mark_pdf(
        _content(source, on_progress), password, case, on_progress, home, scope or USUAL
    )
