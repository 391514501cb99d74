"""The sentences about a report that the window and every export share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from tosguard.core.assessments import DPA, MISSING, NOT_ASSESSED, PARTIAL, PRIVACY, TERMS
from tosguard.core.categories import Category
from tosguard.core.countries import home_country, place_line
from tosguard.core.notices import Topic
from tosguard.core.privacy import BEST_SCORE, policy_summary
from tosguard.core.report import (
    CLEARLY_UNFAIR,
    FLAGGED,
    EngineRun,
    Finding,
    Report,
    Vote,
    categories_of,
    document_of,
)
from tosguard.core.requirements import agreement_summary
from tosguard.core.translation import tr, tr_n, tr_noop

NOT_LEGAL_ADVICE = tr_noop(
    "Flagged clauses are potentially unfair under EU consumer law: only a court can "
    "decide, and a model can miss some. This is not legal advice."
)
EU_LAW = "The legal notes describe EU law; the law of your own country may differ."
KIND_NAMES = {TERMS: "terms", PRIVACY: "a privacy policy", DPA: "a data processing agreement"}
_NOTICES = {
    PRIVACY: tr_noop(
        "The answers are a model's reading of what the policy says, not of what the company "
        "does, and can be wrong."
    ),
    DPA: tr_noop(
        "A model has matched the text with each requirement, and can be wrong either way: "
        "“met” does not mean that the document complies with the law."
    ),
}
# Text that was recognised by OCR was still read; every other warning means that some was not
# checked properly.
OCR_WARNING = "ocr"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def page_list(numbers: Sequence[int]) -> str:
    """For example "page 2", or "pages 1–3 and 7"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number == runs[-1][1] + 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    *most, last = [str(low) if low == high else f"{low}–{high}" for low, high in runs]
    listed = tr("{first} and {last}", first=", ".join(most), last=last) if most else last
    if len(numbers) == 1:
        return tr("page {numbers}", numbers=listed)
    return tr("pages {numbers}", numbers=listed)


def clause_count(findings: Sequence[Finding]) -> int:
    return len({(finding.start, finding.end) for finding in findings})


def mildness(finding: Finding) -> tuple[bool, bool, float]:
    """Flagged before borderline, the clearly unfair first, then the model's surest."""
    return finding.status != FLAGGED, finding.severity != CLEARLY_UNFAIR, -finding.confidence


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: (mildness(finding), finding.start))


def kinds_name(kinds: Sequence[str]) -> str:
    """For example "terms and a privacy policy"."""
    return " and ".join(KIND_NAMES[kind] for kind in kinds)


def legal_notice(kinds: Iterable[str]) -> str:
    """What a result for documents of these kinds does not mean."""
    kinds = set(kinds)
    own = [tr(notice) for kind, notice in _NOTICES.items() if kind in kinds]
    if own and TERMS not in kinds:
        return " ".join([*own, tr("This is not legal advice.")])
    return " ".join([*own, tr(NOT_LEGAL_ADVICE)])


def summary(report: Report) -> str:
    """A sentence or two for each kind that the document was checked as."""
    by_kind = {TERMS: terms_summary, PRIVACY: policy_summary, DPA: agreement_summary}
    return " ".join(by_kind[kind](report) for kind in report.kinds)


def short_result(report: Report) -> str:
    """A policy's or an agreement's, for a list. Empty for terms, whose findings are counted."""
    if PRIVACY in report.kinds:
        if report.warnings or not (score := report.privacy_score):
            return "No reliable privacy score"
        return f"Privacy score about {score.value:.1f} of {BEST_SCORE}"
    if DPA not in report.kinds:
        return ""
    if report.warnings or not report.requirements:
        return "No reliable result for its requirements"
    mandatory = [each for each in report.requirements if each.mandatory]
    statuses = Counter(each.status for each in mandatory or report.requirements)
    whole = counted(statuses.total(), "mandatory requirement" if mandatory else "requirement")
    others = ((PARTIAL, "partly met"), (NOT_ASSESSED, "not assessed"))
    rest = (f"{statuses[status]} {words}" for status, words in others if statuses[status])
    return ", ".join([f"{statuses[MISSING]} of {whole} missing", *rest])


def with_doubt(found: str, doubt: str) -> str:
    """What was found, or why there is no verdict. At least one of the two is given."""
    if not found:
        return tr("No verdict: {doubt}.", doubt=doubt)
    if doubt:
        return tr("{found}, and there may be more: {doubt}.", found=found, doubt=doubt)
    return f"{found}."


def terms_summary(report: Report) -> str:
    """One sentence. With a warning it never says that nothing was found."""
    flagged = clause_count(report.flagged)
    pages = document_of(report).pages
    doubt = ""
    if pages and pages.unread:
        doubt = tr("{pages} could not be read", pages=page_list(pages.unread))
    elif any(warning.code != OCR_WARNING for warning in report.warnings):
        doubt = tr("this text could not be checked reliably")
    elif report.warnings:
        doubt = tr("scanned text may have been misread")
    if flagged or doubt:
        found = tr_n(
            flagged, "Found {n} potentially unfair clause", "Found {n} potentially unfair clauses"
        )
        return with_doubt(found if flagged else "", doubt)
    if borderline := clause_count(report.borderline):
        return tr_n(
            borderline,
            "Nothing was flagged, but read the {n} borderline clause.",
            "Nothing was flagged, but read the {n} borderline clauses.",
        )
    return tr("Nothing was flagged, which does not prove that the contract is fair.")


def cited(law: Iterable[str]) -> str:
    """Names each act once, as in "GDPR, Article 4(11), Article 7"."""
    places: dict[str, list[str]] = {}
    for reference in dict.fromkeys(law):
        act, _, place = reference.rpartition(", ")
        places.setdefault(act or place, [tr(act)] if act else []).append(tr(place))
    return "; ".join(", ".join(parts) for parts in places.values())


def category_facts(category: Category | Topic) -> dict[str, str]:
    facts = {
        "Why it matters": category.explanation,
        "What you can do": category.advice,
        "The law": cited(category.law),
    }
    return {label: fact for label, fact in facts.items() if fact}


def not_found_line(report: Report) -> str:
    """Names the categories without any finding. Empty where a warning makes that false comfort."""
    found = {finding.category for finding in report.findings}
    names = [tr(c.name) for key, c in categories_of(report).items() if key not in found]
    if not names or report.warnings or TERMS not in report.kinds:
        return ""
    return tr("Checked and not found: {names}.", names=", ".join(names))


def not_checked_line(report: Report) -> str:
    """Says why a policy's or an agreement's report has no unfair clauses in it."""
    how = "ToSGuard took this for" if report.kind_guessed else "This was checked as"
    what = f"{how} {kinds_name(report.kinds)}"
    if report.checklist:
        what = f"This was checked against the checklist “{report.checklist}”"
    return f"{what}. It was not searched for unfair terms; for that, check it again as terms."


def finding_details(finding: Finding, home: str | None = None) -> dict[str, str]:
    """`home` is the reader's country; without it, the one of the settings."""
    facts = {
        "What is wrong": " ".join(f"{reason.text}." for reason in finding.reasons),
        "Place": place_line(finding, home or home_country()),
    }
    return {label: fact for label, fact in facts.items() if fact}


def key_words(finding: Finding) -> list[str]:
    return [finding.quote[a - finding.start : b - finding.start] for a, b in finding.key_words]


def certainty(finding: Finding) -> str:
    if finding.confidence >= 0.85:
        return tr("The model is very sure")
    if finding.confidence >= 0.6:
        return tr("The model is fairly sure")
    return tr("The model is not sure")


def severity_label(finding: Finding) -> str:
    return tr("Serious") if finding.severity == CLEARLY_UNFAIR else ""


def finding_facts(finding: Finding) -> str:
    """Page, severity and certainty on one line."""
    page = f"Page {finding.page}" if finding.page else ""
    return " · ".join(filter(None, [page, severity_label(finding), certainty(finding)]))


def _llm_view(vote: Vote) -> str:
    doubt = {"unreliable": tr("unreliable in its test"), "untested": tr("not tested yet")}
    model = f"{vote.model}, {doubt[vote.reliability]}" if vote.reliability in doubt else vote.model
    if vote.agrees:
        return tr("The language model ({model}) finds it unfair.", model=model)
    return tr("The language model ({model}) finds it fair.", model=model)


def second_opinion(finding: Finding) -> str:
    """What each language model said, and whether the engines disagree. Empty in Quick mode."""
    votes = [vote for vote in finding.votes if vote.engine == "llm"]
    said = " ".join(map(_llm_view, votes))
    if len({vote.agrees for vote in finding.votes}) > 1:
        return tr("The models disagree. {said}", said=said)
    return said


def engine_line(run: EngineRun) -> str:
    device = run.device.upper() if run.device == "cpu" else run.device
    line = tr("{model} on {device}", model=run.model, device=device)
    return f"{line} ({run.note})" if run.note else line


def engines_line(report: Report) -> str:
    engines = f" {tr('and')} ".join(map(engine_line, report.engines))
    return tr("Checked on this computer by {engines}.", engines=engines)
