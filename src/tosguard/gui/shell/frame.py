"""The window as it first appears: the header and the start page, ready for a paste.

The workspace loads behind it. So import little here, and in what this imports.
"""

from __future__ import annotations

from contextlib import suppress

from PySide6.QtCore import QByteArray, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QStatusBar

from tosguard.core.errors import OutputError
from tosguard.core.settings import save_setting, setting
from tosguard.gui.preferences import Preferences
from tosguard.gui.shell.header import Header, app_icon
from tosguard.gui.shell.start_page import StartPage
from tosguard.gui.widgets.parts import column, fit_to_screen, panel
from tosguard.gui.widgets.theme import apply_theme

_LOW_WINDOW = 420  # pixels


class Frame(QMainWindow):
    closing = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences(self)
        self.header, self.start, self.pages = Header(), StartPage(), QStackedWidget()
        self.header.mode.set_value(self.preferences.get("mode"))
        self.pages.addWidget(self.start)
        content = column(self.header, self.header.thorough_line, self.pages, gap=0)
        content.setStretchFactor(self.pages, 1)
        self.setCentralWidget(panel(content))
        self.setStatusBar(QStatusBar(sizeGripEnabled=False))  # keeps the room for the real one
        self.setWindowTitle("ToSGuard")
        self.setWindowIcon(app_icon())
        self.setMinimumSize(620, 320)
        geometry = (setting("window") or "").encode(errors="ignore")
        if not self.restoreGeometry(QByteArray.fromBase64(geometry)):
            fit_to_screen(self, 1360, 880)
        apply_theme(self.preferences.get("theme"))  # last, so that each widget is styled only once
        self.start.setFocus()

    def fit_thorough_line(self) -> None:
        """Where it would take needed room, the button's tooltip still has it."""
        at_start = self.pages.currentWidget() is self.start
        wanted = at_start or self.preferences.get("mode") == "thorough"
        self.header.thorough_line.setVisible(wanted and self.height() > _LOW_WINDOW)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_thorough_line()

    def closeEvent(self, event: QCloseEvent) -> None:
        with suppress(OutputError):  # not worth a message to someone who is leaving
            save_setting("window", bytes(self.saveGeometry().toBase64().data()).decode())
        self.closing.emit()
