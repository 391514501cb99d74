"""What the evaluation of a language model is scored on."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class JudgedPair:
    """A clause–category pair on the encoder's shortlist that the experts judged."""

    contract: str
    wording: str
    category: str
    unfair: bool
    encoder_score: float
    flagged: bool
