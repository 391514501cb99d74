"""What there is to show of a result, whichever kind of document it came from.

Cards, reports, tables and letters are all made from these. Their text is in the reader's language.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from tosguard.core.casework import DISMISSED, ReviewedFinding
from tosguard.core.list_markers import leading_marker
from tosguard.core.passage import Passage
from tosguard.core.translation import tr

Tone = Literal["bad", "mixed", "good", "unsure", "neutral", "note"]
BAD: Tone = "bad"
MIXED: Tone = "mixed"
GOOD: Tone = "good"
UNSURE: Tone = "unsure"
NEUTRAL: Tone = "neutral"
NOTE: Tone = "note"
_WORD = re.compile(r"(?![IVXivx]+\b)\b[^\W\d]{3}")  # and not a Roman numeral


@dataclass(frozen=True)
class Quote(Passage):
    """A passage as it is shown. `end` is 0 where the words are no longer in the text."""

    lead_in: str = ""  # for a list item, the words that introduce the list
    key_words: tuple[tuple[int, int], ...] = ()  # start and end in the text
    section: str | None = None  # the contract's own number, else its heading

    @classmethod
    def of(cls, passage: Passage) -> Quote:
        return cls(passage.start, passage.end, passage.page, passage.quote)

    @property
    def unnumbered(self) -> str:
        """For a line that gives the section's number already."""
        marker = leading_marker(self.quote)
        own = marker.strip("().") in (self.section or "")
        return " ".join(self.quote.removeprefix(marker if own else "").split())


class Line(NamedTuple):
    label: str
    text: str  # a line break separates the items of a list


class Demand(NamedTuple):
    """What a letter says about a point. Points with the same demand share a paragraph."""

    subject: str
    text: str


@dataclass(frozen=True)
class Point:
    """One thing to show: a finding, an answer, a requirement."""

    key: tuple[str | int, ...]  # tells it from the others of its list, before and after a review
    item: str  # the id of what it is about, such as a category or a rule
    name: str  # that in a word or two, as beside its passages in the document
    title: str  # in plain words
    tone: Tone
    heading: str  # of the group that it stands in
    standing: str = ""  # the tone in words
    details: tuple[str, ...] = ()  # a word or two each, such as its page
    amounts: str = ""  # the sums or periods that it is about, as they are written
    brief: str = ""  # the gist, which a closed card shows too
    caution: str = ""  # a reason to doubt it, likewise
    quotes: tuple[Quote, ...] = ()  # the best first
    nearest: bool = False  # the quotes are only the nearest text, and don't settle it
    lines: tuple[Line, ...] = ()  # about this very point
    background: tuple[Line, ...] = ()  # the same for every point of its item
    law: tuple[str, ...] = ()
    request: str = ""  # what to ask the other party to add
    certainty: str = ""  # the model's, as a sentence
    opinion: str = ""  # a language model's
    folded: bool = False  # too doubtful to show unasked
    depends_on_country: bool = False
    finding: ReviewedFinding | None = None  # what a person's review applies to
    reviewable: ReviewedFinding | None = None  # the same where it is no finding: core/items.py
    decision: str = ""  # that review, as a sentence
    note: str = ""  # the reviewer's
    demand: Demand | None = None  # None: it stays out of letters
    cells: Mapping[str, object] = field(default_factory=dict, hash=False)  # by a CSV's column
    parts: tuple[Point, ...] = ()  # of a passage: one for each finding or notice, the worst first

    @property
    def single(self) -> tuple[Point, ...]:
        """Its parts, or else itself."""
        return self.parts or (self,)

    @property
    def findings(self) -> tuple[ReviewedFinding, ...]:
        return tuple(each.finding for each in self.single if each.finding)

    @property
    def stands(self) -> bool:
        """Whether it is a finding that counts after the review."""
        return bool(self.finding and self.finding.stands)

    @property
    def subjects(self) -> tuple[ReviewedFinding, ...]:
        """All of it that can be reviewed."""
        return tuple(filter(None, (each.finding or each.reviewable for each in self.single)))

    @property
    def under_review(self) -> tuple[ReviewedFinding, ...]:
        """What a verdict applies to. A borderline finding or a notice on a flagged passage needs
        its own."""
        firm = tuple(each.finding for each in self.single if each.finding and not each.folded)
        return firm or self.findings or self.subjects

    def judged_by(self, verdict: str) -> tuple[ReviewedFinding, ...]:
        """A dismissal takes the borderline findings along, or a higher sensitivity would bring the
        passage back."""
        return (verdict == DISMISSED and self.findings) or self.under_review

    @property
    def confirmed(self) -> bool:
        return any(each.confirmed for each in self.subjects)

    @property
    def dismissed(self) -> bool:
        return {each.verdict for each in self.findings or self.subjects} == {DISMISSED}

    @property
    def headline(self) -> str:
        return f"{self.title}: {self.amounts}" if self.amounts else self.title

    @property
    def caption(self) -> str:
        """For example "Arbitration · Page 4"."""
        name = "" if self.name == self.title else self.name
        return " · ".join(filter(None, (name, *self.details)))

    @property
    def marked(self) -> tuple[Quote, ...]:
        """The passages that it rests on, to mark in the document."""
        return () if self.nearest else tuple(each for each in self.quotes if each.end)

    @property
    def quotes_label(self) -> str:
        if self.nearest:
            return tr("The nearest text, which does not settle it")
        return tr("What the document says")


@dataclass(frozen=True)
class PointList:
    """A tab of the window, and a part of a report."""

    id: str
    name: str
    short_name: str
    points: tuple[Point, ...]  # the most important first
    introduction: str = ""  # in a report; a list without one has no heading of its own there
    # Each point is a clause that was picked out, and not a question with its evidence. All of
    # them stay marked in the document, and the window shows them without their headings.
    of_clauses: bool = False
    in_digest: bool = False  # the digest has a line for each point


@dataclass(frozen=True)
class Score:
    """A value on a scale from nought, inside the band where it probably lies."""

    name: str
    value: float
    low: float
    high: float
    best: int
    explanation: str = ""
    doubtful: bool = False  # so it gets no colour that could reassure

    @property
    def caption(self) -> str:
        return tr(
            "{value:.1f} out of {best}, probably {low:.1f} to {high:.1f}",
            value=self.value,
            best=self.best,
            low=self.low,
            high=self.high,
        )


@dataclass(frozen=True)
class Correction:
    """What the user can tell ToSGuard about the document, to have it checked again."""

    action: str
    title: str
    explanation: str
    fields: Mapping[str, Line]  # by the name of the option: its label, and its value now


@dataclass(frozen=True)
class Digest:
    """What to know in the first minute: one screen, and the first page of a report."""

    title: str  # what the document is
    advice: str
    facts: tuple[Point, ...]  # one that was not found has no quotes
    commitment: str  # the least that it will cost, where that is plain
    concerns: tuple[Point, ...]  # the few that matter most
    more: int  # the number of the others


@dataclass(frozen=True)
class Overview:
    """What stands under the summary for one kind of document."""

    notes: tuple[str, ...] = ()  # such as what was not found, and what was not looked for
    digest: Digest | None = None
    score: Score | None = None
    strip_title: str = ""
    strip: tuple[Point, ...] = ()  # to show as a row of signs
    correction: Correction | None = None
    rows: tuple[Mapping[str, object], ...] = ()  # the same for a CSV, by column


@dataclass(frozen=True)
class Standing:
    """A document's row in a table that sets those of one kind side by side."""

    table: str  # its title
    key: str  # what its signs mean
    cells: Mapping[str, tuple[str, Tone]]  # by column
    badness: float = 0  # the worst come first


def filled(*lines: tuple[str, str]) -> tuple[Line, ...]:
    return tuple(Line(label, text) for label, text in lines if text)


def percent(confidence: float) -> str:
    """No model is certain."""
    return f"{min(confidence, 0.99):.0%}"


def sureness(confidence: float) -> str:
    return tr("{share:.0%} sure", share=min(confidence, 0.99))


def page_label(page: int | None) -> str:
    """Empty where the document has no pages."""
    return tr("Page {page}", page=page) if page else ""


def section_label(section: str | None) -> str:
    """For example "Section 7.2", "§ 5 (2)" or "Under “Fees”"."""
    if not section:
        return ""
    if _WORD.search(section):
        numbered = any(map(str.isdigit, section))
        return section if numbered else tr("Under “{heading}”", heading=section)
    return section if section[0] == "§" else tr("Section {number}", number=section)


def place_labels(quote: Quote) -> tuple[str, ...]:
    return tuple(filter(None, (section_label(quote.section), page_label(quote.page))))


class Subject(Protocol):
    """A category, or anything else that is explained in the same way."""

    @property
    def name(self) -> str: ...
    @property
    def headline(self) -> str: ...
    @property
    def explanation(self) -> str: ...
    @property
    def advice(self) -> str: ...


def background_of(subject: Subject) -> tuple[Line, ...]:
    return filled(
        (tr("Why it matters"), tr(subject.explanation)), (tr("What you can do"), tr(subject.advice))
    )


def heading_of(subject: Subject) -> str:
    return f"{tr(subject.name)}: {tr(subject.headline)}"
