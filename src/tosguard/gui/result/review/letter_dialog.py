"""The draft letter, to edit and then copy or save."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QStackedWidget, QWidget

from tosguard.core.message import Message
from tosguard.core.sender import stored_sender
from tosguard.core.translation import tr, tr_n
from tosguard.export.letter import all_drafts, is_reviewed
from tosguard.export.text import PLACEHOLDER
from tosguard.gui.open_documents import Contract
from tosguard.gui.result.review.gap_marks import GapMarks
from tosguard.gui.result.review.sender_form import SenderForm
from tosguard.gui.runner import Runner
from tosguard.gui.saving import Saver, file_stem
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    column,
    confirm,
    fit_to_screen,
    label,
    panel,
    row,
)
from tosguard.gui.widgets.switch import Switch
from tosguard.gui.widgets.theme import scaled_font
from tosguard.jobs import export_tasks

_REVIEWED = Message("A draft from the confirmed findings. No lawyer has approved its wording.")
_UNREVIEWED = Message(
    "A draft from what the model did not find: look for each point in the document before you "
    "send it. No lawyer has approved its wording."
)


class LetterDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        slow_work: Runner,
        contract: Contract,
        drafts: dict[str, str],
        advice: str = "",
    ) -> None:
        """`drafts` has each letter by its name. `advice` goes with a consumer's own."""
        super().__init__(parent)
        self.setWindowTitle(tr("Draft letter"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._name = f"{file_stem(contract.name)} - letter"
        self._saver = Saver(self, slow_work)
        self._original, self._case, self._own = contract.source.path, contract.for_export(), advice
        self._editors = {key: QPlainTextEdit(drafts[key], tabChangesFocus=True) for key in drafts}
        # Texts that closing does not lose. An editor gives a no-break space back as a plain one.
        self._safe = {editor.toPlainText() for editor in self._editors.values()}
        self._drafted = {key: editor.toPlainText() for key, editor in self._editors.items()}
        self._close_once_saved = False
        self._stack = QStackedWidget()
        for key, editor in self._editors.items():
            editor.setAccessibleName(tr(key) if len(drafts) > 1 else tr("Letter"))
            editor.setFont(scaled_font())
            GapMarks(editor.document()).rehighlight()
            editor.textChanged.connect(self._count_gaps)
            self._stack.addWidget(editor)
        self._to = Switch(tr("Kind of letter"), {key: tr(key) for key in drafts})
        self._to.picked.connect(self._address)
        self.status = label(role="strong")
        self._saver.said.connect(self.status.setText)
        actions = row(
            button(tr("Copy"), self._copy),
            button(tr("Save as text…"), partial(self._save, ".txt")),
            button(tr("Save for Word…"), partial(self._save, ".docx"), "primary"),
            STRETCH,
            button(tr("Close"), self.reject),
        )
        head = panel(row(self._to, STRETCH, button(tr("Sender…"), self._ask_for_sender)))
        caveat = _REVIEWED if is_reviewed(contract.shown) else _UNREVIEWED
        said = label(advice, "request") if advice else label(tr(caveat), "note")
        parts = (head, self._stack, self.status, said, actions)
        self.setLayout(column(*parts, margins=(20, 14, 20, 14)))
        head.setVisible(not advice)
        self._to.setVisible(len(drafts) > 1)
        fit_to_screen(self, 780, 660)
        self._address(self._to.value)

    @property
    def editor(self) -> QPlainTextEdit:
        return self._editors[self._to.value]

    def reject(self) -> None:
        if self._saver.busy:  # which would end with this dialog
            self._close_once_saved = True
        elif all(editor.toPlainText() in self._safe for editor in self._editors.values()):
            super().reject()
        else:
            question = tr("Your changes to the letter were neither saved nor copied. Discard them?")
            confirm(self, question, tr("Discard"), self.accept)

    def _address(self, addressee: str) -> None:
        self._to.set_value(addressee)
        self._stack.setCurrentWidget(self.editor)
        self.editor.setFocus()
        self._count_gaps()

    def _ask_for_sender(self) -> None:
        form = SenderForm(self)
        form.accepted.connect(self._draft_again)
        form.open()

    def _draft_again(self) -> None:
        """Only those that nobody has edited."""
        for key, text in all_drafts(self._case).items():
            if (editor := self._editors[key]).toPlainText() == self._drafted[key]:
                editor.setPlainText(text)
                self._drafted[key] = editor.toPlainText()
                self._safe.add(self._drafted[key])
        if self.editor.toPlainText() != self._drafted[self._to.value]:
            self.status.setText(tr("Saved for the next letter. This one keeps your changes."))

    def _count_gaps(self) -> None:
        gaps = len(PLACEHOLDER.findall(self.editor.toPlainText()))
        self.status.setText(
            tr_n(
                gaps,
                "{n} place in [[brackets]] left to fill in or delete.",
                "{n} places in [[brackets]] left to fill in or delete.",
            )
        )

    def _copy(self) -> None:
        self._safe.add(text := self.editor.toPlainText())
        QApplication.clipboard().setText(text)
        self.status.setText(tr("The letter was copied."))

    def _save(self, suffix: str) -> None:
        text = self.editor.toPlainText()
        template = "" if self._own else stored_sender().template  # not for a consumer's own
        task: Callable[..., bytes] = export_tasks.letter_as_text
        arguments = [text]
        if suffix == ".docx":
            task, arguments = export_tasks.letter_as_docx, [text, template]
        kept = [self._original, Path(template) if template else None]
        saved, self._close_once_saved = partial(self._saved, text), False
        self._saver.save(self._name + suffix, task, *arguments, originals=kept, then=saved)

    def _saved(self, text: str) -> None:
        self._safe.add(text)
        if self._close_once_saved:
            self.reject()
