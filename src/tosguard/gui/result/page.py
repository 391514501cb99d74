"""A report: the summary above, the contract and its cards side by side below."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QSplitter, QWidget

from tosguard.core import wording
from tosguard.core.assessments import DPA
from tosguard.core.checklists import read_checklist
from tosguard.core.errors import ModelError, UsageError
from tosguard.core.report import Report, document_of
from tosguard.core.translation import tr, tr_noop
from tosguard.gui.open_documents import CHECKLIST_NEEDED, Contract, DocumentOptions, OpenDocuments
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.contract_pane import ContractPane
from tosguard.gui.result.country_form import CountryForm
from tosguard.gui.result.kind_button import KindButton
from tosguard.gui.result.overview import Overview
from tosguard.gui.result.pending_page import PASSWORD_REQUESTS
from tosguard.gui.result.review.case_bar import CaseBar
from tosguard.gui.result.side_pane import SidePane
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.file_dialogs import ask_for_file
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import button, column, confirm, label, panel, row, styled, tell
from tosguard.gui.widgets.progress_strip import ProgressStrip

_ROOMY_LINES = 27  # in a lower page, the overview scrolls away with the cards
_SECOND_KIND_LINES = 6
_USUAL_BAR_ROWS, _LINES_A_BAR = 3, 2
_STACKED_AGREEMENT_LINES = 8
_SIDE, _NARROW = 20, 700  # pixels
_LONG_SUMMARY = 60  # characters; a longer one is set smaller
_NEEDS_LLM = tr_noop(
    "Only a language model can check a document against your own checklist; add one "
    "under Models, then choose the checklist again."
)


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
        self.summary = label(role="title")
        self.kind = KindButton()
        self._keep = button(tr("Keep in the library"), partial(self.wanted.emit, "keep"), "link")
        self.case_bar = CaseBar()
        self.overview = Overview(tab_after=self.kind)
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
        self.findings = self.side.findings
        sides = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=14)
        sides.addWidget(self.contract)
        sides.addWidget(self.side)
        sides.setSizes([5600, 4400])

        head = row(self.summary, self._keep, self.kind)
        head.setStretch(0, 1)
        self._top = column(head, self.case_bar, self.overview, gap=6)
        margins = (_SIDE, 10, _SIDE, 0)
        layout = column(self._top, self._problem_box, sides, self.progress, margins=margins)
        layout.setStretchFactor(sides, 1)
        self.setLayout(layout)
        self._connect()

    def _connect(self) -> None:
        card, agreement = self.findings.list.open_card, self.overview.agreement
        self.contract.clicked_at.connect(self.side.open_at)
        self.contract.add_wanted.connect(partial(self.wanted.emit, "add"))
        self.contract.pages.locked.connect(partial(self._ask_password, self.contract.pages.retry))
        self.side.marks_changed.connect(self.contract.mark)
        self.side.moved.connect(self.contract.reveal_current)
        self.findings.filter_changed.connect(self._show_overview)
        self.overview.filtered.connect(self.findings.set_filter)
        self.overview.sensitivity.picked.connect(self._documents.choose_sensitivity)
        card.country_wanted.connect(self.ask_country)
        self.kind.picked.connect(lambda kind: self._documents.check_with(DocumentOptions(kind)))
        agreement.parties_given.connect(self._name_parties)
        agreement.strip.picked.connect(self.side.open_requirement)
        for asker in (self.kind, agreement):
            asker.checklist_wanted.connect(self._ask_checklist)
        for source in (self.case_bar, card.review):
            source.wanted.connect(self.wanted)
        for speaker in (self.side, agreement):
            speaker.said.connect(self.said)

    def show_contract(self, contract: Contract, report: Report) -> None:
        same = contract is self._contract and bool(
            self._report and self._report.text == report.text
        )
        new_kind = same and self._report and self._report.kinds != report.kinds
        self._contract, self._report = contract, report
        self.summary.setText(wording.summary(report))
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
        self.side.show_contract(contract, same)
        self._show_overview()
        self._arrange()
        if new_kind or not same:
            self.side.focus_card()
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.summary.text()))
            QTimer.singleShot(0, self, self.contract.reveal_current)  # once it has its real size

    def copy(self) -> None:
        text = self.contract.text
        if text.hasFocus() and text.textCursor().hasSelection():
            text.copy()
        else:
            self.side.cards.copy()

    def leave(self) -> None:
        """No work goes on for a contract that is no longer shown."""
        self._contract = None
        self.findings.explainer.follow(None)
        self.side.ask.stop()

    def ask_country(self) -> None:
        CountryForm(self.window(), self._preferences).open()

    def _show_overview(self) -> None:
        if self._contract and self._report:
            self.overview.show_case(self._contract.shown, self.findings.category)
            # A saved report may have had another sensitivity than the one that is chosen now.
            self.overview.sensitivity.set_value(self._report.sensitivity or "")

    def _arrange(self) -> None:
        if not ((contract := self._contract) and (report := self._report)):
            return
        lines = _ROOMY_LINES + (_SECOND_KIND_LINES if report.also_kind else 0)
        overview = self.overview
        rows = overview.bar_rows(self.width() - 2 * _SIDE)
        lines += max(rows - _USUAL_BAR_ROWS, 0) * _LINES_A_BAR
        narrow = self.width() < _NARROW
        lines += _STACKED_AGREEMENT_LINES if narrow and DPA in report.kinds else 0
        roomy = self.height() >= lines * self.problem.fontMetrics().height()
        # Beside findings, the score goes with its own cards.
        score_home = self.side.lists["answers"].top if report.also_kind else overview.gauge_room
        for widget, home in (
            (overview, self._top if roomy else self.side.top),
            (overview.gauge, score_home),
        ):
            if home.indexOf(widget) < 0:
                home.addWidget(widget)
        large = roomy and len(self.summary.text()) <= _LONG_SUMMARY
        styled(self.summary, "title" if large else "heading")
        self._keep.setVisible(roomy and not (narrow or contract.kept or self._documents.busy))
        self.kind.show_report(report, self.width())

    def _name_parties(self, processor: str, controller: str) -> None:
        if contract := self._contract:
            names = processor.strip() or None, controller.strip() or None
            self._documents.check_with(
                replace(contract.own_options, kind=DPA, processor=names[0], controller=names[1])
            )

    def _ask_checklist(self) -> None:
        if self._preferences.get("llm"):
            ask_for_file(
                self, tr("Choose a checklist"), tr("Checklists") + " (*.toml)", self._use_checklist
            )
        else:
            confirm(self, tr(_NEEDS_LLM), tr("Models…"), self.models_wanted.emit, harmless=True)

    def _use_checklist(self, path: Path) -> None:
        try:
            read_checklist(path)
        except UsageError as error:
            tell(self, tr(error.message))
        else:
            self._documents.check_with(DocumentOptions(DPA, checklist=str(path)))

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
