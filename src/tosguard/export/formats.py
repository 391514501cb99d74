"""Any report in any format."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from tosguard.core.casework import Case
from tosguard.core.comparison import Comparison
from tosguard.core.errors import UsageError
from tosguard.core.message import Message
from tosguard.export import csv_table
from tosguard.export.blocks import Outline
from tosguard.export.case_outline import case_outline
from tosguard.export.comparison_outline import comparison_outline
from tosguard.export.folder_outline import Unread, entry_of, folder_outline
from tosguard.export.html import to_html
from tosguard.export.text import to_text

Subject = Case | Comparison | Sequence[Case | Unread]


@dataclass(frozen=True)
class Format:
    label: str
    suffix: str


# Every subject can be had in each of them.
FORMATS = {
    "pdf": Format(Message("PDF"), ".pdf"),
    "docx": Format(Message("Word document"), ".docx"),
    "html": Format(Message("Web page"), ".html"),
    "csv": Format(Message("Table for Excel"), ".csv"),
    "text": Format(Message("Plain text"), ".txt"),
}


def render_outline(outline: Outline, format_name: str) -> bytes:
    """The libraries for PDF and Word are slow to import, so each waits until it is needed."""
    match format_name:
        case "text":
            return to_text(outline).encode()
        case "html":
            return to_html(outline).encode()
        case "pdf":
            from tosguard.export.pdf import to_pdf

            return to_pdf(outline)
        case "docx":
            from tosguard.export.word import to_docx

            return to_docx(outline)
    raise UsageError(
        "bad_usage",
        Message(
            "{format_name} is no report format; choose one of {names}.",
            format_name=format_name,
            names=", ".join(FORMATS),
        ),
    )


def _outline(subject: Subject, home: str | None) -> Outline:
    if isinstance(subject, Case):
        return case_outline(subject, home)
    if isinstance(subject, Comparison):
        return comparison_outline(subject)
    return folder_outline([entry_of(document, home) for document in subject])


def render(subject: Subject, format_name: str, home: str | None = None) -> bytes:
    """`home` is the reader's country; without it, the one of the settings."""
    if format_name != "csv":
        return render_outline(_outline(subject, home), format_name)
    if isinstance(subject, Comparison):
        return csv_table.changes_table(subject)
    documents = [subject] if isinstance(subject, Case) else subject
    lines = (csv_table.finding_lines(document, home) for document in documents)
    return csv_table.findings_header() + b"".join(lines)
