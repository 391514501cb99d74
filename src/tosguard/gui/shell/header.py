"""The strip along the top of the window."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QFrame

from tosguard.core.folders import resources_folder
from tosguard.core.message import Message
from tosguard.core.translation import tr, tr_each
from tosguard.gui.preferences import LABELS
from tosguard.gui.widgets.parts import STRETCH, button, label, panel, row, styled, tooltip
from tosguard.gui.widgets.switch import Switch

_PAGES = {
    "folder": Message("Heat map"),
    "comparison": Message("Comparison"),
    "library": Message("Library"),
}


def app_icon() -> QIcon:
    return QIcon(str(resources_folder() / "icon.svg"))


class Header(QFrame):
    page_wanted = Signal(str)  # empty for the start page

    def __init__(self) -> None:
        super().__init__()
        styled(self, "header")
        logo = label(wrap=False)
        logo.setPixmap(app_icon().pixmap(24))
        name = label("ToSGuard", "heading", wrap=False)
        self._brand = panel(row(logo, name, gap=6, margins=(0, 0, 14, 0)))
        self.tab_room = row()
        self.new = button(
            tr("+ New"), partial(self.page_wanted.emit, ""), "quiet", tr("Check another contract")
        )
        self.page_buttons = {
            key: button(text, partial(self.page_wanted.emit, key), "quiet")
            for key, text in tr_each(_PAGES).items()
        }
        self._visited = {"library"}
        self.mode = Switch(tr("Kind of check"), tr_each(LABELS["mode"]))
        self._describe("quick", tr("Takes seconds, with the model that comes with ToSGuard."))
        self.thorough_line = label(role="note")  # the frame puts it under the switch
        self.thorough_line.setProperty("alignment", "AlignRight")
        self.thorough_line.setContentsMargins(20, 5, 20, 0)
        self.save = button(tr("Save ▾"), None, "quiet", tr("Save the report"))
        self.menu = button(tr("Menu ▾"), None, "quiet", tr("Menu"))
        left = (self._brand, self.tab_room, self.new)
        right = (*self.page_buttons.values(), self.mode, self.save, self.menu)
        self.setLayout(row(*left, STRETCH, *right, gap=6, margins=(20, 6, 14, 6)))
        self.new.hide()
        self.save.hide()

    def show_page(self, name: str) -> None:
        """A page for casework has a button from its first use on."""
        self._visited.add(name)
        for key, each in self.page_buttons.items():
            each.setCheckable(True)
            each.setChecked(key == name)
        self._fit()

    def describe_thorough(self, line: str) -> None:
        self.thorough_line.setText(line)
        self._describe("thorough", line)

    def _describe(self, mode: str, hint: str) -> None:
        self.mode.buttons[mode].setToolTip(tooltip(hint))
        self.mode.buttons[mode].setAccessibleDescription(hint)

    def _fit(self) -> None:
        self._brand.setVisible(self.width() > 1000)
        for key, each in self.page_buttons.items():  # the menu has them too
            each.setVisible(key in self._visited and self.width() > 860)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
