"""Any report in any format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tosguard.core.casework import Case
from tosguard.core.comparison import Comparison
from tosguard.core.concerns import for_ranking
from tosguard.core.errors import UsageError
from tosguard.core.message import Message
from tosguard.export import csv_table
from tosguard.export.blocks import Outline
from tosguard.export.brief import change_blocks, change_in_brief
from tosguard.export.case_outline import case_outline
from tosguard.export.comparison_outline import comparison_outline
from tosguard.export.contents import SUMMARY, USUAL, Scope, outward, without_path
from tosguard.export.folder_entry import Entry, Unread, entry_of
from tosguard.export.folder_outline import brief_outline, folder_outline
from tosguard.export.html import to_html
from tosguard.export.text import to_text

Subject = Case | Comparison | Sequence[Case | Unread]
Since = Mapping[str, Comparison]  # with the version before, by the SHA-256 of a document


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


def overview(entries: Sequence[Entry], scope: Scope, *, sections: bool = True) -> Outline:
    if scope.contents == SUMMARY:
        return brief_outline(entries)
    return folder_outline(entries, sections=sections)


def _current(documents: Sequence[Case | Unread]) -> list[Case | Unread]:
    """Without the versions whose successor is among them."""
    ids = {each.id for each in documents if isinstance(each, Case) and each.id}
    return [each for each in documents if isinstance(each, Unread) or each.superseded_by not in ids]


def _outline(subject: Subject, home: str | None, scope: Scope, since: Since) -> Outline:
    if isinstance(subject, Comparison):
        if not scope.with_notes:
            subject = replace(subject, old=without_path(subject.old), new=without_path(subject.new))
        return comparison_outline(subject)
    if isinstance(subject, Case):
        before = since.get(subject.sha256)
        change = (
            [*change_blocks([(subject.title, change_in_brief(subject, before))])] if before else []
        )
        return case_outline(outward(subject, scope), home, scope.contents_for(subject), change)
    entries = [
        entry_of(for_ranking(each), home, scope, since=since.get(each.sha256))
        if isinstance(each, Case)
        else entry_of(each, home, scope)
        for each in _current(subject)
    ]
    return overview(entries, scope)


def render(
    subject: Subject,
    format_name: str,
    home: str | None = None,
    scope: Scope = USUAL,
    since: Since | None = None,
) -> bytes:
    """`home` is the reader's country; without it, the one of the settings."""
    if format_name != "csv":
        return render_outline(_outline(subject, home, scope, since or {}), format_name)
    if isinstance(subject, Comparison):
        return csv_table.changes_table(subject)
    documents = [subject] if isinstance(subject, Case) else subject
    lines = (csv_table.finding_lines(document, home, scope.contents) for document in documents)
    return csv_table.findings_header() + b"".join(lines)
