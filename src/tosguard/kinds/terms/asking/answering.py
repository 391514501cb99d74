"""A question about a report's document, answered in the document's own words."""

from __future__ import annotations

from tosguard.core.answer import Answer, Citation, tidied_question
from tosguard.core.document import Clause
from tosguard.core.message import Message, joined
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress
from tosguard.core.report import Report, document_of
from tosguard.core.resources import resource
from tosguard.engines.loaded import built_in_encoder
from tosguard.engines.shipped import meaning_folder
from tosguard.kinds.terms.asking.search import search_of
from tosguard.kinds.terms.result import TermsResult


def _citation(report: Report, clause: Clause) -> Citation:
    stated = (
        joined([Message(resource("facts")[each.fact]["name"]), each.value], ": ")
        for each in TermsResult.of(report).facts
        if each.value and each.start == clause.start
    )
    document = document_of(report)
    place = clause.start, clause.end, clause.page, document.quote(clause)
    return Citation(*place, clause.lead_in, document.section_at(clause.start), next(stated, ""))


def clauses_that_answer(
    report: Report, question: str, options: Options, on_progress: OnProgress
) -> Answer:
    document, question = document_of(report), tidied_question(question)
    search = search_of(document, built_in_encoder(options.device), meaning_folder())
    found = search(question, on_progress)
    cited = tuple(_citation(report, clause) for clause in found.clauses)
    return Answer(question, cited, warnings=report.warnings, nearest=bool(cited) and not found.sure)
