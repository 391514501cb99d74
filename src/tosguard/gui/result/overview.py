"""One kind's result at a glance: its picture or its bars, and what that does not mean."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from tosguard.core.casework import Case
from tosguard.core.categories import Category
from tosguard.core.concerns import counts_after_review
from tosguard.core.message import Message
from tosguard.core.point import Overview
from tosguard.core.translation import tr, tr_each, tr_n
from tosguard.core.wording import EU_LAW
from tosguard.gui.preferences import LABELS
from tosguard.gui.result.category_bar import CategoryBar
from tosguard.gui.result.overview_panel import OverviewPanel, has_picture
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    clear,
    column,
    label,
    panel,
    row,
    show_text,
    tooltip,
)
from tosguard.gui.widgets.switch import Switch
from tosguard.kinds import registry
from tosguard.kinds.kind import Kind

_HEADLINE_CHARACTERS, _NAME_CHARACTERS = 52, 30  # of the longest on a bar, with its count
_MOST_ROWS, _MOST_COLUMNS = 4, 6  # of bars; the others wait behind a link
_ROOMY = 760  # pixels; in less, the sensitivity is left to the menu
_SENSITIVITIES = {
    "strict": Message("Flags only what the model is surest of, and misses more."),
    "balanced": Message("Weighs missed clauses and false alarms alike."),
    "cautious": Message("Flags more clauses, and more of them are false alarms."),
}


class KindSummary(NamedTuple):
    kind: Kind
    overviews: Sequence[Overview]
    caveat: str
    has_bars: bool = False
    has_dial: bool = False


def kind_summaries(case: Case, country: str | None) -> list[KindSummary]:
    """The main kind's comes first, with whatever is said about the report as a whole."""
    report, overviews = case.report, registry.overviews(case, country)
    main, *others = kinds = registry.kinds_of(report)
    whose_law = tr(EU_LAW) if registry.cites_eu_law(report) else ""
    caveat = f"{registry.legal_notice([main.id])} {whose_law}".strip()
    summaries = [
        KindSummary(main, [overviews[0], *overviews[len(kinds) :]], caveat),
        *(KindSummary(kind, [overviews[n]], tr(kind.caveat)) for n, kind in enumerate(others, 1)),
    ]
    return [
        each._replace(has_bars=True, has_dial=True) if each.kind.id == registry.ALWAYS else each
        for each in summaries
    ]


class ResultOverview(QWidget):
    filtered = Signal(str)  # a category's id, or empty for all
    grown = Signal()

    def __init__(self, tab_after: QWidget) -> None:
        super().__init__()
        self._tab_after = tab_after
        self.panel = OverviewPanel()
        self.bars: list[CategoryBar] = []
        self._counts: list[tuple[Category, int]] = []
        self._all_bars = self._has_dial = False
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(16)
        self._grid.setVerticalSpacing(0)
        self._more = button("", self._show_all_bars, "link")
        self.notes = label(role="note")
        self.notes.setContentsMargins(8, 3, 8, 1)
        chart = column(
            self._grid, row(self._more, STRETCH), self.notes, gap=0, margins=(8, 6, 8, 7)
        )
        self._chart = panel(chart, "card")
        self.caveat = label(role="note")
        labels = {key: tr(LABELS["sensitivity"][key]) for key in _SENSITIVITIES}
        self.sensitivity = Switch(tr("Sensitivity"), labels)
        for key, hint in tr_each(_SENSITIVITIES).items():
            self.sensitivity.buttons[key].setToolTip(tooltip(hint))
            self.sensitivity.buttons[key].setAccessibleDescription(hint)
        self._dial = panel(row(label(tr("Sensitivity"), "caption", wrap=False), self.sensitivity))
        foot = row(self.caveat, self._dial, gap=24)
        foot.setStretch(0, 1)
        self.setLayout(column(self.panel, self._chart, foot, gap=6))

    def show_summary(self, summary: KindSummary, case: Case, same_document: bool) -> None:
        """The bars count what stands after the review."""
        self.panel.show_overview(summary.overviews[0])
        notes = [note for each in summary.overviews if not has_picture(each) for note in each.notes]
        show_text(self.notes, "\n".join(notes))
        standing = counts_after_review(case)
        known = summary.kind.categories(case) if summary.has_bars else {}
        counts = [(each, standing[key]) for key, each in known.items() if standing[key]]
        counts.sort(key=lambda pair: -pair[1])
        if counts != self._counts:
            self._counts = counts
            clear(self._grid)
            self.bars = [CategoryBar(each, count, counts[0][1]) for each, count in counts]
            for bar in self.bars:
                bar.setParent(self._chart)
                bar.clicked.connect(partial(self._filter, bar))
            for first, second in pairwise([self._tab_after, *self.bars]):
                self.setTabOrder(first, second)
        self._all_bars &= same_document
        self._has_dial = summary.has_dial
        self._chart.setVisible(bool(counts or notes))
        show_text(self.caveat, summary.caveat)
        # A saved report may have had another sensitivity than the one that is chosen now.
        self.sensitivity.set_value(case.report.sensitivity or "")
        self._arrange()

    def show_filter(self, category: str) -> None:
        for bar in self.bars:
            bar.setChecked(bar.category.id == category)

    def height_across(self, width: int) -> int:
        """About how high it would be if it were that wide, wherever it is now."""
        line = self.notes.fontMetrics().height()
        texts = (self.notes, self.caveat)
        words = sum(each.heightForWidth(width - 40) for each in texts if each.text())
        picture = 0 if self.panel.isHidden() else line * (6 if width > _ROOMY else 12)
        return words + picture + 2 * line * (self._rows(width) + 1)

    def _filter(self, bar: CategoryBar) -> None:
        self.filtered.emit(bar.category.id if bar.isChecked() else "")

    def _show_all_bars(self) -> None:
        self._all_bars = True
        self.bars[0].setFocus()
        self._arrange()
        self.grown.emit()

    def _letters(self, width: int) -> int:
        return width // self.caveat.fontMetrics().averageCharWidth()

    def _columns(self, width: int) -> int:
        """Many bars make do with the categories' names."""
        letters = self._letters(width)
        wide = min(max(letters // _HEADLINE_CHARACTERS, 1), 3)
        most = min(letters // _NAME_CHARACTERS, _MOST_COLUMNS)
        return max(wide, min(ceil(len(self.bars) / _MOST_ROWS), most))

    def _rows(self, width: int) -> int:
        """The link would take a row too, so it never stands for only one."""
        rows = ceil(len(self.bars) / self._columns(width))
        return rows if self._all_bars or rows <= _MOST_ROWS + 1 else _MOST_ROWS

    def _arrange(self) -> None:
        columns = self._columns(self.width())
        hidden = self.bars[columns * self._rows(self.width()) :]
        for index, bar in enumerate(self.bars):
            self._grid.removeWidget(bar)
            self._grid.addWidget(bar, *divmod(index, columns))
            bar.short = self._letters(self.width()) < columns * _HEADLINE_CHARACTERS
            bar.setVisible(bar not in hidden)
        for index in range(_MOST_COLUMNS):
            self._grid.setColumnStretch(index, int(index < columns))
        self._more.setText(tr_n(len(hidden), "{n} more category", "{n} more categories"))
        self._more.setVisible(bool(hidden))
        self._dial.setVisible(self._has_dial and self.width() > _ROOMY)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()
