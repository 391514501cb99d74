"""Other names for the company in a training sentence, so that no name predicts a label."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from tosguard.lab.data import Sentence

_SWAPPED_SHARE = 0.5
_SHORTEST_NAME = 4  # a shorter one may be an ordinary word
_ROLES = ("the company", "the provider", "the bank", "the operator", "the seller", "the club")


def with_other_names(sentences: Sequence[Sentence], random: np.random.Generator) -> list[str]:
    names = sorted({s.service for s in sentences if len(s.service) >= _SHORTEST_NAME})

    def swapped(sentence: Sentence) -> str:
        if sentence.service not in names or random.random() >= _SWAPPED_SHARE:
            return sentence.text
        others = _ROLES if sentence.language == "en" and random.random() < 0.3 else names
        other = others[random.integers(len(others))]
        own = rf"\b{re.escape(sentence.service)}\b"
        return re.sub(own, lambda _: other, sentence.text, flags=re.IGNORECASE)

    return list(map(swapped, sentences))
