"""The right side of a result: the cards, or a question. Knows which finding is being read."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from tosguard.core.casework import Review, ReviewedFinding, case_categories, reviewed_findings
from tosguard.core.categories import Category
from tosguard.core.report import Finding, Report
from tosguard.gui.ask_panel import AskPanel
from tosguard.gui.card_list import CardList
from tosguard.gui.choices import Choices
from tosguard.gui.explainer import Explainer
from tosguard.gui.marks import FindingKey, Span, decided_spans, is_folded, key_of, marked_spans
from tosguard.gui.parts import STRETCH, button, column, label, panel, row, show_text
from tosguard.gui.runner import Runner
from tosguard.gui.session import Contract, Session
from tosguard.gui.switch import Switch


def _why_empty(report: Report) -> str:
    if report.warnings:
        return "This list is empty, but because of the warning above that is no reassurance."
    return "No clause was flagged. A model can miss some, so ask about what matters to you."


class FindingsPane(QWidget):
    marks_changed = Signal(object, object, object)  # the clauses, the current one, those decided
    moved = Signal()  # to another clause, which the contract should scroll to
    filter_changed = Signal()
    said = Signal(str)

    def __init__(self, session: Session, choices: Choices, runner: Runner) -> None:
        super().__init__()
        self._contract: Contract | None = None
        self._all: list[ReviewedFinding] = []
        self._known: dict[str, Category] = {}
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
    def reviewed(self) -> ReviewedFinding | None:
        return self.list.findings.get(self._key) if self._key else None

    @property
    def current(self) -> Finding | None:
        """The model's part of the open card."""
        return self.reviewed.finding if self.reviewed else None

    def show_contract(self, contract: Contract, same_document: bool) -> None:
        before, case = self.reviewed, contract.shown
        self._contract = contract
        self._all, self._known = reviewed_findings(case), case_categories(case)
        if not same_document:
            self._key, self._cited = contract.reading, None
            self._unfolded = all(map(is_folded, self._all))
            self.ask.reset()
            self.show_view("findings")
        now = next((each for each in self._all if key_of(each) == self._key), None)
        moved_out = before and now and before.category != now.category
        some = any(each.category == self.category and each.stands for each in self._all)
        if moved_out or not (same_document and some):
            self.category = ""
        # A vote may move the card that is being read behind the fold.
        self._unfolded |= bool(now and is_folded(now))
        show_text(self.list.empty, "" if self._all else _why_empty(case.report))
        self.list.open_card.set_reviewing(case.id is not None)
        self._fill()
        if not same_document:
            self._go_to(self._key, focus=False)
            if self._key == next(iter(self.list.findings), None):
                self.list.verticalScrollBar().setValue(0)

    def set_filter(self, category: str) -> None:
        self.category, self._key = category, None
        self._fill()
        self.filter_changed.emit()
        self._go_to(self._key, focus=False)

    def show_view(self, name: str) -> None:
        self._switch.set_value(name)
        self._views.setCurrentWidget(self.ask if name == "ask" else self.list)
        self._stepper.setVisible(name != "ask" and bool(self._all))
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

    def go_to_unreviewed(self, skip_current: bool) -> bool:
        """The next, going round at the end. Returns whether there is one."""
        keys = list(self.list.findings)
        index = keys.index(self._key) if self._key in keys else 0
        for key in (keys[index:] + keys[:index])[skip_current:]:
            if self.list.findings[key].open:
                self._go_to(key)
                return True
        return False

    def show_review(self, review: Review) -> None:
        key = (review.start, review.end, review.category, review.start)
        self._show_first([each for each in self._all if key_of(each) == key])

    def show_span(self, span: Span) -> None:
        """Opens its card; a clause without one is only pointed out."""
        on_it = [each for each in self._all if (each.start, each.end) == span]
        self._show_first(sorted(on_it, key=lambda each: not each.stands))
        if not on_it:
            self._cited = span
            self._mark()
            self.moved.emit()

    def _show_first(self, findings: list[ReviewedFinding]) -> None:
        for each in findings[:1]:
            if key_of(each) not in self.list.findings:
                self._unfolded |= is_folded(each)
                self.set_filter("")
            self._go_to(key_of(each))

    def copy_quote(self) -> None:
        if finding := self.reviewed:
            QApplication.clipboard().setText(finding.quote)
            self.said.emit("The quote was copied.")

    def _toggle_fold(self) -> None:
        self._unfolded = not self._unfolded
        self._fill()
        borderline = [key for key, f in self.list.findings.items() if is_folded(f)]
        if borderline:
            self._go_to(borderline[0])

    def _fill(self) -> None:
        shown = [f for f in self._all if self.category in ("", f.category)]
        self.list.show_findings(shown, self._known, self._unfolded)
        self.show_all.setVisible(bool(self.category))
        self._open(self._key if self._key in self.list.findings else None)

    def _open(self, key: FindingKey | None) -> None:
        """None opens the first."""
        keys = list(self.list.findings)
        self._key = key or next(iter(keys), None)
        self.list.open(self._key)
        if self._contract:
            self._contract.reading = self._key
        # The model can only explain the category that it gave.
        each, finding = self.reviewed, self.current
        self.explainer.follow(
            finding if each and finding and finding.category == each.category else None
        )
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
        current = self._cited or (Span(*self._key[:2]) if self._key and self._key[1] else None)
        shown = self.list.findings.values()
        self.marks_changed.emit(marked_spans(shown), current, decided_spans(shown))

    def _show_cited(self, span: Span) -> None:
        if self._switch.value == "ask":  # an answer may arrive while a card is being read
            self._cited = span
            self._mark()
            self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        ask = self._switch.buttons["ask"]
        roomy = self.width() > 3.4 * ask.fontMetrics().horizontalAdvance(ask.accessibleName())
        ask.setText(ask.accessibleName() if roomy else "Ask")
