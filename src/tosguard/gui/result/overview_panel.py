"""One kind's result as a picture: a score or a row of signs, and what the user can correct."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit

from tosguard.core.point import Overview
from tosguard.core.translation import tr
from tosguard.gui.result.score_gauge import ScoreGauge
from tosguard.gui.result.sign_strip import SignStrip
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    clear,
    column,
    label,
    panel,
    row,
    styled,
    turn,
)

_LINKS_FIT = 460  # pixels; in less, one link goes under the other
_ROOMY = 640  # pixels; in less, the links go under what they belong to


def has_picture(overview: Overview) -> bool:
    return bool(overview.score or overview.strip or overview.correction)


class OverviewPanel(QFrame):
    corrected = Signal(object)  # values by the names of options
    checklist_wanted = Signal()
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        styled(self, "card")
        self._overview = Overview()
        self.gauge: ScoreGauge | None = None
        self.strip, self._title, self.notes = SignStrip(), label(role="caption"), label()
        self._copy = button(tr("Copy all requests"), self._copy_requests, "small")
        self._correct = button("", self._ask, "link")
        self._own = button(tr("Use your own checklist…"), self.checklist_wanted.emit, "link")
        self._gauge_room = column()
        self._links = row(self._correct, self._own, gap=2)
        self._lines = (
            row(column(self._title, self.strip, gap=3), self._copy),
            row(self.notes, self._links, gap=2),
        )
        self._words = panel(column(*self._lines, gap=4, margins=(16, 8, 10, 6)))
        self.setLayout(column(self._gauge_room, self._words, gap=0))
        self.hide()

    def show_overview(self, overview: Overview) -> None:
        self.setVisible(has_picture(overview))
        if overview == self._overview:
            return
        self._overview = overview
        clear(self._gauge_room)
        self.gauge = ScoreGauge(overview.score) if overview.score else None
        if self.gauge:
            self._gauge_room.addWidget(self.gauge)
        self._title.setText(overview.strip_title)
        self.strip.show_points(overview.strip)
        for each in (self._title, self.strip, self._own):
            each.setVisible(bool(overview.strip))
        self._copy.setVisible(any(point.request for point in overview.strip))
        self._correct.setText(overview.correction.action if overview.correction else "")
        self._correct.setVisible(bool(overview.correction))
        self.notes.setText(" ".join(overview.notes))
        self._words.setVisible(bool(overview.notes or overview.strip or overview.correction))

    def _ask(self) -> None:
        correction = self._overview.correction
        assert correction
        edits = {option: QLineEdit(line.text) for option, line in correction.fields.items()}

        def swap() -> None:
            texts = [edit.text() for edit in edits.values()]
            for edit, text in zip(edits.values(), reversed(texts), strict=True):
                edit.setText(text)

        above = column(label(correction.explanation))
        if len(edits) == 2:
            above.addLayout(row(button(tr("Swap the two"), swap, "link"), STRETCH))
        fields = {correction.fields[option].label: edit for option, edit in edits.items()}
        form = Form(self, correction.title, dict(fields), panel(above), tr("Check again"))
        form.resize(480, form.heightForWidth(480))
        form.submitted.connect(form.accept)
        form.accepted.connect(
            lambda: self.corrected.emit(
                {k: edit.text().strip() or None for k, edit in edits.items()}
            )
        )
        form.open()
        next(iter(edits.values())).setFocus()

    def _copy_requests(self) -> None:
        wanted = (point for point in self._overview.strip if point.demand or not point.dismissed)
        requests = (point.request for point in wanted if point.request)
        numbered = (f"{number}. {text}" for number, text in enumerate(requests, 1))
        QApplication.clipboard().setText("\n".join(numbered))
        self.said.emit(tr("What to ask for was copied."))

    def resizeEvent(self, event: QResizeEvent) -> None:
        turn(*self._lines, across=self.width() > _ROOMY)
        turn(self._links, across=self.width() > _LINKS_FIT)
        self._links.setStretch(0, 0)
