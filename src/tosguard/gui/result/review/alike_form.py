"""Asks which alike clauses of the other contracts get a card's decision."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from tosguard.core.casework import DECISIONS
from tosguard.core.point import Point, page_label
from tosguard.core.translation import tr
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    column,
    fit_to_screen,
    label,
    panel,
    row,
    shortened,
    show_text,
)
from tosguard.library.similar import Alike, SimilarClause

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


def _words(clause: SimilarClause) -> str:
    """The whole clause, since one word can turn it round."""
    undecided = tr(DECISIONS[None]) if clause.categories else tr("No finding")
    parts = (
        tr("{likeness:.0%} alike", likeness=clause.likeness),
        clause.company,
        shortened(clause.title, 50),
        page_label(clause.page),
        ", ".join(tr(DECISIONS[each]) for each in clause.verdicts) or undecided,
    )
    return f"{' · '.join(filter(None, parts))}\n“{' '.join(clause.quote.split())}”"


class AlikeForm(Form):
    def __init__(self, parent: QWidget, point: Point, found: Sequence[Alike]) -> None:
        clauses = QListWidget()
        clauses.setWordWrap(True)
        clauses.setSpacing(4)
        clauses.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        clauses.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._items = [QListWidgetItem(_words(clause), clauses) for clause, _ in found]
        quote = shortened(" ".join(each.quote for each in point.quotes), 400)
        tick_all = button(tr("Tick all"), lambda: self._tick(_TICKED), "link")
        above = column(
            label(quote, "quote"), label(point.decision, "strong"), row(tick_all, STRETCH)
        )
        super().__init__(
            parent,
            tr("Apply to alike clauses"),
            {tr("Tick those that get the same decision. Read each: one word can differ."): clauses},
            panel(above),
            tr("Apply"),
        )
        self.clauses, self._found = clauses, found
        self._tick(_UNTICKED)
        fit_to_screen(self, 760, 560)
        clauses.setFocus()
        clauses.setCurrentRow(0)
        self.submitted.connect(self._submit)

    @property
    def chosen(self) -> list[Alike]:
        pairs = zip(self._found, self._items, strict=True)
        return [each for each, item in pairs if item.checkState() == _TICKED]

    def _tick(self, state: Qt.CheckState) -> None:
        for item in self._items:
            item.setCheckState(state)

    def _submit(self) -> None:
        if self.chosen:
            self.accept()
        else:
            show_text(self.problem, tr("Tick at least one clause."))
