"""A folder, or any documents of the library, as a heat map with the clauses beside it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QSplitter, QWidget

from tosguard.core.errors import TosGuardError
from tosguard.core.message import Message
from tosguard.core.translation import tr, tr_each, tr_n
from tosguard.gui.library.folders import counts
from tosguard.gui.library.folders.cell_clauses import CellClauses
from tosguard.gui.library.folders.heat_map import HeatMap
from tosguard.gui.library.folders.queue_panel import QueuePanel
from tosguard.gui.preferences import Preferences
from tosguard.gui.runner import Runner
from tosguard.gui.saving import file_stem
from tosguard.gui.widgets.file_dialogs import ask_for_folder
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    column,
    label,
    literal,
    panel,
    row,
    scrolling,
    shortened,
    turn,
)
from tosguard.gui.widgets.report_button import ReportButton
from tosguard.gui.widgets.switch import Switch
from tosguard.jobs import folder_tasks
from tosguard.jobs.folder_tasks import Selection, Survey
from tosguard.kinds.registry import ALWAYS, legal_notice

_GROUPINGS: dict[str, str] = {
    Message("Company"): Message("By company"),
    Message("Document"): Message("By document"),
}
_ROOMY = 900  # pixels; in less, the clauses go below the map
_LEAST_LINES = 16  # of the map, and of the clauses; a lower window scrolls
_WHOLE_LIBRARY = Message("The whole library")
_INVITATION = Message(
    "Drop a folder of contracts on this window. Each is checked and kept in the library "
    "on this computer."
)
_ON_THE_WAY = Message("Each contract appears here as soon as it is checked.")
_KEY = Message(
    "Findings that nobody has dismissed; a longer contract tends to have more. ⚠, + and "
    "? mean that the check was not reliable, and – that there was no search."
)


class FolderPage(QWidget):
    opened = Signal(int, int, int)  # a case's id, and the start and end of a clause; 0, 0 for none
    library_changed = Signal()  # the queue has saved a document
    said = Signal(str)  # for the status bar

    def __init__(self, preferences: Preferences, slow_work: Runner) -> None:
        """`slow_work` reads the library and writes reports; the queue has a worker of its own."""
        super().__init__()
        self.survey: Survey | None = None
        self._preferences, self._slow_work = preferences, slow_work
        self._selection: Selection | None = None
        self._reading = self._stale = False
        self.summary = label(tr("Reading the library…"), "heading")
        self.basis = label(role="strong")
        self._which = button("", None, "link", tr("Choose the documents to show"))
        self._which.setMenu(QMenu(self))
        self.grouping = Switch(tr("Rows"), tr_each(_GROUPINGS))
        self.grouping.picked.connect(self._group)
        self._another = button(tr("Check a folder…"), self.choose_folder)
        self.save = ReportButton(slow_work, self.said.emit)
        self.queue = QueuePanel()
        self.queue.began.connect(lambda batch_id: self._select(Selection(batch_id)))
        self.queue.advanced.connect(self.refresh)
        self.queue.advanced.connect(self.library_changed)
        self.map, self.clauses = HeatMap(), CellClauses(slow_work)
        self.map.moved.connect(lambda: self.clauses.show_cell(self.map.current))
        self.map.entered.connect(self.clauses.setFocus)
        self.clauses.opened.connect(self.opened)
        self._lay_out()

    def _lay_out(self) -> None:
        self._invitation = label(tr(_INVITATION), "lead")
        self._invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty = panel(column(self._invitation, margins=(40, 0, 40, 0)), "card")
        self._sides = QSplitter(
            Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=12
        )
        key = label(f"{tr(_KEY)} {legal_notice([ALWAYS])}", "note")
        self._sides.addWidget(panel(column(self.map, key, gap=4)))
        self._sides.addWidget(self.clauses)
        self._sides.setSizes([7950, 2050])
        self._sides.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        shown = row(self._which, STRETCH, self.grouping)
        self._tools = row(shown, row(self._another, self.save))
        parts = (self._tools, self.summary, self.basis, self.queue, self._empty, self._sides)
        layout = column(*parts, gap=6, margins=(20, 8, 20, 6))
        layout.setStretchFactor(self._empty, 1)
        layout.setStretchFactor(self._sides, 1)
        area = scrolling(layout)
        self.map.entered.connect(lambda: area.ensureWidgetVisible(self.clauses))
        self.setLayout(column(area))
        for part in (self._sides, self.grouping, self.save, self.basis):
            part.hide()

    def check(self, paths: Sequence[str]) -> None:
        """Check folders, or several files, and keep each document in the library."""
        self.queue.check(paths, self._preferences.options())

    def choose_folder(self) -> None:
        ask_for_folder(self, tr("Check a folder"), lambda folder: self.check([str(folder)]))

    def show_cases(self, case_ids: Iterable[int]) -> None:
        self._select(Selection(case_ids=frozenset(case_ids)))

    def cancel(self) -> None:
        self.queue.cancel()

    def refresh(self) -> None:
        """Read the library again. The page does so itself whenever it is shown."""
        self._stale = self._reading
        if not self._reading:
            self._reading = True
            done = partial(self._surveyed, self._selection)
            self._slow_work.start(folder_tasks.survey, self._selection, on_done=done, on_error=done)

    def _select(self, selection: Selection) -> None:
        self._selection = selection
        self.refresh()

    def _surveyed(self, selection: Selection | None, result: Survey | TosGuardError) -> None:
        self._reading = False
        if self._stale:
            self.refresh()
        if isinstance(result, TosGuardError):
            self.summary.setText(tr(result.message))
        elif selection == self._selection:
            self._show(result)

    def _show(self, survey: Survey) -> None:
        self.survey, filled, was_empty = survey, bool(survey.entries), self._sides.isHidden()
        chosen = self._selection and self._selection.case_ids is not None
        name = (
            survey.batch.name
            if survey.batch
            else tr("Chosen documents")
            if chosen
            else tr(_WHOLE_LIBRARY)
        )
        self._which.setText(tr("Showing: {name} ▾", name=literal(shortened(name, 30))))
        self._offer_folders(survey)
        self.summary.setText(counts.summary(survey))
        self.basis.setText(counts.basis(survey))
        self.basis.setVisible(bool(self.basis.text()))
        self.queue.show_survey(survey)
        self._invitation.setText(tr(_ON_THE_WAY) if self.queue.busy else tr(_INVITATION))
        self._empty.setVisible(not filled)
        for part in (self._sides, self.grouping, self.save):
            part.setVisible(filled)
        paths = [file.source.path for file in survey.files if file.source.path]
        self.save.offer(folder_tasks.render_survey, survey, f"{file_stem(name)} - overview", paths)
        self._group(self.grouping.value)
        if was_empty and self.isVisible() and not self.queue.busy:
            (self.map if filled else self._another).setFocus()

    def _offer_folders(self, survey: Survey) -> None:
        folders = self._which.menu()
        if folders.isVisible():
            return
        folders.clear()
        for batch in survey.batches:
            state = " " + tr_n(batch.waiting, "({n} still to check)") if batch.waiting else ""
            name = literal(shortened(batch.name, 60)) + state
            folders.addAction(name, partial(self._select, Selection(batch.id)))
        folders.addAction(tr(_WHOLE_LIBRARY), partial(self._select, Selection()))

    def _group(self, grouping: str) -> None:
        self.grouping.set_value(grouping)
        entries = self.survey.entries if self.survey else []
        self.map.show_lines(counts.lines_of(entries, grouping == "Company"), tr(grouping))

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() > _ROOMY
        turn(self._tools, across=roomy)
        way = Qt.Orientation.Horizontal if roomy else Qt.Orientation.Vertical
        if way != self._sides.orientation():
            self._sides.setOrientation(way)
            self._sides.setSizes([7950, 2050] if roomy else [5500, 4500])
        least = _LEAST_LINES * self.summary.fontMetrics().height()
        self._sides.setMinimumHeight(least if roomy else 2 * least)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
