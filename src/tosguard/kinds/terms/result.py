"""What the check of terms adds to a report, beside its findings."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from tosguard.core.casework import Case
from tosguard.core.concerns import FlaggedPassage, passages_of
from tosguard.core.report import HIGH_HARM, NORMAL_HARM, Report, Result, document_of
from tosguard.core.resources import resource

TERMS = "terms"


@dataclass(frozen=True)
class Notice:
    """A clause that is worth knowing of, outside the categories of unfairness."""

    topic: str
    start: int
    end: int
    page: int | None
    quote: str
    confidence: float


@dataclass(frozen=True)
class Fact:
    """A sentence that states one of the key facts."""

    fact: str  # an id of resources/facts.toml
    value: str | None  # as it is written there
    start: int
    end: int
    page: int | None
    section: str | None
    quote: str


@dataclass(frozen=True)
class Concern:
    """A passage that was flagged, however many findings it holds."""

    start: int
    end: int
    page: int | None
    section: str | None
    quote: str
    categories: tuple[str, ...]  # the worst first
    harm: str


def _concern(passage: FlaggedPassage, report: Report) -> Concern:
    first = min(passage.main, key=lambda each: each.start)
    start, end = first.start, max(each.end for each in passage.main)
    high = any(each.finding and each.finding.harm == HIGH_HARM for each in passage.main)
    section, quote = document_of(report).section_at(start), report.text[start:end]
    harm = HIGH_HARM if high else NORMAL_HARM
    return Concern(start, end, first.page, section, quote, passage.categories, harm)


@dataclass(frozen=True)
class TermsResult(Result):
    kind = TERMS

    notices: tuple[Notice, ...] = ()  # in reading order
    sector: str | None = None  # None: not checked, or by a release that knew no sectors
    facts: tuple[Fact, ...] = ()  # for each fact, the best quotation first

    def published(self, report: Report) -> dict[str, Any]:
        flagged = (each for each in passages_of(Case(report)) if each.stands)
        concerns = tuple(_concern(each, report) for each in flagged)
        return {**super().published(report), "concerns": concerns}

    def is_valid(self) -> bool:
        return self.sector in (None, *resource("sectors")) and all(
            each.fact in resource("facts") and (each.value or "") in each.quote
            for each in self.facts
        )
