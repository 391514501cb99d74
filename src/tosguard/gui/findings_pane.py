"""The right side of a result: the cards, or a question. Knows which finding is being read."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from tosguard.core.report import BORDERLINE, Finding, Report, categories_of
from tosguard.gui.ask_panel import AskPanel
from tosguard.gui.card_list import CardList
from tosguard.gui.choices import Choices
from tosguard.gui.explainer import Explainer
from tosguard.gui.marks import FindingKey, Span, key_of, marked_spans
from tosguard.gui.parts import STRETCH, button, column, label, panel, row, show_text
from tosguard.gui.runner import Runner
from tosguard.gui.session import Session
from tosguard.gui.switch import Switch


def _why_empty(report: Report) -> str:
    if report.findings:
        return ""
    if report.warnings:
        return "This list is empty, but because of the warning above that is no reassurance."
    return "No clause was flagged. A model can miss some, so ask about what matters to you."


class FindingsPane(QWidget):
    marks_changed = Signal(object, object)  # the clauses to highlight, and the current one
    moved = Signal()  # to another clause, which the contract should scroll to
    filter_changed = Signal()
    said = Signal(str)

    def __init__(self, session: Session, choices: Choices, runner: Runner) -> None:
        super().__init__()
        self._report: Report | None = None
        self._key: FindingKey | None = None
        self._cited: Span | None = None  # shown in the open card's place while asking
        self._unfolded = False
        self.category = ""  # the only one shown; empty for all
        self.list = CardList()
        self.list.picked.connect(self._go_to)
        self.list.stepped.connect(self.step)
        self.list.fold_toggled.connect(self._toggle_fold)
        self.list.open_card.copy_wanted.connect(self.copy_quote)
        self.explainer = Explainer(self.list.open_card, session, choices, runner)
        self.ask = AskPanel(session, choices, runner)
        self.ask.asked.connect(self.explainer.stop)
        self.ask.cited.connect(self._show_cited)
        self._views = QStackedWidget()
        self._views.addWidget(self.list)
        self._views.addWidget(self.ask)
        self._switch = Switch("Show", {"findings": "Findings", "ask": "Ask"})
        self._switch.buttons["ask"].setAccessibleName("Ask about this contract")
        self._switch.picked.connect(self.show_view)
        self.position = label(role="note", wrap=False)
        self.show_all = button("Show all", lambda: self.set_filter(""), "link")
        back = button("‹", lambda: self.step(-1), "quiet", "Previous finding")
        forth = button("›", lambda: self.step(1), "quiet", "Next finding")
        self._stepper = panel(row(self.show_all, back, self.position, forth, gap=2))
        self.setLayout(column(row(self._switch, STRETCH, self._stepper), self._views))

    @property
    def current(self) -> Finding | None:
        return self.list.findings.get(self._key) if self._key else None

    def show_report(self, report: Report, same_document: bool) -> None:
        self._report = report
        if not same_document:
            self._key, self._cited, self._unfolded = None, None, not report.flagged
            self.ask.reset()
            self.show_view("findings")
        if not (same_document and any(f.category == self.category for f in report.flagged)):
            self.category = ""
        # A vote may move the card that is being read behind the fold.
        self._unfolded |= any(key_of(finding) == self._key for finding in report.borderline)
        show_text(self.list.empty, _why_empty(report))
        self._fill()
        if not same_document:
            self._go_to(self._key, focus=False)
            self.list.verticalScrollBar().setValue(0)

    def set_filter(self, category: str) -> None:
        self.category, self._key = category, None
        self._fill()
        self.filter_changed.emit()
        self._go_to(self._key, focus=False)

    def show_view(self, name: str) -> None:
        self._switch.set_value(name)
        self._views.setCurrentWidget(self.ask if name == "ask" else self.list)
        self._stepper.setVisible(name != "ask" and bool(self._report and self._report.findings))
        if name == "ask":
            self.ask.setFocus()
        elif self._cited:
            self._cited = None
            self._mark()

    def step(self, by: int) -> None:
        if keys := list(self.list.findings):
            index = keys.index(self._key) if self._key in keys else -1
            self._go_to(keys[(index + by) % len(keys)])

    def open_at(self, offset: int) -> None:
        """Where a clause has several cards, each click opens the next."""
        if keys := [key for key in self.list.findings if key[0] <= offset < key[1]]:
            index = keys.index(self._key) + 1 if self._key in keys else 0
            self._go_to(keys[index % len(keys)], move=False)

    def copy_quote(self) -> None:
        if finding := self.current:
            QApplication.clipboard().setText(finding.quote)
            self.said.emit("The quote was copied.")

    def _toggle_fold(self) -> None:
        self._unfolded = not self._unfolded
        self._fill()
        borderline = [key for key, f in self.list.findings.items() if f.status == BORDERLINE]
        if borderline:
            self._go_to(borderline[0])

    def _fill(self) -> None:
        if self._report:
            shown = [f for f in self._report.findings if self.category in ("", f.category)]
            self.list.show_findings(shown, categories_of(self._report), self._unfolded)
            self.show_all.setVisible(bool(self.category))
            self._open(self._key if self._key in self.list.findings else None)

    def _open(self, key: FindingKey | None) -> None:
        """None opens the first."""
        keys = list(self.list.findings)
        self._key = key or next(iter(keys), None)
        self.list.open(self._key)
        self.explainer.follow(self.current)
        self.position.setText(f"{keys.index(self._key) + 1} of {len(keys)}" if self._key else "")
        self._mark()

    def _go_to(self, key: FindingKey | None, focus: bool = True, move: bool = True) -> None:
        self.show_view("findings")
        self._open(key)
        if self._key:
            self.list.reveal_open_card()
            if focus:
                self.list.open_card.setFocus()
            if move:
                self.moved.emit()

    def _mark(self) -> None:
        current = self._cited or (Span(*self._key[:2]) if self._key else None)
        self.marks_changed.emit(marked_spans(self.list.findings.values()), current)

    def _show_cited(self, span: Span) -> None:
        if self._switch.value == "ask":  # an answer may arrive while a card is being read
            self._cited = span
            self._mark()
            self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        ask = self._switch.buttons["ask"]
        roomy = self.width() > 3.4 * ask.fontMetrics().horizontalAdvance(ask.accessibleName())
        ask.setText(ask.accessibleName() if roomy else "Ask")
