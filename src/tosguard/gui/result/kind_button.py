"""Says what the document was checked as, and offers the other kinds and languages."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QPushButton

from tosguard.core.language_packs import pack_languages
from tosguard.core.languages import LANGUAGE_NAMES
from tosguard.core.report import Report
from tosguard.core.translation import tr, tr_each
from tosguard.gui.widgets.menus import menu
from tosguard.gui.widgets.parts import styled, tooltip
from tosguard.kinds.registry import KINDS, choice_for, kind_choices, options_behind

_NARROW, _ROOMY = 800, 1100  # pixels
_UNLIKE = "not_a"  # begins the code of a warning that the document is not of its kind


class KindButton(QPushButton):
    picked = Signal(str)
    language_picked = Signal(str)  # its code
    checklist_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, "small")
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._kind = self._language = ""
        self._group = QActionGroup(self)
        for kind, text in tr_each(kind_choices()).items():
            action = self._group.addAction(text)
            action.setCheckable(True)
            action.setData(kind)
        self._group.triggered.connect(lambda action: self.picked.emit(action.data()))
        kinds = menu(self, tr("Check this document as"), *self._group.actions(), None)
        kinds.addAction(tr("Against your own checklist…"), self.checklist_wanted.emit)
        self._languages = QActionGroup(self)
        for code in pack_languages():
            action = self._languages.addAction(tr(LANGUAGE_NAMES[code]))
            action.setCheckable(True)
            action.setData(code)
        self._languages.triggered.connect(lambda action: self.language_picked.emit(action.data()))
        kinds.addMenu(menu(self, tr("It is written in"), *self._languages.actions()))
        kinds.aboutToShow.connect(self._tick)
        self.setMenu(kinds)

    def show_report(self, report: Report, room: int) -> None:
        """`room` is the width of the page."""
        self._kind = "" if "checklist" in options_behind(report) else choice_for(report)
        self._language = report.language
        name = tr(kind_choices()[self._kind]) if self._kind else tr("Your own checklist")
        unlike = any(warning.code.startswith(_UNLIKE) for warning in report.warnings)
        if self._kind in KINDS and not unlike:
            name = KINDS[self._kind].label_for(report)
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
        for group, value in ((self._group, self._kind), (self._languages, self._language)):
            group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
            for action in group.actions():
                action.setChecked(action.data() == value)
