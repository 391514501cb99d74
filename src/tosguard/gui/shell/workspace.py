"""Everything behind the start page: the workers, the open contracts and the other pages."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QSizePolicy

from tosguard.core.document import Source
from tosguard.core.message import Message
from tosguard.core.translation import in_language, language, tr
from tosguard.engines.processor import processor_fault
from tosguard.gui import sources
from tosguard.gui.language import SETTING, language_for
from tosguard.gui.models.thorough_line import show_thorough_line
from tosguard.gui.open_documents import OpenDocuments
from tosguard.gui.result.page import ResultPage
from tosguard.gui.result.pending_page import PendingPage
from tosguard.gui.result.review.commands import ReviewCommands
from tosguard.gui.runner import Runner
from tosguard.gui.saving import Saver
from tosguard.gui.shell.casework_pages import CaseworkPages
from tosguard.gui.shell.contract_tabs import ContractTabs
from tosguard.gui.shell.frame import Frame
from tosguard.gui.shell.quit_guard import QuitGuard
from tosguard.gui.shell.save_menu import SaveMenu
from tosguard.gui.shell.status_bar import StatusBar
from tosguard.gui.widgets.file_dialogs import ask_for_contracts
from tosguard.gui.widgets.parts import tell
from tosguard.gui.widgets.theme import apply_theme
from tosguard.library.batches import list_batches

if TYPE_CHECKING:
    from tosguard.gui.models.dialog import ModelsDialog

_NEXT_START = Message("ToSGuard will be in this language the next time you start it.")


class Workspace(QObject):
    page_shown = Signal()

    def __init__(self, window: Frame) -> None:
        super().__init__(window)
        self.window, self.preferences = window, window.preferences
        # Pages have a worker of their own, so that they never wait for a language model.
        self.checks, pdf_work = Runner(self), Runner(self)
        # Short work on the library, such as saving a review, never waits for a report either.
        self.library, slow_work = Runner(self), Runner(self)
        self.documents = documents = OpenDocuments(self, self.preferences, self.checks)
        self.status = StatusBar(
            documents, self.preferences, self.checks
        )  # early: it loads the model
        self.tabs = ContractTabs(documents)
        self.pending = PendingPage(documents)
        self.result = ResultPage(documents, self.preferences, self.checks, pdf_work)
        self.review = ReviewCommands(window, documents, self.result, self.library, slow_work)
        self.casework = CaseworkPages(self, self.preferences, self.checks, self.library, slow_work)
        self.page_name = ""  # the name of the page for casework that is shown
        self._saver = Saver(window, slow_work)
        keep, letter = self.review.actions["keep"], self.review.actions["letter"]
        window.header.save.setMenu(SaveMenu(window, documents, self._saver, keep, letter))
        window.header.tab_room.addWidget(self.tabs)
        window.setTabOrder(self.tabs, window.header.new)
        for page in (self.pending, self.result):
            window.pages.addWidget(page)
        window.setStatusBar(self.status)
        self._connect()
        self._follow_preferences()
        self._show_page()
        self._describe_thorough()
        self._offer_unfinished()

    def bring(self, brought: Sequence[Source]) -> None:
        """With a folder among them, all go into the queue; else each gets a tab."""
        paths = [source.path for source in brought if source.path]
        if any(map(os.path.isdir, paths)):
            self.casework.check_folders([*map(str, paths)])
        else:
            self.documents.open(brought)

    def open_paths(self, paths: Sequence[str]) -> None:
        self.bring(sources.from_paths(paths))

    def choose_files(self) -> None:
        ask_for_contracts(self.window, self.open_paths)

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        if self.page_name == "comparison":
            self.casework.comparison.take(data)
        else:
            self._bring_text(sources.from_mime(data) if data else [])

    def enter(self, page_name: str) -> None:
        """A page for casework by its name, or the start page."""
        self.page_name = page_name
        self.documents.show(None)
        if not page_name:
            self._offer_unfinished()

    def _offer_unfinished(self) -> None:
        start = self.window.start
        self.library.call(
            list_batches,
            on_done=start.offer_unfinished,
            on_error=lambda error: start.warn(tr(error.message)),
        )

    @cached_property
    def models(self) -> ModelsDialog:
        """Kept once it was opened: a download goes on after the dialog is closed."""
        from tosguard.gui.models.dialog import ModelsDialog

        dialog = ModelsDialog(self.window, self.preferences, self.checks)
        dialog.said.connect(self.status.say)
        dialog.work.ended.connect(lambda: self._describe_thorough())  # it may have been a test
        return dialog

    def show_models(self) -> None:
        self.models.present()

    def choose_mode(self, mode: str) -> None:
        if mode == "thorough" and (processor_fault() or not self.preferences.get("llm")):
            self.models.present(for_thorough=True)
        else:
            self.preferences.set("mode", mode)

    def cancel(self) -> None:
        """Escape ends one thing at a time, the most recent first."""
        if self.page_name:
            self.casework.page(self.page_name).cancel()
        elif not (self.result.contract.find_bar.end() or self.result.side.ask.stop()):
            self.documents.cancel()
            self.result.side.explainer.stop()

    def _connect(self) -> None:
        window, start = self.window, self.window.start
        QuitGuard(window)
        window.closing.connect(self._close)
        self.documents.changed.connect(self._show_page)
        self.preferences.changed.connect(self._follow_preferences)
        self.preferences.changed.connect(self._announce_language)
        self.preferences.changed.connect(self._describe_thorough)
        window.pages.currentChanged.connect(window.fit_thorough_line)
        self.preferences.not_saved.connect(partial(tell, window))
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_preferences)
        window.header.mode.picked.connect(self.choose_mode)
        start.typed.connect(lambda text: self._bring_text(sources.from_text(text)))
        start.sample_wanted.connect(lambda kind: self.bring([sources.sample(kind)]))
        start.offer_samples(sources.other_samples())
        start.open_wanted.connect(self.choose_files)
        start.paste_wanted.connect(self.paste)
        start.folder_wanted.connect(self.casework.choose_folder)
        for signal in (start.page_wanted, window.header.page_wanted, self.casework.entered):
            signal.connect(self.enter)
        self.casework.library_changed.connect(self.review.sync.reload)
        self.review.reuse.compared.connect(self.casework.compare)
        self.casework.clause_opened.connect(self.review.open_clause)
        self.casework.match_opened.connect(self._open_match)
        for page in (self.pending, self.result, self.casework):
            page.models_wanted.connect(self.show_models)
        for speaker in (self._saver, self.result, self.review, self.casework):
            speaker.said.connect(self.status.say)

    def _bring_text(self, brought: Sequence[Source]) -> None:
        if brought:
            self.bring(brought)
        else:
            tell(
                self.window, tr("There was no text to check; select it, copy it, and paste again.")
            )

    def _open_match(self, case_id: int, words: str) -> None:
        show = partial(self.result.contract.show_match, words)
        self.review.sync.open(case_id, lambda: QTimer.singleShot(0, self, show))  # once laid out

    def _show_page(self) -> None:
        window, header, pages = self.window, self.window.header, self.window.pages
        contract = self.documents.current
        report = contract.report if contract else None
        if contract:
            self.page_name = ""
        title = f"{contract.name} – ToSGuard" if contract else "ToSGuard"
        window.setWindowTitle(title.replace("[*]", "[*][*]"))  # alone, it is Qt's placeholder
        header.mode.set_value(self.preferences.get("mode"))
        header.new.setVisible(bool(contract or self.page_name))
        header.save.setVisible(bool(report))
        header.show_page(self.page_name)
        self.page_shown.emit()
        if contract and report:
            pages.setCurrentWidget(self.result)
            self.result.show_contract(contract, report)
            return
        self.result.leave()
        own = self.pending if contract else window.start
        page = self.casework.page(self.page_name) if self.page_name else own
        if pages.indexOf(page) < 0:
            pages.addWidget(page)
            # Else its least size would be the window's, on every page.
            page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        arriving = page is not pages.currentWidget()
        pages.setCurrentWidget(page)
        if contract:
            self.pending.show_contract(contract)
        elif page is window.start or (arriving and page.focusProxy()):
            page.setFocus()

    def _follow_preferences(self) -> None:
        apply_theme(self.preferences.get("theme"))
        self.window.header.mode.set_value(self.preferences.get("mode"))
        self.window.fit_thorough_line()

    def _describe_thorough(self, key: str = "llm") -> None:
        if key == "llm":
            show_thorough_line(self.window.header, self.preferences, self.library)

    def _announce_language(self, key: str) -> None:
        chosen = language_for(self.preferences.get(SETTING))
        if key == SETTING and chosen != language().code:
            with in_language(chosen):
                words = tr(_NEXT_START)
            tell(self.window, words)

    def _close(self) -> None:
        for runner in self.window.findChildren(Runner):
            runner.close()
