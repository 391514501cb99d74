"""The same wording in the library's other contracts."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from tosguard.core.casework import ReviewedFinding
from tosguard.core.message import Message
from tosguard.core.point import page_label
from tosguard.core.translation import tr, tr_n
from tosguard.gui.library.folders.counts import category_name
from tosguard.gui.result.passage_quote import quoted
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.clause_list import ClauseList, Row
from tosguard.gui.widgets.parts import STRETCH, button, column, fit_to_screen, label, row, shortened
from tosguard.jobs import library_tasks
from tosguard.library.similar import SimilarClause

_NONE = Message(
    "No other contract in the library has this wording. It may say the same in other words."
)


def _row(clause: SimilarClause) -> Row:
    page = page_label(clause.page)
    standing = ", ".join(map(category_name, clause.categories)) or tr("No finding")
    parts = (
        tr("{likeness:.0%} alike", likeness=clause.likeness),
        clause.company,
        shortened(clause.title, 50),
        page,
    )
    return Row(" · ".join(filter(None, (*parts, standing))), clause.quote)


class SimilarDialog(QDialog):
    opened = Signal(int, int, int)  # a case's id, and the start and end of its clause

    def __init__(
        self, parent: QWidget, slow_work: Runner, each: ReviewedFinding, case_id: int | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Similar clauses"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._found: Sequence[SimilarClause] = ()
        self.summary = label(tr("Looking through the library…"), "strong")
        self.list = ClauseList(tr("Similar clauses"))
        self.list.chosen.connect(self._open)
        quote = label(shortened(quoted(each), 300), "quote")
        close = row(STRETCH, button(tr("Close"), self.reject))
        self.setLayout(column(quote, self.summary, self.list, close, margins=(20, 14, 20, 14)))
        fit_to_screen(self, 760, 520)
        job = slow_work.start(
            library_tasks.similar,
            each.quote,
            case_id,
            on_done=self._show,
            on_error=lambda error: self.summary.setText(tr(error.message)),
        )
        self.finished.connect(lambda: job.cancel())

    def _show(self, found: Sequence[SimilarClause]) -> None:
        self._found = found
        contracts = len({clause.case_id for clause in found})
        among = tr_n(contracts, "in {n} other contract", "in {n} other contracts")
        clauses = tr_n(len(found), "{n} clause", "{n} clauses")
        hint = tr("{clauses} {among}. Click one to read it in place.", clauses=clauses, among=among)
        self.summary.setText(hint if found else tr(_NONE))
        self.list.show_rows([*map(_row, found)])

    def _open(self, number: int) -> None:
        clause = self._found[number]
        self.accept()
        self.opened.emit(clause.case_id, clause.start, clause.end)
