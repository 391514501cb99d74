"""The sentences about the terms as a whole: what was found, and what was not looked for."""

from __future__ import annotations

from collections.abc import Iterable

from tosguard.core.casework import Case
from tosguard.core.categories import Category, categories
from tosguard.core.concerns import counts_after_review, unreviewed_counts
from tosguard.core.languages import UNKNOWN
from tosguard.core.report import Report, categories_of, document_of
from tosguard.core.translation import tr, tr_n
from tosguard.core.wording import OCR_WARNING, page_list, with_doubt
from tosguard.kinds.terms.result import TERMS, TermsResult
from tosguard.kinds.terms.sectors import sector_wording
from tosguard.kinds.terms.topics import Topic, topics

# A report without a sector is from a release that looked for the other topics only, in English.
_LATER_TOPICS = ("cancellation_fee", "data_sale", "ai_training")


def _doubt(report: Report) -> str:
    pages = document_of(report).pages
    if pages and pages.unread:
        return tr("{pages} could not be read", pages=page_list(pages.unread))
    if any(warning.code != OCR_WARNING for warning in report.warnings):
        return tr("this text could not be checked reliably")
    return tr("scanned text may have been misread") if report.warnings else ""


def summary(report: Report) -> str:
    """One sentence. With a warning it never says that nothing was found."""
    doubt, (flagged, borderline) = _doubt(report), unreviewed_counts(report)
    if flagged:
        found = tr_n(
            flagged, "Found {n} potentially unfair clause", "Found {n} potentially unfair clauses"
        )
        return with_doubt(found, doubt)
    if report.kind != TERMS:  # the main kind has given the doubts
        return tr("It was searched for unfair terms too, and the model can miss some.")
    if doubt:
        return with_doubt("", doubt)
    if borderline:
        return tr_n(
            borderline,
            "Nothing was flagged, but read the {n} borderline clause.",
            "Nothing was flagged, but read the {n} borderline clauses.",
        )
    return tr("Nothing was flagged, which does not prove that the contract is fair.")


def _names(subjects: Iterable[Category | Topic]) -> str:
    return ", ".join(tr(each.name) for each in subjects)


def _not_looked_for(report: Report) -> str:
    """Without it, a report that shows some things would seem to rule out the others."""
    english = report.language in ("en", UNKNOWN)
    unknown = (each for key, each in categories().items() if key not in categories_of(report))
    older = () if TermsResult.of(report).sector else _LATER_TOPICS if english else topics()
    names = _names((*unknown, *(topics()[key] for key in older)))
    return names and tr("Not looked for, so read for them yourself: {names}.", names=names)


def _beyond(report: Report) -> str:
    """What no check covers, and what an older release did not look for."""
    if report.kind != TERMS:
        return ""
    if not TermsResult.of(report).sector:
        return tr("Key facts, such as the price, were not looked for: check it again to see them.")
    return tr(
        "Not looked for: {matters}; whether the price is fair; what was only promised to you; "
        "other documents that this one refers to.",
        matters=tr(sector_wording(report)["beyond"]),
    )


def limits(case: Case) -> tuple[str, ...]:
    """The categories without a finding that stands. A warning would make "not found" a comfort."""
    report, standing = case.report, counts_after_review(case)
    if report.kind != TERMS and not standing:
        return ()  # a policy has no use for a list of fees that it lacks
    rest = [each for key, each in categories_of(report).items() if not standing[key]]
    borderline, found = ({f.category for f in own} for own in (report.borderline, report.findings))
    only = _names(each for each in rest if each.id in borderline)
    absent = "" if report.warnings else _names(each for each in rest if each.id not in found)
    lines = (
        _beyond(report),
        _not_looked_for(report),
        only and tr("Only borderline: {names}.", names=only),
        absent
        and tr(
            "Not found, but not ruled out, since the model misses about one unfair clause in "
            "three: {names}.",
            names=absent,
        ),
    )
    return tuple(filter(None, lines))
