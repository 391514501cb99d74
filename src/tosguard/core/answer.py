"""The reply to a question about a contract."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from tosguard.core.document import Caution
from tosguard.core.errors import UsageError
from tosguard.core.message import Message, joined, plural

LONGEST_QUESTION = 500
_DOUBTS = {"unreliable": Message("which failed its test"), "untested": Message("not tested yet")}


def tidied_question(question: str) -> str:
    question = " ".join(question.split())
    if not 0 < len(question) <= LONGEST_QUESTION:
        raise UsageError(
            "bad_question",
            Message(
                "The question is empty or too long; ask one of at most {limit} characters.",
                limit=LONGEST_QUESTION,
            ),
        )
    return question


@dataclass(frozen=True)
class Citation:
    start: int
    end: int
    page: int | None
    quote: str
    lead_in: str = ""
    section: str | None = None
    key_fact: str = ""  # that it states, such as "Notice period: three months"


@dataclass(frozen=True)
class Answer:
    question: str
    clauses: tuple[Citation, ...]  # the most relevant first; "[1]" in `text` is the first
    text: str | None = None  # written by a language model
    written_by: str | None = None
    reliability: str | None = None  # of that model, as in a vote
    note: str = ""  # why there is no `text` although there are clauses
    warnings: tuple[Caution, ...] = ()  # reasons to think that a clause was missed
    nearest: bool = False  # the clauses are only the nearest text, and may well not answer it

    @property
    def summary(self) -> str:
        """One sentence to show above the rest."""
        if not self.clauses:
            return Message(
                "No clause was found about this, but the contract may put it in other words; "
                "try asking differently."
            )
        if self.nearest:
            return Message(
                "No clause clearly answers this, so ask the other party. This is the nearest text."
            )
        if self.written_by is None:
            return plural(
                len(self.clauses),
                "Found {n} clause that may answer this.",
                "Found {n} clauses that may answer this.",
            )
        doubt = _DOUBTS.get(self.reliability or "")
        return plural(
            len(self.clauses),
            "Written by the language model {author}; check it against the {n} clause below.",
            "Written by the language model {author}; check it against the {n} clauses below.",
            author=joined([self.written_by, doubt], ", ") if doubt else self.written_by,
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            **asdict(self),
            "summary": self.summary,
            "clauses": [asdict(clause) for clause in self.clauses],
            "warnings": [asdict(warning) for warning in self.warnings],
        }
