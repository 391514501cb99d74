"""Who sends the letters, and on which letterhead."""

from __future__ import annotations

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from tosguard.core.errors import TosGuardError
from tosguard.core.sender import Sender, store_sender, stored_sender
from tosguard.core.translation import tr
from tosguard.gui.widgets.careful_form import CarefulForm
from tosguard.gui.widgets.file_dialogs import ask_for_file
from tosguard.gui.widgets.parts import button, fit_to_screen, label, panel, row
from tosguard.gui.widgets.theme import scaled_font


class SenderForm(CarefulForm):
    def __init__(self, parent: QWidget) -> None:
        sender = stored_sender()
        self.name, self.signatory = QLineEdit(sender.name), QLineEdit(sender.signatory)
        self.address = QPlainTextEdit(sender.address, tabChangesFocus=True)
        self.standing = QPlainTextEdit(sender.standing, tabChangesFocus=True)
        for each in (self.address, self.standing):
            each.setFont(scaled_font())
        self.template = QLineEdit(sender.template)
        self.template.setAccessibleName(tr("Word template"))
        template = panel(row(self.template, button(tr("Choose…"), self._choose)))
        fields: dict[str, QWidget] = {
            tr("Organisation"): self.name,
            tr("Address"): self.address,
            tr("Who signs, with their role"): self.signatory,
            tr("A sentence on what entitles you to act for consumers"): self.standing,
            tr("Word template"): template,
        }
        how = tr(
            "These details are kept for every letter. In your Word template, the letter takes the "
            "place of {mark}, or else follows its text.",
            mark="{{letter}}",
        )
        super().__init__(parent, tr("Sender"), fields, label(how, "note"))
        template.setMinimumHeight(template.sizeHint().height())
        self.submitted.connect(self._save)
        fit_to_screen(self, 560, 540)

    def _choose(self) -> None:
        title = tr("Word template")
        kinds = f"{title} (*.docx *.dotx)"
        ask_for_file(self, title, kinds, lambda path: self.template.setText(str(path)))

    def _save(self) -> None:
        from tosguard.export.word_letter import open_template  # slow to import

        sender = Sender(
            self.name.text(),
            self.address.toPlainText(),
            self.signatory.text(),
            self.standing.toPlainText(),
            self.template.text().strip(),
        )
        try:
            if sender.template:
                open_template(sender.template)
            store_sender(sender)
        except TosGuardError as error:
            self.refuse(error)
        else:
            self.accept()
