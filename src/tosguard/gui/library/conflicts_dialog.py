"""Where an import disagreed with this library: both sides, and the choice between them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from tosguard.core.errors import TosGuardError
from tosguard.core.message import Message
from tosguard.core.translation import tr
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.clause_list import ClauseList, Row
from tosguard.gui.widgets.parts import STRETCH, button, column, fit_to_screen, label, row, show_text
from tosguard.gui.widgets.theme import scaled_font
from tosguard.library.merging import MINE, SUBJECTS, THEIRS, Conflict, resolve_conflict

_STANDINGS = {
    None: Message("To decide"),
    MINE: Message("Kept yours"),
    THEIRS: Message("Took theirs"),
}
_LEAD = Message("The import differs from your work here. Yours stays in effect until you choose.")


def _shown(side: str) -> str:
    """A title or a company is the user's own text, and is never translated."""
    return tr(side) if isinstance(side, Message) else side


def _row(conflict: Conflict) -> Row:
    subject = tr(SUBJECTS[conflict.subject])
    caption = f"{tr(_STANDINGS[conflict.kept])} · {subject} · {conflict.title}"
    words = conflict.quote or f"{_shown(conflict.mine)} / {_shown(conflict.theirs)}"
    return Row(caption, words, "muted" if conflict.kept else "danger")


class ConflictsDialog(QDialog):
    def __init__(self, parent: QWidget, library: Runner, conflicts: Sequence[Conflict]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Conflicts"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._library, self._conflicts = library, list(conflicts)
        self.list = ClauseList(tr("Conflicts"))
        self.list.moved.connect(self._show)
        self.mine, self.theirs = (QPlainTextEdit(readOnly=True) for _ in range(2))
        self.problem = label(role="danger")
        sides = row(gap=12)
        for title, words, verb, keep in (
            (tr("Yours"), self.mine, tr("Keep mine"), MINE),
            (tr("Imported"), self.theirs, tr("Take theirs"), THEIRS),
        ):
            choose = row(button(verb, partial(self._choose, keep)), STRETCH)
            words.setAccessibleName(title)
            words.setFont(scaled_font())
            sides.addLayout(column(label(title, "caption"), words, choose, gap=4), 1)
        close = row(STRETCH, button(tr("Close"), self.accept))
        parts = (label(tr(_LEAD)), self.list, sides, self.problem, close)
        layout = column(*parts, margins=(20, 14, 20, 14))
        layout.setStretchFactor(self.list, 1)
        layout.setStretchFactor(sides, 1)
        self.setLayout(layout)
        fit_to_screen(self, 760, 540)
        self.list.show_rows([*map(_row, conflicts)])

    def _show(self, number: int) -> None:
        self.mine.setPlainText(_shown(self._conflicts[number].mine))
        self.theirs.setPlainText(_shown(self._conflicts[number].theirs))
        self.problem.hide()

    def _choose(self, keep: str) -> None:
        number = self.list.current
        self._library.call(
            partial(resolve_conflict, self._conflicts[number].id, keep),
            on_done=lambda _: self._chosen(number, keep),
            on_error=self._fail,
            while_alive=self,
        )

    def _chosen(self, number: int, keep: str) -> None:
        """It stays in the list, so that the choice can be made again."""
        self._conflicts[number] = replace(self._conflicts[number], kept=keep)
        self.list.show_rows([*map(_row, self._conflicts)])
        self.list.go_to(next((n for n, c in enumerate(self._conflicts) if not c.kept), number))

    def _fail(self, error: TosGuardError) -> None:
        show_text(self.problem, tr(error.message))
