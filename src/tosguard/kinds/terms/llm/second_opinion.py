"""The language models' votes, turned into findings beside the encoder's or without it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tosguard.core.categories import Category
from tosguard.core.document import Caution
from tosguard.core.llm_records import Fusion
from tosguard.core.message import Message
from tosguard.core.probe import RELIABLE, UNRELIABLE, UNTESTED, ProbeResult
from tosguard.core.report import BORDERLINE, FLAGGED, Finding, Vote
from tosguard.core.sensitivity import FUSED, SECONDED
from tosguard.engines.windows import ClauseText
from tosguard.kinds.terms import quick
from tosguard.kinds.terms.llm.fusion import fused
from tosguard.kinds.terms.llm.remit import Passages
from tosguard.kinds.terms.llm.strategies import Pair
from tosguard.kinds.terms.llm.voting import Ballot, Opinion, opinion
from tosguard.kinds.terms.scored import judgeable_clauses

_UNTESTED_WEIGHT = 0.5  # the macro-F1 of guessing
_LEAST_WEIGHT = 0.01


@dataclass(frozen=True)
class Judge:
    """A language model, and how it did in its test."""

    name: str
    probe: ProbeResult | None = None

    @property
    def reliability(self) -> str:
        return self.probe.reliability if self.probe else UNTESTED

    @property
    def weight(self) -> float:
        return max(self.probe.macro_f1, _LEAST_WEIGHT) if self.probe else _UNTESTED_WEIGHT


class Panel:
    """Collects the judges' scores as they arrive, and says at any time what they amount to."""

    def __init__(
        self, passages: Passages, judges: Sequence[Judge], voting: str, fusion: Fusion | None = None
    ) -> None:
        self._passages, self._document = passages, passages.document
        self._judges, self._voting, self._fusion = judges, voting, fusion
        self._trusted = [seat for seat, j in enumerate(judges) if j.reliability == RELIABLE]
        # By clause, then by the judge's seat and the prompt's wording, then by category.
        self._scores: dict[ClauseText, dict[tuple[int, int], dict[str, float]]] = defaultdict(dict)

    def record(self, seat: int, wording: int, pair: Pair, score: float) -> None:
        self._scores[pair.clause].setdefault((seat, wording), {})[pair.category] = score

    def _opinion(self, pair: Pair, seats: Sequence[int]) -> Opinion | None:
        ballots = [
            Ballot(scores, self._judges[seat].weight)
            for (seat, _), scores in self._scores[pair.clause].items()
            if seat in seats
        ]
        return opinion(ballots, pair.category, self._voting)

    def _votes(self, pair: Pair) -> tuple[Vote, ...]:
        return tuple(
            Vote("llm", round(own.score, 3), own.agrees, judge.name, judge.reliability)
            for seat, judge in enumerate(self._judges)
            if (own := self._opinion(pair, [seat]))
        )

    def worth_asking(self, shortlist: Iterable[quick.Candidate]) -> list[quick.Candidate]:
        """Without a measured model, a vote on a clause that is no finding would never be seen."""
        return [c for c in shortlist if c.status or self._trusted or self._fusion]

    def beside_encoder(self, shortlist: Iterable[quick.Candidate]) -> list[Finding]:
        """Votes only ever add: whatever a clause tells the model, the encoder's finding stays."""
        findings = []
        for candidate in shortlist:
            pair = self._passages.pair(candidate.clause, candidate.category)
            votes = self._votes(pair)
            tier, confidence = candidate.tier, candidate.vote.score
            if self._fusion and votes and candidate.status != FLAGGED:
                together = fused(self._fusion, confidence, votes[0].score)
                if together >= self._fusion.threshold:
                    tier, confidence = FUSED, round(together, 3)
            trusted = self._opinion(pair, self._trusted)
            if tier == "shortlist" and trusted and trusted.agrees:
                tier = SECONDED
            finding = quick.finding_for(self._document, candidate, candidate.status or BORDERLINE)
            findings.append(
                replace(finding, tier=tier, confidence=confidence, votes=(candidate.vote, *votes))
            )
        return findings

    def alone(self, categories: Sequence[Category], status: str = FLAGGED) -> list[Finding]:
        """Findings that no encoder has a say in. A clause that a judge was outvoted on is shown."""
        findings = []
        for clause in judgeable_clauses(self._document):
            for category in categories:
                pair = self._passages.pair(clause, category)
                joint, votes = self._opinion(pair, range(len(self._judges))), self._votes(pair)
                if joint and (joint.agrees or any(vote.agrees for vote in votes)):
                    shown = status if joint.agrees else BORDERLINE
                    verdict = Vote("llm", round(joint.score, 3), joint.agrees)
                    candidate = quick.Candidate(clause, category, verdict, shown)
                    finding = quick.finding_for(self._document, candidate, shown)
                    findings.append(replace(finding, votes=votes))
        return findings

    def custom_status(self, seats: Iterable[int]) -> str:
        """A model that failed its test says yes to so much that it would bury the real findings."""
        failed = all(self._judges[seat].reliability == UNRELIABLE for seat in seats)
        return BORDERLINE if failed else FLAGGED

    def doubts_without_encoder(self, benches: Iterable[Sequence[int]]) -> tuple[Caution, ...]:
        """`benches` has, for each pair, the seats of the judges who are asked about it."""
        if all(set(seats) & set(self._trusted) for seats in benches if seats):
            return ()
        message = Message(
            "This result rests on a language model that has not passed its test (`tosguard models "
            "test`); use Quick or Thorough for a result that you can rely on."
        )
        return (Caution("unproven_model", message),)
