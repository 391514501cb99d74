"""Editing a saved document's title, company, tags and notes."""

from __future__ import annotations

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from tosguard.core.casework import Case
from tosguard.core.translation import tr
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.careful_form import CarefulForm
from tosguard.gui.widgets.parts import fit_to_screen
from tosguard.gui.widgets.theme import scaled_font
from tosguard.library.cases import edit_case
from tosguard.library.listing import Entry


class DetailsForm(CarefulForm):
    def __init__(self, parent: QWidget, library: Runner, case: Case | Entry) -> None:
        self.title, self.company = QLineEdit(case.title), QLineEdit(case.company)
        self.tags = QLineEdit(", ".join(case.tags))
        self.notes = QPlainTextEdit(case.notes, tabChangesFocus=True)
        self.notes.setFont(scaled_font())
        fields: dict[str, QWidget] = {
            tr("Title"): self.title,
            tr("Company"): self.company,
            tr("Tags, with commas between them"): self.tags,
            tr("Notes"): self.notes,
        }
        super().__init__(parent, tr("Details"), fields)
        self._library, self._case_id, self._before = library, case.id, self._values()
        self.submitted.connect(self._save)
        fit_to_screen(self, 540, 400)

    def _values(self) -> dict[str, Any]:
        return {
            "title": self.title.text(),
            "company": self.company.text(),
            "tags": self.tags.text().split(","),
            "notes": self.notes.toPlainText(),
        }

    def _save(self) -> None:
        """Only what was changed here: another program may have edited the rest meanwhile."""
        assert self._case_id
        changes = {k: value for k, value in self._values().items() if value != self._before[k]}
        self._library.call(
            partial(edit_case, self._case_id, **changes),
            on_done=lambda _: self.accept(),
            on_error=self.refuse,
            while_alive=self,
        )
