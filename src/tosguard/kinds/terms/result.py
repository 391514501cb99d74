"""What the check of terms adds to a report, beside its findings."""

from __future__ import annotations

from dataclasses import dataclass

from tosguard.core.report import Result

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
class TermsResult(Result):
    kind = TERMS

    notices: tuple[Notice, ...] = ()  # in reading order
    sector: str | None = None  # None: not checked, or by a release that knew no sectors
