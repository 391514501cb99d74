"""Asks which clauses a letter should ask to have struck."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from tosguard.core.concerns import TOP
from tosguard.core.point import Point
from tosguard.core.translation import tr
from tosguard.core.wording import in_quotes
from tosguard.gui.result.marks import Key
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import fit_to_screen, label, shortened, show_text, tooltip

_LONGEST_QUOTE = 220


class StrikeForm(Form):
    def __init__(self, parent: QWidget, concerns: Sequence[Point]) -> None:
        clauses = QListWidget()
        clauses.setWordWrap(True)
        clauses.setSpacing(4)
        clauses.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for number, each in enumerate(concerns):
            quote = " ".join(quote.quote for quote in each.quotes)
            item = QListWidgetItem(
                f"{each.headline}\n{in_quotes(shortened(quote, _LONGEST_QUOTE))}", clauses
            )
            item.setToolTip(tooltip(quote))
            item.setCheckState(Qt.CheckState.Checked if number < TOP else Qt.CheckState.Unchecked)
        why = label(tr("A request about a few clauses is the likeliest to succeed."))
        super().__init__(
            parent,
            tr("Ask to strike clauses"),
            {tr("Clauses"): clauses},
            why,
            tr("Write the letter"),
        )
        self.clauses, self._concerns = clauses, concerns
        fit_to_screen(self, 680, 560)
        self.submitted.connect(self._submit)

    @property
    def chosen(self) -> list[Key]:
        states = (self.clauses.item(row).checkState() for row in range(self.clauses.count()))
        ticked = zip(self._concerns, states, strict=True)
        return [each.key for each, state in ticked if state == Qt.CheckState.Checked]

    def _submit(self) -> None:
        if self.chosen:
            self.accept()
        else:
            show_text(self.problem, tr("Tick at least one clause."))
