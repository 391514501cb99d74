"""The report on one document, and the parts of it that other reports share."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import count

from tosguard.core import wording
from tosguard.core.assessments import DPA, TERMS
from tosguard.core.casework import (
    ADDED,
    CHANGED,
    CONFIRMED,
    DISMISSED,
    Case,
    ReviewedFinding,
    case_categories,
    counts_after_review,
    reviewed_findings,
    worst_reviewed_first,
)
from tosguard.core.categories import Category
from tosguard.core.comparison import SAME, Piece
from tosguard.core.document import Caution
from tosguard.core.report import FLAGGED, Finding, Report, categories_of, document_of
from tosguard.export.assessment_blocks import assessment_blocks, opening_blocks
from tosguard.export.blocks import (
    KEY,
    Bar,
    Block,
    Card,
    Chart,
    Contract,
    Facts,
    Heading,
    Outline,
    Paragraph,
    Tone,
    filled,
    outline_of,
)
from tosguard.export.contract_text import Mark, stretches
from tosguard.export.points import points_of

Categories = Mapping[str, Category]
DECISIONS = {
    CONFIRMED: "Confirmed",
    CHANGED: "Recategorised",
    ADDED: "Added",
    DISMISSED: "Dismissed",
    None: "Not reviewed",
}
NO_LONGER_IN_TEXT = "These words were not found when the document was last read."
_BORDERLINE = "Borderline: not flagged, but worth reading"
_DISMISSED = "Dismissed by the reviewer"
_NOTED = "Other passages with a note"


def day(moment: datetime) -> str:
    return moment.astimezone().date().isoformat()


def title_of(case: Case) -> str:
    return case.title or case.report.source


def warning_blocks(warnings: tuple[Caution, ...]) -> list[Block]:
    return [Paragraph(f"Warning: {warning.message}", "warning") for warning in warnings]


def source_facts(report: Report) -> dict[str, str]:
    """What identifies the document, how much of it was read, and by which models."""
    document = document_of(report)
    read, unread = wording.counted(len(report.clauses), "clause"), ""
    if pages := document.pages:
        read += f" in a document of {wording.counted(len(pages.starts), 'page')}"
        if pages.by_ocr:
            read += f"; {wording.page_list(pages.by_ocr)} by text recognition"
        if pages.unread:
            unread = f"Some or all of {wording.page_list(pages.unread)}"
    facts = {
        "Source": report.source,
        "SHA-256": document.sha256 or "Not recorded",
        "Read": read,
        "Not read": unread,
        "Checked as": wording.kinds_name(report.kinds).capitalize() * (not report.checklist),
        "Checklist": report.checklist or "",
        "Model": " and ".join(map(wording.engine_line, report.engines)),
    }
    return filled(facts)


def record(case: Case) -> Facts:
    about = {"Checked": day(case.checked), "Company": case.company, "Tags": ", ".join(case.tags)}
    return Facts(filled({**source_facts(case.report), **about, "Case notes": case.notes}))


def result(case: Case, *, lead: bool) -> list[Block]:
    """The model's result, the reviewer's, and every warning."""
    findings = reviewed_findings(case)
    sentences = [wording.summary(case.report)]
    if any(each.verdict for each in findings):
        tally = Counter(each.verdict for each in findings if each.verdict or each.open)
        shares = (f"{tally[key]:,} {word.lower()}" for key, word in DECISIONS.items() if tally[key])
        sentences = [f"Model: {sentences[0]}", f"Reviewer: {', '.join(shares)}."]
    said = (Paragraph(sentence, "lead" if lead else "plain") for sentence in sentences)
    return [*said, *warning_blocks(case.report.warnings)]


def own_reason(finding: Finding | None, known: Categories) -> str:
    """What was written about this very clause, as opposed to its whole category."""
    if not finding or finding.explanation == known[finding.category].explanation:
        return ""
    author = f"Written by {finding.explained_by}: " if finding.explained_by else ""
    return author + finding.explanation


def _model_verdict(finding: Finding | None, known: Categories) -> str:
    if not finding:
        return "Not flagged."
    verdict = "Flagged as" if finding.status == FLAGGED else "Borderline for"
    return (
        f"{verdict} {known[finding.category].name}. {wording.certainty(finding)}. "
        f"{wording.second_opinion(finding)}"
    ).strip()


def _decision(each: ReviewedFinding, known: Categories) -> str:
    if not (each.review and each.verdict):
        return f"{DECISIONS[None]}."
    name = f" as {known[each.category].name}" if each.confirmed else ""
    gone = "" if each.end else f" {NO_LONGER_IN_TEXT}"
    return f"{DECISIONS[each.verdict]}{name} on {day(each.review.made)}.{gone}"


def _group(each: ReviewedFinding) -> str:
    """The category of a finding that stands, or the title that it is set aside under."""
    if each.stands:
        return each.category
    if each.verdict == DISMISSED:
        return _DISMISSED
    return _BORDERLINE if each.finding else _NOTED


def model_finding(each: ReviewedFinding) -> Finding | None:
    """The model's reasons are for its own category, and go when a person chooses another."""
    return each.finding if each.finding and each.finding.category == each.category else None


def _pieces(each: ReviewedFinding) -> tuple[Piece, ...]:
    finding, pieces, done = model_finding(each), [], 0
    for start, end in sorted(finding.key_words) if finding else ():
        start, end = max(start - each.start, done), max(end - each.start, done)
        pieces += [Piece(SAME, each.quote[done:start]), Piece(KEY, each.quote[start:end])]
        done = end
    return tuple(piece for piece in (*pieces, Piece(SAME, each.quote[done:])) if piece.text)


def _card(each: ReviewedFinding, number: int, case: Case, brief: bool, home: str | None) -> Card:
    """A brief card stands under its category's heading, which gives the reason and the law."""
    known, finding = case_categories(case), model_finding(each)
    category = known[each.category]
    title = (
        f"No. {number}",
        "" if brief else category.name,
        f"Page {each.page}" if each.page else "",
        wording.severity_label(each.finding) if each.finding and each.stands else "",
    )
    facts = {
        **(wording.finding_details(finding, home) if finding else {}),
        "Reason": own_reason(each.finding, known) or ("" if brief else f"{category.headline}."),
        "The law": "" if brief else wording.cited(category.law),
        "Model": _model_verdict(each.finding, known),
        "Reviewer": _decision(each, known) if case.reviews else "",
        "Note": each.review.note if each.review else "",
    }
    return Card(
        " · ".join(filter(None, title)),
        "flagged" if each.stands else "doubtful",
        each.lead_in,
        (("", _pieces(each)),),
        filled(facts),
        f"at-{each.start}" if each.end else "",
    )


def category_chart(counts: Counter[str], known: Categories) -> Chart:
    """The most frequent first. Each bar leads to its `category_blocks`."""
    return Chart(tuple(Bar(known[key].name, counts[key], f"c-{key}") for key in ranked(counts)))


def ranked(counts: Counter[str]) -> list[str]:
    return [key for key, number in counts.most_common() if number]


def category_blocks(category: Category, level: int) -> list[Block]:
    heading = Heading(f"{category.name}: {category.headline}", level, f"c-{category.id}")
    return [heading, Facts(wording.category_facts(category))]


def finding_blocks(case: Case, home: str | None, *, alone: bool) -> Iterator[Block]:
    """Every finding, numbered, the worst first. `alone`: the report is on this document only, so
    each category gets a section; among other documents, each card names its own."""
    known, numbers = case_categories(case), count(1)
    groups: dict[str, list[ReviewedFinding]] = defaultdict(list)
    for each in worst_reviewed_first(reviewed_findings(case)):
        groups[_group(each)].append(each)
    for key in (*(key for key in groups if key in known), _BORDERLINE, _DISMISSED, _NOTED):
        brief = alone and key in known
        if brief:
            yield from category_blocks(known[key], 1)
        elif key not in known and groups[key]:
            yield Heading(key, 1 if alone else 3)
        for each in groups[key]:
            yield _card(each, next(numbers), case, brief, home)


def _tag(each: ReviewedFinding, known: Categories) -> str:
    prefix = {_BORDERLINE: "Borderline: ", _DISMISSED: "Dismissed: ", _NOTED: "Note: "}
    return prefix.get(_group(each), "") + known[each.category].name


def _marks(case: Case) -> Iterator[Mark]:
    known = case_categories(case)
    for each in reviewed_findings(case):
        if each.end:
            tone: Tone = "flagged" if each.stands else "doubtful"
            yield Mark(each.start, each.end, tone, _tag(each, known))
    for point in points_of(case.report):
        yield from (Mark(each.start, each.end, "noted", point.tag) for each in point.marked)


def not_found(case: Case, counts: Counter[str]) -> str:
    """Leaves out the categories in which a person found what the model missed."""
    rest = tuple(c for key, c in categories_of(case.report).items() if not counts[key])
    return wording.not_found_line(replace(case.report, _categories=rest))


def legal_notes(reports: Iterable[Report]) -> str:
    """What the results don't mean, and whose law the notes describe."""
    reports = list(reports)
    kinds = {kind for report in reports for kind in report.kinds}
    cites_law = any(TERMS in r.kinds or (DPA in r.kinds and not r.checklist) for r in reports)
    return f"{wording.legal_notice(kinds)} {wording.EU_LAW * cites_law}".strip()


def case_outline(case: Case, home: str | None = None) -> Outline:
    report, counts = case.report, counts_after_review(case)
    review = "dismissed ones are left out" if case.reviews else "no person has reviewed them"
    caption = f"Findings by category, of which a clause can have several; {review}."
    marked = tuple(stretches(report.text, _marks(case)))
    return outline_of(
        "ToSGuard report",
        title_of(case),
        *result(case, lead=True),
        category_chart(counts, case_categories(case)),
        Paragraph(caption if counts else "", "quiet"),
        Paragraph(not_found(case, counts), "quiet"),
        *opening_blocks(report),
        Paragraph(legal_notes([report]), "quiet"),
        Heading("The document"),
        record(case),
        *finding_blocks(case, home, alone=True),
        *assessment_blocks(report, 1),
        Contract("The document as it was read", report.language, marked),
    )
