"""The result of a check, and its JSON form."""

from __future__ import annotations

from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from tosguard.core.answer import Answer
from tosguard.core.categories import Category
from tosguard.core.document import Caution, Clause, Document
from tosguard.core.passage import Passage

SCHEMA = 1
FLAGGED, BORDERLINE = "flagged", "borderline"
POTENTIALLY_UNFAIR, CLEARLY_UNFAIR = "potentially_unfair", "clearly_unfair"
HIGH_HARM, NORMAL_HARM = "high", "normal"


def _fields_of(value: Any) -> dict[str, Any]:
    # Not `vars`, which lacks the defaults of one that was read from storage.
    return {each.name: getattr(value, each.name) for each in fields(value)}


def _as_json(value: Any) -> Any:
    if is_dataclass(value):
        return {name: _as_json(each) for name, each in _fields_of(value).items()}
    return [_as_json(each) for each in value] if isinstance(value, tuple) else value


@dataclass(frozen=True)
class Vote:
    """How likely one engine holds it that a clause is unfair, from 0 to 1."""

    engine: str  # "encoder" or "llm"
    score: float
    agrees: bool  # whether this engine alone would flag the clause
    model: str = ""
    reliability: str = "reliable"  # a language model's may be "unreliable" or "untested"


@dataclass(frozen=True)
class Reason:
    """A specific thing that is wrong with a clause."""

    id: str
    text: str


@dataclass(frozen=True)
class Place:
    """Whose courts or law a clause chooses."""

    name: str  # as the clause writes it
    country: str  # ISO 3166-1
    region: str = ""  # the state, province or city in English; empty for a whole country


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
    reasons: tuple[Reason, ...] = ()  # the likeliest first
    key_words: tuple[tuple[int, int], ...] = ()  # start and end in the text, inside the quote
    places: tuple[Place, ...] = ()
    tier: str = ""  # see core/sensitivity.py; empty where the sensitivity has no say
    harm: str = NORMAL_HARM  # high: it can cost much money, a home or goods, or a claim for injury
    harm_confidence: float = 0.0  # how likely that is
    section: str | None = None  # the contract's own number, else its heading
    exemption: Passage | None = None  # says that it does not apply in the reader's country

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = _as_json(self)
        return plain


@dataclass(frozen=True)
class EngineRun:
    """Which model really ran, where, and for how long."""

    engine: str
    model: str
    device: str
    seconds: float
    note: str = ""  # why it ran elsewhere than planned, or without a language model's help


@dataclass(frozen=True)
class Result:
    """What one kind of check adds to a report. Every field has a default, for "not checked"."""

    kind: ClassVar[str]

    @classmethod
    def of(cls, report: Report) -> Self:
        return next(each for each in report._results if isinstance(each, cls))

    def put_in(self, report: Report) -> Report:
        results = (self if each.kind == self.kind else each for each in report._results)
        return replace(report, _results=tuple(results))

    def published(self, report: Report) -> dict[str, Any]:
        """Its attributes of `Report`, which are its fields of the JSON too."""
        return _fields_of(self)

    def is_valid(self) -> bool:
        """Whether a result that was stored, perhaps by a stranger, has only ids that are known."""
        return True


@dataclass(frozen=True)
class Report:
    """What was read, what was found, and every reason to distrust that."""

    _document: Document = field(repr=False)
    kinds: tuple[str, ...]  # every check that ran, the document's main kind first
    _results: tuple[Result, ...] = field(repr=False)  # one for every kind that there is
    _categories: tuple[Category, ...] = field(default=(), repr=False)  # those that were looked for
    findings: tuple[Finding, ...] = ()  # in reading order
    engines: tuple[EngineRun, ...] = ()
    warnings: tuple[Caution, ...] = ()
    kind_guessed: bool = False
    sensitivity: str | None = None
    _reserve: tuple[Finding, ...] = field(default=(), repr=False)  # too faint for that sensitivity
    questions: tuple[Answer, ...] = ()  # that a person has asked and chosen to keep

    @property
    def kind(self) -> str:
        return self.kinds[0]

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

    def _published(self) -> dict[str, Any]:
        return {k: v for result in self._results for k, v in result.published(self).items()}

    if not TYPE_CHECKING:  # or mypy would accept any misspelt attribute

        def __getattr__(self, name: str) -> Any:
            if not name.startswith("_") and name in (published := self._published()):
                return published[name]
            raise AttributeError(f"'Report' object has no attribute {name!r}")

        def __dir__(self) -> list[str]:
            return [*super().__dir__(), *self._published()]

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
            **{name: _as_json(value) for name, value in self._published().items()},
            "engines": _as_json(self.engines),
            "warnings": _as_json(self.warnings),
            "kinds": list(self.kinds),
            "kind_guessed": self.kind_guessed,
            "sensitivity": self.sensitivity,
            "page_count": len(pages.starts) if pages else None,
            "ocr_pages": list(pages.by_ocr) if pages else [],
            "unread_pages": list(pages.unread) if pages else [],
            "questions": [answer.to_dict() for answer in self.questions],
            "left_out": _as_json(self._document.left_out),
        }


# Report is public; these two reach the parts of it that are not.


def document_of(report: Report) -> Document:
    return report._document


def categories_of(report: Report) -> dict[str, Category]:
    return {category.id: category for category in report._categories}
