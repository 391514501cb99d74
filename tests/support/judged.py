"""Reports whose findings are chosen by hand, in texts that are really read."""

from support.reports import report_of
from tosguard.core.categories import categories
from tosguard.core.document import Source
from tosguard.core.report import FLAGGED, POTENTIALLY_UNFAIR, Finding, Reason
from tosguard.kinds.terms.chosen_places import chosen_places
from tosguard.reading.documents import read_document


def report_on(text, category, reasons="", *, at=("",), language="en", sector=None, harm="normal"):
    """One finding for the first clause that holds each of the words in `at`."""
    document = read_document(Source("text", content=text), None, language, lambda progress: None)
    clauses = (next(c for c in document.clauses if words in document.quote(c)) for words in at)
    findings = tuple(
        Finding(
            *(category, FLAGGED, clause.start, clause.end, None, document.quote(clause), 0.9),
            *(POTENTIALLY_UNFAIR, categories()[category].explanation, (), ()),
            reasons=tuple(Reason(each, each) for each in reasons.split()),
            places=chosen_places(document.wording(clause), category, language),
            harm=harm,
        )
        for clause in clauses
    )
    return report_of(document, findings=findings, sector=sector)
