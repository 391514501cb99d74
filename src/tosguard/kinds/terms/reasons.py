"""What exactly is wrong with a flagged clause, and the words that weighed most in saying so."""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from tosguard.core.language_packs import pack_words
from tosguard.core.reasons import LANGUAGES, ReasonRule, companys_part, insists_on, reason_rules
from tosguard.engines.word_classifier import WordClassifier, shipped_classifier
from tosguard.engines.words import WORD, word_ids

Span = tuple[int, int]
MOST_REASONS = 3
_LEAST_PROBABILITY = 0.05
_HEAVY_SHARE = 0.5  # of the heaviest phrase's weight
_MOST_PHRASES = 2  # for each reason
_LONGEST_PHRASE = 9  # words
_LONGEST_STOP_WORD = 7  # letters
_BRIDGE = re.compile(r"[\s,/-]*(?:\w{1,4}[\s,/-]+)?")


@dataclass(frozen=True)
class Grounds:
    """A reason that holds for a clause."""

    rule: ReasonRule
    cues: list[Span]
    rank: float


def grounds_for(
    text: str, category: str, language: str, model: WordClassifier | None = None
) -> list[Grounds]:
    """Up to three, the likeliest first. Each has its cue in the text and the model's assent."""
    lowered = companys_part(text, language)
    rules = reason_rules().get(category, ())
    cued = [(rule, cues) for rule in rules if (cues := rule.cues_in(lowered, language))]
    if not cued:
        return []
    model = model or shipped_classifier("reasons")
    likelihood = model.probabilities(word_ids(text, language))
    held = [
        Grounds(rule, cues, likelihood[rule.key] * model.settings["agreement"][rule.key])
        for rule, cues in cued
        if likelihood.get(rule.key, 0) >= _LEAST_PROBABILITY
        or (
            rule.grave
            and rule.key in likelihood
            and any(insists_on(lowered, start, language) for start, _ in cues)
        )
    ]
    held = [grounds for grounds in held if not grounds.rule.last_resort] or held
    kept = sorted(held, key=lambda g: (g.rule.grave, g.rank), reverse=True)[:MOST_REASONS]
    return sorted(kept, key=lambda grounds: -grounds.rank)


@cache
def _stop_words() -> frozenset[str]:
    """The longer of a language's common words, such as "liability", do say something."""
    common = (word for code in LANGUAGES for word in pack_words(code, "common")["words"])
    return frozenset(word for word in common if len(word) <= _LONGEST_STOP_WORD)


def only_stop_words(phrase: str) -> bool:
    words = WORD.findall(phrase.lower())
    return len(words) < 2 and all(word in _stop_words() for word in words)


def _heaviest(text: str, weights: NDArray[np.float64], cues: list[Span]) -> list[Span]:
    """A short cue is weighed as one phrase ("without notice"), and every other word by itself."""
    words = [word.span() for word in WORD.finditer(text)]
    starts = [start for start, _ in words]
    alone = dict(zip(words, weights.tolist(), strict=True))
    cued: dict[Span, float] = {}
    for start, end in cues:
        inside = words[bisect_left(starts, start) : bisect_left(starts, end)]
        own = {word: alone.pop(word) for word in inside}
        cued |= {(start, end): sum(own.values())} if len(own) <= _LONGEST_PHRASE else own
    cued = {span: w for span, w in cued.items() if not only_stop_words(text[slice(*span)])}
    most = max(cued.values(), default=0)
    heavy = {span: weight for span, weight in cued.items() if weight >= _HEAVY_SHARE * most}
    heavy |= {span: weight for span, weight in alone.items() if weight > most > 0}
    ranked = sorted(heavy, key=lambda span: -heavy[span])
    return [span for span in ranked[:_MOST_PHRASES] if heavy[span] > 0]


def key_words(text: str, language: str, grounds: list[Grounds]) -> list[Span]:
    """The phrases that added most to these reasons' scores, in order and never overlapping."""
    if not grounds:
        return []
    labels = [each.rule.key for each in grounds]
    weights = shipped_classifier("reasons").word_weights(word_ids(text, language), labels)
    spans = (_heaviest(text, row, each.cues) for each, row in zip(grounds, weights, strict=True))
    phrases: list[Span] = []
    for start, end in sorted(chain.from_iterable(spans)):
        if phrases and (start <= phrases[-1][1] or _BRIDGE.fullmatch(text, phrases[-1][1], start)):
            phrases[-1] = (phrases[-1][0], max(end, phrases[-1][1]))
        else:
            phrases.append((start, end))
    return [span for span in phrases if not only_stop_words(text[slice(*span)])]
