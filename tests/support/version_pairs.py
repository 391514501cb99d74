"""Versions of a made-up contract, with findings that the test chooses instead of a model."""

from support.reports import report_of
from tosguard.core.document import Source
from tosguard.core.progress import ignore_progress
from tosguard.core.report import Finding
from tosguard.reading.documents import read_document
from tosguard.versions.changes import compare_versions

CLOSING = "We may close your plot whenever the committee sees fit."
SECTIONS = {
    "Joining": "Anyone nearby can rent a plot. The key deposit is €15.50, as Section 3 says.",
    "Tools": 'You must not: (a) lend the "shared" mower; (b) leave the shed\'s door open.',
    "Rent": "The rent is 40 euros a season. It is due within thirty (30) days of the first frost.",
    "Leaving": f"{CLOSING} Sections 2 and 3 outlast a non-paying tenant's lease.",
}


def numbered(sections=SECTIONS):
    parts = (f"{n}. {title}\n\n{body}" for n, (title, body) in enumerate(sections.items(), 1))
    return "Allotment rules of 3 May 2024\n\n" + "\n\n".join(parts)


RULES = numbered()


def report_on(content, scores=None, language="en", category="unilateral_termination"):
    """`scores` gives a confidence to every clause whose wording holds certain words."""
    document = read_document(Source("rules", content=content), None, language, ignore_progress)
    findings = tuple(
        Finding(
            category,
            "flagged" if score >= 0.5 else "borderline",
            *(clause.start, clause.end, clause.page, document.quote(clause)),
            *(score, "potentially_unfair", "", (), ()),
        )
        for clause in document.clauses
        for words, score in (scores or {}).items()
        if words in document.wording(clause)
    )
    return report_of(document, findings=findings, engines=(), warnings=document.warnings)


def changes_between(old, new, old_scores=None, new_scores=None):
    reports = report_on(old, old_scores), report_on(new, new_scores or old_scores)
    return compare_versions(*reports).changes


def marked(change):
    """The new quote, with the [-deleted-] and the [+inserted+] words."""
    old, new = change.old, change.new
    if not (old and new):
        return f"[-{old.quote}-]" if old else f"[+{new.quote}+]"
    text = new.quote
    for old_start, old_end, start, end in reversed(change.edits):
        gone = old.quote[old_start - old.start : old_end - old.start]
        start, end = start - new.start, end - new.start
        edit = f"[-{gone}-]" * bool(gone) + f"[+{text[start:end]}+]" * (start < end)
        text = text[:start] + edit + text[end:]
    return text
