"""What the evaluation of a language model is scored on."""

from __future__ import annotations

from dataclasses import dataclass

from tosguard.core.report import FLAGGED
from tosguard.engines.windows import ClauseText


@dataclass(frozen=True)
class JudgedPair:
    """A clause–category pair on the encoder's shortlist that has a label."""

    contract: str
    clause: ClauseText
    category: str
    unfair: bool
    encoder_score: float
    status: str | None  # None: Quick does not show it

    @property
    def flagged(self) -> bool:
        return self.status == FLAGGED
