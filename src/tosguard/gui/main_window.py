"""Puts the pages, the header and the commands together."""

from __future__ import annotations

from functools import cached_property

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QStackedWidget

from tosguard.core import wording
from tosguard.core.report import document_of
from tosguard.core.version import VERSION
from tosguard.gui import sources
from tosguard.gui.categories_dialog import CategoriesDialog
from tosguard.gui.choices import Choices
from tosguard.gui.file_dialogs import ask_for_contracts
from tosguard.gui.header import Header, app_icon
from tosguard.gui.menus import choice_menu, command, menu
from tosguard.gui.models_dialog import ModelsDialog
from tosguard.gui.parts import column, fit_to_screen, panel, tell
from tosguard.gui.pending_page import PendingPage
from tosguard.gui.result_page import ResultPage
from tosguard.gui.runner import Runner
from tosguard.gui.saving import Saver
from tosguard.gui.session import Session
from tosguard.gui.start_page import StartPage
from tosguard.gui.status_bar import StatusBar
from tosguard.gui.theme import apply_theme

_ABOUT = (
    f"ToSGuard {VERSION} finds potentially unfair clauses in terms of service. It uses the "
    f"network only when you download a model.\n\n{wording.NOT_LEGAL_ADVICE}"
)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.choices = Choices(self)
        apply_theme(self.choices.get("theme"))
        # Pages have a worker of their own, so that they never wait for a language model.
        self.checks, self._pdf_work = Runner(self), Runner(self)
        self.session = Session(self, self.choices, self.checks)
        self.header = Header(self.session)
        self.start = StartPage()
        self.pending = PendingPage(self.session)
        self.result = ResultPage(self.session, self.choices, self.checks, self._pdf_work)
        self.status = StatusBar(self.session, self.choices, self.checks)
        self._saver = Saver(self, self.session, self._pdf_work)
        self._pages = QStackedWidget()
        for page in (self.start, self.pending, self.result):
            self._pages.addWidget(page)
        self.setCentralWidget(panel(column(self.header, self._pages, gap=0)))
        self.setStatusBar(self.status)
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.setMinimumSize(620, 320)
        fit_to_screen(self, 1360, 880)
        self.header.menu.setMenu(self._main_menu())
        self._connect()
        self._show_session()

    @cached_property
    def models(self) -> ModelsDialog:
        """Kept once it was opened: a download goes on after the dialog is closed."""
        dialog = ModelsDialog(self, self.choices, self.checks)
        dialog.said.connect(self.status.say)
        return dialog

    def _connect(self) -> None:
        self.session.changed.connect(self._show_session)
        self.choices.changed.connect(self._follow_choices)
        self.choices.not_saved.connect(lambda message: tell(self, message))
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_choices)
        self.header.mode.picked.connect(self._choose_mode)
        self.start.brought.connect(self.session.open)
        self.start.box.pasted.connect(self._take)
        self.start.open_wanted.connect(self._open_files)
        self.start.paste_wanted.connect(self._paste)
        for page in (self.pending, self.result):
            page.models_wanted.connect(self._show_models)
        for speaker in (self._saver, self.result.findings):
            speaker.said.connect(self.status.say)

    def _main_menu(self) -> QMenu:
        session, tabs = self.session, self.header.tabs
        self._save_html = command(
            self, "Save the report as a web page…", self._saver.save_html, "Ctrl+S"
        )
        self._save_pdf = command(
            self, "Save a marked copy of the PDF…", self._saver.save_marked_pdf, "Ctrl+Shift+S"
        )
        self.header.save.setMenu(menu(self, "Save", self._save_html, self._save_pdf))
        self._reading = self._reading_menu()
        command(self, "Menu", self.header.menu.showMenu, "F10")
        command(self, "Cancel", self._cancel, "Esc")
        contracts = menu(
            self,
            "Open &contracts",
            command(self, "&Next", lambda: tabs.step(1), "Ctrl+PgDown", "Ctrl+Tab"),
            command(self, "&Previous", lambda: tabs.step(-1), "Ctrl+PgUp", "Ctrl+Shift+Tab"),
            command(self, "Check &again", session.check, "F5", "Ctrl+R"),
            command(self, "&Close", self._close_contract, "Ctrl+W"),
        )
        settings = menu(
            self,
            "&Settings",
            command(self, "&Quick or Thorough", self._toggle_mode, "Ctrl+T"),
            choice_menu(self, "&Sensitivity", "sensitivity", self.choices),
            choice_menu(self, "&Run the models on", "device", self.choices),
            choice_menu(self, "&Appearance", "theme", self.choices),
        )
        return menu(
            self,
            "Menu",
            command(self, "&New", lambda: session.show(None), "Ctrl+N"),
            command(self, "&Open…", self._open_files, "Ctrl+O"),
            command(self, "&Paste and check", self._paste, "Ctrl+V"),
            contracts,
            self._reading,
            None,
            command(self, "&Models…", self._show_models, "Ctrl+Shift+M"),
            command(self, "&Your own categories…", self._edit_categories),
            settings,
            None,
            command(self, "&About ToSGuard", lambda: tell(self, _ABOUT)),
            command(self, "&Quit", self.close, "Ctrl+Q"),
        )

    def _reading_menu(self) -> QMenu:
        findings, contract = self.result.findings, self.result.contract
        find = contract.find_bar
        return menu(
            self,
            "&Reading",
            command(self, "&Next finding", lambda: findings.step(1), "Ctrl+J", "F8"),
            command(self, "&Previous finding", lambda: findings.step(-1), "Ctrl+K", "Shift+F8"),
            command(self, "&Copy the quote or the selection", self.result.copy, "Ctrl+C"),
            command(self, "&Ask about this contract", lambda: findings.show_view("ask"), "Ctrl+L"),
            None,
            command(self, "&Find", find.begin, "Ctrl+F"),
            command(self, "Find next", find.find_next, "F3", "Ctrl+G"),
            command(
                self, "Find previous", lambda: find.find_next(True), "Shift+F3", "Ctrl+Shift+G"
            ),
            None,
            command(self, "&Text or original pages", contract.toggle_pages, "Ctrl+D"),
            command(self, "&Larger", lambda: contract.zoom_by(1.2), "Ctrl++", "Ctrl+="),
            command(self, "&Smaller", lambda: contract.zoom_by(1 / 1.2), "Ctrl+-"),
        )

    def _show_session(self) -> None:
        contract = self.session.current
        report = contract.report if contract else None
        pages = document_of(report).pages if report else None
        self.setWindowTitle(f"{contract.source.name} – ToSGuard" if contract else "ToSGuard")
        self.header.mode.set_value(self.choices.get("mode"))
        self.header.new.setVisible(bool(contract))
        self.header.save.setVisible(bool(report))
        self._save_pdf.setVisible(bool(pages and pages.geometry))
        for action in (self._save_html, self._reading.menuAction(), *self._reading.actions()):
            action.setEnabled(bool(report))
        if contract and report:
            self._pages.setCurrentWidget(self.result)
            self.result.show_contract(contract, report)
            return
        self.result.leave()
        self._pages.setCurrentWidget(self.pending if contract else self.start)
        if contract:
            self.pending.show_contract(contract)
        else:
            self.start.setFocus()

    def _follow_choices(self) -> None:
        apply_theme(self.choices.get("theme"))
        self.header.mode.set_value(self.choices.get("mode"))

    def _toggle_mode(self) -> None:
        self._choose_mode("thorough" if self.choices.get("mode") == "quick" else "quick")

    def _choose_mode(self, mode: str) -> None:
        if mode == "thorough" and not self.choices.get("llm"):
            self.models.present(for_thorough=True)
        else:
            self.choices.set("mode", mode)

    def _show_models(self) -> None:
        self.models.present()

    def _edit_categories(self) -> None:
        dialog = CategoriesDialog(self)
        dialog.changed.connect(self.session.renew_thorough_checks)
        dialog.open()

    def _open_files(self) -> None:
        ask_for_contracts(self, lambda paths: self.session.open(sources.from_paths(paths)))

    def _paste(self) -> None:
        self._take(QApplication.clipboard().mimeData())

    def _take(self, data: QMimeData | None) -> None:
        if data and (brought := sources.from_mime(data)):
            self.session.open(brought)
        else:
            tell(self, "There was no text to check; select the terms, copy them, and paste again.")

    def _close_contract(self) -> None:
        if self.session.current:
            self.session.close(self.session.current)

    def _cancel(self) -> None:
        """Escape ends one thing at a time, the most recent first."""
        if not (self.result.contract.find_bar.end() or self.result.findings.ask.stop()):
            self.session.cancel()
            self.result.findings.explainer.stop()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not event.source() and sources.may_hold_one(event.mimeData()):
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the original is deleted
        event.accept()
        self._take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        for runner in self.findChildren(Runner):
            runner.close()
