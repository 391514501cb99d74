"""Works one page of the window on its own."""

from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, QSettings, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from support.window_driver import pick_file, wait_until
from tosguard.gui.preferences import Preferences
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.parts import column
from tosguard.gui.widgets.theme import apply_theme


@contextmanager
def mounted(make_page, scratch):
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(scratch))
    apply_theme("light")
    window = QWidget()
    page = make_page(Preferences(window), Runner(window))
    window.setLayout(column(page))
    window.resize(1366, 660)
    window.show()
    try:
        yield page
    finally:
        for runner in window.findChildren(Runner):
            runner.close()
        window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def drop_files(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QCoreApplication.sendEvent(
            widget, kind(QPoint(5, 5), Qt.DropAction.CopyAction, data, *keys)
        )


def save_report(page, entry, path):
    next(action for action in page.save.menu().actions() if action.text() == entry).trigger()
    pick_file(page, path)
    wait_until(path.exists)
    return path.read_bytes()
