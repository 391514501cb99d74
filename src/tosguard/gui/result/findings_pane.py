"""The cards of the potentially unfair clauses. Knows which finding is being read."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from tosguard.core.casework import Review, ReviewedFinding, case_categories, reviewed_findings
from tosguard.core.categories import Category
from tosguard.core.report import Report
from tosguard.core.translation import tr
from tosguard.core.wording import worst_first
from tosguard.gui.open_documents import Contract, OpenDocuments
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.card_list import CardList
from tosguard.gui.result.explainer import Explainer
from tosguard.gui.result.marks import (
    FindingKey,
    Marks,
    Span,
    decided_spans,
    is_folded,
    key_of,
    marked_spans,
)
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.parts import column, show_text


def _worst_first(findings: list[ReviewedFinding], report: Report) -> list[ReviewedFinding]:
    """What a reviewer added comes last."""
    ranks = {id(finding): rank for rank, finding in enumerate(worst_first(report.findings))}
    return sorted(findings, key=lambda each: ranks.get(id(each.finding), len(ranks)))


def _why_empty(report: Report) -> str:
    if report.warnings:
        return tr("This list is empty, but because of the warning above that is no reassurance.")
    return tr("No clause was flagged. A model can miss some, so ask about what matters to you.")


class FindingsPane(QWidget):
    wanted = Signal()  # in sight, because a card was opened
    pointed = Signal(bool)  # at another clause; whether the contract should scroll to it
    filter_changed = Signal()
    said = Signal(str)

    def __init__(self, documents: OpenDocuments, preferences: Preferences, runner: Runner) -> None:
        super().__init__()
        self._contract: Contract | None = None
        self._all: list[ReviewedFinding] = []
        self._known: dict[str, Category] = {}
        self._key: FindingKey | None = None
        self._pointed: Span | None = None  # a clause without a card
        self._unfolded = False
        self.category = ""  # the only one shown; empty for all
        self.list = CardList()
        self.list.picked.connect(self._go_to)
        self.list.stepped.connect(self.step)
        self.list.fold_toggled.connect(self._toggle_fold)
        self.list.open_card.copy_wanted.connect(self.copy)
        self.explainer = Explainer(self.list.open_card, documents, preferences, runner)
        self._preferences = preferences
        preferences.changed.connect(self._follow_choice)
        self.setLayout(column(self.list))

    @property
    def reviewed(self) -> ReviewedFinding | None:
        return self.list.findings.get(self._key) if self._key else None

    @property
    def current(self) -> Span | None:
        return self._pointed or (Span(*self._key[:2]) if self._key and self._key[1] else None)

    @property
    def marks(self) -> Marks:
        shown = self.list.findings.values()
        return Marks(marked_spans(shown), self.current, decided_spans(shown))

    @property
    def position(self) -> tuple[int, int]:
        keys = list(self.list.findings)
        return keys.index(self._key) + 1 if self._key in keys else 0, len(keys)

    def show_contract(self, contract: Contract, same_document: bool) -> None:
        before, case = self.reviewed, contract.shown
        self._contract = contract
        self._all, self._known = reviewed_findings(case), case_categories(case)
        if self._preferences.get("order") == "worst":
            self._all = _worst_first(self._all, case.report)
        self.list.open_card.country = self._preferences.get("country").upper() or None
        if not same_document:
            self._key, self._pointed = contract.reading, None
            self._unfolded = all(map(is_folded, self._all))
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

    def step(self, by: int) -> None:
        if keys := list(self.list.findings):
            index = keys.index(self._key) if self._key in keys else -1
            self._go_to(keys[(index + by) % len(keys)])

    def keys_at(self, offset: int) -> list[FindingKey]:
        return [key for key in self.list.findings if key[0] <= offset < key[1]]

    def open_at(self, offset: int) -> None:
        """Where a clause has several cards, each click opens the next."""
        if keys := self.keys_at(offset):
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
            self._pointed = span
            self.pointed.emit(True)

    def _show_first(self, findings: list[ReviewedFinding]) -> None:
        for each in findings[:1]:
            if key_of(each) not in self.list.findings:
                self._unfolded |= is_folded(each)
                self.set_filter("")
            self._go_to(key_of(each))

    def copy(self) -> None:
        if finding := self.reviewed:
            QApplication.clipboard().setText(finding.quote)
            self.said.emit(tr("The quote was copied."))

    def _toggle_fold(self) -> None:
        self._unfolded = not self._unfolded
        self._fill()
        borderline = [key for key, f in self.list.findings.items() if is_folded(f)]
        if borderline:
            self._go_to(borderline[0])

    def _fill(self) -> None:
        shown = [f for f in self._all if self.category in ("", f.category)]
        self.list.show_findings(shown, self._known, self._unfolded)
        self._open(self._key if self._key in self.list.findings else None)

    def _open(self, key: FindingKey | None) -> None:
        """None opens the first."""
        self._key = key or next(iter(self.list.findings), None)
        self.list.open(self._key)
        if self._contract:
            self._contract.reading = self._key
        # The model can only explain the category that it gave.
        each = self.reviewed
        finding = each.finding if each else None
        self.explainer.follow(
            finding if each and finding and finding.category == each.category else None
        )
        self.pointed.emit(False)

    def _go_to(self, key: FindingKey | None, focus: bool = True, move: bool = True) -> None:
        self.wanted.emit()
        self._pointed = None
        self._open(key)
        if self._key:
            self.list.reveal_open_card()
            if focus:
                self.list.open_card.setFocus()
            if move:
                self.pointed.emit(True)

    def _follow_choice(self, key: str) -> None:
        if self._contract and self._contract.report and key in ("order", "country"):
            self.show_contract(self._contract, same_document=True)
