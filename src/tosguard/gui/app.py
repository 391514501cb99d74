"""Opens the window, or hands the files to the one that is open."""

from __future__ import annotations

import signal
import sys
from functools import partial

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tosguard.core.settings import setting
from tosguard.core.version import VERSION
from tosguard.gui.language import SETTING, install_language, language_for
from tosguard.gui.shell.main_window import MainWindow
from tosguard.gui.shell.single_instance import SingleInstance


class _Application(QApplication):
    files_arrived = Signal(list)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():  # how macOS says "Open with"
            self.files_arrived.emit([event.file()])
        return super().event(event)


def _arguments_for_qt(files: list[str]) -> list[str]:
    """macOS repeats the command line's files as events; Qt drops those among its arguments."""
    style = ("-style", "Fusion")  # the only one that takes every colour on every system
    # Qt would take a dash for an option, and crashes on a name that is not Unicode.
    plain = (name for name in files if name.isprintable() and not name.startswith("-"))
    return [*sys.argv[:1], *style, *plain]


def _show_fault(window: MainWindow, kind: object, error: BaseException, trace: object) -> None:
    from tosguard.gui.widgets.fault_dialog import show_fault

    show_fault(window, error)


def _offer_kit_model(window: MainWindow) -> None:
    from tosguard.gui.models.kit_offer import offer_kit_model

    offer_kit_model(window)


def run(files: list[str]) -> int:
    app = QApplication.instance() or _Application(_arguments_for_qt(files))
    app.setApplicationName("ToSGuard")
    app.setApplicationVersion(VERSION)
    QApplication.setDesktopFileName("org.tosguard.ToSGuard")  # for its icon under Wayland
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would hold Ctrl+C back
    instance = SingleInstance()
    if instance.hand_over(files):
        return 0
    try:
        install_language(language_for(setting(SETTING)))
        window = MainWindow()
        sys.excepthook = partial(_show_fault, window)
        instance.files_arrived.connect(window.come_forward)
        if isinstance(app, _Application):
            app.files_arrived.connect(window.come_forward)
        window.completed.connect(instance.listen)
        window.completed.connect(partial(_offer_kit_model, window))
        window.closing.connect(instance.close)
        window.show()
        if files:
            window.come_forward(files)
        return app.exec()
    finally:
        instance.close()
