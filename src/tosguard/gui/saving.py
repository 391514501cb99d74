"""Saving what a worker writes: a report, a marked PDF or a letter."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PureWindowsPath

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from tosguard.core.errors import OutputError, TosGuardError
from tosguard.core.files import write_whole
from tosguard.core.message import Message
from tosguard.core.own_output import refuse_library
from tosguard.core.translation import language, tr
from tosguard.gui.runner import Runner
from tosguard.gui.sources import shown_name
from tosguard.gui.widgets.file_dialogs import ask_where_to_save
from tosguard.gui.widgets.parts import discard, tell
from tosguard.jobs import export_tasks


def file_name(source: str) -> str:
    """Without its folders, whichever system it was checked on."""
    return PureWindowsPath(shown_name(source)).name


def file_stem(name: str) -> str:
    """Of a file's name or a document's title, as every system allows it."""
    stem = re.sub(r"\.\w{2,4}$", "", name)
    return " ".join(re.sub(r'[\\/:*?"<>|\0]', " ", stem).split())[:60]


def _write(path: Path, content: bytes, originals: Sequence[Path]) -> None:
    refuse_library(path)
    for original in originals:
        with suppress(OSError):
            if path.samefile(original):
                raise OutputError(
                    "would_overwrite",
                    Message(
                        "{name} is the contract itself and was left as it is; choose another name.",
                        name=path.name,
                    ),
                )
    write_whole(path, content)


class Saver(QObject):
    said = Signal(str)

    def __init__(self, parent: QWidget, runner: Runner) -> None:
        super().__init__(parent)
        self._parent, self._runner = parent, runner
        self._waiting: list[QProgressDialog] = []  # one for each file that is on its way

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def save(
        self,
        name: str,
        task: Callable[..., bytes],
        *arguments: object,
        originals: Sequence[Path | None] = (),
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """Asks where, and writes what `task` returns there. `originals` are never overwritten."""

        def make(path: Path) -> None:
            waiting = QProgressDialog(self._parent.window(), maximum=0, minimumDuration=500)
            waiting.setLabelText(tr("Writing the file…"))
            waiting.setValue(0)
            self._waiting.append(waiting)

            def end() -> None:
                job.cancel()
                if waiting in self._waiting:
                    self._waiting.remove(waiting)
                    waiting.reset()  # or its timer could still show it
                    discard(waiting)

            def fail(error: TosGuardError) -> None:
                end()
                tell(self._parent.window(), tr(error.message))

            def finish(written: None) -> None:
                end()
                self.said.emit(tr("Saved as {path}", path=path))
                then()

            def write(content: bytes) -> None:
                work = partial(_write, path, content, [*filter(None, originals)])
                self._runner.call(work, on_done=finish, on_error=fail, while_alive=self)

            spoken = (export_tasks.write_in, language().code, task)
            job = self._runner.start(*spoken, *arguments, on_done=write, on_error=fail)
            waiting.canceled.connect(end)
            waiting.destroyed.connect(lambda: job.cancel())

        ask_where_to_save(self._parent, name, make)
