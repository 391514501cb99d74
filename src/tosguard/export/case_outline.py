"""The report on one document, and the parts of it that other reports share."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import count, pairwise

from tosguard.core import wording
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
)
from tosguard.core.categories import Category
from tosguard.core.comparison import SAME, Piece
from tosguard.core.document import Caution
from tosguard.core.report import FLAGGED, Finding, Report, categories_of, document_of
from tosguard.export.blocks import (
    Bar,
    Block,
    Card,
    Chart,
    Contract,
    Facts,
    Heading,
    Outline,
    Paragraph,
    Stretch,
    filled,
    outline_of,
)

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


def _card(each: ReviewedFinding, number: int, known: Categories, case: Case, brief: bool) -> Card:
    """A brief card stands under its category's heading, which gives the reason and the law."""
    category = known[each.category]
    title = (
        f"No. {number}",
        "" if brief else category.name,
        f"Page {each.page}" if each.page else "",
        wording.severity_label(each.finding) if each.finding and each.stands else "",
    )
    facts = {
        "Reason": own_reason(each.finding, known) or ("" if brief else f"{category.headline}."),
        "The law": "" if brief else "; ".join(category.law),
        "Model": _model_verdict(each.finding, known),
        "Reviewer": _decision(each, known) if case.reviews else "",
        "Note": each.review.note if each.review else "",
    }
    return Card(
        " · ".join(filter(None, title)),
        "flagged" if each.stands else "doubtful",
        each.lead_in,
        {"": (Piece(SAME, each.quote),)},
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


def finding_blocks(case: Case, *, alone: bool) -> Iterator[Block]:
    """Every finding, numbered. `alone`: the report is on this document only, so each category
    gets a section; among other documents, each card names its own."""
    known, numbers = case_categories(case), count(1)
    groups: dict[str, list[ReviewedFinding]] = defaultdict(list)
    for each in reviewed_findings(case):
        groups[_group(each)].append(each)
    for key in (*ranked(counts_after_review(case)), _BORDERLINE, _DISMISSED, _NOTED):
        brief = alone and key in known
        if brief:
            yield from category_blocks(known[key], 1)
        elif key not in known and groups[key]:
            yield Heading(key, 1 if alone else 3)
        for each in groups[key]:
            card = _card(each, next(numbers), known, case, brief)
            yield card if alone else replace(card, anchor="")


def _tag(each: ReviewedFinding, known: Categories) -> str:
    prefix = {_BORDERLINE: "Borderline: ", _DISMISSED: "Dismissed: ", _NOTED: "Note: "}
    return prefix.get(_group(each), "") + known[each.category].name


def _stretches(case: Case) -> Iterator[Stretch]:
    """A person's selections may overlap the model's clauses, so the text is cut at every edge."""
    text, known = case.report.text, case_categories(case)
    starting: dict[int, list[ReviewedFinding]] = defaultdict(list)
    edges = {0, len(text)}
    for each in reviewed_findings(case):
        if each.end:
            starting[each.start].append(each)
            edges |= {each.start, each.end}
    covering: list[ReviewedFinding] = []
    for start, end in pairwise(sorted(edges)):
        covering = [each for each in covering if each.end > start] + starting[start]
        if not covering:
            yield Stretch(text[start:end])
            continue
        yield Stretch(
            text[start:end],
            "flagged" if any(each.stands for each in covering) else "doubtful",
            ", ".join(_tag(each, known) for each in covering if each.end == end),
            f"at-{start}",
        )


def not_found(case: Case, counts: Counter[str]) -> str:
    """Leaves out the categories in which a person found what the model missed."""
    rest = tuple(c for key, c in categories_of(case.report).items() if not counts[key])
    return wording.not_found_line(replace(case.report, _categories=rest))


def case_outline(case: Case) -> Outline:
    counts = counts_after_review(case)
    review = "dismissed ones are left out" if case.reviews else "no person has reviewed them"
    caption = f"Findings by category, of which a clause can have several; {review}."
    return outline_of(
        "ToSGuard report",
        title_of(case),
        *result(case, lead=True),
        category_chart(counts, case_categories(case)),
        Paragraph(caption if counts else "", "quiet"),
        Paragraph(not_found(case, counts), "quiet"),
        Paragraph(wording.NOT_LEGAL_ADVICE, "quiet"),
        Heading("The document"),
        record(case),
        *finding_blocks(case, alone=True),
        Contract("The contract as it was read", case.report.language, tuple(_stretches(case))),
    )
