"""Under the summary of a contract that is in the library: whose it is, and how far its review."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from tosguard.core import rechecks
from tosguard.core.casework import day
from tosguard.core.translation import tr
from tosguard.export.letter import addressees
from tosguard.gui.open_documents import Contract
from tosguard.gui.result.review.verdicts import review_progress
from tosguard.gui.saving import file_name
from tosguard.gui.widgets.parts import (
    OneLineNote,
    button,
    column,
    label,
    panel,
    row,
    shortened,
    show_text,
    styled,
    tooltip,
)

_ROOMY = 900  # pixels; in less, the links are left to the menu


def _news(contract: Contract) -> tuple[str, tuple[str, ...]]:
    """With the commands that go with it."""
    case = contract.shown
    if contract.differences:
        return tr(rechecks.in_words(contract.differences)), ("differences",)
    if case.superseded_by:
        return tr("A newer version supersedes this one, so it is not counted."), ()
    if case.supersedes:
        return tr("This version supersedes an older one."), ("changes",)
    if older := contract.last_version:
        name = file_name(older.source)
        question = tr(
            "Is this a new version of “{title}” ({file}, checked {date})?",
            title=shortened(older.title, 60),
            file=shortened(name, 60),
            date=day(older.checked),
        )
        return question, ("supersede", "unrelated")
    return "", ()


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
        self.news = label()
        self._answers = {
            name: button(text, partial(self.wanted.emit, name), role)
            for name, text, role in (
                ("supersede", tr("Yes, carry the reviews over"), "small"),
                ("unrelated", tr("No"), "link"),
                ("differences", tr("Show them…"), "link"),
                ("changes", tr("What changed?"), "link"),
            )
        }
        news = row(self.news, *self._answers.values(), margins=(12, 0, 4, 3))
        news.setStretch(0, 1)
        self._news_row = panel(news)
        self.setLayout(column(layout, self._news_row, gap=0))

    def show_contract(self, contract: Contract) -> None:
        case = contract.shown
        show_text(self.progress, review_progress(case))
        self._has_letter = bool(addressees(case))
        standing = (
            tr("In the library") if contract.kept else tr("This check is not in the library yet")
        )
        checked = tr("checked {date}", date=f"{case.checked.astimezone():%Y-%m-%d}")
        parts = (standing, case.company, case.title, checked, ", ".join(case.tags))
        self.record.setText(" · ".join(filter(None, parts)))
        self.record.setToolTip(tooltip(f"{self.record.text()}\n{case.notes}".strip()))
        self._links["undo"].setVisible(bool(contract.reviewer and contract.reviewer.can_undo))
        words, answers = _news(contract)
        self.news.setText(words)
        self._news_row.setVisible(bool(words))
        for name, each in self._answers.items():
            each.setVisible(name in answers)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._links["details"].setVisible(self.width() > _ROOMY)
        self._links["letter"].setVisible(self.width() > _ROOMY and self._has_letter)
