"""Asks which alike clauses of the other contracts get a card's decision."""

from __future__ import annotations

import html
from collections.abc import Sequence
from difflib import SequenceMatcher

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLabel, QSizePolicy, QWidget

from tosguard.core.anchoring import letters_of
from tosguard.core.casework import DECISIONS
from tosguard.core.message import Message
from tosguard.core.point import Point, page_label
from tosguard.core.translation import tr
from tosguard.core.wording import in_quotes
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    column,
    fit_to_screen,
    label,
    literal,
    panel,
    row,
    scrolling,
    shortened,
    show_text,
    tooltip,
)
from tosguard.gui.widgets.theme import colours
from tosguard.library.similar import Alike, SimilarClause

_ADVICE = Message(
    "Tick those that get the same decision. Underlined words differ, and struck-out ones are "
    "missing there."
)


def _box_for(clause: SimilarClause) -> QCheckBox:
    undecided = tr(DECISIONS[None]) if clause.categories else tr("No finding")
    parts = (
        shortened(clause.company or clause.title, 40),
        page_label(clause.page),
        tr("{likeness:.0%} alike", likeness=clause.likeness),
        ", ".join(tr(DECISIONS[each]) for each in clause.verdicts) or undecided,
    )
    box = QCheckBox(literal(" · ".join(filter(None, parts))))
    box.setToolTip(tooltip(clause.title))
    box.setAccessibleDescription(f"{clause.title}. {clause.lead_in} {clause.quote}")
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return box


def _differences(decided: str, other: str) -> QLabel:
    """The whole clause, since one word can turn it round."""
    own, words, palette = decided.split(), other.split(), colours()
    matcher = SequenceMatcher(None, [*map(letters_of, own)], [*map(letters_of, words)], False)
    pieces = []
    for step, own_start, own_end, start, end in matcher.get_opcodes():
        lacking, there = (
            html.escape(" ".join(each)) for each in (own[own_start:own_end], words[start:end])
        )
        if step == "equal":
            pieces.append(there)
        else:
            pieces += [f'<s style="color: {palette.danger}">{lacking}</s>'] * bool(lacking)
            pieces += [f'<u style="color: {palette.accent}">{there}</u>'] * bool(there)
    shown = label()
    shown.setTextFormat(Qt.TextFormat.RichText)
    shown.setText(in_quotes(" ".join(pieces)))
    return shown


class AlikeForm(Form):
    def __init__(self, parent: QWidget, point: Point, found: Sequence[Alike]) -> None:
        boxes = [_box_for(clause) for clause, _ in found]
        lead_ins = {each.quote: each.lead_in for each in point.findings}
        clauses = column(gap=6, margins=(0, 0, 4, 0))
        for box, (clause, (model, *_)) in zip(boxes, found, strict=True):
            decided = f"{lead_ins.get(model.quote, '')} {model.quote}"
            words = _differences(decided, f"{clause.lead_in} {clause.quote}")
            clauses.addWidget(panel(column(box, words, gap=2, margins=(10, 6, 10, 8)), "card"))
        clauses.addStretch()
        quote = shortened(" ".join(each.quote for each in point.quotes), 400)
        tick_all = button(tr("Tick all"), self._tick_all, "link")
        above = column(
            label(quote, "quote"), label(point.decision, "strong"), row(tick_all, STRETCH)
        )
        fields: dict[str, QWidget] = {tr(_ADVICE): scrolling(clauses)}
        super().__init__(parent, tr("Apply to alike clauses"), fields, panel(above), tr("Apply"))
        self.boxes, self._found = boxes, found
        fit_to_screen(self, 760, 560)
        boxes[0].setFocus()
        self.submitted.connect(self._submit)

    @property
    def chosen(self) -> list[Alike]:
        return [each for each, box in zip(self._found, self.boxes, strict=True) if box.isChecked()]

    def _tick_all(self) -> None:
        for box in self.boxes:
            box.setChecked(True)

    def _submit(self) -> None:
        if self.chosen:
            self.accept()
        else:
            show_text(self.problem, tr("Tick at least one clause."))
