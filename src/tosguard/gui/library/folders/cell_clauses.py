"""The clauses behind one cell of the heat map."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tosguard.core.casework import ReviewedFinding
from tosguard.core.errors import TosGuardError
from tosguard.core.message import Message
from tosguard.core.point import page_label
from tosguard.core.translation import tr, tr_n
from tosguard.gui.library.folders.counts import Line, category_name
from tosguard.gui.runner import Runner
from tosguard.gui.saving import file_name
from tosguard.gui.widgets.clause_list import ClauseList, Row
from tosguard.gui.widgets.parts import column, label, shortened
from tosguard.jobs import folder_tasks
from tosguard.jobs.folder_tasks import CaseClauses

Cell = tuple[Line, str | None]
_UNFLAGGED = Message("Nothing stands here, which does not prove that the contract is fair.")
_NOT_SEARCHED = Message(
    "This was not looked for. To look for it, check the document again as terms."
)


def _row(finding: ReviewedFinding, category: str | None, source: str) -> Row:
    """The caption has little room, so it leaves out what the cell already says."""
    kind = "" if category else category_name(finding.category)
    standing = tr("Confirmed") if finding.confirmed else tr("Not reviewed")
    parts = (kind, file_name(source), page_label(finding.page), standing)
    tone = "verdict" if finding.confirmed else "muted"
    return Row(" · ".join(filter(None, parts)), finding.quote, tone)


class CellClauses(QWidget):
    opened = Signal(int, int, int)  # a case's id, and the start and end of a clause; 0, 0 for none

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self._wanted: Cell | None = None
        self._loading = False
        self._places: list[tuple[int, int, int]] = []
        self.title, self.note = label(role="strong"), label(role="note")
        self.list = ClauseList(tr("Clauses of the chosen cell"))
        self.list.chosen.connect(lambda number: self.opened.emit(*self._places[number]))
        self.setLayout(column(self.title, self.note, self.list, gap=3))
        self.setFocusProxy(self.list)

    def show_cell(self, cell: Cell | None) -> None:
        if cell != self._wanted:
            self.list.show_rows([])
        self._wanted = cell
        if cell:
            line, category = cell
            kind = category_name(category) if category else tr("All categories")
            self.title.setText(f"{shortened(line.name, 60)} · {kind}")
            self._load(cell)

    def _load(self, cell: Cell) -> None:
        """One at a time: the cells that an arrow key only passes over are never read."""
        if not self._loading:
            self._loading, done = True, partial(self._loaded, cell)
            arguments = cell[0].case_ids, cell[1]
            self._runner.start(folder_tasks.clauses_in, *arguments, on_done=done, on_error=done)

    def _loaded(self, cell: Cell, result: Sequence[CaseClauses] | TosGuardError) -> None:
        self._loading = False
        if cell is not self._wanted:
            self.show_cell(self._wanted)
        elif isinstance(result, TosGuardError):
            self.note.setText(tr(result.message))
        else:
            self._show(*cell, result)

    def _show(self, line: Line, category: str | None, cases: Sequence[CaseClauses]) -> None:
        rows = [
            (
                Row(
                    tr("⚠ Warning · {title}", title=case.title),
                    tr(warning.message),
                    "danger",
                ),
                (case.case_id, 0, 0),
            )
            for case in cases
            for warning in case.warnings
        ]
        found = [
            (
                _row(each, category, case.source if cases[1:] else ""),
                (case.case_id, each.start, each.end),
            )
            for case in cases
            for each in case.findings
        ]
        hint = tr_n(
            len(found),
            "{n} finding. Click one, or press Enter, to read it in place.",
            "{n} findings. Click one, or press Enter, to read it in place.",
        )
        nothing = tr("No verdict: see the warning.") if rows else tr(_UNFLAGGED)
        unsought = line.figure(category) == "–"
        self.note.setText(hint if found else tr(_NOT_SEARCHED) if unsought else nothing)
        rows += found
        rows += [(Row(tr(entry.result), entry.title), (entry.id, 0, 0)) for entry in line.others]
        rows = rows or [(Row(tr("Open the document"), c.title), (c.case_id, 0, 0)) for c in cases]
        self._places = [place for _, place in rows]
        if (shown := [row for row, _ in rows]) != self.list.rows:
            self.list.show_rows(shown)
