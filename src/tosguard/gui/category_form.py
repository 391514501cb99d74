"""Writing or changing one category of the user's own."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QWidget

from tosguard.core import custom_categories as own
from tosguard.core.custom_categories import CustomCategory
from tosguard.core.errors import TosGuardError, UsageError
from tosguard.gui.parts import STRETCH, button, column, fit_to_screen, label, row, show_text


class CategoryForm(QDialog):
    def __init__(self, parent: QWidget, original: CustomCategory | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Edit the category" if original else "Add a category")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._original_id = original.id if original else None
        shown = original or CustomCategory("", "")
        self.name = QLineEdit(shown.name, placeholderText="For example: Cancellation fee")
        self.definition = QPlainTextEdit(shown.definition, tabChangesFocus=True)
        self.definition.setPlaceholderText("For example: The customer must pay to leave early.")
        self.examples = QPlainTextEdit("\n".join(shown.examples), tabChangesFocus=True)
        self.problem = label(role="danger")
        self.problem.hide()
        layout = column(gap=4, margins=(20, 14, 20, 14))
        for title, field in (
            ("Name", self.name),
            ("Which clauses belong to it?", self.definition),
            ("Example clauses, one a line (optional)", self.examples),
        ):
            field.setAccessibleName(title)
            field.setMinimumHeight(self.name.sizeHint().height())
            layout.addLayout(column(label(title, "caption"), field, gap=3, margins=(0, 0, 0, 6)))
        save = button("Save", self._save, "primary")
        save.setDefault(True)
        layout.addWidget(self.problem)
        layout.addLayout(row(STRETCH, button("Cancel", self.reject), save))
        self.setLayout(layout)
        fit_to_screen(self, 540, 400)

    def _save(self) -> None:
        examples = tuple(self.examples.toPlainText().splitlines())
        category = CustomCategory(self.name.text(), self.definition.toPlainText(), examples)
        renamed = category.id != self._original_id
        try:
            if renamed and any(other.id == category.id for other in own.list_categories()):
                raise UsageError(
                    "bad_category", "You already have a category of this name; choose another."
                )
            own.save_category(category)
            if renamed and self._original_id:
                own.remove_category(self._original_id)
        except TosGuardError as error:
            show_text(self.problem, error.message)
        else:
            self.accept()
