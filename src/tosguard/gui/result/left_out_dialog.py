"""The parts of a file that are not in the text that was checked."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextCharFormat
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from tosguard.core import document
from tosguard.core.document import LeftOut
from tosguard.core.point import page_label
from tosguard.core.translation import tr, tr_noop
from tosguard.gui.widgets.parts import STRETCH, button, column, fit_to_screen, label, row
from tosguard.gui.widgets.theme import scaled_font

# The likeliest to hold terms come first.
_REASONS = {
    document.ATTACHMENT: tr_noop("Attachments that were not read"),
    document.EMBEDDED: tr_noop("Embedded files and frames that were not read"),
    document.PICTURE: tr_noop("Pictures that were not read"),
    document.HIDDEN: tr_noop("Hidden text"),
    document.COMMENT: tr_noop("Comments"),
    document.STRUCK: tr_noop("Words that are struck out"),
    document.FURNITURE: tr_noop("Menus, banners, running titles and the like"),
}
_LEAD = tr_noop(
    "These parts of the file were not checked. If one belongs to the contract, copy its text "
    "and check that too."
)


def _line(part: LeftOut) -> str:
    words = (page_label(part.page), part.name, part.text)
    return " · ".join(filter(None, words)) or tr("See the original file.")


class LeftOutDialog(QDialog):
    def __init__(self, parent: QWidget, parts: Sequence[LeftOut]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("What was left out"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(self.windowTitle())
        self.text.setFont(scaled_font())
        flag = Qt.TextInteractionFlag
        self.text.setTextInteractionFlags(
            flag.TextSelectableByMouse | flag.TextSelectableByKeyboard
        )
        self._write(sorted(parts, key=lambda part: list(_REASONS).index(part.kind)))
        close = row(STRETCH, button(tr("Close"), self.accept))
        self.setLayout(column(label(tr(_LEAD)), self.text, close, margins=(20, 14, 20, 14)))
        fit_to_screen(self, 720, 520)

    def _write(self, parts: Sequence[LeftOut]) -> None:
        cursor, bold = self.text.textCursor(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        for reason, group in groupby(parts, lambda part: part.kind):
            lines = [f"•  {_line(part)}\n" for part in group]
            cursor.insertText(f"{tr(_REASONS[reason])} ({len(lines)})\n", bold)
            cursor.insertText("".join(lines) + "\n", QTextCharFormat())
        self.text.moveCursor(cursor.MoveOperation.Start)
