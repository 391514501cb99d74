"""What a reviewer can do with the shown contract, and the keys for it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import ascii_uppercase, digits

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget
from shiboken6 import isValid

from tosguard.core.casework import (
    CHANGED,
    CONFIRMED,
    DISMISSED,
    OTHER,
    Review,
    ReviewedFinding,
    added_review,
    case_categories,
    category_for,
    reviewed_findings,
)
from tosguard.core.categories import categories
from tosguard.core.custom_categories import list_categories
from tosguard.core.errors import TosGuardError
from tosguard.core.message import Message
from tosguard.core.point import Point
from tosguard.core.translation import tr
from tosguard.export.consumer_letters import (
    cancellation_letter,
    concerns,
    how_to_send,
    striking_letter,
)
from tosguard.export.letter import all_drafts
from tosguard.gui.library.details_form import DetailsForm
from tosguard.gui.library.list_dialog import ListDialog
from tosguard.gui.open_documents import Contract, OpenDocuments
from tosguard.gui.result.marks import Key, Span
from tosguard.gui.result.page import ResultPage
from tosguard.gui.result.review.earlier import EarlierDecisions
from tosguard.gui.result.review.letter_dialog import LetterDialog
from tosguard.gui.result.review.library_sync import LibrarySync
from tosguard.gui.result.review.note_form import NoteForm
from tosguard.gui.result.review.reuse import Reuse
from tosguard.gui.result.review.similar_dialog import SimilarDialog
from tosguard.gui.result.review.strike_form import StrikeForm
from tosguard.gui.result.review.verdicts import history_rows
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.menus import command, menu
from tosguard.gui.widgets.parts import confirm, literal, tell
from tosguard.library.reviewing import Reviewer

_KEEP_FIRST = Message(
    "Reviews are saved in the library on this computer, together with the contract. Keep "
    "this contract there?"
)
_CATEGORY_KEYS = digits[1:] + ascii_uppercase


class ReviewCommands(QObject):
    said = Signal(str)

    def __init__(
        self,
        window: QWidget,
        documents: OpenDocuments,
        page: ResultPage,
        library: Runner,
        slow_work: Runner,
    ) -> None:
        super().__init__(window)
        self._window, self._documents, self._page = window, documents, page
        self._cards, self._library, self._slow_work = page.cards, library, slow_work
        self._last_judged: tuple[int | None, Key] | None = None  # a case's id, and its card
        self.sync = LibrarySync(window, documents, library)
        self.sync.said.connect(self.said)
        self.reuse = reuse = Reuse(window, documents, self.sync, library, slow_work)
        reuse.said.connect(self.said)
        self._earlier = EarlierDecisions(documents, self._cards, library)
        page.side.view_changed.connect(self._earlier.follow)
        kept = self._once_kept
        table: dict[str, tuple[str, Callable[[], object], tuple[str, ...]]] = {
            "keep": (tr("&Keep in the library"), self._keep, ("Ctrl+B",)),
            "begin": (tr("Next card to re&view"), self._go_on, ("V",)),
            "confirm": (tr("&Confirm"), kept(partial(self._judge, CONFIRMED)), ("C",)),
            "dismiss": (tr("&Dismiss"), kept(partial(self._judge, DISMISSED)), ("D",)),
            "category": (tr("Change the catego&ry…"), kept(self._recategorise), ("R",)),
            "note": (tr("&Note…"), kept(self._note), ("N",)),
            "part": (tr("One &finding of the passage, or all"), self._cards.step_part, ("F",)),
            "remove": (tr("&Take back my review"), kept(self._take_back), ("T",)),
            "add": (tr("&Add the selected text as a finding…"), kept(self._add), ("A",)),
            "undo": (tr("&Undo"), partial(self._reverse, Reviewer.undo), ("Ctrl+Z",)),
            "redo": (
                tr("R&edo"),
                partial(self._reverse, Reviewer.redo),
                ("Ctrl+Shift+Z", "Ctrl+Y"),
            ),
            "similar": (tr("&Similar clauses…"), self._show_similar, ("S",)),
            "alike": (tr("A&pply to alike clauses…"), kept(self._apply_to_alike), ("L",)),
            "history": (tr("&History of this review…"), self._show_history, ("H",)),
            "changes": (tr("Chan&ges since the last version"), kept(reuse.show_changes), ()),
            "details": (tr("T&itle, company, tags and notes…"), kept(self._edit_details), ("F2",)),
            "letter": (tr("Draft a &letter…"), self._draft_letter, ("Ctrl+E",)),
            "cancellation": (tr("&Write a cancellation…"), self._write_cancellation, ()),
            "strike": (tr("Ask t&o strike clauses…"), self._ask_to_strike, ()),
        }
        self.actions = {
            name: command(window, text, do, *keys) for name, (text, do, keys) in table.items()
        }
        self.menu = menu(window, tr("Re&view"), *self.actions.values())
        for name in ("begin", "undo", "similar"):
            self.menu.insertSeparator(self.actions[name])
        for name in ("confirm", "dismiss"):  # a key that is held must not judge unread clauses
            self.actions[name].setAutoRepeat(False)
        answers = {
            "supersede": kept(reuse.supersede),
            "unrelated": kept(reuse.decline),
            "differences": kept(reuse.show_differences),
        }
        page.wanted.connect(lambda name: (answers.get(name) or self.actions[name].trigger)())

    @property
    def _in_sight(self) -> ReviewedFinding | None:
        """The open card's finding, unless a question hides the cards."""
        return self._cards.reviewed if self._cards.list.isVisible() else None

    @property
    def _point_in_sight(self) -> Point | None:
        return (self._cards.part or self._cards.point) if self._in_sight else None

    @property
    def _finding_in_sight(self) -> ReviewedFinding | None:
        return self._in_sight if (point := self._point_in_sight) and point.finding else None

    def open_clause(self, case_id: int, start: int, end: int) -> None:
        self.sync.open(case_id, lambda: self._cards.show_span(Span(start, end)) if end else None)

    def _keep(self, then: Callable[[], object] = lambda: None) -> None:
        if self._documents.busy:
            self.said.emit(tr("The check is still running; let it finish or cancel it first."))
        elif contract := self._documents.current:
            self.sync.keep(contract, lambda: contract is self._documents.current and then())

    def _once_kept(self, do: Callable[[Contract], object]) -> Callable[[], None]:
        def run() -> None:
            contract = self._documents.current
            if contract and contract.case:
                do(contract)
            elif contract:
                keep = partial(self._keep, partial(do, contract))
                confirm(
                    self._window, tr(_KEEP_FIRST), tr("Keep in the library"), keep, harmless=True
                )

        return run

    def _show(self, contract: Contract, review: Review | None) -> None:
        if review and contract is self._documents.current:
            self._cards.show_review(review)

    def _put(self, contract: Contract, *reviews: Review) -> None:
        if reviews:
            self.sync.review(contract, lambda reviewer: reviewer.put(*reviews))

    def _go_on(self) -> None:
        """A review that only begins, or comes from another view, begins with the open card."""
        current = self._documents.current
        seen = bool(current and current.case and self._cards.list.isVisible())

        def go(contract: Contract) -> None:
            if seen and (self._step_to_next_item() or self._cards.go_to_unreviewed(True)):
                return
            if not self._cards.go_to_unreviewed(skip_current=False):
                self.said.emit(tr("No flagged finding is left to review here."))
            elif seen:
                self.said.emit(tr("This is the only finding that is left to review."))

        self._once_kept(go)()

    def _step_to_next_item(self) -> bool:
        """In a list of what is no finding, such as the key facts. False at its end."""
        point, (number, count) = self._cards.point, self._cards.position
        if further := bool(point and not point.finding and number < count):
            self._cards.step(1)
        return further

    def _judge(self, verdict: str, contract: Contract) -> None:
        if point := self._point_in_sight:
            meant = (e for e in point.judged_by(verdict) if verdict == DISMISSED or not e.confirmed)
            self._put(contract, *(each.reviewed(verdict) for each in meant))
            if self._cards.point and self._cards.point.finding:
                self._last_judged = contract.shown.id, self._cards.point.key
                self._cards.go_to_unreviewed(skip_current=True)
            else:
                self._step_to_next_item()

    def _recategorise(self, contract: Contract) -> None:
        if worst := self._finding_in_sight:
            alike = [each for each in self._cards.under_review if each.category == worst.category]
            self._ask_category(
                contract,
                self._cards.card.review.mapToGlobal(QPoint()),
                lambda key: self._put(contract, *(each.reviewed(CHANGED, key) for each in alike)),
            )

    def _note(self, contract: Contract) -> None:
        if not ((each := self._in_sight) and (point := self._point_in_sight)):
            return
        about = each if each.end or point.finding else replace(each, quote=point.headline)
        form = NoteForm(self._window, about)

        def save() -> None:
            note, review = form.note.toPlainText().strip(), each.review

            def step(reviewer: Reviewer) -> None:
                if note or each.verdict or (review and review.reworded):
                    reviewer.put(each.noted(note))
                elif review:
                    reviewer.remove(review)

            self.sync.review(contract, step, lambda _: form.accept() if isValid(form) else None)

        form.submitted.connect(save)
        form.open()

    def _take_back(self, contract: Contract) -> None:
        if point := self._point_in_sight:
            reviews = [each.review for each in point.subjects if each.review]
            self.sync.review(contract, lambda reviewer: reviewer.remove(*reviews))

    def _add(self, contract: Contract) -> None:
        """Without a selection, the clause at the cursor."""
        case, text = contract.shown, self._page.contract.text
        start, end = text.selection
        if start == end and text.isVisible():
            around = ((c.start, c.end) for c in case.report.clauses if c.start <= start < c.end)
            start, end = next(around, (start, end))
        if not (text.isVisible() and case.report.text[start:end].strip()):
            tell(self._window, tr("Select the clause in the contract's text first, then add it."))
            return

        def add(category: str) -> None:
            review = added_review(case.report, start, end, category)
            for each in reviewed_findings(case):  # one that has a card already keeps its note
                if (each.start, each.quote, each.category) == review.key:
                    review = each.reviewed(CHANGED, category)
            self.sync.review(
                contract,
                lambda reviewer: reviewer.put(review),
                lambda _: self._show(contract, review),
            )

        last_line = text.textCursor()
        last_line.setPosition(last_line.selectionEnd())
        below = QPoint(0, text.cursorRect(last_line).bottom() + 4)
        self._ask_category(contract, text.viewport().mapToGlobal(below), add)

    def _ask_category(self, contract: Contract, at: QPoint, then: Callable[[str], object]) -> None:
        """`at` is below the clause, which must stay readable."""
        offered = QMenu(self._window)
        offered.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        offered.setAccessibleName(tr("Category"))
        keys = (f"&{key}  " for key in _CATEGORY_KEYS)
        try:
            own = {each.id: category_for(each.id, each) for each in list_categories()}
        except TosGuardError as error:
            own = {}
            self.said.emit(tr(error.message))
        known = categories() | {OTHER.id: OTHER} | case_categories(contract.shown) | own
        for each in known.values():
            words = literal(f"{tr(each.name)}: {tr(each.headline)}")
            offered.addAction(next(keys, "") + words, partial(then, each.id))
        offered.popup(at)
        offered.setActiveAction(offered.actions()[0])

    def _reverse(self, step: Callable[[Reviewer], Review | None]) -> None:
        if (contract := self._documents.current) and contract.reviewer:
            self.sync.review(contract, step, partial(self._reversed, contract))

    def _reversed(self, contract: Contract, review: Review | None) -> None:
        if review:
            self._show(contract, review)
        else:  # it may have been in other contracts, which may be open too
            self.sync.reload()

    def _apply_to_alike(self, contract: Contract) -> None:
        """A verdict goes on to the next card, so on an undecided one the last verdict is meant."""
        point = self._point_in_sight
        undecided = point and not any(each.verdict for each in point.subjects)
        if undecided and self._last_judged and self._last_judged[0] == contract.shown.id:
            self._cards.show_key(self._last_judged[1])
        if (point := self._point_in_sight) and point.finding:
            self.reuse.apply_to_alike(contract, point)

    def _show_history(self) -> None:
        if (point := self._point_in_sight) and (rows := history_rows(point)):
            ListDialog(self._window, tr("History"), rows).open()

    def _show_similar(self) -> None:
        if (contract := self._documents.current) and (each := self._finding_in_sight):
            dialog = SimilarDialog(self._window, self._slow_work, each, contract.shown.id)
            dialog.opened.connect(self.open_clause)
            dialog.open()

    def _edit_details(self, contract: Contract) -> None:
        form = DetailsForm(self._window, self._library, contract.shown)
        form.accepted.connect(self.sync.reload)
        form.open()

    def _draft_letter(self) -> None:
        if contract := self._documents.current:
            case = contract.for_export()
            try:
                drafts = all_drafts(case)
            except TosGuardError as error:
                tell(self._window, tr(error.message))
            else:
                LetterDialog(self._window, self._slow_work, contract, drafts).open()

    def _show_own_letter(self, contract: Contract, text: str, advice: str = "") -> None:
        caveat = tr("Check it against the contract. No lawyer has approved its wording.")
        drafts, said = {"company": text}, f"{advice} {caveat}".strip()
        LetterDialog(self._window, self._slow_work, contract, drafts, said).open()

    def _write_cancellation(self) -> None:
        if contract := self._documents.current:
            case = contract.for_export()
            self._show_own_letter(contract, cancellation_letter(case), how_to_send(case))

    def _ask_to_strike(self) -> None:
        if not (contract := self._documents.current):
            return
        case, country = contract.for_export(), self._page.country
        if not (offered := concerns(case, country)):
            tell(self._window, tr("No clause is flagged here, so there is none to choose."))
            return
        form = StrikeForm(self._window, offered)
        form.accepted.connect(
            lambda: self._show_own_letter(contract, striking_letter(case, form.chosen, country))
        )
        form.open()
