"""Above an agreement's cards: its mandatory requirements at a glance, and who is who."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit

from tosguard.core.assessments import Parties
from tosguard.core.report import Report
from tosguard.core.requirements import parties_line
from tosguard.core.translation import tr, tr_noop
from tosguard.gui.result.contents import requirement_points
from tosguard.gui.result.sign_strip import SignStrip
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import STRETCH, button, column, label, panel, row, styled, turn

_ROOMY = 640  # pixels; in less, the links go under what they belong to
_ROLES = tr_noop(
    "The controller decides why and how personal data is used; that is usually the "
    "customer. The processor handles the data for it. Give the names that the agreement "
    "uses, with commas between them. Leave both empty to have them worked out from the "
    "text."
)


class AgreementPanel(QFrame):
    parties_given = Signal(str, str)  # the processor's names, and the controller's
    checklist_wanted = Signal()
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        styled(self, "card")
        self._parties = Parties()
        self._requests: list[str] = []
        self._title = label(tr("The mandatory requirements"), "caption")
        self.strip, self.parties = SignStrip(), label()
        self._copy = button(tr("Copy all requests"), self._copy_requests, "small")
        self._correct = button(tr("Correct the parties…"), self.ask_parties, "link")
        own = button(tr("Use your own checklist…"), self.checklist_wanted.emit, "link")
        self._lines = (
            row(column(self._title, self.strip, gap=3), self._copy),
            row(self.parties, self._correct, own, gap=2),
        )
        self.setLayout(column(*self._lines, gap=4, margins=(16, 8, 10, 6)))

    def show_report(self, report: Report) -> None:
        mandatory = {each.rule for each in report.requirements if each.mandatory}
        points = [each for each in requirement_points(report) if each.key in mandatory]
        self.strip.show_points(points)
        for each in (self._title, self.strip):
            each.setVisible(bool(points))
        self._requests = [point.request for point in points if point.request]
        self._copy.setVisible(bool(self._requests))
        self._parties = report.parties or Parties()
        self._correct.setVisible(bool(report.parties))
        own = (
            tr("Checked against your checklist “{checklist}”.", checklist=report.checklist)
            if report.checklist
            else ""
        )
        self.parties.setText(f"{own} {parties_line(report.parties)}".strip())

    def ask_parties(self) -> None:
        processor = QLineEdit(", ".join(self._parties.processor))
        controller = QLineEdit(", ".join(self._parties.controller))

        def swap() -> None:
            names = processor.text()
            processor.setText(controller.text())
            controller.setText(names)

        fields = {tr("Processor"): processor, tr("Controller"): controller}
        above = panel(
            column(label(tr(_ROLES)), row(button(tr("Swap the two"), swap, "link"), STRETCH))
        )
        form = Form(self, tr("Who is who?"), dict(fields), above, tr("Check again"))
        form.resize(480, form.heightForWidth(480))
        form.submitted.connect(form.accept)
        form.accepted.connect(lambda: self.parties_given.emit(processor.text(), controller.text()))
        form.open()
        processor.setFocus()

    def _copy_requests(self) -> None:
        numbered = (f"{number}. {text}" for number, text in enumerate(self._requests, 1))
        QApplication.clipboard().setText("\n".join(numbered))
        self.said.emit(tr("What to ask for was copied."))

    def resizeEvent(self, event: QResizeEvent) -> None:
        turn(*self._lines, across=self.width() > _ROOMY)
