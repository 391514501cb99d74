"""In place of a traceback: what happened, with details that are safe to pass on."""

from __future__ import annotations

import platform

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from tosguard.core.errors import TosGuardError
from tosguard.core.faults import INTERNAL_ERROR, fault_trace
from tosguard.core.translation import tr
from tosguard.core.version import VERSION
from tosguard.gui.widgets.parts import STRETCH, button, column, fit_to_screen, label, row


def _from_background(error: BaseException) -> bool:
    """Such a fault arrives as an internal error, with its trace as a note."""
    return isinstance(error, TosGuardError) and error.code == INTERNAL_ERROR


def _details(error: BaseException) -> str:
    traces = getattr(error, "__notes__", []) if _from_background(error) else []
    system = f"{platform.system()} {platform.release()} {platform.machine()}"
    versions = f"ToSGuard {VERSION}, Python {platform.python_version()}, Qt {qVersion()}, {system}"
    return "\n".join([versions, *(traces or [fault_trace(error)])])


class FaultDialog(QDialog):
    def __init__(self, parent: QWidget, error: BaseException) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Something went wrong"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        advice = tr(
            "What it shows may be incomplete. Check the document again, and restart "
            "ToSGuard if this comes back."
        )
        if isinstance(error, TosGuardError) and not _from_background(error):
            advice = tr(error.message)
        self.message = label(advice)
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setPlainText(_details(error))
        self.details.setAccessibleName(tr("Details"))
        self._copy = button(tr("Copy the details"), self._copy_details)
        close = button(tr("Close"), self.close, "primary")
        close.setDefault(True)
        self.setLayout(
            column(
                label(tr("ToSGuard met an unexpected fault"), "heading"),
                self.message,
                label(
                    tr("These details hold no text of your documents and no file names."), "note"
                ),
                self.details,
                row(self._copy, STRETCH, close),
                margins=(20, 16, 20, 14),
            )
        )
        fit_to_screen(self, 640, 380)
        close.setFocus()

    def _copy_details(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
        self._copy.setText(tr("Copied"))


def show_fault(window: QWidget, error: BaseException) -> None:
    """A fault in painting repeats, so one dialog at a time."""
    if not any(dialog.isVisible() for dialog in window.findChildren(FaultDialog)):
        FaultDialog(window, error).open()
