"""The right side of a result: one list of cards at a time, or a question."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QStackedWidget, QWidget

from tosguard.core.assessments import TERMS
from tosguard.core.translation import tr, tr_noop
from tosguard.gui.open_documents import Contract, OpenDocuments
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.ask_panel import AskPanel
from tosguard.gui.result.contents import answer_points, notice_points, requirement_points
from tosguard.gui.result.findings_pane import FindingsPane
from tosguard.gui.result.marks import Marks, Span
from tosguard.gui.result.point_list import PointList
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.parts import STRETCH, button, column, label, panel, row
from tosguard.gui.widgets.switch import Switch

# Each view's name, and a shorter one for a narrow window.
_VIEWS = {
    "findings": (tr_noop("Findings"), tr_noop("Findings")),
    "notices": (tr_noop("Also worth knowing"), tr_noop("Also")),
    "answers": (tr_noop("Privacy"), tr_noop("Privacy")),
    "requirements": (tr_noop("Requirements"), tr_noop("Requirements")),
    "ask": (tr_noop("Ask about this contract"), tr_noop("Ask")),
}
_POINTS = {"notices": notice_points, "answers": answer_points, "requirements": requirement_points}
_NARROWEST = 290  # pixels; half of the smallest window


class SidePane(QWidget):
    marks_changed = Signal(object)
    moved = Signal()  # to another passage, which the document should scroll to
    said = Signal(str)

    def __init__(self, documents: OpenDocuments, preferences: Preferences, runner: Runner) -> None:
        super().__init__()
        self.findings = FindingsPane(documents, preferences, runner)
        self.lists = {name: PointList(tr(_VIEWS[name][0])) for name in _POINTS}
        self.ask = AskPanel(documents, preferences, runner)
        self._cited: Span | None = None  # by the answer to a question
        self._noticed: frozenset[Span] = frozenset()
        self._offered = ["findings", "ask"]
        self._pages: dict[str, QWidget] = {"findings": self.findings, **self.lists, "ask": self.ask}
        self._views = QStackedWidget()
        for page in self._pages.values():
            self._views.addWidget(page)
        self.switch = Switch(tr("Show"), {name: tr(names[0]) for name, names in _VIEWS.items()})
        self.switch.picked.connect(self._pick)
        self.position = label(role="note", wrap=False)
        self.show_all = button(tr("Show all"), partial(self.findings.set_filter, ""), "link")
        back = button("‹", partial(self.step, -1), "quiet", tr("Previous card"))
        forth = button("›", partial(self.step, 1), "quiet", tr("Next card"))
        self._stepper = panel(row(self.show_all, back, self.position, forth, gap=2))
        tools = panel(row(self.switch, STRETCH, self._stepper))
        tools.setMinimumWidth(1)  # or long names would keep the pane from becoming narrow
        self.setLayout(column(tools, self._views))
        self.setMinimumWidth(_NARROWEST)
        self.findings.wanted.connect(partial(self.show_view, "findings"))
        every_list: list[FindingsPane | PointList] = [self.findings, *self.lists.values()]
        for cards in every_list:
            cards.pointed.connect(self._follow)
            cards.said.connect(self.said)
        self.ask.asked.connect(self.findings.explainer.stop)
        self.ask.cited.connect(self._show_cited)

    @property
    def cards(self) -> FindingsPane | PointList:
        """The list in sight or, behind a question, the first."""
        name = self._offered[0] if self.switch.value == "ask" else self.switch.value
        return self.lists.get(name, self.findings)

    @property
    def top(self) -> QBoxLayout:
        """Above the first list's cards, to scroll away with them."""
        return self.lists.get(self._offered[0], self.findings.list).top

    def show_contract(self, contract: Contract, same_document: bool) -> None:
        with QSignalBlocker(self):  # until every list is filled, some marks are the last document's
            self._fill(contract, same_document)
        self._follow(False)

    def _fill(self, contract: Contract, same_document: bool) -> None:
        report, before = contract.shown.report, self._offered[0]
        for name, points in _POINTS.items():
            self.lists[name].show_points(points(report), same_document)
        self._noticed = frozenset(Span(each.start, each.end) for each in report.notices)
        lists = [name for name, each in self.lists.items() if each.cards]
        self._offered = ["findings"] * (TERMS in report.kinds) + lists or ["answers"]
        self._offered.append("ask")
        if not same_document:
            self.ask.reset()
        first, gone = self._offered[0], self.switch.value not in self._offered
        if gone or first != before or not same_document:
            self.show_view(first)
        self.findings.show_contract(contract, same_document)

    def show_view(self, name: str) -> None:
        if name in self._offered and name != self.switch.value:
            had_focus = self._views.isAncestorOf(QApplication.focusWidget() or self)
            self.switch.set_value(name)
            self._views.setCurrentWidget(self._pages[name])
            self._cited = None
            self._follow(False)
            if had_focus:
                self.focus_card()
        if name == "ask":
            self.ask.setFocus()

    def show_next_view(self) -> None:
        index = self._offered.index(self.switch.value)
        self._pick(self._offered[(index + 1) % len(self._offered)])
        if self.switch.value != "ask":
            self.focus_card()

    def focus_card(self) -> None:
        cards = self.cards
        card = cards.open_card if isinstance(cards, PointList) else cards.list.open_card
        if card and card.isVisible():
            card.setFocus()

    def step(self, by: int) -> None:
        if self.switch.value == "ask":
            self.show_view(self._offered[0])
        self.cards.step(by)

    def open_requirement(self, rule: str) -> None:
        self.show_view("requirements")
        cards = self.lists["requirements"]
        cards.go_to(next(card for card in cards.cards if card.point.key == rule))

    def open_at(self, offset: int) -> None:
        """Opens the card of what is marked there."""
        cards, notices = self.cards, self.lists["notices"]
        if isinstance(cards, PointList) and cards is not notices:
            if (found := cards.card_at(offset)) and found[0] is cards.open_card:
                cards.go_to(*found, move=False)
            return
        found = notices.card_at(offset)
        if found and (cards is notices or not self.findings.keys_at(offset)):
            self.show_view("notices")
            notices.go_to(*found, move=False)
        else:
            self.findings.open_at(offset)

    def _pick(self, name: str) -> None:
        self.show_view(name)
        if name != "ask":
            self.moved.emit()

    def _marks(self) -> Marks:
        cards, asking = self.cards, self.switch.value == "ask"
        current = self._cited if asking else cards.current
        if isinstance(cards, PointList) and cards is not self.lists["notices"]:
            return Marks({}, current, noted=frozenset(() if asking else cards.spans))
        return self.findings.marks._replace(current=current, noted=self._noticed)

    def _follow(self, move: bool) -> None:
        number, count = self.cards.position
        self.position.setText(
            tr("{number} of {count}", number=number, count=count) if number else ""
        )
        self.show_all.setVisible(self.cards is self.findings and bool(self.findings.category))
        self._name_views()
        self.marks_changed.emit(self._marks())
        if move:
            self.moved.emit()

    def _show_cited(self, span: Span) -> None:
        if self.switch.value == "ask":  # an answer may arrive while a card is being read
            self._cited = span
            self._follow(True)

    def _name_views(self) -> None:
        """The last ones get their short names first, until all fit; then the arrows give way."""
        metrics = self.switch.buttons["ask"].fontMetrics()
        names = {name: tr(_VIEWS[name][0]) for name in self._offered}
        count = f" ({len(self.lists['notices'].cards)})"
        room = self.width() - self._stepper.sizeHint().width()
        room -= metrics.horizontalAdvance(count) if "notices" in names else 0
        for name in reversed(self._offered):
            if sum(metrics.horizontalAdvance(text) + 30 for text in names.values()) > room - 16:
                names[name] = tr(_VIEWS[name][1])
        needed = sum(metrics.horizontalAdvance(text) + 30 for text in names.values())
        stepping = self.switch.value != "ask" and bool(self.cards.position[1])
        self._stepper.setVisible(stepping and needed <= room)
        for name, each in self.switch.buttons.items():
            each.setVisible(name in names)
            each.setText(names.get(name, "") + count * (name == "notices"))
            each.setAccessibleName(tr(_VIEWS[name][0]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_views()
