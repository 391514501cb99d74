"""A form for notes, which a slip onto Esc must not lose."""

from __future__ import annotations

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from tosguard.core.translation import tr
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import confirm


class CarefulForm(Form):
    def reject(self) -> None:
        lines, notes = self.findChildren(QLineEdit), self.findChildren(QPlainTextEdit)
        if any(e.isModified() for e in lines) or any(e.document().isModified() for e in notes):
            question = tr("What you have typed is not saved. Discard it?")
            confirm(self, question, tr("Discard"), lambda: self.done(self.DialogCode.Rejected))
        else:
            super().reject()
