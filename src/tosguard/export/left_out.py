"""The parts of a file that are not in the text that was checked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tosguard.core import document
from tosguard.core.document import LeftOut
from tosguard.core.message import Message
from tosguard.core.report import Report, document_of
from tosguard.core.translation import tr
from tosguard.core.wording import page_list
from tosguard.export.blocks import Heading, Outline, Paragraph, outline_of
from tosguard.export.contents import file_name

TITLE = Message("What was left out")
LEAD = Message(
    "These parts of the file were not checked. If one belongs to the contract, copy its text "
    "and check that too."
)
# The likeliest to hold terms come first.
_REASONS = {
    document.ATTACHMENT: Message("Attachments that were not read"),
    document.EMBEDDED: Message("Embedded files and frames that were not read"),
    document.PICTURE: Message("Pictures that were not read"),
    document.HIDDEN: Message("Hidden text"),
    document.COMMENT: Message("Comments"),
    document.STRUCK: Message("Words that are struck out"),
    document.FURNITURE: Message("Menus, banners, running titles and the like"),
}


def _line(part: LeftOut) -> str:
    words = (tr(page_list([part.page])) if part.page else "", part.name, part.text)
    return " · ".join(filter(None, words)) or tr("See the original file.")


def groups(parts: Sequence[LeftOut]) -> Iterator[tuple[str, list[str]]]:
    """A heading for each reason, with a line for each part."""
    for kind in dict.fromkeys((*_REASONS, *(part.kind for part in parts))):
        if lines := [_line(part) for part in parts if part.kind == kind]:
            yield f"{tr(_REASONS.get(kind, kind))} ({len(lines)})", lines


def left_out_outline(report: Report) -> Outline:
    parts = document_of(report).left_out
    blocks: list[Heading | Paragraph] = [
        Paragraph(tr(LEAD if parts else Message("No part of this file is listed as left out.")))
    ]
    for heading, lines in groups(parts):
        blocks += [Heading(heading), *map(Paragraph, lines)]
    return outline_of(tr(TITLE), f"{tr(TITLE)}: {file_name(report.source)}", *blocks)
