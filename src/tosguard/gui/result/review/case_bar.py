"""Under the summary of a contract that is in the library: whose it is, and how far its review."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from tosguard.core.report import categories_of
from tosguard.core.translation import tr
from tosguard.export.letter import addressees
from tosguard.gui.open_documents import Contract
from tosguard.gui.result.review.verdicts import review_progress
from tosguard.gui.widgets.parts import OneLineNote, button, label, row, show_text, styled, tooltip

_ROOMY = 900  # pixels; in less, the links are left to the menu


class CaseBar(QFrame):
    wanted = Signal(str)  # the name of a review command

    def __init__(self) -> None:
        super().__init__()
        styled(self, "verdict")
        self.progress = label(role="strong", wrap=False)
        self.record = OneLineNote()
        self._has_letter = False
        self._links = {
            name: button(text, partial(self.wanted.emit, name), "link", hint)
            for name, text, hint in (
                ("undo", tr("Undo"), tr("Undo the last review (Ctrl+Z)")),
                ("details", tr("Details…"), tr("Title, company, tags and notes (F2)")),
                ("letter", tr("Draft a letter…"), tr("Draft a letter (Ctrl+E)")),
            )
        }
        layout = row(self.progress, self.record, *self._links.values(), margins=(12, 1, 4, 1))
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_contract(self, contract: Contract) -> None:
        case = contract.shown
        show_text(
            self.progress,
            review_progress(case) if categories_of(case.report) or case.reviews else "",
        )
        self._has_letter = bool(addressees(case))
        standing = (
            tr("In the library") if contract.kept else tr("This check is not in the library yet")
        )
        checked = tr("checked {date}", date=f"{case.checked.astimezone():%Y-%m-%d}")
        parts = (standing, case.company, case.title, checked, ", ".join(case.tags))
        self.record.setText(" · ".join(filter(None, parts)))
        self.record.setToolTip(tooltip(f"{self.record.text()}\n{case.notes}".strip()))
        self._links["undo"].setVisible(bool(contract.reviewer and contract.reviewer.can_undo))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._links["details"].setVisible(self.width() > _ROOMY)
        self._links["letter"].setVisible(self.width() > _ROOMY and self._has_letter)
