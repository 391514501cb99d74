"""How a document stands to a set of rules."""

from __future__ import annotations

from dataclasses import dataclass

from tosguard.core.passage import Passage
from tosguard.core.report import Result

DPA = "dpa"
MET, PARTIAL, MISSING, NOT_ASSESSED = "met", "partial", "missing", "not_assessed"
STATUSES = (MISSING, PARTIAL, NOT_ASSESSED, MET)  # the most urgent first


@dataclass(frozen=True)
class Requirement:
    """How a document stands to one rule. It carries the rule's words, which may be the user's."""

    rule: str
    status: str
    mandatory: bool
    confidence: float
    explanation: str
    evidence: tuple[Passage, ...]
    title: str = ""
    group: str = ""
    law: tuple[str, ...] = ()
    request: str = ""  # what to ask the other party to add
    llm_status: str | None = None  # the language model's verdict, where one was asked
    rationale: str = ""  # written by the language model


@dataclass(frozen=True)
class Parties:
    """What an agreement calls its two sides. Either may be empty, where no name was found."""

    processor: tuple[str, ...] = ()
    controller: tuple[str, ...] = ()
    given: bool = False  # by the user, and not worked out


@dataclass(frozen=True)
class AgreementResult(Result):
    kind = DPA

    requirements: tuple[Requirement, ...] = ()
    parties: Parties | None = None
    checklist: str | None = None  # the name of the user's own rule set, where one was used

    def is_valid(self) -> bool:
        return all(
            each.status in STATUSES and each.llm_status in (None, *STATUSES)
            for each in self.requirements
        )
