"""Under the summary: every reason to distrust it, then the result as a picture."""

from __future__ import annotations

from collections import Counter
from functools import partial
from itertools import pairwise
from math import ceil

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from tosguard.core import wording
from tosguard.core.assessments import DPA, TERMS
from tosguard.core.casework import Case, case_categories, counts_after_review
from tosguard.core.categories import Category
from tosguard.core.languages import UNKNOWN
from tosguard.core.privacy import policy_score
from tosguard.core.report import Report, categories_of
from tosguard.core.translation import tr, tr_each, tr_noop
from tosguard.export.case_outline import not_found
from tosguard.gui.preferences import LABELS
from tosguard.gui.result.agreement_panel import AgreementPanel
from tosguard.gui.result.category_bar import CategoryBar
from tosguard.gui.result.score_gauge import ScoreGauge
from tosguard.gui.widgets.parts import clear, column, label, panel, row, show_text, tooltip
from tosguard.gui.widgets.switch import Switch

_BAR_CHARACTERS = 52  # the longest headline and its count
_ROOMY = 760  # pixels; in less, the sensitivity is left to the menu
_SENSITIVITIES = {
    "strict": tr_noop("Flags only what the model is surest of, and misses more."),
    "balanced": tr_noop("Weighs missed clauses and false alarms alike."),
    "cautious": tr_noop("Flags more clauses, and more of them are false alarms."),
}


def _borderline_line(case: Case, standing: Counter[str]) -> str:
    """Names the categories that have no bar and yet can't be called "not found"."""
    report = case.report
    only = {f.category for f in report.borderline} - {*standing}
    names = [tr(category.name) for key, category in categories_of(report).items() if key in only]
    return tr("Only borderline: {names}.", names=", ".join(names)) if names else ""


def _unsought(report: Report) -> str:
    """Or the lack of that list would pass for good news."""
    if report.language in ("en", UNKNOWN):
        return ""
    return tr("Automatic renewal, refunds and the like are looked for in English text only.")


class Overview(QWidget):
    filtered = Signal(str)  # a category's id, or empty for all

    def __init__(self, tab_after: QWidget) -> None:
        super().__init__()
        self._tab_after = tab_after
        self.warnings = label()
        title = label(tr("Do not rely on this result alone"), "danger")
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
        self.gauge, self.agreement = ScoreGauge(), AgreementPanel()
        self.gauge_room = column(self.gauge)
        self.caveat = label(role="note")
        labels = {key: tr(LABELS["sensitivity"][key]) for key in _SENSITIVITIES}
        self.sensitivity = Switch(tr("Sensitivity"), labels)
        for key, hint in tr_each(_SENSITIVITIES).items():
            self.sensitivity.buttons[key].setToolTip(tooltip(hint))
            self.sensitivity.buttons[key].setAccessibleDescription(hint)
        self._dial = panel(row(label(tr("Sensitivity"), "caption", wrap=False), self.sensitivity))
        self._has_findings = True
        foot = row(self.caveat, self._dial, gap=24)
        foot.setStretch(0, 1)
        pictures = (self._chart, self.gauge_room, self.agreement)
        self.setLayout(column(self._warning_box, *pictures, foot, gap=6))

    def show_case(self, case: Case, category: str) -> None:
        """The bars count what stands after the review."""
        report, standing, known = case.report, counts_after_review(case), case_categories(case)
        self.warnings.setText("\n".join(tr(warning.message) for warning in report.warnings))
        self._warning_box.setVisible(bool(report.warnings))
        lines = (_borderline_line(case, standing), not_found(case, standing), _unsought(report))
        others = " ".join(filter(None, lines))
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
        self._has_findings = TERMS in report.kinds
        self._chart.setVisible(self._has_findings and bool(counts or others))
        self._dial.setVisible(self._has_findings and self.width() > _ROOMY)
        self.caveat.setText(wording.legal_notice(report.kinds))
        self.gauge.setVisible(not all(answer.silent for answer in report.answers))
        self.gauge.show_score(policy_score(report.answers), doubtful=bool(report.warnings))
        self.agreement.setVisible(DPA in report.kinds)
        self.agreement.show_report(report)
        for bar in self.bars:
            bar.setChecked(bar.category.id == category)

    def _filter(self, bar: CategoryBar) -> None:
        self.filtered.emit(bar.category.id if bar.isChecked() else "")

    def bar_rows(self, width: int) -> int:
        return ceil(len(self.bars) / self._columns(width))

    def _columns(self, width: int) -> int:
        needed = _BAR_CHARACTERS * self.warnings.fontMetrics().averageCharWidth()
        return min(max(width // needed, 1), 3)

    def _arrange(self) -> None:
        columns = self._columns(self.width())
        for index, bar in enumerate(self.bars):
            self._grid.removeWidget(bar)
            self._grid.addWidget(bar, *divmod(index, columns))
        for index in range(3):
            self._grid.setColumnStretch(index, int(index < columns))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._dial.setVisible(self._has_findings and self.width() > _ROOMY)
            self._arrange()
