"""What a language model's scores amount to: beside Quick's verdicts, or without them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tosguard.core.message import Message
from tosguard.kinds.agreement.checklists import Rule
from tosguard.kinds.agreement.excerpts import Excerpt
from tosguard.kinds.agreement.result import MET, MISSING, Requirement
from tosguard.kinds.agreement.verdicts import MOST_EVIDENCE, requirement_for, unread

_SATISFIED = 0.5


@dataclass(frozen=True)
class Opinion:
    """The model's score for one excerpt under one rule."""

    excerpt: Excerpt
    score: float

    @property
    def met(self) -> bool:
        return self.score > _SATISFIED


def best_first(opinions: Sequence[Opinion]) -> list[Opinion]:
    return sorted(opinions, key=lambda opinion: -opinion.score)


def beside_quick(requirement: Requirement, opinions: Sequence[Opinion]) -> Requirement:
    """The status stays: no language model has been measured on agreements."""
    if not opinions:
        return requirement
    best = best_first(opinions)[0]
    evidence = requirement.evidence
    if best.met and best.excerpt.passage not in evidence:
        evidence = (*evidence[: MOST_EVIDENCE - 1], best.excerpt.passage)
    return replace(requirement, llm_status=MET if best.met else MISSING, evidence=evidence)


def alone(rule: Rule, opinions: Sequence[Opinion]) -> Requirement:
    if not opinions:
        return unread(rule)
    ranked = best_first(opinions)
    if evidence := [each.excerpt.passage for each in ranked[:MOST_EVIDENCE] if each.met]:
        reason = Message("The language model takes the quoted wording to say this.")
        requirement = requirement_for(rule, MET, ranked[0].score, reason, evidence)
    else:
        reason = Message("The language model found no paragraph that says this.")
        requirement = requirement_for(rule, MISSING, 1 - ranked[0].score, reason)
    return replace(requirement, llm_status=requirement.status)
