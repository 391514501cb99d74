"""The library: search and filters above, one page of documents, and what to do with them below."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tosguard.core.errors import TosGuardError
from tosguard.core.message import Message
from tosguard.core.translation import tr, tr_n
from tosguard.gui.library.conflicts_dialog import ConflictsDialog
from tosguard.gui.library.entry_table import EntryTable
from tosguard.gui.library.filter_bar import FilterBar, read_facets
from tosguard.gui.library.selection_bar import SelectionBar
from tosguard.gui.library.task_strip import TaskStrip
from tosguard.gui.preferences import Preferences
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.file_dialogs import ask_for_file
from tosguard.gui.widgets.menus import command
from tosguard.gui.widgets.parts import button, column, label, panel, row, show_text, styled
from tosguard.jobs import library_tasks
from tosguard.library import listing
from tosguard.library.bundle import SUFFIX
from tosguard.library.database import damaged_files
from tosguard.library.listing import EVERYTHING, Entry, Filter
from tosguard.library.merging import Conflict, list_conflicts

PAGE_SIZE = 50
_ROOMY = 900  # pixels
_EMPTY = Message(
    "The library is empty. Check a contract and choose Keep in the library, drop a "
    "folder on this window, or import a colleague's export."
)
_NO_MATCH = Message("No document matches. A search finds whole words, and needs all of them.")


@dataclass(frozen=True)
class _Listed:
    wanted: Filter
    offset: int
    total: int
    entries: list[Entry]


def _listed(wanted: Filter, order: str, offset: int) -> _Listed:
    total = listing.count_entries(wanted)
    offset = max(min(offset, (total - 1) // PAGE_SIZE * PAGE_SIZE), 0)
    entries = listing.list_entries(wanted, order=order, limit=PAGE_SIZE, offset=offset)
    return _Listed(wanted, offset, total, entries)


def _set_aside() -> str:
    return " ".join(
        tr(
            "A damaged library was set aside as {path}; import it to rescue what can be read.",
            path=path,
        )
        for path in damaged_files()[-1:]
    )


class LibraryPage(QWidget):
    opened = Signal(int, str)  # a case's id, and the words that were searched for
    changed = Signal()  # documents were edited, checked again, imported or deleted
    folder_wanted = Signal()

    def __init__(self, preferences: Preferences, library: Runner, slow_work: Runner) -> None:
        super().__init__()
        self._library = library
        self._shown = _Listed(EVERYTHING, 0, 0, [])
        self._conflicts: list[Conflict] = []
        self.summary = label(tr("Library"), "title")
        self.filters, self.table, self.tasks = FilterBar(), EntryTable(), TaskStrip()
        self.selection = SelectionBar(preferences, library, slow_work, self.tasks)
        self.problem, self._empty = label(role="danger"), label(role="lead")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._resolve = button("", self._show_conflicts, "primary")
        self.position = label(role="note", wrap=False)
        self._back = button("‹", partial(self.step, -1), "quiet", tr("Previous page"))
        self._forth = button("›", partial(self.step, 1), "quiet", tr("Next page"))
        self._pager = panel(row(self._back, self.position, self._forth, gap=2))
        self._folder = button(tr("Check a folder…"), self.folder_wanted.emit)
        tools = (self._resolve, self._folder, button(tr("Import…"), self._import))
        head = row(self.summary, self._pager, *tools, gap=6)
        head.setStretch(0, 1)
        parts = (head, self.problem, self.tasks, self.filters, self.table, self._empty)
        layout = column(*parts, self.selection, margins=(20, 10, 20, 6))
        for filling in (self.table, self._empty):
            layout.setStretchFactor(filling, 1)
        self.setLayout(layout)
        for part in (self.problem, self._resolve, self._pager, self._empty, self.selection):
            part.hide()
        self.setFocusProxy(self.filters.search)
        self._connect()

    def _connect(self) -> None:
        self.filters.changed.connect(partial(self._list, 0))
        self.filters.search.returnPressed.connect(self.table.setFocus)
        self.table.itemSelectionChanged.connect(self._follow_selection)
        for source in (self.table, self.selection):
            source.opened.connect(
                lambda entry: self.opened.emit(entry.id, self._shown.wanted.words)
            )
        for signal in (self.tasks.ended, self.selection.edited):
            signal.connect(self.changed)
        command(self, tr("Search"), self.setFocus, "Ctrl+F")

    def refresh(self) -> None:
        """Read the library again. The page does so itself whenever it is shown."""
        if not self.isVisible():
            return
        self._list(self._shown.offset)
        self._library.call(read_facets, on_done=self.filters.offer, on_error=self._warn)
        self._library.call(list_conflicts, on_done=self._count_conflicts, on_error=self._warn)

    def step(self, by: int) -> None:
        self._list(self._shown.offset + by * PAGE_SIZE)

    def cancel(self) -> None:
        if self.tasks.busy:
            self.tasks.cancel()
        else:
            self.table.clearSelection()

    def _list(self, offset: int) -> None:
        read = partial(_listed, self.filters.wanted, self.filters.order.currentData(), offset)
        self._library.call(read, on_done=self._show, on_error=self._fail)

    def _show(self, listed: _Listed) -> None:
        if (listed.wanted, listed.offset) != (self._shown.wanted, self._shown.offset):
            self.table.scrollToTop()
        self._shown, last = listed, listed.offset + len(listed.entries)
        filtered = listed.wanted != EVERYTHING
        self.summary.setText(
            tr_n(listed.total, "{n} document found", "{n} documents found")
            if filtered
            else tr_n(listed.total, "{n} document in the library", "{n} documents in the library")
        )
        self.position.setText(f"{listed.offset + 1:,}–{last:,}")
        self._back.setEnabled(listed.offset > 0)
        self._forth.setEnabled(last < listed.total)
        self._pager.setVisible(listed.total > PAGE_SIZE)
        self.table.show_entries(listed.entries)
        self.table.setVisible(bool(listed.entries))
        show_text(self._empty, "" if listed.entries else tr(_NO_MATCH) if filtered else tr(_EMPTY))
        show_text(self.problem, _set_aside())
        self._follow_selection()

    def _fail(self, error: TosGuardError) -> None:
        self._show(_Listed(EVERYTHING, 0, 0, []))
        self.summary.setText(tr("Library"))
        self._empty.setText(tr("The library could not be read."))
        self._warn(error)

    def _warn(self, error: TosGuardError) -> None:
        show_text(self.problem, tr(error.message))

    def _follow_selection(self) -> None:
        self.selection.follow(self.table.selected, self._shown.wanted, self._shown.total)

    def _count_conflicts(self, conflicts: list[Conflict]) -> None:
        self._conflicts = conflicts
        self._resolve.setText(
            tr_n(len(conflicts), "Resolve {n} conflict…", "Resolve {n} conflicts…")
        )
        self._resolve.setVisible(bool(conflicts))

    def _show_conflicts(self) -> None:
        dialog = ConflictsDialog(self, self._library, self._conflicts)
        dialog.finished.connect(lambda: self.changed.emit())
        dialog.open()

    def _import(self) -> None:
        def take_in(path: Path) -> None:
            self.tasks.start(tr("Importing…"), library_tasks.take_in, path)

        kinds = tr("ToSGuard libraries") + f" (*{SUFFIX} *.sqlite3);;" + tr("All files") + " (*)"
        ask_for_file(self, tr("Import into the library"), kinds, take_in)

    def resizeEvent(self, event: QResizeEvent) -> None:
        styled(self.summary, "title" if self.width() > _ROOMY else "heading")
        self._folder.setVisible(self.width() > _ROOMY)  # the menu has it too

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
