"""The parts of a file that are not in the text that was checked."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextCharFormat
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from tosguard.core.document import LeftOut
from tosguard.core.translation import tr
from tosguard.export.left_out import LEAD, TITLE, groups
from tosguard.gui.widgets.parts import STRETCH, button, column, fit_to_screen, label, row
from tosguard.gui.widgets.theme import scaled_font


class LeftOutDialog(QDialog):
    def __init__(self, parent: QWidget, parts: Sequence[LeftOut]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr(TITLE))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(self.windowTitle())
        self.text.setFont(scaled_font())
        flag = Qt.TextInteractionFlag
        self.text.setTextInteractionFlags(
            flag.TextSelectableByMouse | flag.TextSelectableByKeyboard
        )
        self._write(parts)
        close = row(STRETCH, button(tr("Close"), self.accept))
        self.setLayout(column(label(tr(LEAD)), self.text, close, margins=(20, 14, 20, 14)))
        fit_to_screen(self, 720, 520)

    def _write(self, parts: Sequence[LeftOut]) -> None:
        cursor, bold = self.text.textCursor(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        for heading, lines in groups(parts):
            cursor.insertText(f"{heading}\n", bold)
            cursor.insertText("".join(f"•  {line}\n" for line in lines) + "\n", QTextCharFormat())
        self.text.moveCursor(cursor.MoveOperation.Start)
