"""Between the open contracts and the library. Nothing shows as saved before it is."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tosguard.core import rechecks
from tosguard.core.casework import Case
from tosguard.core.document import Source
from tosguard.core.errors import InputError, TosGuardError
from tosguard.core.translation import tr
from tosguard.gui.open_documents import Contract, OpenDocuments
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.parts import tell
from tosguard.jobs.saving import save
from tosguard.jobs.superseding import likely_last_version
from tosguard.kinds.registry import options_behind
from tosguard.library import cases
from tosguard.library.listing import Entry
from tosguard.library.reviewing import Reviewer

Outcome = TypeVar("Outcome")


def _loaded(case_id: int) -> Contract:
    case, missing = cases.load_case(case_id), None
    try:
        source = cases.original_source(case_id)
    except InputError as error:
        source, missing = Source(case.report.source), error
    said = options_behind(case.report)
    return Contract(
        source,
        report=case.report,
        checked=case.checked,
        case=case,
        reviewer=Reviewer(case),
        last_version=likely_last_version(case),
        missing_file=missing,
        own_options=said | ({"checklist": ""} if "checklist" in said else {}),
    )


class LibrarySync(QObject):
    said = Signal(str)

    def __init__(self, window: QWidget, documents: OpenDocuments, library: Runner) -> None:
        super().__init__(window)
        self._window, self._documents, self._library = window, documents, library
        documents.revised.connect(lambda contract: self.keep(contract) if contract.case else None)

    def keep(self, contract: Contract, then: Callable[[], object] = lambda: None) -> None:
        if not (report := contract.report):
            return
        case, before, first = contract.shown, contract.case, contract.case is None

        def save_and_load() -> tuple[cases.Saved, Contract]:
            saved = save(replace(Case.of(report), checked=case.checked), contract.source)
            assert saved.case.id
            return saved, _loaded(saved.case.id)

        def kept(outcome: tuple[cases.Saved, Contract]) -> None:
            saved, loaded = outcome
            if (twin := self._open_as(saved.case)) and twin is not contract:
                self._documents.close(twin)
            # From now on the library's copy counts, whatever becomes of the file.
            contract.source = replace(contract.source, content=loaded.source.content)
            contract.missing_file = loaded.missing_file
            if contract.report is report:  # else a newer one has come meanwhile
                contract.report = saved.case.report
            if first:
                contract.last_version = loaded.last_version
            elif before and before.report != report and before.checked != case.checked:
                contract.differences = rechecks.differences(case.title, before.report, report)
                self.said.emit(tr(rechecks.in_words(contract.differences)))
            self._take(contract, saved.case)
            if first:
                known = tr("The library had this file already: it has this check, and its reviews.")
                self.said.emit(tr("Kept in the library.") if saved.is_new else known)
            if saved.notice:
                self._reload(self._detach)
                tell(self._window, tr(saved.notice))
            then()

        self._library.call(
            save_and_load,
            on_done=kept,
            on_error=partial(self._fail, tr("This was not kept in the library.")),
        )

    def open(self, case_id: int, then: Callable[[], object] = lambda: None) -> None:
        def show(loaded: Contract) -> None:
            assert loaded.case
            contract = self._open_as(loaded.case) or loaded
            if contract is loaded:
                self._documents.contracts.append(contract)
            else:
                self._take(contract, loaded.case)
            self._documents.show(contract)
            then()

        failed = partial(self._fail, tr("This could not be opened."))
        self._library.call(partial(_loaded, case_id), on_done=show, on_error=failed)

    def review(
        self,
        contract: Contract,
        step: Callable[[Reviewer], Outcome],
        then: Callable[[Outcome], object] = lambda outcome: None,
    ) -> None:
        if not (reviewer := contract.reviewer):
            return

        def taken(outcome: tuple[Outcome, Case]) -> None:
            about, case = outcome
            contract.follow(case)
            self._documents.changed.emit()
            then(about)

        failed = partial(self._fail, tr("Your review was not saved."))
        self._library.call(lambda: (step(reviewer), reviewer.case), on_done=taken, on_error=failed)

    def reload(self) -> None:
        """After the library has changed. The tab of a deleted document closes."""
        self._reload(self._documents.close)

    def _reload(self, if_gone: Callable[[Contract], object]) -> None:
        def follow(contract: Contract, case: Case | None) -> None:
            same = (
                case == contract.case
                and case
                and case.superseded_by == contract.shown.superseded_by
            )
            if not same and contract in self._documents.contracts:
                if case:
                    if case.company != contract.shown.company:
                        self._look_for_last_version(contract, case)
                    self._take(contract, case)
                else:
                    if_gone(contract)

        for contract in self._documents.contracts:
            if contract.case:
                self._library.call(
                    partial(cases.find_case, contract.case.sha256),
                    on_done=partial(follow, contract),
                    on_error=lambda error: self.said.emit(tr(error.message)),
                )

    def _look_for_last_version(self, contract: Contract, case: Case) -> None:
        def offer(older: Entry | None) -> None:
            contract.last_version = older
            self._documents.changed.emit()

        self._library.call(
            partial(likely_last_version, case),
            on_done=offer,
            on_error=lambda error: self.said.emit(tr(error.message)),
        )

    def _open_as(self, case: Case) -> Contract | None:
        kept = (each for each in self._documents.contracts if each.case)
        return next((each for each in kept if each.shown.sha256 == case.sha256), None)

    def _detach(self, contract: Contract) -> None:
        """The library has lost it, so it may no longer show as saved."""
        contract.case = contract.reviewer = None
        self._documents.changed.emit()

    def _take(self, contract: Contract, case: Case) -> None:
        contract.follow(case)
        contract.reviewer = contract.reviewer or Reviewer(case)
        contract.reviewer.case = case
        self._documents.changed.emit()

    def _fail(self, consequence: str, error: TosGuardError) -> None:
        self._reload(self._detach)
        tell(self._window, f"{consequence} {tr(error.message)}")
