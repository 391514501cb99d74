"""Work that is done once: a decision for alike clauses, and reviews for the next version."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tosguard.core.casework import Case
from tosguard.core.errors import TosGuardError
from tosguard.core.point import Point
from tosguard.core.translation import tr, tr_n
from tosguard.gui.library.list_dialog import show_differences
from tosguard.gui.open_documents import Contract, OpenDocuments
from tosguard.gui.result.review.alike_form import AlikeForm
from tosguard.gui.result.review.library_sync import LibrarySync
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.parts import tell
from tosguard.jobs import library_tasks
from tosguard.jobs.superseding import decline, supersede
from tosguard.library.cases import find_case
from tosguard.library.similar import Alike, decided_alike


class Reuse(QObject):
    said = Signal(str)
    compared = Signal(object)  # two reports, the older first

    def __init__(
        self,
        window: QWidget,
        documents: OpenDocuments,
        sync: LibrarySync,
        library: Runner,
        slow_work: Runner,
    ) -> None:
        super().__init__(window)
        self._window, self._documents, self._sync = window, documents, sync
        self._library, self._slow_work = library, slow_work

    def apply_to_alike(self, contract: Contract, point: Point) -> None:
        reviews = [each.review for each in point.findings if each.review and each.verdict]
        if not reviews:
            tell(self._window, tr("Confirm or dismiss this finding first."))
            return
        self.said.emit(tr("Looking through the library…"))
        self._slow_work.start(
            library_tasks.alike,
            reviews,
            contract.shown.id,
            on_done=partial(self._offer, contract, point),
            on_error=self._fail,
        )

    def _offer(self, contract: Contract, point: Point, found: Sequence[Alike]) -> None:
        self.said.emit("")
        if contract is not self._documents.current:
            return
        if not found:
            tell(self._window, tr("No other contract has an alike clause to apply this to."))
            return
        form = AlikeForm(self._window, point, found)
        form.accepted.connect(lambda: self._apply(contract, form.chosen))
        form.open()

    def _apply(self, contract: Contract, chosen: Sequence[Alike]) -> None:
        def applied(count: int) -> None:
            self._sync.reload()
            self.said.emit(
                tr_n(
                    count,
                    "Applied in {n} other contract. Ctrl+Z undoes it.",
                    "Applied in {n} other contracts. Ctrl+Z undoes it.",
                )
                if count
                else tr("Those clauses had this decision already.")
            )

        self._sync.review(contract, lambda it: it.put_elsewhere(decided_alike(chosen)), applied)

    def supersede(self, contract: Contract) -> None:
        def done(sentence: str) -> None:
            self._sync.reload()
            tell(self._window, tr(sentence))

        if (older := contract.last_version) and (newer_id := contract.shown.id):
            self._withdraw_offer(contract)
            self._library.call(
                partial(supersede, newer_id, older.id), on_done=done, on_error=self._fail
            )

    def decline(self, contract: Contract) -> None:
        if (older := contract.last_version) and (case_id := contract.shown.id):
            self._withdraw_offer(contract)
            self._library.call(
                partial(decline, case_id, older), on_done=lambda _: None, on_error=self._fail
            )

    def _withdraw_offer(self, contract: Contract) -> None:
        contract.last_version = None
        self._documents.changed.emit()

    def show_changes(self, contract: Contract) -> None:
        def show(older: Case | None) -> None:
            if older:
                self.compared.emit([older.report, contract.report])
            else:
                tell(self._window, tr("The library has no version that this one supersedes."))

        older = partial(find_case, contract.shown.supersedes)
        self._library.call(older, on_done=show, on_error=self._fail)

    def show_differences(self, contract: Contract) -> None:
        found, contract.differences = contract.differences, []
        self._documents.changed.emit()
        show_differences(self._window, found)

    def _fail(self, error: TosGuardError) -> None:
        tell(self._window, tr(error.message))
