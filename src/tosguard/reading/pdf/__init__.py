"""PDFs, read as a person reads their pages."""

from __future__ import annotations

from tosguard.core.document import Caution, Extraction, Pages
from tosguard.core.geometry import Geometry
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.wording import page_list
from tosguard.reading.pdf.opening import open_pdf


def read_pdf(data: bytes, password: str | None, on_progress: OnProgress) -> Extraction:
    text, starts, unread = "", [], []
    with open_pdf(data, password) as pdf:
        for number, page in enumerate(pdf, 1):
            on_progress(Progress(Stage.READING, number - 1, len(pdf)))
            words = page.get_textpage().get_text_bounded().replace("\x02", "").split()
            text += "\n\n" if text and words else ""
            starts.append(len(text))
            text += " ".join(words)
            if not words:
                unread.append(number)
    warnings = (Caution("unread_pages", f"No text on {page_list(unread)}."),) if unread else ()
    return Extraction(text, (), Pages(tuple(starts), (), tuple(unread), Geometry()), warnings)
