"""Under the summary: every reason to distrust it, then a bar for each category found."""

from __future__ import annotations

from collections import Counter
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from tosguard.core import wording
from tosguard.core.casework import Case, case_categories, counts_after_review
from tosguard.core.categories import Category
from tosguard.core.report import categories_of
from tosguard.export.case_outline import not_found
from tosguard.gui.category_bar import CategoryBar
from tosguard.gui.parts import clear, column, label, panel, show_text

_BAR_CHARACTERS = 52  # the longest headline and its count


def _borderline_line(case: Case, standing: Counter[str]) -> str:
    """Names the categories that have no bar and yet can't be called "not found"."""
    report = case.report
    only = {f.category for f in report.borderline} - {*standing}
    names = [category.name for key, category in categories_of(report).items() if key in only]
    return f"Only borderline: {', '.join(names)}." if names else ""


class Overview(QWidget):
    filtered = Signal(str)  # a category's id, or empty for all

    def __init__(self, tab_after: QWidget) -> None:
        super().__init__()
        self._tab_after = tab_after
        self.warnings = label()
        title = label("Do not rely on this result alone", "danger")
        self._warning_box = panel(
            column(title, self.warnings, gap=2, margins=(14, 8, 14, 10)), "warning"
        )
        self.bars: list[CategoryBar] = []
        self._counts: list[tuple[Category, int]] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(16)
        self._grid.setVerticalSpacing(0)
        self.others = label(role="note")
        self.others.setContentsMargins(8, 3, 8, 1)
        self._chart = panel(column(self._grid, self.others, gap=0, margins=(8, 6, 8, 7)), "card")
        caveat = label(wording.NOT_LEGAL_ADVICE, "note")
        self.setLayout(column(self._warning_box, self._chart, caveat, gap=6))

    def show_case(self, case: Case, category: str) -> None:
        """The bars count what stands after the review."""
        report, standing, known = case.report, counts_after_review(case), case_categories(case)
        self.warnings.setText("\n".join(warning.message for warning in report.warnings))
        self._warning_box.setVisible(bool(report.warnings))
        others = f"{_borderline_line(case, standing)} {not_found(case, standing)}".strip()
        show_text(self.others, others)
        counts = [(each, standing[key]) for key, each in known.items() if standing[key]]
        counts.sort(key=lambda pair: -pair[1])
        if counts != self._counts:
            self._counts = counts
            clear(self._grid)
            self.bars = [CategoryBar(each, count, counts[0][1]) for each, count in counts]
            for bar in self.bars:
                bar.clicked.connect(partial(self._filter, bar))
            self._arrange()
            for first, second in pairwise([self._tab_after, *self.bars]):
                self.setTabOrder(first, second)
        self._chart.setVisible(bool(counts or others))
        for bar in self.bars:
            bar.setChecked(bar.category.id == category)

    def _filter(self, bar: CategoryBar) -> None:
        self.filtered.emit(bar.category.id if bar.isChecked() else "")

    def _arrange(self) -> None:
        needed = _BAR_CHARACTERS * self.warnings.fontMetrics().averageCharWidth()
        columns = min(max(self.width() // needed, 1), 3)
        for index, bar in enumerate(self.bars):
            self._grid.removeWidget(bar)
            self._grid.addWidget(bar, *divmod(index, columns))
        for index in range(3):
            self._grid.setColumnStretch(index, int(index < columns))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()
