"""The report on one document, and the parts of it that other reports share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tosguard.core import wording
from tosguard.core.casework import (
    DECISIONS,
    Case,
    ReviewedFinding,
    case_categories,
    day,
)
from tosguard.core.categories import Category
from tosguard.core.concerns import (
    FlaggedPassage,
    counts_after_review,
    passages_of,
    unreviewed_count,
)
from tosguard.core.document import Caution
from tosguard.core.point import BAD, MIXED
from tosguard.core.report import Report, document_of
from tosguard.core.translation import tr, tr_n
from tosguard.export.blocks import (
    Bar,
    Block,
    Chart,
    Contract,
    Facts,
    Heading,
    Outline,
    Paragraph,
    filled,
    outline_of,
)
from tosguard.export.cards import category_blocks, list_blocks, statement_of
from tosguard.export.contents import (
    CONFIRMED,
    EVERYTHING,
    SUMMARY,
    narrowed,
    shown_lists,
    shown_points,
)
from tosguard.export.contract_text import stretches
from tosguard.export.first_page import digest_blocks
from tosguard.export.questions import question_blocks
from tosguard.kinds import registry


def warning_blocks(warnings: tuple[Caution, ...]) -> list[Paragraph]:
    said = (tr("Warning: {warning}", warning=tr(each.message)) for each in warnings)
    return [Paragraph(text, "warning") for text in said]


def source_facts(report: Report) -> dict[str, str]:
    """What identifies the document, how much of it was read, and by which models."""
    document = document_of(report)
    read, unread = tr_n(len(report.clauses), "{n} clause", "{n} clauses"), ""
    if pages := document.pages:
        read = tr_n(
            len(pages.starts),
            "{clauses} in a document of {n} page",
            "{clauses} in a document of {n} pages",
            clauses=read,
        )
        if pages.by_ocr:
            read += "; " + tr("{pages} by text recognition", pages=wording.page_list(pages.by_ocr))
        if pages.unread:
            unread = tr("Some or all of {pages}", pages=wording.page_list(pages.unread))
    left_out = len(document.left_out)
    checklist, kinds = registry.options_behind(report).get("checklist", ""), ""
    if not checklist:
        kinds = tr(registry.kinds_name(report.kinds))
    facts = {
        tr("Source"): report.source,
        "SHA-256": document.sha256 or tr("Not recorded"),
        tr("Read"): read,
        tr("Not read"): unread,
        tr("Left out"): tr_n(left_out, "{n} part of the file", "{n} parts of the file")
        if left_out
        else "",
        tr("Checked as"): kinds[:1].upper() + kinds[1:],
        tr("Checklist"): checklist,
        tr("Model"): wording.engine_names(report),
    }
    return filled(facts)


def record(case: Case) -> Facts:
    about = {
        tr("Checked"): day(case.checked),
        tr("Company"): case.company,
        tr("Tags"): ", ".join(case.tags),
        tr("Case notes"): case.notes,
    }
    return Facts(filled({**source_facts(case.report), **about}))


def _deciding(passage: FlaggedPassage) -> ReviewedFinding:
    return max(passage.findings, key=lambda each: (each.confirmed, each.open, bool(each.verdict)))


def result(case: Case, *, lead: bool) -> list[Paragraph]:
    """The model's result and the reviewer's, both in passages, and every warning."""
    findings = [_deciding(each) for each in passages_of(case)]
    sentences = [registry.summary(case.report)]
    if any(each.verdict for each in findings):
        tally = Counter(each.verdict for each in findings if each.verdict or each.open)
        shares = (
            tr("{number} {decision}", number=tally[key], decision=tr(word).lower())
            for key, word in DECISIONS.items()
            if tally[key]
        )
        sentences = [f"{tr('Model')}: {sentences[0]}", f"{tr('Reviewer')}: {', '.join(shares)}."]
    said = (Paragraph(sentence, "lead" if lead else "plain") for sentence in sentences)
    return [*said, *warning_blocks(case.report.warnings)]


def overview_blocks(
    case: Case, home: str | None, *, alone: bool = False, more_follow: bool = True
) -> Iterator[Block]:
    for overview in registry.overviews(case, home):
        if (digest := overview.digest) and alone:
            yield from digest_blocks(digest if more_follow else replace(digest, more=0))
        if overview.score:
            yield from (overview.score, Paragraph(overview.score.explanation, "quiet"))
        yield from map(Paragraph, overview.notes)


def not_shown(case: Case, contents: str) -> str:
    """A shorter report must not pass for a better contract."""
    if contents == EVERYTHING:
        return ""
    if contents == SUMMARY:
        return tr("This is a summary: it does not show every finding.")
    waiting, worst = unreviewed_count(case), (each.findings[0] for each in passages_of(case))
    faint = sum(not (each.stands or each.review) for each in worst)
    left_out = {
        tr_n(
            waiting,
            "{n} flagged passage that nobody has reviewed",
            "{n} flagged passages that nobody has reviewed",
        ): contents == CONFIRMED and waiting,
        tr_n(faint, "{n} borderline passage", "{n} borderline passages"): faint,
        tr("all else that no reviewer has confirmed"): contents == CONFIRMED,
    }
    parts = wording.listed([words for words, number in left_out.items() if number])
    return parts and tr("Not shown in this report: {parts}.", parts=parts)


def point_blocks(case: Case, home: str | None, contents: str, *, alone: bool) -> Iterator[Block]:
    for listed in shown_lists(case, home, contents):
        if listed.in_digest and contents != CONFIRMED:  # which has said what was not found
            kept = (p for p in listed.points if p.decision or p.note or (alone and p.quotes))
            listed = replace(listed, points=tuple(kept))
        yield from list_blocks(listed, alone=alone, reviewed=bool(case.reviews))


def _troubles(case: Case, home: str | None) -> Iterator[Block]:
    """A line for each answer or requirement that is a worry, which no digest tells of."""
    for listed in shown_lists(case, home, SUMMARY):
        worries = [p for p in listed.points if p.tone in (BAD, MIXED)]
        if worries and not (listed.of_clauses or listed.in_digest):
            yield Heading(listed.name)
            for each in worries:
                yield Paragraph(" · ".join(filter(None, (each.standing, statement_of(each)))))


def ranked(counts: Counter[str]) -> list[str]:
    return [key for key, number in counts.most_common() if number]


def category_chart(counts: Counter[str], known: Mapping[str, Category]) -> Chart:
    """The most frequent first. Each bar leads to its category's heading."""
    return Chart(tuple(Bar(tr(known[key].name), counts[key], f"c-{key}") for key in ranked(counts)))


def case_outline(
    case: Case, home: str | None, contents: str, change: Sequence[Block] = ()
) -> Outline:
    """`change` tells of the version before."""
    report, counts = case.report, counts_after_review(narrowed(case, contents))
    review = (
        tr("dismissed ones are left out") if case.reviews else tr("no person has reviewed them")
    )
    caption = tr(
        "Passages by category, of which one can have several; {review}.",
        review=tr("only confirmed ones count") if contents == CONFIRMED else review,
    )
    points = shown_points(case, home, contents)
    details: list[Block] = [*_troubles(case, home), *change, *question_blocks(report.questions)]
    chart = category_chart(counts, case_categories(case))
    if contents == SUMMARY:
        chart = Chart(tuple(replace(bar, anchor="") for bar in chart.bars))
    else:
        marked = tuple(stretches(report.text, points))
        details = [
            *point_blocks(case, home, contents, alone=True),
            *question_blocks(report.questions),
            *category_blocks(points),
            Contract(tr("The document as it was read"), report.language, marked),
        ]
    return outline_of(
        tr("ToSGuard report"),
        case.title or report.source,
        *result(case, lead=True),
        Paragraph(not_shown(case, contents), "quiet"),
        *overview_blocks(case, home, alone=contents != CONFIRMED, more_follow=contents != SUMMARY),
        Paragraph(f"{registry.legal_notes(report)} {registry.law_dates(points)}".strip(), "quiet"),
        chart,
        Paragraph(caption if counts else "", "quiet"),
        Heading(tr("The document")),
        record(case),
        *details,
    )
