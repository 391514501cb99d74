"""Works the real window as a person would."""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeySequence, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPushButton,
)

from tosguard.core.document import Source
from tosguard.gui import sources
from tosguard.gui.language import install_language
from tosguard.gui.open_documents import Contract
from tosguard.gui.shell.main_window import MainWindow

PATIENCE_SECONDS = 300


def wait_until(condition):
    """Unlike QTest's waits, this lets the window's background threads run."""
    for _ in range(PATIENCE_SECONDS * 50):
        loop = QEventLoop()
        QTimer.singleShot(20, loop.quit)
        loop.exec()
        if condition():
            return
    raise TimeoutError


def click(widget, point=None):
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())


def visible(parent, kind):
    QApplication.processEvents()
    return [each for each in parent.findChildren(kind) if each.isVisible()]


def press_button(parent, name):
    """Waits for it, as a person would, where an answer that is on its way brings it."""

    def buttons():
        return [b for b in visible(parent, QPushButton) if name in (b.text(), b.accessibleName())]

    if not buttons():
        wait_until(buttons)
    (found,) = buttons()
    click(found)


def words_of(label):
    rich = label.textFormat() == Qt.TextFormat.RichText
    return QTextDocumentFragment.fromHtml(label.text()).toPlainText() if rich else label.text()


def words_on(parent):
    return "\n".join(words_of(each) for each in visible(parent, QLabel))


def pick_file(parent, path):
    (dialog,) = visible(parent, QFileDialog)
    dialog.setDirectory(str(path.parent))
    dialog.findChild(QLineEdit, "fileNameEdit").setText(path.name)
    dialog.accept()


def shown(parent, kind):
    """Waits for the one dialog or menu of this kind."""
    wait_until(lambda: visible(parent, kind))
    (found,) = visible(parent, kind)
    return found


def message_on(parent):
    """Reads the message, and closes it."""
    box = shown(parent, QMessageBox)
    text = box.text()
    box.reject()
    return text


class Driver:
    def __init__(self, window):
        self.window, self.workspace = window, window.workspace
        self.documents, self.result = self.workspace.documents, self.workspace.result
        self.side, self.cards = self.result.side, self.result.cards
        self.text, self.card = self.result.contract.text, self.cards.card

    @property
    def report(self):
        return self.documents.current.report

    @property
    def page(self):
        return (
            self.workspace.casework.page(self.workspace.page_name)
            if self.workspace.page_name
            else None
        )

    def keys(self, keys):
        self.window.activateWindow()
        # Again and again: on a slow machine a "Writing the file…" box may come and go meanwhile.
        wait_until(lambda: self.window.isActiveWindow() or self.window.activateWindow())
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))

    def finish(self):
        """Then it goes on from the summary to the cards."""
        wait_until(lambda: not self.documents.busy)
        if self.side.digest.isVisible():
            self.side.show_view("findings")

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.keys("Ctrl+V")
        self.finish()

    def open(self, *paths):
        self.documents.open(sources.from_paths(map(str, paths)))
        self.finish()

    def show(self, report, path=None):
        """A report that the test has put together, as if it had just been checked."""
        source = Source(report.source, path, None if path else report.text.encode())
        contract = Contract(source, report=report, options=self.window.preferences.options())
        self.documents.contracts.append(contract)
        self.documents.show(contract)
        QApplication.processEvents()

    def settle(self):
        """Until the library has done what it was asked, and whatever that led to."""
        for _ in range(2):
            done = []
            self.workspace.library.call(list, on_done=done.append, on_error=done.append)
            wait_until(done.__len__)

    def show_library(self):
        self.keys("Ctrl+Shift+L")
        self.settle()
        return self.workspace.casework.library

    def open_saved(self, case):
        self.workspace.review.sync.open(case.id)
        self.settle()

    def closed_cards(self):
        QApplication.processEvents()
        return list(self.cards.list.closed_cards.values())

    def highlighted(self):
        return [selection.cursor.selectedText() for selection in self.text.extraSelections()]

    def choose(self, menu_title, entry):
        """From a submenu of the main menu."""
        menu = next(
            m for m in self.window.findChildren(QMenu) if m.title().replace("&", "") == menu_title
        )
        next(a for a in menu.actions() if a.text().replace("&", "") == entry).trigger()


@contextmanager
def driving(size=(1366, 700)):
    window = MainWindow()
    if size:
        window.resize(*size)
    window.show()
    try:
        yield Driver(window)
    finally:
        if not window.close():  # it asks first, as a file is still being written
            window.closing.emit()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.clipboard().clear()


@contextmanager
def driving_in(language, size):
    install_language(language)
    try:
        with driving(size) as app:
            yield app
    finally:
        install_language("en")
