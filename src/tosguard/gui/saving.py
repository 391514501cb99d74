"""Saving the shown contract's report."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from tosguard.core.errors import OutputError, TosGuardError
from tosguard.core.files import write_whole
from tosguard.export.html import as_html
from tosguard.gui.file_dialogs import ask_where_to_save
from tosguard.gui.parts import tell
from tosguard.gui.runner import Runner
from tosguard.gui.session import Contract, Session
from tosguard.jobs import pdf_tasks


def _refuse_original(contract: Contract, path: Path) -> None:
    with suppress(OSError):
        if contract.source.path and path.samefile(contract.source.path):
            raise OutputError(
                "would_overwrite",
                f"{path.name} is the contract itself and was left as it is; choose another name.",
            )


class Saver(QObject):
    said = Signal(str)

    def __init__(self, window: QWidget, session: Session, runner: Runner) -> None:
        super().__init__(window)
        self._window, self._session, self._runner = window, session, runner

    def save_html(self) -> None:
        if (contract := self._session.current) and (report := contract.report):
            ask_where_to_save(
                self._window,
                f"{Path(contract.source.name).stem} - report.html",
                lambda path: self._write(contract, path, as_html(report).encode(errors="replace")),
            )

    def save_marked_pdf(self) -> None:
        if contract := self._session.current:
            name = f"{Path(contract.source.name).stem} - marked.pdf"
            ask_where_to_save(self._window, name, partial(self._mark, contract))

    def _mark(self, contract: Contract, path: Path) -> None:
        waiting = QProgressDialog("Marking the PDF…", "Cancel", 0, 0, self._window)
        waiting.setMinimumDuration(500)
        waiting.setValue(0)

        def finish(result: bytes | TosGuardError) -> None:
            waiting.deleteLater()
            if isinstance(result, TosGuardError):
                tell(self._window, result.message)
            else:
                self._write(contract, path, result)

        arguments = (contract.source, contract.password, contract.report)
        job = self._runner.start(pdf_tasks.marked_pdf, *arguments, on_done=finish, on_error=finish)
        waiting.canceled.connect(lambda: job.cancel())

    def _write(self, contract: Contract, path: Path, content: bytes) -> None:
        try:
            _refuse_original(contract, path)
            write_whole(path, content)
        except OutputError as error:
            tell(self._window, error.message)
        else:
            self.said.emit(f"Saved as {path}")
