"""The changes between two versions, worse first, beside the two texts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from tosguard.core.comparison import EFFECT_LABELS, NEUTRAL, Comparison, FollowUp, change_title
from tosguard.core.document import Source
from tosguard.core.errors import TosGuardError
from tosguard.core.message import Message, joined
from tosguard.core.outcomes import Shift
from tosguard.core.report import Report
from tosguard.core.translation import tr, tr_n
from tosguard.gui.comparing.ages import age_order
from tosguard.gui.comparing.change_rows import (
    change_row,
    follow_up_row,
    shift_row,
    span_of,
    words_of,
)
from tosguard.gui.comparing.version_pane import VersionPane
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.marks import Span
from tosguard.gui.runner import Job, Runner
from tosguard.gui.saving import file_name, file_stem
from tosguard.gui.widgets.clause_list import ClauseList
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    column,
    label,
    panel,
    row,
    scrolling,
    tell,
    turn,
)
from tosguard.gui.widgets.report_button import ReportButton
from tosguard.jobs import compare_tasks, export_tasks
from tosguard.kinds.registry import legal_notice

_ROOMY = 900  # pixels; in less, the buttons go below the summary
_LEAST_LINES = 14  # of the two texts; a lower window scrolls
_INVITATION = Message("Bring two versions of a contract to see what changed")
_LEGEND = Message("Struck-out words were deleted and underlined words are new.")


class ComparePage(QWidget):
    said = Signal(str)  # for the status bar
    models_wanted = Signal()

    def __init__(self, preferences: Preferences, checks: Runner, slow_work: Runner) -> None:
        """`checks` runs the models; `slow_work` compares and writes reports."""
        super().__init__()
        self.comparison: Comparison | None = None
        self._slow_work = slow_work
        self._job: Job | None = None
        self.summary = label(role="heading")
        self._swap = button(tr("Swap old and new"), self.swap, "link")
        self.save = ReportButton(slow_work, self.said.emit, with_contents=False)
        self.warnings = label()
        title = label(tr("Do not rely on this comparison alone"), "danger")
        self._warning_box = panel(
            column(title, self.warnings, gap=2, margins=(14, 6, 14, 8)), "warning"
        )
        self.changes = ClauseList(tr("Changes"))
        self.changes.moved.connect(self._show_change)
        self.changes.chosen.connect(self._show_change)
        self.position = label(role="strong")
        previous = button("‹", partial(self.step, -1), "quiet", tr("Previous change"))
        following = button("›", partial(self.step, 1), "quiet", tr("Next change"))
        steps = row(self.position, previous, following, gap=0)
        steps.setStretch(0, 1)
        self._list_side = panel(column(steps, self.changes, gap=2))
        self.verdict, self.reason = label(role="strong"), label()
        self._detail = panel(
            column(self.verdict, self.reason, gap=2, margins=(14, 7, 14, 8)), "card"
        )
        self.panes = [VersionPane(preferences, checks), VersionPane(preferences, checks)]
        self._texts = row(gap=12)
        for pane in self.panes:
            pane.changed.connect(self._compare)
            pane.several_brought.connect(self.bring_several)
            pane.pending.models_wanted.connect(self.models_wanted)
            pane.text.clicked_at.connect(partial(self._go_to_offset, pane))
        self._lay_out()
        self._place_panes()
        self.bring(None, None)

    def _lay_out(self) -> None:
        reading = column(self._texts, self._detail)
        reading.setStretch(0, 1)
        sides = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=12)
        sides.addWidget(self._list_side)
        sides.addWidget(panel(reading))
        sides.setSizes([2700, 7300])
        sides.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        sides.setMinimumHeight(_LEAST_LINES * self.fontMetrics().height())
        self._head = head = row(self.summary, panel(row(STRETCH, self._swap, self.save)))
        self._caveat = label(role="note")
        layout = column(head, self._warning_box, sides, self._caveat, margins=(20, 10, 20, 6))
        layout.setStretchFactor(sides, 1)
        self.setLayout(column(scrolling(layout)))

    def bring(self, old: Source | Report | None, new: Source | Report | None) -> None:
        """A source is checked first; None leaves that side for the person to fill."""
        for pane in self.panes:
            pane.bring(None)
        for pane, version in zip(self.panes, (old, new), strict=True):
            pane.bring(version)

    def bring_several(self, sources: Sequence[Source]) -> None:
        if len(sources) == len(self.panes):
            self.bring(*sorted(sources, key=lambda each: (age_order(each.name), each.name)))
        else:
            tell(
                self,
                tr_n(len(sources), "These are {n} files; bring two, the old and the new version."),
            )

    def take(self, data: QMimeData | None) -> None:
        """What was pasted, or dropped beside the panes, goes to the first that is free."""
        next((pane for pane in self.panes if pane.vacant), self.panes[-1]).take(data)

    def swap(self) -> None:
        self.panes.reverse()
        self._place_panes()
        self._compare()

    def step(self, by: int) -> None:
        self.changes.go_to(self.changes.current + by)

    def cancel(self) -> None:
        for pane in self.panes:
            pane.documents.cancel()

    def _place_panes(self) -> None:
        for pane, age in zip(self.panes, ("old", "new"), strict=True):
            pane.setParent(None)  # a new parent also puts it last in the order of Tab
            self._texts.addWidget(pane, 1)
            pane.name_as(age)
            pane.show()

    def _compare(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
        old, new = (pane.report for pane in self.panes)
        self._show(None, tr("Comparing…") if old and new else tr(_INVITATION))
        if old and new:
            task = compare_tasks.compare_reports
            self._job = self._slow_work.start(
                task, old, new, on_done=self._done, on_error=self._done
            )

    def _done(self, result: Comparison | TosGuardError) -> None:
        self._job = None
        if isinstance(result, TosGuardError):
            self._show(None, tr("The versions were not compared.") + f" {tr(result.message)}")
            return
        self._show(result, summary := tr(joined([result.summary, result.follow_up_summary])))
        paths = [pane.source.path for pane in self.panes if pane.source and pane.source.path]
        name = f"{file_stem(file_name(result.new.source))} - changes"
        self.save.offer(export_tasks.render, result, name, paths)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, summary))
        if self.isVisible() and result.changes:
            self.changes.setFocus()
        QTimer.singleShot(0, self, lambda: self._show_change(self.changes.current))  # once laid out

    def _show(self, comparison: Comparison | None, summary: str) -> None:
        self.comparison = comparison
        changes, warnings = (comparison.changes, comparison.warnings) if comparison else ((), ())
        self.summary.setText(summary)
        self.warnings.setText("\n".join(tr(warning.message) for warning in warnings))
        self._warning_box.setVisible(bool(warnings))
        if comparison:
            self._caveat.setText(f"{tr(_LEGEND)} {legal_notice(comparison.new.kinds)}")
        self._swap.setVisible(not all(pane.vacant for pane in self.panes))
        self.save.setVisible(bool(comparison))
        for part in (self._list_side, self._detail, self._caveat):
            part.setVisible(bool(changes or self._first))
        for side, pane in enumerate(self.panes):
            own = [change for change in changes if (change.old, change.new)[side]]
            judged = {span_of(change, side): change.effect != NEUTRAL for change in own}
            words = {span_of(change, side): words_of(change, side) for change in own}
            pane.text.show_changes(judged, words, deleted=not side)
        rows = [change_row(comparison, change) for change in changes] if comparison else []
        first = (
            follow_up_row(comparison, each) if isinstance(each, FollowUp) else shift_row(each)
            for each in self._first
            if comparison
        )
        self.changes.show_rows([*first, *rows])

    @property
    def _first(self) -> tuple[FollowUp | Shift, ...]:
        """Listed before the changes: what was confirmed, and the results that changed."""
        return (*self.comparison.follow_ups, *self.comparison.shifts) if self.comparison else ()

    def _show_follow_up(self, comparison: Comparison, each: FollowUp) -> None:
        self.position.setText(tr("Confirmed in the old version"))
        self.verdict.setText(change_title(comparison, each))
        self.reason.setText(tr(each.reason))
        removal = next(
            (c for c in comparison.changes if c.old and c.old.end >= each.old.end > c.old.start),
            None,
        )
        for side, (pane, passage) in enumerate(zip(self.panes, (each.old, each.new), strict=True)):
            if passage:
                pane.text.go_to(Span(passage.start, passage.end))
            elif removal:
                pane.text.go_to(span_of(removal, side))

    def _show_shift(self, shift: Shift) -> None:
        self.position.setText(tr("A result has changed"))
        self.verdict.setText(f"{tr(EFFECT_LABELS[shift.effect])} · {tr(shift.title)}")
        self.reason.setText(shift_row(shift).quote)
        for pane, grounds in zip(self.panes, (shift._old_grounds, shift._new_grounds), strict=True):
            for passage in grounds[:1]:
                pane.text.go_to(Span(passage.start, passage.end))

    def _show_change(self, number: int) -> None:
        if not self.comparison or number < 0:
            return
        if number < len(self._first):
            if isinstance(each := self._first[number], FollowUp):
                self._show_follow_up(self.comparison, each)
            else:
                self._show_shift(each)
            return
        number -= len(self._first)
        change = self.comparison.changes[number]
        self.position.setText(
            tr(
                "Change {number:,} of {count:,}",
                number=number + 1,
                count=len(self.comparison.changes),
            )
        )
        title = change_title(self.comparison, change)
        self.verdict.setText(f"{tr(EFFECT_LABELS[change.effect])} · {title}")
        self.reason.setText(tr(change.reason) or tr("Read it yourself: it may still matter."))
        for side, pane in enumerate(self.panes):
            pane.text.go_to(span_of(change, side))

    def _go_to_offset(self, pane: VersionPane, offset: int) -> None:
        side = self.panes.index(pane)
        for number, change in enumerate(self.comparison.changes if self.comparison else ()):
            if offset in range(*span_of(change, side)):
                self.changes.go_to(len(self._first) + number)

    def resizeEvent(self, event: QResizeEvent) -> None:
        turn(self._head, across=self.width() > _ROOMY)

    def showEvent(self, event: QShowEvent) -> None:
        if self.changes.rows:
            self.changes.setFocus()
        else:
            self.panes[0].take_focus()
