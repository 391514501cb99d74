"""A report: the summary above, the contract and its cards side by side below."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QSplitter, QWidget

from tosguard.core import wording
from tosguard.core.errors import ModelError
from tosguard.core.report import Report, document_of
from tosguard.gui.choice_button import ChoiceButton
from tosguard.gui.choices import Choices
from tosguard.gui.contract_pane import ContractPane
from tosguard.gui.findings_pane import FindingsPane
from tosguard.gui.form import Form
from tosguard.gui.overview import Overview
from tosguard.gui.parts import button, column, label, panel, row, styled
from tosguard.gui.pending_page import PASSWORD_REQUESTS
from tosguard.gui.progress_strip import ProgressStrip
from tosguard.gui.review.case_bar import CaseBar
from tosguard.gui.runner import Runner
from tosguard.gui.session import Contract, Session

_ROOMY_LINES = 27  # in a lower page, the overview scrolls away with the cards


class ResultPage(QWidget):
    models_wanted = Signal()
    wanted = Signal(str)  # the name of a review command

    def __init__(self, session: Session, choices: Choices, checks: Runner, pages: Runner) -> None:
        super().__init__()
        self._session = session
        self._contract: Contract | None = None
        self._report: Report | None = None
        self.summary = label(role="title")
        self._sensitivity = ChoiceButton("Sensitivity", "sensitivity", choices)
        self._keep = button("Keep in the library", partial(self.wanted.emit, "keep"), "link")
        self.case_bar = CaseBar()
        self.overview = Overview(tab_after=self._sensitivity)
        self.progress = ProgressStrip(session.cancel)
        session.progressed.connect(self.progress.set_progress)
        self.problem = label()
        self._models = button("Models…", self.models_wanted.emit)
        again = button("Check again", self._check_again)
        problem_row = row(self.problem, self._models, again, margins=(14, 6, 8, 6))
        problem_row.setStretch(0, 1)
        self._problem_box = panel(problem_row, "warning")

        self.contract = ContractPane(pages)
        self.findings = FindingsPane(session, choices, checks)
        self.contract.clicked_at.connect(self.findings.open_at)
        self.findings.marks_changed.connect(self.contract.mark)
        self.findings.moved.connect(self.contract.reveal_current)
        self.findings.filter_changed.connect(self._show_overview)
        self.overview.filtered.connect(self.findings.set_filter)
        for source in (self.case_bar, self.findings.list.open_card.review):
            source.wanted.connect(self.wanted)
        self.contract.add_wanted.connect(partial(self.wanted.emit, "add"))
        self.contract.pages.locked.connect(partial(self._ask_password, self.contract.pages.retry))
        sides = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=14)
        sides.addWidget(self.contract)
        sides.addWidget(self.findings)
        sides.setSizes([5600, 4400])

        head = row(self.summary, self._keep, self._sensitivity)
        head.setStretch(0, 1)
        self._top = column(head, self.case_bar, self.overview, gap=6)
        layout = column(self._top, self._problem_box, sides, self.progress, margins=(20, 10, 20, 0))
        layout.setStretchFactor(sides, 1)
        self.setLayout(layout)

    def show_contract(self, contract: Contract, report: Report) -> None:
        same = contract is self._contract and bool(
            self._report and self._report.text == report.text
        )
        self._contract, self._report = contract, report
        self.summary.setText(wording.summary(report))
        self.contract.reviewing = bool(contract.case)
        self.case_bar.setVisible(bool(contract.case))
        if contract.case:
            self.case_bar.show_contract(contract)
        self._show_tools()
        self.progress.setVisible(self._session.busy)
        self._problem_box.setVisible(bool(contract.problem))
        self._models.setVisible(isinstance(contract.problem, ModelError))
        if contract.problem:
            below = "the saved report" if contract.kept else "what was found until then"
            self.problem.setText(f"{contract.problem.message} Below is {below}.")
        if not same:
            self.contract.show_document(contract, document_of(report))
            self.contract.text.setFocus()  # or it would wander as the old cards go, and scroll
        self.findings.show_contract(contract, same)
        self._show_overview()
        if not same:
            if self.findings.reviewed:
                self.findings.list.open_card.setFocus()
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.summary.text()))
            QTimer.singleShot(0, self, self.contract.reveal_current)  # once it has its real size

    def copy(self) -> None:
        text = self.contract.text
        if text.hasFocus() and text.textCursor().hasSelection():
            text.copy()
        else:
            self.findings.copy_quote()

    def leave(self) -> None:
        """No work goes on for a contract that is no longer shown."""
        self._contract = None
        self.findings.explainer.follow(None)
        self.findings.ask.stop()

    def _show_overview(self) -> None:
        if self._contract:
            self.overview.show_case(self._contract.shown, self.findings.category)

    def _show_tools(self) -> None:
        """A saved report may have had another sensitivity than the one that is chosen now."""
        if contract := self._contract:
            roomy = self._top.indexOf(self.overview) >= 0
            self._sensitivity.setVisible(roomy and not contract.case)
            self._keep.setVisible(roomy and not (contract.kept or self._session.busy))

    def _check_again(self) -> None:
        problem = self._contract and self._contract.problem
        if problem and problem.code in PASSWORD_REQUESTS:
            self._ask_password(self._session.check)
        else:
            self._session.check()

    def _ask_password(self, then: Callable[[], object]) -> None:
        """The library keeps a locked PDF without its password."""
        if not (contract := self._contract):
            return
        field = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        request = PASSWORD_REQUESTS["wrong_password" if contract.password else "password_needed"]
        form = Form(self, "Password needed", {"Password": field}, label(request), "Unlock")

        def unlock() -> None:
            self._session.remember_password(contract, field.text())
            form.accept()
            then()

        form.submitted.connect(unlock)
        form.open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.height() >= _ROOMY_LINES * self.problem.fontMetrics().height()
        home = self._top if roomy else self.findings.list.top
        if home.indexOf(self.overview) < 0:
            home.addWidget(self.overview)
            styled(self.summary, "title" if roomy else "heading")
            self._show_tools()
