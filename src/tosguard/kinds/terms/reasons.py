"""What exactly is wrong with a flagged clause, and the words that speak most for its category."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict

from tosguard.core.categories import category_reasons
from tosguard.core.report import Reason
from tosguard.engines import heads
from tosguard.engines.blending import Scores
from tosguard.engines.encoder import Encoder
from tosguard.kinds.terms.law_signs import INJURY, injury_sign

Span = tuple[int, int]
MOST_REASONS = 3
_LIKELY = 0.5
_PLAUSIBLE = 0.3  # enough for the first reason: the clause is flagged for something
_WORD = re.compile(r"[^\W_]+(?:['’.,][^\W_]+)*")
_HEAVY_SHARE = 0.4  # of the heaviest word's weight
_MOST_PHRASES = 3
_SHORTEST_ALONE = 4  # letters; a shorter word says nothing by itself
_BRIDGE = re.compile(r"[\s/-]*(?:\w{1,4}[\s/-]+)?")


def reasons_for(scores: Scores, rows: list[int], category: str, wording: str) -> tuple[Reason, ...]:
    """Up to three, the likeliest first. The grave ones are always among them."""
    possible = category_reasons().get(category, {})
    chances = {
        key: float(scores.by_head[head][rows].max())
        for key in possible
        if (head := heads.reason(category, key)) in scores.by_head
    }
    if INJURY in chances and (sign := injury_sign(wording)):
        chances[INJURY] = float(sign == INJURY)
    ranked = sorted(chances, key=lambda key: -chances[key])
    held = [key for key in ranked if chances[key] >= _LIKELY]
    held = held or [
        key for key in ranked[:1] if chances[key] >= _PLAUSIBLE and not possible[key].grave
    ]
    kept = sorted(held, key=lambda key: not possible[key].grave)[:MOST_REASONS]
    shown = [key for key in held if key in kept] or [
        k for k, r in possible.items() if r.last_resort
    ]
    return tuple(Reason(key, possible[key].text) for key in shown[:MOST_REASONS])


def _word_weights(encoder: Encoder, text: str, category: str) -> dict[Span, float]:
    words = [word.span() for word in _WORD.finditer(text)]
    starts = [start for start, _ in words]
    weights: dict[Span, float] = defaultdict(float)
    for end, weight in encoder.token_weights(text, [category, heads.on_platform(category)]):
        if (at := bisect_right(starts, end - 1) - 1) >= 0 and end <= words[at][1]:
            weights[words[at]] += weight
    return weights


def key_words(encoder: Encoder, text: str, category: str) -> list[Span]:
    """The phrases that weigh most in the phrase model, in order and never overlapping."""
    weights = _word_weights(encoder, text, category)
    least = _HEAVY_SHARE * max(weights.values(), default=0)
    phrases: list[tuple[int, int, float]] = []
    for (start, end), weight in weights.items():
        if not weight >= least > 0:
            continue
        if phrases and _BRIDGE.fullmatch(text, phrases[-1][1], start):
            start, _, before = phrases.pop()
            weight += before
        phrases.append((start, end, weight))
    telling = (phrase for phrase in phrases if phrase[1] - phrase[0] >= _SHORTEST_ALONE)
    heaviest = sorted(telling, key=lambda phrase: -phrase[2])[:_MOST_PHRASES]
    return sorted((start, end) for start, end, _ in heaviest)
