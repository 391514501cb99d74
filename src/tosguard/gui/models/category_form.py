"""Writing or changing one category of the user's own."""

from __future__ import annotations

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from tosguard.core import custom_categories as own
from tosguard.core.custom_categories import CustomCategory
from tosguard.core.errors import TosGuardError, UsageError
from tosguard.core.translation import tr
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import fit_to_screen


class CategoryForm(Form):
    def __init__(self, parent: QWidget, original: CustomCategory | None) -> None:
        self._original_id = original.id if original else None
        shown = original or CustomCategory("", "")
        self.name = QLineEdit(shown.name, placeholderText=tr("For example: Cancellation fee"))
        self.definition = QPlainTextEdit(shown.definition, tabChangesFocus=True)
        self.definition.setPlaceholderText(tr("For example: The customer must pay to leave early."))
        self.examples = QPlainTextEdit("\n".join(shown.examples), tabChangesFocus=True)
        fields: dict[str, QWidget] = {
            tr("Name"): self.name,
            tr("Which clauses belong to it?"): self.definition,
            tr("Example clauses, one a line (optional)"): self.examples,
        }
        super().__init__(
            parent, tr("Edit the category") if original else tr("Add a category"), fields
        )
        self.submitted.connect(self._save)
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
            self.refuse(error)
        else:
            self.accept()
