"""The questions that a person has put into a report, with their answers."""

from __future__ import annotations

from dataclasses import replace

from tosguard.core.answer import Answer
from tosguard.core.report import Report, document_of


def without_question(report: Report, question: str) -> Report:
    return replace(report, questions=tuple(a for a in report.questions if a.question != question))


def with_answer(report: Report, answer: Answer) -> Report:
    """In place of an earlier answer to the same question. The report has the warnings itself."""
    others = without_question(report, answer.question).questions
    return replace(report, questions=(*others, replace(answer, warnings=(), note="")))


def with_questions_of(earlier: Report | None, report: Report) -> Report:
    """For a new check of the same file: keeps the answers whose quotations are still there."""

    def moved(answer: Answer) -> Answer | None:
        clauses = []
        for clause in answer.clauses:
            start = clause.start
            if not report.text.startswith(clause.quote, start):
                start = report.text.find(clause.quote)
            if start < 0:
                return None
            clauses.append(replace(clause, start=start, end=start + len(clause.quote)))
        return replace(answer, clauses=tuple(clauses))

    if not (earlier and earlier.questions):
        return report
    if document_of(earlier).sha256 != document_of(report).sha256:
        return report
    asked = {answer.question for answer in report.questions}
    kept = (moved(answer) for answer in earlier.questions if answer.question not in asked)
    return replace(report, questions=(*filter(None, kept), *report.questions))
