"""The user's own categories: add, edit, remove."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from tosguard.catalogue.tuned import tuned_model
from tosguard.core.custom_categories import CustomCategory, list_categories, remove_category
from tosguard.core.errors import TosGuardError
from tosguard.core.message import Message
from tosguard.core.translation import tr, tr_n
from tosguard.gui.models.category_form import CategoryForm
from tosguard.gui.models.item_card import ItemCard
from tosguard.gui.widgets import parts
from tosguard.gui.widgets.parts import STRETCH, button, column, label, row

_INTRODUCTION = Message(
    "Describe another kind of clause that you care about, and every Thorough check will "
    "look for it too. The language model then reads each clause for it, so checks take "
    "longer. Quick checks do not use these categories."
)
_NOT_WITH_TUNED = Message(
    "{model} can't look for these. Choose another language model under Menu → Models."
)


class CategoriesDialog(QDialog):
    changed = Signal()  # on closing, so that several edits restart a check only once

    def __init__(self, parent: QWidget, llm: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your own categories"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._rows = column()
        self._edited = False
        words = [label(tr(_INTRODUCTION))]
        if tuned_model(llm):
            words.append(label(tr(_NOT_WITH_TUNED, model=Path(llm).name), "danger"))
        listing = parts.scrolling(column(*words, self._rows, STRETCH, gap=14))
        add = button(tr("Add a category…"), partial(self._edit, None), "primary")
        footer = row(add, STRETCH, button(tr("Close"), self.accept))
        self.setLayout(column(listing, footer, margins=(20, 16, 20, 14)))
        parts.fit_to_screen(self, 600, 440)
        self._fill()

    def done(self, result: int) -> None:
        super().done(result)
        if self._edited:
            self.changed.emit()

    def _edit(self, category: CustomCategory | None) -> None:
        form = CategoryForm(self, category)
        form.accepted.connect(self._note_change)
        form.open()

    def _ask_to_remove(self, category: CustomCategory) -> None:
        question = tr("Remove your category “{name}”?", name=category.name)
        parts.confirm(self, question, tr("Remove"), partial(self._remove, category))

    def _remove(self, category: CustomCategory) -> None:
        try:
            remove_category(category.id)
        except TosGuardError as error:
            parts.tell(self, tr(error.message))
        self._note_change()

    def _note_change(self) -> None:
        self._edited = True
        self._fill()

    def _fill(self) -> None:
        parts.clear(self._rows)
        try:
            own = list_categories()
        except TosGuardError as error:
            self._rows.addWidget(label(tr(error.message), "danger"))
            return
        if not own:
            self._rows.addWidget(label(tr("You have no categories of your own yet."), "lead"))
        for category in own:
            examples = (
                tr_n(len(category.examples), "{n} example", "{n} examples")
                if category.examples
                else ""
            )
            card = ItemCard(
                category.name,
                examples,
                [category.definition],
                {
                    tr("Edit…"): partial(self._edit, category),
                    tr("Remove…"): partial(self._ask_to_remove, category),
                },
            )
            self._rows.addWidget(card)
