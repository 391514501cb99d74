"""The open contracts, and the check of the one that is shown."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import PureWindowsPath
from typing import Any

from PySide6.QtCore import QObject, Signal

from tosguard.catalogue.tuned import tuned_model
from tosguard.core.casework import Case, now
from tosguard.core.document import Source
from tosguard.core.errors import TosGuardError
from tosguard.core.options import Options
from tosguard.core.progress import Progress, Stage
from tosguard.core.questions import with_questions_of
from tosguard.core.rechecks import Difference
from tosguard.core.report import Finding, Report, categories_of
from tosguard.core.sensitivity import at_sensitivity
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.marks import Key
from tosguard.gui.runner import Job, Runner
from tosguard.gui.sources import shown_name
from tosguard.jobs import tasks
from tosguard.library.listing import Entry
from tosguard.library.reviewing import Reviewer

CANCELLED = TosGuardError("cancelled", "The check was cancelled before it had finished.")
CHECKLIST_NEEDED = TosGuardError(
    "checklist_needed",
    "The library does not keep your checklist; choose it again to check this document again.",
)


@dataclass(eq=False)
class Contract:
    """Held in memory only, until it is kept in the library."""

    source: Source
    password: str | None = field(default=None, repr=False)
    report: Report | None = None
    problem: TosGuardError | None = None  # why the last check did not finish
    options: Options | None = None  # of the last check that was started
    checked: datetime = field(default_factory=now)
    case: Case | None = None  # as the library has it
    reviewer: Reviewer | None = None
    last_version: Entry | None = None  # one that it may supersede, to offer that
    differences: list[Difference] = field(default_factory=list)  # since the check before
    open_cards: dict[str, Key | None] = field(default_factory=dict)  # by list, to come back to
    missing_file: TosGuardError | None = None  # where the library has only the report
    # What the user has said about this document. A checklist is empty where its file is not known.
    own_options: dict[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """Its file's, which tells two versions apart; or else its title in the library."""
        file = PureWindowsPath(self.source.name)  # which knows either kind of slash
        if not self.case:
            return shown_name(self.source.name)
        return file.name if file.suffix else self.case.title

    @property
    def kept(self) -> bool:
        """Whether the library has the very report that is shown."""
        return self.case is not None and self.case.report is self.report

    @property
    def shown(self) -> Case:
        """The report, which it must have, with the reviews that are saved."""
        assert self.report
        return replace(self.case or Case(self.report), report=self.report, checked=self.checked)

    def for_export(self) -> Case:
        shown = self.shown
        return shown if self.case else replace(Case.of(shown.report), checked=self.checked)

    def follow(self, case: Case) -> None:
        """A report that is not saved yet stays in sight."""
        if self.kept:
            self.report, self.checked = case.report, case.checked
        self.case = case


class OpenDocuments(QObject):
    changed = Signal()  # which contracts are open, which is shown, or its report or problem
    progressed = Signal(object)
    revised = Signal(object)  # a contract whose check has ended well, or whose report was added to

    def __init__(self, parent: QObject, preferences: Preferences, runner: Runner) -> None:
        super().__init__(parent)
        self.contracts: list[Contract] = []
        self.current: Contract | None = None  # None on the start page
        self._preferences, self._runner = preferences, runner
        self._job: Job | None = None
        preferences.changed.connect(self._check_if_due)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def open(self, sources: Sequence[Source]) -> None:
        """Show the first; each of the others is checked when its turn to be shown comes."""
        added = [Contract(source) for source in sources]
        if added:
            self.contracts += added
            self.show(added[0])

    def show(self, contract: Contract | None) -> None:
        if contract is not self.current:
            if self.current and self._job:
                self.current.options = None  # so that it is checked when it is shown again
            self._stop()
            self.current = contract
            if contract and contract.case:  # looking at a saved report never replaces it
                contract.options = self._options(contract)
            self._check_if_due()
        self.changed.emit()

    def close(self, contract: Contract) -> None:
        index = self.contracts.index(contract)
        self.contracts.remove(contract)
        neighbour = self.contracts[min(index, len(self.contracts) - 1)] if self.contracts else None
        self.show(neighbour if contract is self.current else self.current)

    def unlock(self, password: str) -> None:
        if self.current:
            self.current.password = password
            self.check()

    def remember_password(self, contract: Contract, password: str) -> None:
        """Without checking it again."""
        contract.password = password
        contract.options = self._options(contract)

    def check_with(self, options: dict[str, Any]) -> None:
        if self.current:
            self.current.own_options = options
            self.check()

    def choose_sensitivity(self, sensitivity: str) -> None:
        """Also for a saved report, which may have another than the one that is chosen now."""
        contract = self.current
        report = contract.report if contract else None
        if contract and contract.options and report and not self.busy:
            shown = report.sensitivity
            contract.options = replace(contract.options, sensitivity=shown) if shown else None
        self._preferences.set("sensitivity", sensitivity)
        self._check_if_due()

    def check(self) -> None:
        if not (contract := self.current):
            return
        self._stop()
        contract.options, contract.problem = self._options(contract), None
        no_checklist = CHECKLIST_NEEDED if contract.own_options.get("checklist") == "" else None
        if lacking := contract.missing_file or no_checklist:
            self._finish(contract, contract.report, lacking)
            return
        self._job = self._runner.start(
            tasks.check,
            contract.source,
            contract.options,
            on_done=lambda report: self._finish(contract, self._as_chosen(report), None),
            on_error=lambda error: self._finish(contract, contract.report, error),
            on_progress=lambda progress: self._advance(contract, progress),
        )
        self.progressed.emit(Progress(Stage.READING))
        self.changed.emit()

    def cancel(self) -> None:
        if self.current and self._job:
            self._stop()
            self._finish(self.current, self.current.report, CANCELLED)

    def renew_thorough_checks(self) -> None:
        """After the user's own categories have changed."""
        for contract in self.contracts:
            if contract.options and contract.options.mode == "thorough":
                contract.options = None
        self._check_if_due()

    def replace_finding(self, old: Finding, new: Finding) -> None:
        if self.current and (report := self.current.report):
            findings = tuple(new if finding == old else finding for finding in report.findings)
            self.revise(replace(report, findings=findings))

    def revise(self, report: Report) -> None:
        """The same check, with something that the person has added or taken out."""
        if self.current:
            self.current.report = report
            self.changed.emit()
            self.revised.emit(self.current)

    def _check_if_due(self) -> None:
        if not (contract := self.current):
            return
        had, wanted, report = contract.options, self._options(contract), contract.report
        if had == wanted:
            return
        unranked = report and categories_of(report) and report.sensitivity is None
        if not had or unranked or replace(had, sensitivity=wanted.sensitivity) != wanted:
            self.check()
            return
        contract.options = wanted
        if report and report.sensitivity not in (None, wanted.sensitivity):
            contract.report = self._as_chosen(report)
            if not (self.busy or contract.problem):
                self.revised.emit(contract)
            self.changed.emit()

    def _options(self, contract: Contract) -> Options:
        options = replace(self._preferences.options(contract.password), **contract.own_options)
        # A language model judges a checklist, if there is one that can.
        judged = options.checklist and options.llm and not tuned_model(options.llm)
        return replace(options, mode="thorough") if judged else options

    def _as_chosen(self, report: Report) -> Report:
        """The sensitivity may have changed while it was being checked."""
        return at_sensitivity(report, self._preferences.get("sensitivity"))

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _advance(self, contract: Contract, progress: Progress) -> None:
        self.progressed.emit(progress)
        if isinstance(progress.partial, Report):
            report = with_questions_of(contract.report, self._as_chosen(progress.partial))
            contract.report, contract.checked = report, now()
            self.changed.emit()

    def _finish(
        self, contract: Contract, report: Report | None, problem: TosGuardError | None
    ) -> None:
        self._job = None
        contract.report = report and with_questions_of(contract.report, report)
        contract.problem = problem
        if not problem:
            contract.checked = now()
            self.revised.emit(contract)
        self.changed.emit()
