"""A button that saves a report on several documents, in the format that is chosen from its menu."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPushButton

from tosguard.core.errors import TosGuardError
from tosguard.core.files import write_whole
from tosguard.export.formats import FORMATS
from tosguard.gui.file_dialogs import ask_where_to_save
from tosguard.gui.parts import tell
from tosguard.gui.runner import Runner


def _is_among(path: Path, originals: Sequence[Path]) -> bool:
    for original in originals:
        with suppress(OSError):
            if path.samefile(original):
                return True
    return False


class ReportButton(QPushButton):
    def __init__(self, runner: Runner, say: Callable[[str], object]) -> None:
        super().__init__("Save as a report ▾")
        self._runner, self._say = runner, say
        self.setAccessibleName("Save as a report")
        formats = QMenu(self)
        for key, known in FORMATS.items():
            formats.addAction(f"{known.label}…", partial(self._ask, key))
        self.setMenu(formats)

    def offer(
        self, task: Callable[..., bytes], subject: object, name: str, originals: Sequence[Path]
    ) -> None:
        """The worker runs `task(subject, format_name)`. `originals` are never overwritten."""
        self._task, self._subject, self._name, self._originals = task, subject, name, originals

    def _ask(self, format_name: str) -> None:
        name = self._name + FORMATS[format_name].suffix
        ask_where_to_save(self, name, partial(self._render, format_name))

    def _render(self, format_name: str, path: Path) -> None:
        if _is_among(path, self._originals):
            tell(self, f"{path.name} is a contract and was left as it is; choose another name.")
            return
        self._say("Writing the report…")
        write = partial(self._write, path)
        self._runner.start(
            self._task, self._subject, format_name, on_done=write, on_error=self._fail
        )

    def _write(self, path: Path, content: bytes) -> None:
        try:
            write_whole(path, content)
        except TosGuardError as error:
            self._fail(error)
        else:
            self._say(f"Saved as {path}")

    def _fail(self, error: TosGuardError) -> None:
        self._say("The report was not saved.")
        tell(self, error.message)
