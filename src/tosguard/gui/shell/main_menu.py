"""Every command of the window with its keys. A dialog is loaded when it is first wanted."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit, QMenu

from tosguard.core.casework import REVIEWER
from tosguard.core.report import categories_of
from tosguard.core.translation import tr
from tosguard.export.letter import addressees
from tosguard.gui.language import SETTING
from tosguard.gui.shell.workspace import Workspace
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.menus import choice_menu, command, menu
from tosguard.gui.widgets.parts import label

if TYPE_CHECKING:
    from tosguard.gui.help.manual_window import ManualWindow

# The review commands that need a search for unfair clauses.
_OF_FINDINGS = ("category", "part", "add", "similar", "alike", "cancellation", "strike")


class MainMenu(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._window = workspace, workspace.window
        self._do = do = partial(command, workspace.window)
        self._steps = (
            do(tr("Next"), partial(self._step, 1), "Ctrl+J", "F8"),
            do(tr("Previous"), partial(self._step, -1), "Ctrl+K", "Shift+F8"),
        )
        self._reading = self._reading_menu()
        do(tr("Menu"), workspace.window.header.menu.showMenu, "F10")
        do(tr("Cancel"), workspace.cancel, "Esc")
        self.menu = menu(
            workspace.window,
            tr("Menu"),
            do(tr("&New"), partial(workspace.enter, ""), "Ctrl+N"),
            do(tr("&Open…"), workspace.choose_files, "Ctrl+O"),
            do(tr("&Paste and check"), workspace.paste, "Ctrl+V"),
            self._contracts_menu(),
            self._reading,
            workspace.review.menu,
            None,
            do(tr("&Library"), partial(workspace.enter, "library"), "Ctrl+Shift+L"),
            do(tr("Check a &folder…"), workspace.casework.choose_folder, "Ctrl+Shift+O"),
            do(tr("H&eat map"), partial(workspace.enter, "folder"), "Ctrl+Shift+H"),
            do(
                tr("Compare &two versions…"), partial(workspace.enter, "comparison"), "Ctrl+Shift+D"
            ),
            None,
            do(tr("&Models…"), workspace.show_models, "Ctrl+Shift+M"),
            do(tr("&Your own categories…"), self._edit_categories),
            self._settings_menu(),
            None,
            do(tr("&Help"), self._show_manual, "F1"),
            do(tr("&About ToSGuard"), self._show_about),
            do(tr("&Quit"), workspace.window.close, "Ctrl+Q"),
        )
        workspace.page_shown.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        """Enables what can be done with the page that is shown."""
        review, contract = self._workspace.review, self._workspace.documents.current
        report = contract.report if contract else None
        for action in (review.menu.menuAction(), self._reading.menuAction()):
            action.setEnabled(bool(report))
        for action in self._reading.actions():
            action.setEnabled(bool(report))
        for name, action in review.actions.items():
            action.setEnabled(bool(report and (categories_of(report) or name not in _OF_FINDINGS)))
        review.actions["keep"].setEnabled(bool(contract and report and not contract.kept))
        review.actions["letter"].setEnabled(
            bool(contract and report and addressees(contract.shown))
        )
        review.actions["changes"].setEnabled(
            bool(contract and report and contract.shown.supersedes)
        )
        for action in self._steps:
            action.setEnabled(bool(self._workspace.page_name))

    def _contracts_menu(self) -> QMenu:
        do, tabs = self._do, self._workspace.tabs
        return menu(
            self._window,
            tr("Open &contracts"),
            do(tr("&Next"), partial(tabs.step, 1), "Ctrl+PgDown", "Ctrl+Tab"),
            do(tr("&Previous"), partial(tabs.step, -1), "Ctrl+PgUp", "Ctrl+Shift+Tab"),
            do(tr("Check &again"), self._workspace.documents.check, "F5", "Ctrl+R"),
            do(tr("&Close"), self._close_contract, "Ctrl+W"),
        )

    def _reading_menu(self) -> QMenu:
        do, result = self._do, self._workspace.result
        side, contract, find = result.side, result.contract, result.contract.find_bar
        return menu(
            self._window,
            tr("&Reading"),
            do(tr("&Next card"), partial(side.step, 1), "Ctrl+J", "F8"),
            do(tr("&Previous card"), partial(side.step, -1), "Ctrl+K", "Shift+F8"),
            do(tr("Next l&ist"), side.show_next_view, "F6"),
            do(tr("&Copy the card or the selection"), result.copy, "Ctrl+C"),
            do(tr("&Ask about this contract"), partial(side.show_view, "ask"), "Ctrl+L"),
            do(tr("Check as another &kind of document…"), result.kind.showMenu, "Ctrl+I"),
            None,
            do(tr("&Find"), find.begin, "Ctrl+F"),
            do(tr("Find next"), find.find_next, "F3", "Ctrl+G"),
            do(tr("Find previous"), partial(find.find_next, True), "Shift+F3", "Ctrl+Shift+G"),
            None,
            do(tr("&Text or original pages"), contract.toggle_pages, "Ctrl+D"),
            do(tr("&Larger"), partial(contract.zoom_by, 1.2), "Ctrl++", "Ctrl+="),
            do(tr("&Smaller"), partial(contract.zoom_by, 1 / 1.2), "Ctrl+-"),
        )

    def _settings_menu(self) -> QMenu:
        window, preferences = self._window, self._workspace.preferences
        return menu(
            window,
            tr("&Settings"),
            self._do(tr("&Quick or Thorough"), self._toggle_mode, "Ctrl+T"),
            choice_menu(window, tr("&Sensitivity"), "sensitivity", preferences),
            choice_menu(window, tr("&Order of the findings"), "order", preferences),
            self._do(tr("Your &country…"), self._workspace.result.ask_country),
            self._do(tr("Your &name as a reviewer…"), self._ask_name),
            choice_menu(window, tr("&Run the models on"), "device", preferences),
            choice_menu(window, tr("&Appearance"), "theme", preferences),
            choice_menu(window, tr("&Language"), SETTING, preferences),
        )

    def _step(self, by: int) -> None:
        if self._workspace.page_name == "library":
            self._workspace.casework.library.step(by)
        elif self._workspace.page_name == "comparison":
            self._workspace.casework.comparison.step(by)

    def _toggle_mode(self) -> None:
        quick = self._workspace.preferences.get("mode") == "quick"
        self._workspace.choose_mode("thorough" if quick else "quick")

    def _close_contract(self) -> None:
        if contract := self._workspace.documents.current:
            self._workspace.documents.close(contract)

    def _ask_name(self) -> None:
        preferences = self._workspace.preferences
        name = QLineEdit(preferences.get(REVIEWER))
        why = tr("Your reviews bear this name from now on, in reports and for colleagues.")
        form = Form(self._window, tr("Your name"), {tr("Your name"): name}, label(why))
        form.submitted.connect(form.accept)
        form.accepted.connect(lambda: preferences.set(REVIEWER, " ".join(name.text().split())))
        form.open()

    def _edit_categories(self) -> None:
        from tosguard.gui.models.categories_dialog import CategoriesDialog

        dialog = CategoriesDialog(self._window, self._workspace.preferences.get("llm"))
        dialog.changed.connect(self._workspace.documents.renew_thorough_checks)
        dialog.open()

    @cached_property
    def _manual(self) -> ManualWindow:
        from tosguard.gui.help.manual_window import ManualWindow

        return ManualWindow(self._window)

    def _show_manual(self) -> None:
        self._manual.show()
        self._manual.activateWindow()

    def _show_about(self) -> None:
        from tosguard.gui.help.about_dialog import AboutDialog

        AboutDialog(self._window).open()
