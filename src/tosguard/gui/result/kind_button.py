"""Says what the document was checked as, and offers the other kinds."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QPushButton

from tosguard.core.report import Report
from tosguard.core.translation import tr, tr_each, tr_noop
from tosguard.gui.open_documents import kind_of
from tosguard.gui.widgets.menus import menu
from tosguard.gui.widgets.parts import styled, tooltip

_KINDS = {
    "terms": tr_noop("Terms of service"),
    "privacy": tr_noop("Privacy policy"),
    "dpa": tr_noop("Data processing agreement"),
    "both": tr_noop("Both terms and a privacy policy"),
}
_NARROW, _ROOMY = 800, 1100  # pixels
_UNLIKE = ("not_a_contract", "not_a_policy", "not_an_agreement")  # codes of warnings
_OWN = tr_noop("Your own checklist")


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
        for kind, text in tr_each(_KINDS).items():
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
        self._kind = "" if report.checklist else kind_of(report)
        name = tr(_KINDS.get(self._kind, _OWN))
        unlike = any(warning.code in _UNLIKE for warning in report.warnings)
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
