"""Says what the document was checked as, and offers the other kinds."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QPushButton

from tosguard.core.report import Report
from tosguard.core.translation import tr, tr_each
from tosguard.gui.widgets.menus import menu
from tosguard.gui.widgets.parts import styled, tooltip
from tosguard.kinds.registry import choice_for, kind_choices, options_behind

_NARROW, _ROOMY = 800, 1100  # pixels
_UNLIKE = "not_a"  # begins the code of a warning that the document is not of its kind


class KindButton(QPushButton):
    picked = Signal(str)
    checklist_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, "small")
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._kind = ""
        self._group = QActionGroup(self)
        self._group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for kind, text in tr_each(kind_choices()).items():
            action = self._group.addAction(text)
            action.setCheckable(True)
            action.setData(kind)
        self._group.triggered.connect(lambda action: self.picked.emit(action.data()))
        kinds = menu(self, tr("Check this document as"), *self._group.actions(), None)
        kinds.addAction(tr("Against your own checklist…"), self.checklist_wanted.emit)
        kinds.aboutToShow.connect(self._tick)
        self.setMenu(kinds)

    def show_report(self, report: Report, room: int) -> None:
        """`room` is the width of the page."""
        self._kind = "" if "checklist" in options_behind(report) else choice_for(report)
        name = tr(kind_choices()[self._kind]) if self._kind else tr("Your own checklist")
        unlike = any(warning.code.startswith(_UNLIKE) for warning in report.warnings)
        full = (
            tr("Looks like: {name}", name=name)
            if report.kind_guessed and not unlike
            else tr("Checked as: {name}", name=name)
        )
        words = full if room > _ROOMY else name if room > _NARROW else tr("Kind")
        self.setText(f"{words} ▾")
        self.setAccessibleName(full)
        self.setToolTip(
            tooltip(f"{full}\n" + tr("If that is wrong, choose another kind (Ctrl+I)."))
        )

    def _tick(self) -> None:
        for action in self._group.actions():
            action.setChecked(action.data() == self._kind)
