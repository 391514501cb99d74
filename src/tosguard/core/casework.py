"""A report with what a person made of it. The model's verdicts and the person's stay apart."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from itertools import takewhile

from tosguard.core.categories import Category, categories
from tosguard.core.custom_categories import ID_PREFIX, CustomCategory
from tosguard.core.errors import UsageError
from tosguard.core.message import Message
from tosguard.core.naming import guess_company, guess_title
from tosguard.core.report import FLAGGED, Finding, Report, categories_of, document_of
from tosguard.core.settings import setting
from tosguard.core.translation import tr

CONFIRMED, DISMISSED, CHANGED, ADDED, NOTED = "confirmed", "dismissed", "changed", "added", "noted"
WITHDRAWN = "withdrawn"
VERDICTS = (CONFIRMED, DISMISSED, CHANGED, ADDED, NOTED, WITHDRAWN)
UPHOLDING = (CONFIRMED, CHANGED, ADDED)
REVIEWER = "reviewer"  # the setting that names the author of reviews
TICK = timedelta(microseconds=1)
OTHER = Category(
    "other",
    Message("Other"),
    Message("Unfair in another way"),
    Message("A reviewer holds this clause unfair, for a reason that no category names."),
    "",
    (),
)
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


@dataclass(frozen=True, order=True)
class Revision:
    """What a review said at one time. Two libraries that have the same one share a past."""

    made: datetime
    author: str
    verdict: str
    new_category: str
    note: str

    @property
    def decision(self) -> tuple[str, str]:
        """Equal for those that decide alike."""
        same = {ADDED: CONFIRMED, NOTED: "", WITHDRAWN: ""}
        return same.get(self.verdict, self.verdict), self.new_category


@dataclass(frozen=True)
class Reworded:
    """What a passage said in the version before, and the verdict on that."""

    quote: str
    verdict: str


@dataclass(frozen=True)
class Review:
    """A person's verdict on one span in one category. NOTED is a note without a verdict.

    One of something other than a finding has a category such as "notices:no_refunds".
    """

    start: int
    end: int
    quote: str
    category: str  # the model's; of an added finding, the person's
    verdict: str
    new_category: str = ""  # for CHANGED
    note: str = ""
    made: datetime = field(default_factory=now, compare=False)
    author: str = field(default="", compare=False)
    history: tuple[Revision, ...] = field(default=(), compare=False, repr=False)  # the oldest first
    own: CustomCategory | None = field(default=None, compare=False)  # for a colleague who lacks it
    reworded: Reworded | None = None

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

    @property
    def of_finding(self) -> bool:
        return ":" not in self.category

    @property
    def revision(self) -> Revision:
        return Revision(self.made, self.author, self.verdict, self.new_category, self.note)

    @property
    def revisions(self) -> tuple[Revision, ...]:
        return *self.history, self.revision

    @property
    def decided(self) -> Revision:
        """Whoever only adds a note does not become the author of the verdict."""
        alike = takewhile(lambda e: e.decision == self.revision.decision, reversed(self.revisions))
        return [*alike][-1]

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
    supersedes: str = ""  # the SHA-256 of the version before
    superseded_by: int | None = field(default=None, compare=False)
    # These two tell a colleague's library what was given up here, so that no import revives it.
    withdrawn: tuple[Review, ...] = field(default=(), compare=False, repr=False)
    past: tuple[str, ...] = field(default=(), compare=False, repr=False)  # see library/past.py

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
        return self.verdict in UPHOLDING

    @property
    def open(self) -> bool:
        """Waiting for a person: flagged by the model, or confirmed before it was reworded."""
        flagged = self.finding is not None and self.finding.status == FLAGGED
        was = self.review.reworded if self.review else None
        return not self.verdict and (flagged or bool(was and was.verdict in UPHOLDING))

    @property
    def stands(self) -> bool:
        """Whether it counts after the review."""
        return self.confirmed or self.open

    def reviewed(self, verdict: str, category: str = "", note: str | None = None) -> Review:
        """Its next review. `category` goes with CHANGED; the note stays unless one is given."""
        subject = self.review or self.finding or self
        if verdict == CHANGED:
            category = category or self.category
        if self.verdict == ADDED and verdict == CONFIRMED:
            verdict = ADDED
        if verdict == CHANGED and category == subject.category:
            verdict = CONFIRMED if self.finding else ADDED
        if note is None:
            note = self.review.note if self.review else ""
        span = subject.start, subject.end, subject.quote
        review = Review(*span, subject.category, verdict, category * (verdict == CHANGED), note)
        if not self.review:
            return review
        return replace(review, own=self.review.own, reworded=self.review.reworded)

    def noted(self, note: str) -> Review:
        """Its next review: the same verdict with this note."""
        return self.reviewed(self.verdict or NOTED, note=note)


def signed(revision: Revision) -> Message:
    """For example "on 2026-03-01 by Ola"."""
    if revision.author:
        return Message("on {date} by {name}", date=day(revision.made), name=revision.author)
    return Message("on {date}", date=day(revision.made))


def decision_in_words(each: ReviewedFinding, category: Category | None = None) -> str:
    """Empty until a person has decided."""
    if not (each.review and each.verdict):
        return ""
    values = {"decision": DECISIONS[each.verdict], "when": signed(each.review.decided)}
    if each.confirmed and category:
        return tr("{decision} as {category} {when}.", category=tr(category.name), **values)
    return tr("{decision} {when}.", **values)


def added_review(report: Report, start: int, end: int, category: str, note: str = "") -> Review:
    """For text that the person selected, without the white space around it."""
    selected = report.text[start:end]
    start += len(selected) - len(selected.lstrip())
    quote = selected.strip()
    return Review(start, start + len(quote), quote, category, ADDED, note=note)


def with_reviews(case: Case, reviews: Iterable[Review]) -> Case:
    """Each as it is, in place of any of the same span and category. Withdrawn ones too."""
    by_key = {review.key: review for review in (*case.withdrawn, *case.reviews, *reviews)}
    ordered = [by_key[key] for key in sorted(by_key)]
    return replace(
        case,
        reviews=tuple(each for each in ordered if each.verdict != WITHDRAWN),
        withdrawn=tuple(each for each in ordered if each.verdict == WITHDRAWN),
    )


def all_reviews(case: Case) -> dict[tuple[int, str, str], Review]:
    """By key, with those that were withdrawn."""
    return {review.key: review for review in (*case.withdrawn, *case.reviews)}


def following(review: Review, *earlier: Review | None) -> Review:
    """As this person's, now, with those as its history. Later than them, whatever the clocks."""
    history = sorted({revision for each in earlier if each for revision in each.revisions})
    made = max([datetime.now(UTC), *(revision.made + TICK for revision in history)])
    return replace(review, made=made, author=setting(REVIEWER) or "", history=tuple(history))


def with_review(case: Case, old: Review | None, new: Review | None) -> Case:
    """`old` is withdrawn, and `new` follows any review of the same span and category."""
    known = all_reviews(case)
    gone = old and replace(old, verdict=WITHDRAWN, new_category="", note="")
    changes = {each.key: each for each in (gone, new) if each}
    return with_reviews(case, (following(each, known.get(key)) for key, each in changes.items()))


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
    left = {review.key: review for review in case.reviews if review.of_finding}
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


def category_for(key: str, own: CustomCategory | None = None) -> Category:
    """Whichever a review names. One that is defined nowhere is named after its id."""
    if built_in := OTHER if key == OTHER.id else categories().get(key):
        return built_in
    own = own or CustomCategory(key.removeprefix(ID_PREFIX).replace("_", " ").capitalize(), "")
    return Category(key, own.name, Message("A reviewer's own category"), own.definition, "", ())


def case_categories(case: Case) -> dict[str, Category]:
    """Those that were checked, then any other that a review names."""
    known = categories_of(case.report)
    defined = {each.own.id: each.own for each in case.reviews if each.own}
    for review in (each for each in case.reviews if each.of_finding):
        for key in filter(None, (review.category, review.new_category)):
            known.setdefault(key, category_for(key, defined.get(key)))
    return known


def review_state(case: Case) -> str:
    findings = reviewed_findings(case)
    begun = any(each.verdict for each in findings)
    if any(each.open for each in findings):
        return IN_PROGRESS if begun else UNREVIEWED
    if not begun and (len(case.report.kinds) > 1 or not categories_of(case.report)):
        return UNREVIEWED  # it has results other than findings
    return REVIEWED if begun else NOTHING_FLAGGED
