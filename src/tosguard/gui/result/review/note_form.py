"""Writing the note on one finding."""

from __future__ import annotations

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tosguard.core.casework import ReviewedFinding
from tosguard.core.message import Message
from tosguard.core.translation import tr
from tosguard.gui.result.passage_quote import quoted
from tosguard.gui.widgets.careful_form import CarefulForm
from tosguard.gui.widgets.parts import fit_to_screen, label, shortened
from tosguard.gui.widgets.theme import scaled_font

_HINT = Message(
    "Notes stay out of letters, and of reports unless you ask. A table for Excel has them."
)


class NoteForm(CarefulForm):
    def __init__(self, parent: QWidget, each: ReviewedFinding) -> None:
        self.note = QPlainTextEdit(each.review.note if each.review else "", tabChangesFocus=True)
        self.note.setFont(scaled_font())
        self.note.setPlaceholderText(f"{tr(_HINT)} " + tr("Ctrl+Enter saves."))
        self.note.moveCursor(self.note.textCursor().MoveOperation.End)
        quote = label(shortened(quoted(each), 240), "quote")
        super().__init__(parent, tr("Note"), {tr("Your note"): self.note}, above=quote)
        fit_to_screen(self, 540, 280)
