"""A question about the contract, and the clauses that answer it."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tosguard.core.answer import Answer
from tosguard.core.message import Message
from tosguard.core.point import Quote, section_label
from tosguard.core.progress import Progress
from tosguard.core.questions import with_answer, without_question
from tosguard.core.report import Report
from tosguard.core.translation import tr
from tosguard.gui.open_documents import OpenDocuments
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.marks import Span
from tosguard.gui.result.passage_quote import PassageQuote
from tosguard.gui.runner import Job, Runner
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    clear,
    column,
    label,
    panel,
    row,
    scrolling,
    shortened,
    show_text,
)
from tosguard.gui.widgets.progress_strip import ProgressStrip
from tosguard.jobs import llm_tasks

_LONGEST_LINK = 40  # characters, which fit the narrowest pane
_EXAMPLES = (
    Message("Can I cancel at any time?"),
    Message("Can I get a refund?"),
    Message("Can they raise the price?"),
)


class AskPanel(QWidget):
    asked = Signal()
    cited = Signal(object)  # a span

    def __init__(self, documents: OpenDocuments, preferences: Preferences, runner: Runner) -> None:
        super().__init__()
        self._documents, self._preferences, self._runner = documents, preferences, runner
        self._job: Job | None = None
        self._found: Answer | None = None  # the clauses, while the answer is being written
        self._answer: Answer | None = None  # the finished one that is shown
        self.field = QLineEdit()
        self.field.setPlaceholderText(tr("Type your question"))
        self.field.setAccessibleName(tr("Your question about this contract"))
        self.field.returnPressed.connect(self._ask)
        self.progress = ProgressStrip(self.stop)
        examples = [button(tr(text), partial(self._ask, tr(text)), "link") for text in _EXAMPLES]
        self._examples = panel(
            column(label(tr("For example"), "caption"), *(row(e, STRETCH) for e in examples), gap=2)
        )
        self.text, self.summary = label(role="opinion"), label(role="strong")
        self.note, self.warnings = label(role="note"), label(role="danger")
        self._citations, self._kept = column(), column(gap=2)
        self.keep = button("", self._toggle_kept, "small")
        parts = (self._examples, self.warnings, self.text, self.summary, self.note, self._citations)
        answer = column(*parts, row(self.keep, STRETCH), self._kept, STRETCH)
        question = row(self.field, button(tr("Ask"), self._ask, "primary"))
        self.setLayout(column(question, self.progress, scrolling(answer)))
        self.setFocusProxy(self.field)
        documents.changed.connect(self._show_kept)
        self.reset()

    def reset(self) -> None:
        self._show(None)
        self.field.clear()
        self._examples.show()

    def stop(self) -> bool:
        """Returns whether a question was being answered."""
        answering = self._job is not None
        if answering:
            self._show(self._found)
        return answering

    def _report(self) -> Report | None:
        return self._documents.current.report if self._documents.current else None

    def _is_kept(self) -> bool:
        report, answer = self._report(), self._answer
        return bool(report and answer and answer.question in (a.question for a in report.questions))

    def _toggle_kept(self) -> None:
        if (report := self._report()) and (answer := self._answer):
            self._documents.revise(
                without_question(report, answer.question)
                if self._is_kept()
                else with_answer(report, answer)
            )

    def _show_kept(self) -> None:
        self.keep.setVisible(self._answer is not None)
        self.keep.setText(
            tr("Take out of the report") if self._is_kept() else tr("Add to the report")
        )
        clear(self._kept)
        answers = report.questions if (report := self._report()) else ()
        if answers:
            self._kept.addWidget(label(tr("In the report"), "caption"))
        for answer in answers:
            recall = partial(self._recall, answer)
            link = button(shortened(answer.question, _LONGEST_LINK), recall, "link")
            self._kept.addWidget(panel(row(link, STRETCH)))

    def _recall(self, answer: Answer) -> None:
        self.field.setText(answer.question)
        self._show(answer)

    def _ask(self, question: str = "") -> None:
        question = question or self.field.text().strip()
        if not (question and self._documents.current):
            return
        self.asked.emit()
        self._show(None)
        self.field.setText(question)
        self.progress.begin(
            tr("Waiting for the check to end…") if self._documents.busy else tr("Looking…")
        )
        self._job = self._runner.start(
            llm_tasks.ask,
            self._documents.current.report,
            question,
            self._preferences.options(),
            on_done=self._show,
            on_error=lambda error: self._show(self._found, tr(error.message)),
            on_progress=self._advance,
        )

    def _advance(self, progress: Progress) -> None:
        self.progress.set_progress(progress)
        if isinstance(progress.partial, Answer):
            self._found = progress.partial
            self._fill(self._found)
        elif isinstance(progress.partial, str):
            show_text(self.text, progress.partial)
            show_text(self.note, tr("The language model is writing this…"))

    def _show(self, answer: Answer | None, problem: str = "") -> None:
        """Ends the job. Streamed words are only kept by an answer that has passed its checks."""
        if self._job:
            self._job.cancel()
        self._job = self._found = None
        self._answer = answer
        self.progress.hide()
        self._fill(answer, problem)
        self._show_kept()

    def _fill(self, answer: Answer | None, problem: str = "") -> None:
        self._examples.hide()
        doubts = [
            problem,
            *(tr(warning.message) for warning in (answer.warnings if answer else ())),
        ]
        show_text(self.warnings, "\n".join(filter(None, doubts)))
        show_text(self.text, (answer and answer.text) or "")
        show_text(self.summary, tr(answer.summary) if answer else "")
        show_text(self.note, tr(answer.note) if answer else "")
        clear(self._citations)
        for number, citation in enumerate(answer.clauses if answer else (), 1):
            quote = Quote(
                citation.start, citation.end, citation.page, citation.quote, citation.lead_in
            )
            card = PassageQuote(quote, "card", f"[{number}] ")
            card.pressed.connect(partial(self.cited.emit, Span(citation.start, citation.end)))
            about = (tr(citation.key_fact), section_label(citation.section))
            if caption := " · ".join(filter(None, about)):
                self._citations.addWidget(label(caption, "note"))
            self._citations.addWidget(card)
            if number == 1:
                card.pressed.emit()
