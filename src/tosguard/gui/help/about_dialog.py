"""The version, and the licences of everything that comes with ToSGuard."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QPlainTextEdit, QWidget

from tosguard.core.licences import third_party
from tosguard.core.message import Message
from tosguard.core.translation import tr
from tosguard.core.version import VERSION
from tosguard.gui.widgets.parts import STRETCH, button, column, fit_to_screen, label, row, styled
from tosguard.kinds.registry import ALWAYS, legal_notice

_PURPOSE = Message(
    "It checks terms of service, privacy policies and data processing agreements, and uses the "
    "network only when you download a model. It is free software under the MIT licence."
)


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About ToSGuard"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._components = third_party()
        self.names, self.text = styled(QListWidget(), "contents"), QPlainTextEdit()
        self.names.setAccessibleName(tr("The work of others"))
        self.names.addItems([component.name for component in self._components])
        self.names.setFixedWidth(220)
        self.text.setAccessibleName(tr("Licence"))
        self.text.setReadOnly(True)
        self.text.setTabChangesFocus(True)
        self.names.currentRowChanged.connect(self._show_licence)
        self.names.setCurrentRow(0)
        layout = column(
            label(f"ToSGuard {VERSION}", "heading"),
            label(tr(_PURPOSE)),
            label(legal_notice([ALWAYS]), "note"),
            label(tr("It comes with the work of others, under these licences"), "caption"),
            row(self.names, self.text),
            row(STRETCH, button(tr("Close"), self.close)),
            margins=(20, 16, 20, 14),
        )
        self.setLayout(layout)
        fit_to_screen(self, 980, 620)

    def _show_licence(self, index: int) -> None:
        shown = self._components[index]
        self.text.setPlainText(f"{shown.name} {shown.version}\n{shown.licence}\n\n{shown.text}")
