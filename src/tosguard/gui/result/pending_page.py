"""A contract that has no report yet: it is being checked, needs a password, or failed."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tosguard.core.errors import ModelError
from tosguard.core.message import Message
from tosguard.core.translation import tr
from tosguard.gui.open_documents import Contract, OpenDocuments
from tosguard.gui.sources import shown_name
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    centred,
    column,
    label,
    panel,
    row,
    shortened,
    show_text,
)
from tosguard.gui.widgets.progress_strip import ProgressStrip

PASSWORD_REQUESTS = {
    "password_needed": Message("This PDF is locked. Type its password, which will not be stored."),
    "wrong_password": Message("That password did not open it. Check it and try again."),
}


class PendingPage(QWidget):
    models_wanted = Signal()

    def __init__(self, documents: OpenDocuments) -> None:
        super().__init__()
        self._documents = documents
        self._name = label(role="caption")
        self._title = label(role="title")
        self.message = label()
        self._progress = ProgressStrip(documents.cancel)
        documents.progressed.connect(self._progress.set_progress)
        self.password = QLineEdit()
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        self.password.setAccessibleName(tr("Password"))
        self.password.setPlaceholderText(tr("Password"))
        self.password.returnPressed.connect(self._retry)
        self._again = button("", self._retry, "primary")
        self._models = button(tr("Models…"), self.models_wanted.emit)
        other = button(tr("Choose another contract"), self._give_up)
        self._actions = panel(row(self._again, self._models, other, STRETCH))
        parts = (self._name, self._title, self.message, self._progress, self.password)
        card = panel(column(*parts, self._actions, gap=12, margins=(28, 22, 28, 24)), "card")
        self.setLayout(column(STRETCH, centred(card, 620), STRETCH))

    def show_contract(self, contract: Contract) -> None:
        problem = contract.problem
        request = tr(PASSWORD_REQUESTS.get(problem.code, "")) if problem else ""
        self._name.setText(shortened(shown_name(contract.source.name), 80))
        self._title.setText(
            tr("Password needed")
            if request
            else tr("This was not checked")
            if problem
            else tr("Checking…")
        )
        show_text(self.message, request or (tr(problem.message) if problem else ""))
        self._progress.setVisible(not problem)
        self._actions.setVisible(bool(problem))
        self._models.setVisible(isinstance(problem, ModelError))
        self._again.setText(tr("Unlock") if request else tr("Try again"))
        self._again.setAccessibleDescription(self.message.text())
        self.password.setVisible(bool(request))
        self.password.clear()
        (self.password if request else self._again if problem else self._progress).setFocus()

    def _retry(self) -> None:
        if self.password.isVisible():
            self._documents.unlock(self.password.text())
        else:
            self._documents.check()

    def _give_up(self) -> None:
        if self._documents.current:
            self._documents.close(self._documents.current)
        self._documents.show(None)
