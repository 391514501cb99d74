"""A list of clauses to read, such as what a new check found differently."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from tosguard.core.casework import category_for
from tosguard.core.point import page_label
from tosguard.core.rechecks import Difference
from tosguard.core.translation import tr
from tosguard.gui.widgets.clause_list import ClauseList, Row
from tosguard.gui.widgets.parts import STRETCH, button, column, fit_to_screen, row


class ListDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, rows: Sequence[Row]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.list = ClauseList(title)
        close = row(STRETCH, button(tr("Close"), self.reject))
        self.setLayout(column(self.list, close, margins=(20, 14, 20, 14)))
        fit_to_screen(self, 760, 520)
        self.list.show_rows(rows)


def _row(each: Difference) -> Row:
    name = tr(category_for(each.finding.category).name)
    parts = tr(each.label), name, each.title, page_label(each.finding.page)
    tone = "danger" if each.appeared else "muted"
    return Row(" · ".join(filter(None, parts)), each.finding.quote, tone)


def show_differences(parent: QWidget, found: Sequence[Difference]) -> None:
    ListDialog(parent, tr("What appeared and what vanished"), [*map(_row, found)]).open()
