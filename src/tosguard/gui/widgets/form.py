"""A dialog of labelled fields with Save and Cancel. What was typed stays if saving fails."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from tosguard.core.errors import TosGuardError
from tosguard.core.translation import tr
from tosguard.gui.widgets.menus import command
from tosguard.gui.widgets.parts import STRETCH, button, column, label, row, show_text


class Form(QDialog):
    submitted = Signal()  # the owner answers with `accept` or `refuse`

    def __init__(
        self,
        parent: QWidget,
        title: str,
        fields: dict[str, QWidget],
        above: QWidget | None = None,
        verb: str = "",
    ) -> None:
        super().__init__(parent)
        verb = verb or tr("Save")
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.problem = label(role="danger")
        self.problem.hide()
        layout = column(*filter(None, [above]), gap=10, margins=(20, 14, 20, 14))
        for name, field in fields.items():
            field.setAccessibleName(name)
            field.setMinimumHeight(field.fontMetrics().height() + 14)
            layout.addLayout(column(label(name, "caption"), field, gap=3))
        save = button(verb, self.submitted.emit, "primary")
        save.setDefault(True)
        command(self, verb, self.submitted.emit, "Ctrl+Return", "Ctrl+Enter")
        layout.addWidget(self.problem)
        layout.addLayout(row(STRETCH, button(tr("Cancel"), self.reject), save))
        self.setLayout(layout)

    def refuse(self, error: TosGuardError) -> None:
        show_text(self.problem, tr(error.message))
