"""A report with what a person made of it. The model's verdicts and the person's stay apart."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from tosguard.core.categories import Category, categories
from tosguard.core.errors import UsageError
from tosguard.core.message import Message
from tosguard.core.naming import guess_company, guess_title
from tosguard.core.report import FLAGGED, Finding, Report, categories_of, document_of
from tosguard.core.translation import tr

CONFIRMED, DISMISSED, CHANGED, ADDED, NOTED = "confirmed", "dismissed", "changed", "added", "noted"
VERDICTS = (CONFIRMED, DISMISSED, CHANGED, ADDED, NOTED)
# How far the review of a whole case has come.
UNREVIEWED, IN_PROGRESS, REVIEWED = "unreviewed", "in_progress", "reviewed"
NOTHING_FLAGGED = "nothing_flagged"
REVIEW_STATES = (UNREVIEWED, IN_PROGRESS, REVIEWED, NOTHING_FLAGGED)
DECISIONS = {
    CONFIRMED: Message("Confirmed"),
    CHANGED: Message("Recategorised"),
    ADDED: Message("Added"),
    DISMISSED: Message("Dismissed"),
    None: Message("Not reviewed"),
}
NO_LONGER_IN_TEXT = Message("These words were not found when the document was last read.")


def day(moment: datetime) -> str:
    return moment.astimezone().date().isoformat()


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(frozen=True)
class Review:
    """A person's verdict on one span in one category. NOTED is a note without a verdict."""

    start: int
    end: int
    quote: str
    category: str  # the model's; of an added finding, the person's
    verdict: str
    new_category: str = ""  # for CHANGED
    note: str = ""
    made: datetime = field(default_factory=now, compare=False)

    def __post_init__(self) -> None:
        complete = self.category and (self.verdict == CHANGED) == bool(self.new_category)
        if self.verdict not in VERDICTS or not complete or not self.quote.strip():
            raise UsageError(
                "bad_review", "A review needs words of the contract, a category and a verdict."
            )

    @property
    def key(self) -> tuple[int, str, str]:
        """A case has one review for each key."""
        return self.start, self.quote, self.category

    def stands_in(self, text: str) -> bool:
        """False where a later reading of the file no longer has these words."""
        return 0 <= self.start < self.end <= len(text) and text[self.start : self.end] == self.quote


@dataclass(frozen=True)
class Case:
    report: Report
    id: int | None = None  # None: not in the library
    title: str = ""
    company: str = ""
    tags: tuple[str, ...] = ()
    notes: str = ""
    reviews: tuple[Review, ...] = ()  # in reading order
    checked: datetime = field(default_factory=now)

    @classmethod
    def of(cls, report: Report) -> Case:
        """One that is not saved, with a guessed title and company."""
        document = document_of(report)
        return cls(report, title=guess_title(document), company=guess_company(document))

    @property
    def sha256(self) -> str:
        return document_of(self.report).sha256


@dataclass(frozen=True)
class ReviewedFinding:
    """The model's finding, the person's review, or both."""

    category: str  # after the review
    start: int  # start and end are 0 where the review's words are no longer in the text
    end: int
    page: int | None
    quote: str
    lead_in: str
    finding: Finding | None  # None: added by the person, or no longer found by the model
    review: Review | None

    @property
    def verdict(self) -> str | None:
        """None until a person has decided; a note alone decides nothing."""
        return self.review.verdict if self.review and self.review.verdict != NOTED else None

    @property
    def confirmed(self) -> bool:
        """A person holds it unfair."""
        return self.verdict in (CONFIRMED, CHANGED, ADDED)

    @property
    def open(self) -> bool:
        """Flagged by the model, and waiting for a person."""
        return not self.verdict and self.finding is not None and self.finding.status == FLAGGED

    @property
    def stands(self) -> bool:
        """Whether it counts after the review."""
        return self.confirmed or self.open

    def reviewed(self, verdict: str, category: str = "", note: str | None = None) -> Review:
        """Its next review. `category` goes with CHANGED; the note stays unless one is given."""
        subject = self.review or self.finding
        assert subject
        if verdict == CHANGED:
            category = category or self.category
        if self.verdict == ADDED and verdict == CONFIRMED:
            verdict = ADDED
        if verdict == CHANGED and category == subject.category:
            verdict = CONFIRMED if self.finding else ADDED
        if note is None:
            note = self.review.note if self.review else ""
        span = subject.start, subject.end, subject.quote
        return Review(*span, subject.category, verdict, category * (verdict == CHANGED), note)

    def noted(self, note: str) -> Review:
        """Its next review: the same verdict with this note."""
        return self.reviewed(self.verdict or NOTED, note=note)


def decision_in_words(each: ReviewedFinding, category: Category) -> str:
    """Empty until a person has decided."""
    if not (each.review and each.verdict):
        return ""
    values = {"decision": DECISIONS[each.verdict], "date": day(each.review.made)}
    if each.confirmed:
        return tr("{decision} as {category} on {date}.", category=tr(category.name), **values)
    return tr("{decision} on {date}.", **values)


def added_review(report: Report, start: int, end: int, category: str, note: str = "") -> Review:
    """For text that the person selected, without the white space around it."""
    selected = report.text[start:end]
    start += len(selected) - len(selected.lstrip())
    quote = selected.strip()
    return Review(start, start + len(quote), quote, category, ADDED, note=note)


def with_review(case: Case, old: Review | None, new: Review | None) -> Case:
    """Without `old`, and with `new` in place of any review of the same span and category."""
    gone = {review.key for review in (old, new) if review}
    kept = [review for review in case.reviews if review.key not in gone]
    return replace(case, reviews=tuple(sorted([*kept, *filter(None, [new])], key=lambda r: r.key)))


def _joined(report: Report, finding: Finding | None, review: Review | None) -> ReviewedFinding:
    subject = finding or review
    assert subject
    category = (review and review.new_category) or subject.category
    start, end, quote = subject.start, subject.end, subject.quote
    if finding:
        page, lead_in = finding.page, finding.lead_in
    elif review and review.stands_in(report.text):
        pages = document_of(report).pages
        page = max(bisect_right(pages.starts, start), 1) if pages else None
        lead_in = next((c.lead_in for c in report.clauses if c.start == start), "")
    else:
        start, end, page, lead_in = 0, 0, None, ""
    return ReviewedFinding(category, start, end, page, quote, lead_in, finding, review)


def reviewed_findings(case: Case) -> list[ReviewedFinding]:
    """Every finding (borderline and dismissed ones too) and every review, in reading order."""
    left = {review.key: review for review in case.reviews}
    joined = [
        _joined(case.report, f, left.pop((f.start, f.quote, f.category), None))
        for f in case.report.findings
    ]
    # What a person has judged stays in sight at any sensitivity.
    joined += [
        _joined(case.report, f, review)
        for f in case.report._reserve
        if (review := left.pop((f.start, f.quote, f.category), None))
    ]
    joined += [_joined(case.report, None, review) for review in left.values()]
    return sorted(joined, key=lambda each: (not each.end, each.start))


def case_categories(case: Case) -> dict[str, Category]:
    """Those that were checked, then any other that a review names."""
    known = categories_of(case.report)
    for review in case.reviews:
        for key in filter(None, (review.category, review.new_category)):
            name = key.removeprefix("custom_").replace("_", " ").capitalize()
            own = Category(key, name, Message("A reviewer's own category"), "", "", ())
            known.setdefault(key, categories().get(key, own))
    return known


def review_state(case: Case) -> str:
    findings = reviewed_findings(case)
    begun = any(each.verdict for each in findings)
    if any(each.open for each in findings):
        return IN_PROGRESS if begun else UNREVIEWED
    if not begun and (len(case.report.kinds) > 1 or not categories_of(case.report)):
        return UNREVIEWED  # it has results other than findings
    return REVIEWED if begun else NOTHING_FLAGGED
