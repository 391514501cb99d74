"""The right side of a result: one list of cards at a time, or a question."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QStackedWidget, QWidget

from tosguard.core.point import Digest
from tosguard.core.translation import tr
from tosguard.gui.open_documents import Contract, OpenDocuments
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.ask_panel import AskPanel
from tosguard.gui.result.cards_pane import CardsPane
from tosguard.gui.result.digest_view import DigestView
from tosguard.gui.result.explainer import Explainer
from tosguard.gui.result.marks import Span
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.parts import STRETCH, button, column, label, literal, panel, row
from tosguard.gui.widgets.switch import Switch

SUMMARY, ASK = "summary", "ask"  # the views before and after the lists
_NARROWEST, _PADDING = 290, 28  # pixels: half of the smallest window, and around a view's name


class SidePane(QWidget):
    marks_changed = Signal(object)
    moved = Signal()  # to another passage, which the document should scroll to
    view_changed = Signal()

    def __init__(self, documents: OpenDocuments, preferences: Preferences, runner: Runner) -> None:
        super().__init__()
        self.cards, self.ask = CardsPane(preferences), AskPanel(documents, preferences, runner)
        self.explainer = Explainer(documents, preferences, runner)
        self.cards.card.explanation_room.addWidget(self.explainer)
        self.digest = DigestView(preferences)
        self.view = ""
        self._cited: Span | None = None  # by a key fact, or by the answer to a question
        self._names: dict[str, tuple[str, str]] = {}  # each view's, and a shorter one
        self._views = QStackedWidget()
        self._pages: dict[str, QWidget] = {SUMMARY: self.digest, ASK: self.ask}
        for page in (self.cards, *self._pages.values()):
            self._views.addWidget(page)
        self.switch = Switch(tr("Show"), {ASK: ""})
        self.switch.picked.connect(self._pick)
        self._chooser = button("", None, "small", tr("Choose the list to show"))
        self._chooser.setMenu(QMenu(self))
        self.position = label(role="note", wrap=False)
        self.show_all = button(tr("Show all"), partial(self.cards.set_filter, ""), "link")
        back = button("‹", partial(self.step, -1), "quiet", tr("Previous card"))
        forth = button("›", partial(self.step, 1), "quiet", tr("Next card"))
        self._stepper = panel(row(self.show_all, back, self.position, forth, gap=2))
        tools = panel(row(self.switch, self._chooser, STRETCH, self._stepper))
        tools.setMinimumWidth(1)  # or long names would keep the pane from becoming narrow
        self.setLayout(column(tools, self._views))
        self.setMinimumWidth(_NARROWEST)
        self.cards.wanted.connect(lambda: self.show_view(self.cards.shown.id))
        self.cards.pointed.connect(self._follow)
        self.ask.asked.connect(self.explainer.stop)
        self.ask.cited.connect(partial(self._show_cited, ASK))
        self.digest.pointed.connect(partial(self._show_cited, SUMMARY))
        self.digest.opened.connect(self.cards.show_key)
        self.digest.all_wanted.connect(self._show_other_concerns)

    def show_contract(self, contract: Contract, digest: Digest | None, same_document: bool) -> None:
        """A contract that is in the library opens on its findings."""
        with QSignalBlocker(self.cards):
            self.cards.show_contract(contract, same_document)
        self._name_views(bool(digest))
        if digest:
            self.digest.show_digest(digest, same_document)
        if not same_document:
            self.ask.reset()
        if not same_document or self.view not in self._names:
            self._cited = None
            first = self.digest if digest and not contract.case else self.cards
            self._views.setCurrentWidget(first)
        self._follow(False)

    def show_view(self, name: str) -> None:
        if name != self.view:
            had_focus = self._views.isAncestorOf(QApplication.focusWidget() or self)
            self._views.setCurrentWidget(self._pages.get(name, self.cards))
            self._cited = None
            if name not in self._pages:
                self.cards.show_list(name)
            self._follow(False)
            if had_focus:
                self.focus_card()
        if name == ASK:
            self.ask.setFocus()

    def show_next_view(self) -> None:
        names = list(self._names)
        self._pick(names[(names.index(self.view) + 1) % len(names)])
        self.focus_card()

    def focus_card(self) -> None:
        if self.cards.card.isVisible():
            self.cards.card.setFocus()
        elif self.digest.isVisible():
            self.digest.setFocus()

    def step(self, by: int) -> None:
        was_summary = self.view == SUMMARY
        self.show_view(self.cards.shown.id)
        self.cards.step(0 if was_summary and by > 0 else by)

    def _pick(self, name: str) -> None:
        self.show_view(name)
        if name not in self._pages:
            self.moved.emit()

    def _show_other_concerns(self) -> None:
        findings = next(iter(self.cards.lists.values()))
        shown = {each.point.key for each in self.digest.concerns}
        self.cards.show_key(next(each.key for each in findings.points if each.key not in shown))

    def _follow(self, move: bool) -> None:
        page, marks = self._views.currentWidget(), self.cards.marks
        own = next((name for name, each in self._pages.items() if each is page), "")
        self.view = own or self.cards.shown.id
        self.switch.set_value(self.view)
        number, count = self.cards.position
        self.position.setText(
            tr("{number} of {count}", number=number, count=count) if number else ""
        )
        self.show_all.setVisible(bool(self.cards.category))
        self._fit_names()
        self.explainer.follow(self.cards.reviewed)
        self.view_changed.emit()
        self.marks_changed.emit(marks._replace(current=self._cited) if own else marks)
        if move:
            self.moved.emit()

    def _show_cited(self, view: str, span: Span) -> None:
        if self.view == view:  # an answer may arrive while a card is being read
            self._cited = span
            self._follow(True)

    def _name_views(self, has_digest: bool) -> None:
        """A list of clauses that is not the first says how many wait in it."""
        names = {SUMMARY: (tr("Summary"), tr("Summary"))} if has_digest else {}
        for number, each in enumerate(self.cards.lists.values()):
            clauses = len({point.marked for point in each.points if not point.folded})
            count = f" ({clauses})" if each.of_clauses and number else ""
            names[each.id] = each.name + count, each.short_name + count
        self._names = names | {ASK: (tr("Ask about this contract"), tr("Ask"))}
        if list(self._names) != list(self.switch.buttons):
            self.switch.offer(dict.fromkeys(self._names, ""))
        (menu := self._chooser.menu()).clear()
        for key, (name, _) in self._names.items():
            self.switch.buttons[key].setAccessibleName(name)
            menu.addAction(literal(name), partial(self._pick, key))

    def _fit_names(self) -> None:
        """The last get their short names first; then the arrows give way, and at last a menu."""
        names = {key: name for key, (name, _) in self._names.items()}
        width = self.switch.buttons[ASK].fontMetrics().horizontalAdvance

        def needed() -> int:
            return sum(width(name) + _PADDING for name in names.values()) + 4

        beside_arrows = self.width() - self._stepper.sizeHint().width() - 16
        for key in reversed(names):
            if needed() > beside_arrows:
                names[key] = self._names[key][1]
        for key, name in names.items():
            self.switch.buttons[key].setText(literal(name))
        fits = needed() <= self.width()
        self.switch.setVisible(fits)
        self._chooser.setVisible(not fits)
        self._chooser.setText(literal(f"{names.get(self.view)} ▾"))
        roomy = (needed() if fits else self._chooser.sizeHint().width()) <= beside_arrows
        self._stepper.setVisible(
            roomy and self.view not in self._pages and bool(self.cards.position[1])
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_names()
