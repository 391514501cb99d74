"""A report: the summary above, the contract and its cards side by side below."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QSplitter, QWidget

from tosguard.core.casework import Case
from tosguard.core.errors import ModelError
from tosguard.core.point import Digest, Overview
from tosguard.core.report import Report, document_of
from tosguard.core.translation import tr
from tosguard.gui.open_documents import CHECKLIST_NEEDED, Contract, OpenDocuments
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.contract_pane import ContractPane
from tosguard.gui.result.country_form import CountryForm
from tosguard.gui.result.kind_button import KindButton
from tosguard.gui.result.overview import KindSummary, ResultOverview, kind_summaries
from tosguard.gui.result.pending_page import PASSWORD_REQUESTS
from tosguard.gui.result.review.case_bar import CaseBar
from tosguard.gui.result.side_pane import SUMMARY, SidePane
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.file_dialogs import ask_for_file
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import button, column, label, panel, row, styled
from tosguard.gui.widgets.progress_strip import ProgressStrip
from tosguard.kinds import registry

_READING_LINES = 20  # where the overview would leave fewer, it scrolls away with the cards
_SIDE, _NARROW = 20, 700  # pixels
_LONG_SUMMARY = 60  # characters; a longer one is set smaller


class ResultPage(QWidget):
    models_wanted = Signal()
    wanted = Signal(str)  # the name of a review command
    said = Signal(str)

    def __init__(
        self, documents: OpenDocuments, preferences: Preferences, checks: Runner, pages: Runner
    ) -> None:
        super().__init__()
        self._documents, self._preferences = documents, preferences
        self._contract: Contract | None = None
        self._report: Report | None = None
        self._others: dict[str, KindSummary] = {}  # by the first list of each further kind
        self._bars: KindSummary | None = None  # the main kind's, where it has a digest
        self._roomy = True
        self.summary = label(role="title")
        self.kind = KindButton()
        self._keep = button(tr("Keep in the library"), partial(self.wanted.emit, "keep"), "link")
        self.case_bar = CaseBar()
        self.warnings = label()
        title = label(tr("Do not rely on this result alone"), "danger")
        self._warning_box = panel(
            column(title, self.warnings, gap=2, margins=(14, 8, 14, 10)), "warning"
        )
        self.overview = ResultOverview(tab_after=self.kind)
        self._glance = panel(column(self._warning_box, self.overview, gap=6))
        self.progress = ProgressStrip(documents.cancel)
        documents.progressed.connect(self.progress.set_progress)
        self.problem = label()
        self._models = button(tr("Models…"), self.models_wanted.emit)
        again = button(tr("Check again"), self._check_again)
        problem_row = row(self.problem, self._models, again, margins=(14, 6, 8, 6))
        problem_row.setStretch(0, 1)
        self._problem_box = panel(problem_row, "warning")

        self.contract = ContractPane(pages)
        self.side = SidePane(documents, preferences, checks)
        self.cards = self.side.cards
        # A further kind's overview goes with its own cards.
        self.list_overview = ResultOverview(tab_after=self.cards.card)
        self.cards.list.top.addWidget(self.list_overview)
        sides = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=14)
        sides.addWidget(self.contract)
        sides.addWidget(self.side)
        sides.setSizes([5600, 4400])

        head = row(self.summary, self._keep, self.kind)
        head.setStretch(0, 1)
        self._top = column(head, self.case_bar, self._glance, gap=6)
        margins = (_SIDE, 10, _SIDE, 0)
        layout = column(self._top, self._problem_box, sides, self.progress, margins=margins)
        layout.setStretchFactor(sides, 1)
        self.setLayout(layout)
        self._connect()

    def _connect(self) -> None:
        self.contract.clicked_at.connect(self.cards.open_at)
        self.contract.add_wanted.connect(partial(self.wanted.emit, "add"))
        self.contract.pages.locked.connect(partial(self._ask_password, self.contract.pages.retry))
        self.side.marks_changed.connect(self.contract.mark)
        self.side.moved.connect(self.contract.reveal_current)
        self.side.view_changed.connect(self._follow_view)
        self.cards.card.country_wanted.connect(self.ask_country)
        self.cards.said.connect(self.said)
        self.kind.picked.connect(self._check_as)
        self.kind.language_picked.connect(lambda code: self._correct({"language": code}))
        self.kind.checklist_wanted.connect(self._ask_checklist)
        self._preferences.changed.connect(self._follow_preference)
        for overview in (self.overview, self.list_overview):
            overview.filtered.connect(self.cards.set_filter)
            overview.grown.connect(self._arrange)
            overview.sensitivity.picked.connect(self._documents.choose_sensitivity)
            overview.panel.corrected.connect(self._correct)
            overview.panel.strip.picked.connect(self.cards.show_key)
            overview.panel.checklist_wanted.connect(self._ask_checklist)
            overview.panel.said.connect(self.said)
        self.side.digest.letter_wanted.connect(self.wanted)
        for source in (self.case_bar, self.cards.card.review):
            source.wanted.connect(self.wanted)

    def show_contract(self, contract: Contract, report: Report) -> None:
        same = contract is self._contract and bool(
            self._report and self._report.text == report.text
        )
        new_kind = same and self._report and self._report.kinds != report.kinds
        self._contract, self._report = contract, report
        self.summary.setText(registry.summary(report))
        self.contract.reviewing = bool(contract.case)
        self.case_bar.setVisible(bool(contract.case))
        if contract.case:
            self.case_bar.show_contract(contract)
        self.progress.setVisible(self._documents.busy)
        self._problem_box.setVisible(bool(contract.problem))
        self._models.setVisible(isinstance(contract.problem, ModelError))
        if contract.problem:
            saved, so_far = (
                tr("Below is the saved report."),
                tr("Below is what was found until then."),
            )
            self.problem.setText(
                f"{tr(contract.problem.message)} {saved if contract.kept else so_far}"
            )
        if not same:
            self.contract.show_document(contract, document_of(report))
            self.contract.text.setFocus()  # or it would wander as the old cards go, and scroll
        self.side.show_contract(contract, self._show_overviews(contract.shown, same), same)
        self._arrange()
        if new_kind or not same:
            self.side.focus_card()
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.summary.text()))
            QTimer.singleShot(0, self, self.contract.reveal_current)  # once it has its real size

    @property
    def country(self) -> str | None:
        return self._preferences.get("country").upper() or None

    def copy(self) -> None:
        text = self.contract.text
        if text.hasFocus() and text.textCursor().hasSelection():
            text.copy()
        else:
            self.cards.copy()

    def leave(self) -> None:
        """No work goes on for a contract that is no longer shown."""
        self._contract = None
        self.side.explainer.follow(None)
        self.side.ask.stop()

    def ask_country(self) -> None:
        CountryForm(self.window(), self._preferences).open()

    def _follow_preference(self, key: str) -> None:
        if self._contract and self._report and key in ("order", "country"):
            self.show_contract(self._contract, self._report)

    def _show_overviews(self, case: Case, same_document: bool) -> Digest | None:
        """Returns the main kind's digest."""
        country = self.country
        self.warnings.setText("\n".join(tr(each.message) for each in case.report.warnings))
        self._warning_box.setVisible(bool(case.report.warnings))
        main, *others = kind_summaries(case, country)
        digest = main.overviews[0].digest  # with one, the bars go with the cards that they filter
        self._bars = KindSummary(main.kind, [Overview()], "", has_bars=True) if digest else None
        main = main._replace(has_bars=main.has_bars and not digest)
        self.overview.show_summary(main, case, same_document)
        self._others = {each.kind.point_lists(case, country)[0].id: each for each in others}
        return digest

    def _follow_view(self) -> None:
        is_first = self.cards.shown.id == next(iter(self.cards.lists), None)
        other = self._bars if is_first else self._others.get(self.cards.shown.id)
        if other and self._contract:
            self.list_overview.show_summary(other, self._contract.shown, same_document=True)
        self.list_overview.setVisible(bool(other))
        self.overview.setVisible(self._roomy or is_first or not other)
        digest, scrolling = self.side.digest, self.cards.list.top
        if self.side.view == SUMMARY:
            scrolling = digest.top if self.warnings.text() else digest.bottom
        home = self._top if self._roomy else scrolling
        if home.indexOf(self._glance) < 0:
            home.insertWidget(-1 if self._roomy else 0, self._glance)
        for overview in (self.overview, self.list_overview):
            overview.show_filter(self.cards.category)

    def _arrange(self) -> None:
        if not ((contract := self._contract) and (report := self._report)):
            return
        narrow, line = self.width() < _NARROW, self.problem.fontMetrics().height()
        width = self.width() - 2 * _SIDE
        warned = self.warnings.heightForWidth(width) + 2 * line if report.warnings else 0
        left = self.height() - self.overview.height_across(width) - warned
        self._roomy = roomy = left >= _READING_LINES * line
        self._follow_view()
        long = len(self.summary.text()) > _LONG_SUMMARY
        size = "title" if roomy and not long else "strong" if narrow and long else "heading"
        styled(self.summary, size)
        self._keep.setVisible(roomy and not (narrow or contract.kept or self._documents.busy))
        self.kind.show_report(report, self.width())

    def _check_as(self, kind: str) -> None:
        """What was said about another kind no longer holds."""
        if self._contract:
            language = self._contract.own_options.get("language", "auto")
            self._documents.check_with({"kind": kind, "language": language})

    def _correct(self, options: dict[str, str | None]) -> None:
        if self._contract:
            self._documents.check_with(self._contract.own_options | options)

    def _ask_checklist(self) -> None:
        ask_for_file(
            self, tr("Choose a checklist"), tr("Checklists") + " (*.toml)", self._use_checklist
        )

    def _use_checklist(self, path: Path) -> None:
        self._documents.check_with({"checklist": str(path)})

    def _check_again(self) -> None:
        problem = self._contract and self._contract.problem
        if problem and problem.code in PASSWORD_REQUESTS:
            self._ask_password(self._documents.check)
        elif problem is CHECKLIST_NEEDED:
            self._ask_checklist()
        else:
            self._documents.check()

    def _ask_password(self, then: Callable[[], object]) -> None:
        """The library keeps a locked PDF without its password."""
        if not (contract := self._contract):
            return
        field = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        request = tr(
            PASSWORD_REQUESTS["wrong_password" if contract.password else "password_needed"]
        )
        form = Form(
            self, tr("Password needed"), {tr("Password"): field}, label(request), tr("Unlock")
        )

        def unlock() -> None:
            self._documents.remember_password(contract, field.text())
            form.accept()
            then()

        form.submitted.connect(unlock)
        form.open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
