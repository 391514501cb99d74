"""The open contracts, and the check of the one that is shown."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QObject, Signal

from tosguard.core.document import Source
from tosguard.core.errors import TosGuardError
from tosguard.core.options import Options
from tosguard.core.progress import Progress, Stage
from tosguard.core.report import Finding, Report
from tosguard.gui.choices import Choices
from tosguard.gui.runner import Job, Runner
from tosguard.jobs import tasks

CANCELLED = TosGuardError("cancelled", "The check was cancelled before it had finished.")


@dataclass(eq=False)
class Contract:
    """Held in memory only."""

    source: Source
    password: str | None = field(default=None, repr=False)
    report: Report | None = None
    problem: TosGuardError | None = None  # why the last check did not finish
    options: Options | None = None  # of the last check that was started


class Session(QObject):
    changed = Signal()  # which contracts are open, which is shown, or its report or problem
    progressed = Signal(object)

    def __init__(self, parent: QObject, choices: Choices, runner: Runner) -> None:
        super().__init__(parent)
        self.contracts: list[Contract] = []
        self.current: Contract | None = None  # None on the start page
        self._choices, self._runner = choices, runner
        self._job: Job | None = None
        choices.changed.connect(self._check_if_due)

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

    def check(self) -> None:
        if not (contract := self.current):
            return
        self._stop()
        contract.options, contract.problem = self._choices.options(contract.password), None
        self._job = self._runner.start(
            tasks.check,
            contract.source,
            contract.options,
            on_done=lambda report: self._finish(contract, report, None),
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
            self.current.report = replace(report, findings=findings)
            self.changed.emit()

    def _check_if_due(self) -> None:
        contract = self.current
        if contract and contract.options != self._choices.options(contract.password):
            self.check()

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _advance(self, contract: Contract, progress: Progress) -> None:
        self.progressed.emit(progress)
        if isinstance(progress.partial, Report):
            contract.report = progress.partial
            self.changed.emit()

    def _finish(
        self, contract: Contract, report: Report | None, problem: TosGuardError | None
    ) -> None:
        self._job = None
        contract.report, contract.problem = report, problem
        self.changed.emit()
