"""The pages for casework. Each is loaded when it is first wanted, and then keeps its state."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tosguard.core.report import Report
from tosguard.gui.preferences import Preferences
from tosguard.gui.runner import Runner

if TYPE_CHECKING:
    from tosguard.gui.comparing.page import ComparePage
    from tosguard.gui.library.folders.page import FolderPage
    from tosguard.gui.library.page import LibraryPage


class CaseworkPages(QObject):
    entered = Signal(str)  # "library", "folder" or "comparison"
    said = Signal(str)
    models_wanted = Signal()
    library_changed = Signal()
    clause_opened = Signal(int, int, int)  # a case's id, and the start and end of a clause
    match_opened = Signal(int, str)  # a case's id, and the words that were searched for

    def __init__(
        self,
        parent: QObject,
        preferences: Preferences,
        checks: Runner,
        library: Runner,
        slow_work: Runner,
    ) -> None:
        super().__init__(parent)
        self._preferences, self._checks, self._library, self._slow_work = (
            preferences,
            checks,
            library,
            slow_work,
        )

    @cached_property
    def library(self) -> LibraryPage:
        from tosguard.gui.library.page import LibraryPage

        page = LibraryPage(self._preferences, self._library, self._slow_work)
        page.opened.connect(self.match_opened)
        page.changed.connect(self.library_changed)
        page.folder_wanted.connect(self.choose_folder)
        page.selection.said.connect(self.said)
        page.selection.compared.connect(self.compare)
        page.selection.mapped.connect(self._map)
        self.library_changed.connect(page.refresh)
        return page

    @cached_property
    def folder(self) -> FolderPage:
        from tosguard.gui.library.folders.page import FolderPage

        page = FolderPage(self._preferences, self._slow_work)
        page.opened.connect(self.clause_opened)
        page.library_changed.connect(self.library_changed)
        page.said.connect(self.said)
        return page

    @cached_property
    def comparison(self) -> ComparePage:
        from tosguard.gui.comparing.page import ComparePage

        page = ComparePage(self._preferences, self._checks, self._slow_work)
        page.said.connect(self.said)
        page.models_wanted.connect(self.models_wanted)
        return page

    def page(self, name: str) -> LibraryPage | FolderPage | ComparePage:
        found: LibraryPage | FolderPage | ComparePage = getattr(self, name)
        return found

    def choose_folder(self) -> None:
        self.entered.emit("folder")
        self.folder.choose_folder()

    def check_folders(self, paths: Sequence[str]) -> None:
        self.entered.emit("folder")
        self.folder.check(paths)

    def compare(self, reports: Sequence[Report]) -> None:
        self.entered.emit("comparison")
        self.comparison.bring(*reports)

    def _map(self, case_ids: Iterable[int]) -> None:
        self.folder.show_cases(case_ids)
        self.entered.emit("folder")
