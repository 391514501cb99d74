"""The reply to a question about a contract."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from tosguard.core.document import Caution
from tosguard.core.message import Message, joined, plural
from tosguard.core.report import SCHEMA


@dataclass(frozen=True)
class Citation:
    start: int
    end: int
    page: int | None
    quote: str
    lead_in: str = ""


@dataclass(frozen=True)
class Answer:
    question: str
    clauses: tuple[Citation, ...]  # the most relevant first; "[1]" in `text` is the first
    text: str | None = None  # written by a language model
    written_by: str | None = None
    reliability: str | None = None  # of that model, as in a vote
    note: str = ""  # why there is no `text` although there are clauses
    warnings: tuple[Caution, ...] = ()  # reasons to think that a clause was missed

    @property
    def summary(self) -> str:
        """One sentence to show above the rest."""
        if not self.clauses:
            return Message(
                "No clause was found about this, but the contract may put it in other words; "
                "try asking differently."
            )
        count = len(self.clauses)
        if self.written_by is None:
            return plural(
                count,
                "Found {n} clause that may answer this.",
                "Found {n} clauses that may answer this.",
            )
        doubt = {
            "unreliable": Message("which failed its test"),
            "untested": Message("not tested yet"),
        }
        return plural(
            count,
            "Written by the language model {author}; check it against the {n} clause below.",
            "Written by the language model {author}; check it against the {n} clauses below.",
            author=joined([self.written_by, doubt.get(self.reliability or "", "")], ", "),
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "schema": SCHEMA,
            **asdict(self),
            "summary": self.summary,
            "clauses": [asdict(clause) for clause in self.clauses],
            "warnings": [asdict(warning) for warning in self.warnings],
        }
