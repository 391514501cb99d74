"""The result of a check, and its JSON form."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any

from tosguard.core.categories import Category
from tosguard.core.document import Caution, Clause, Document

SCHEMA = 1
FLAGGED, BORDERLINE = "flagged", "borderline"
POTENTIALLY_UNFAIR, CLEARLY_UNFAIR = "potentially_unfair", "clearly_unfair"


@dataclass(frozen=True)
class Vote:
    """How likely one engine holds it that a clause is unfair, from 0 to 1."""

    engine: str  # "encoder" or "llm"
    score: float
    agrees: bool  # whether this engine alone would flag the clause
    model: str = ""
    reliability: str = "reliable"  # a language model's may be "unreliable" or "untested"


@dataclass(frozen=True)
class Finding:
    """One clause that is potentially unfair in one category."""

    category: str
    status: str
    start: int
    end: int
    page: int | None
    quote: str
    confidence: float
    severity: str
    explanation: str
    law: tuple[str, ...]
    votes: tuple[Vote, ...]
    lead_in: str = ""
    explained_by: str | None = None  # the language model that wrote `explanation`

    def to_dict(self) -> dict[str, Any]:
        votes = [asdict(vote) for vote in self.votes]
        return {**asdict(self), "reasons": [], "law": list(self.law), "votes": votes}


@dataclass(frozen=True)
class EngineRun:
    """Which model really ran, where, and for how long."""

    engine: str
    model: str
    device: str
    seconds: float
    note: str = ""  # why it ran elsewhere than planned


@dataclass(frozen=True)
class Report:
    """What was read, what was found, and every reason to distrust that."""

    _document: Document = field(repr=False)
    _categories: tuple[Category, ...] = field(repr=False)  # those checked, in the order to show
    findings: tuple[Finding, ...]  # in reading order
    engines: tuple[EngineRun, ...]
    warnings: tuple[Caution, ...]
    kind: str = "terms"

    @property
    def source(self) -> str:
        return self._document.source

    @property
    def language(self) -> str:
        return self._document.language

    @property
    def text(self) -> str:
        return self._document.text

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return self._document.clauses

    @property
    def flagged(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.status == FLAGGED)

    @property
    def borderline(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.status == BORDERLINE)

    def to_dict(self) -> dict[str, Any]:
        pages = self._document.pages
        return {
            "schema": SCHEMA,
            "source": self.source,
            "kind": self.kind,
            "language": self.language,
            "text": self.text,
            "clauses": [{"start": c.start, "end": c.end, "page": c.page} for c in self.clauses],
            "findings": [finding.to_dict() for finding in self.findings],
            "notices": [],
            "answers": [],
            "requirements": [],
            "engines": [asdict(run) for run in self.engines],
            "warnings": [asdict(warning) for warning in self.warnings],
            "page_count": len(pages.starts) if pages else None,
            "ocr_pages": list(pages.by_ocr) if pages else [],
            "unread_pages": list(pages.unread) if pages else [],
        }


# Report is public; these two reach the parts of it that are not.


def document_of(report: Report) -> Document:
    return report._document


def categories_of(report: Report) -> dict[str, Category]:
    return {category.id: category for category in report._categories}
