"""The one way in which a language model changes the encoder's verdict."""

from __future__ import annotations

import math

from tosguard.core.llm_records import Fusion

_ROUNDING = 0.001  # votes have three decimals, so 0 and 1 mean "nearly"


def logit(score: float) -> float:
    score = min(max(score, _ROUNDING), 1 - _ROUNDING)
    return math.log(score / (1 - score))


def fused(fusion: Fusion, encoder_score: float, llm_score: float) -> float:
    """How likely the clause is unfair, given both votes."""
    evidence = fusion.encoder_weight * logit(encoder_score) + fusion.llm_weight * logit(llm_score)
    return 0.5 + 0.5 * math.tanh((evidence + fusion.intercept) / 2)
