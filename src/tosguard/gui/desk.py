"""Everything behind the start page: the workers, the open contracts and the other pages."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QTimer
from PySide6.QtWidgets import QApplication, QSizePolicy

from tosguard.core.document import Source
from tosguard.core.translation import language, tr, tr_noop
from tosguard.engines.processor import processor_fault
from tosguard.gui import sources
from tosguard.gui.contract_tabs import ContractTabs
from tosguard.gui.file_dialogs import ask_for_contracts
from tosguard.gui.language import SETTING, language_for, said_in
from tosguard.gui.main_menu import MainMenu
from tosguard.gui.parts import tell
from tosguard.gui.pending_page import PendingPage
from tosguard.gui.places import Places
from tosguard.gui.quit_guard import QuitGuard
from tosguard.gui.relayed import tr_relayed
from tosguard.gui.result_page import ResultPage
from tosguard.gui.review.commands import ReviewCommands
from tosguard.gui.runner import Runner
from tosguard.gui.save_menu import SaveMenu
from tosguard.gui.saving import Saver
from tosguard.gui.session import Session
from tosguard.gui.status_bar import StatusBar
from tosguard.gui.theme import apply_theme
from tosguard.library.batches import list_batches

if TYPE_CHECKING:
    from tosguard.gui.main_window import MainWindow
    from tosguard.gui.models_dialog import ModelsDialog

_NEXT_START = tr_noop("ToSGuard will be in this language the next time you start it.")


class Desk(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.window, self.choices = window, window.choices
        # Pages have a worker of their own, so that they never wait for a language model.
        self.checks, pdf_work = Runner(self), Runner(self)
        # Short work on the library, such as saving a review, never waits for a report either.
        self.library, chores = Runner(self), Runner(self)
        self.session = session = Session(self, self.choices, self.checks)
        self.status = StatusBar(session, self.choices, self.checks)  # early: it loads the model
        self.tabs = ContractTabs(session)
        self.pending = PendingPage(session)
        self.result = ResultPage(session, self.choices, self.checks, pdf_work)
        self.review = ReviewCommands(window, session, self.result, self.library, chores)
        self.places = Places(self, self.choices, self.checks, self.library, chores)
        self.place = ""  # the name of the page for casework that is shown
        self._saver = Saver(window, chores)
        self._menu = MainMenu(self)
        keep, letter = self.review.actions["keep"], self.review.actions["letter"]
        window.header.save.setMenu(SaveMenu(window, session, self._saver, keep, letter))
        window.header.menu.setMenu(self._menu.menu)
        window.header.tab_room.addWidget(self.tabs)
        window.setTabOrder(self.tabs, window.header.new)
        for page in (self.pending, self.result):
            window.pages.addWidget(page)
        window.setStatusBar(self.status)
        self._connect()
        self._follow_choices()
        self._show_session()
        self._offer_unfinished()

    def bring(self, brought: Sequence[Source]) -> None:
        """With a folder among them, all go into the queue; else each gets a tab."""
        paths = [source.path for source in brought if source.path]
        if any(map(os.path.isdir, paths)):
            self.places.check_folders([*map(str, paths)])
        else:
            self.session.open(brought)

    def open_paths(self, paths: Sequence[str]) -> None:
        self.bring(sources.from_paths(paths))

    def choose_files(self) -> None:
        ask_for_contracts(self.window, self.open_paths)

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        if self.place == "comparison":
            self.places.comparison.take(data)
        else:
            self._bring_text(sources.from_mime(data) if data else [])

    def enter(self, place: str) -> None:
        """A page for casework by its name, or the start page."""
        self.place = place
        self.session.show(None)
        if not place:
            self._offer_unfinished()

    def _offer_unfinished(self) -> None:
        start = self.window.start
        self.library.call(
            list_batches,
            on_done=start.offer_unfinished,
            on_error=lambda error: start.warn(tr_relayed(error.message)),
        )

    @cached_property
    def models(self) -> ModelsDialog:
        """Kept once it was opened: a download goes on after the dialog is closed."""
        from tosguard.gui.models_dialog import ModelsDialog

        dialog = ModelsDialog(self.window, self.choices, self.checks)
        dialog.said.connect(self.status.say)
        return dialog

    def show_models(self) -> None:
        self.models.present()

    def choose_mode(self, mode: str) -> None:
        if mode == "thorough" and (processor_fault() or not self.choices.get("llm")):
            self.models.present(for_thorough=True)
        else:
            self.choices.set("mode", mode)

    def cancel(self) -> None:
        """Escape ends one thing at a time, the most recent first."""
        if self.place:
            self.places.page(self.place).cancel()
        elif not (self.result.contract.find_bar.end() or self.result.side.ask.stop()):
            self.session.cancel()
            self.result.findings.explainer.stop()

    def _connect(self) -> None:
        window, start = self.window, self.window.start
        QuitGuard(window)
        window.closing.connect(self._close)
        self.session.changed.connect(self._show_session)
        self.choices.changed.connect(self._follow_choices)
        self.choices.changed.connect(self._announce_language)
        self.choices.not_saved.connect(partial(tell, window))
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_choices)
        window.header.mode.picked.connect(self.choose_mode)
        start.typed.connect(lambda text: self._bring_text(sources.from_text(text)))
        start.sample_wanted.connect(lambda kind: self.bring([sources.sample(kind)]))
        start.open_wanted.connect(self.choose_files)
        start.paste_wanted.connect(self.paste)
        start.folder_wanted.connect(self.places.choose_folder)
        for wish in (start.place_wanted, window.header.place_wanted, self.places.entered):
            wish.connect(self.enter)
        self.places.library_changed.connect(self.review.keeper.reload)
        self.places.clause_opened.connect(self.review.open_clause)
        self.places.match_opened.connect(self._open_match)
        for page in (self.pending, self.result, self.places):
            page.models_wanted.connect(self.show_models)
        for speaker in (self._saver, self.result, self.review, self.places):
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
        self.review.keeper.open(case_id, lambda: QTimer.singleShot(0, self, show))  # once laid out

    def _show_session(self) -> None:
        window, header, pages = self.window, self.window.header, self.window.pages
        contract = self.session.current
        report = contract.report if contract else None
        if contract:
            self.place = ""
        title = f"{contract.name} – ToSGuard" if contract else "ToSGuard"
        window.setWindowTitle(title.replace("[*]", "[*][*]"))  # alone, it is Qt's placeholder
        header.mode.set_value(self.choices.get("mode"))
        header.new.setVisible(bool(contract or self.place))
        header.save.setVisible(bool(report))
        header.show_place(self.place)
        self._menu.follow()
        if contract and report:
            pages.setCurrentWidget(self.result)
            self.result.show_contract(contract, report)
            return
        self.result.leave()
        own = self.pending if contract else window.start
        page = self.places.page(self.place) if self.place else own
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

    def _follow_choices(self) -> None:
        apply_theme(self.choices.get("theme"))
        self.window.header.mode.set_value(self.choices.get("mode"))

    def _announce_language(self, key: str) -> None:
        if key == SETTING and (chosen := language_for(self.choices.get(key))) != language().code:
            tell(self.window, said_in(chosen, _NEXT_START))

    def _close(self) -> None:
        for runner in self.window.findChildren(Runner):
            runner.close()
