"""The wordings in resources/privacy/cues.toml and objections.toml, found in a policy."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tosguard.kinds.terms.llm.prompts import resource

_NEXT_STATEMENT = re.compile(
    r";|\b(?:even (?:if|though|when)|whether or not)\b|(?:,|\b(?:and|but|so|yet))\s(?=(?:we|you)\b)"
)


@dataclass(frozen=True)
class Cue:
    question: str
    name: str
    patterns: tuple[tuple[re.Pattern[str], bool], ...]  # each, and whether it must match

    def shown_by(self, text: str) -> bool:
        return all(bool(pattern.search(text)) == wanted for pattern, wanted in self.patterns)


@cache
def cues(file: str = "cues") -> tuple[Cue, ...]:
    return tuple(
        Cue(question, name, tuple((re.compile(p.removeprefix("!")), p[0] != "!") for p in patterns))
        for question, named in resource("privacy", file).items()
        for name, patterns in named.items()
    )


def cues_shown(texts: Sequence[str]) -> NDArray[np.bool_]:
    """A row for each text, and a column for each cue."""
    shown = [[cue.shown_by(text) for cue in cues()] for text in map(str.lower, texts)]
    return np.array(shown, dtype=bool).reshape(len(texts), len(cues()))


def _statements(text: str) -> list[str]:
    return _NEXT_STATEMENT.split(" ".join(text.lower().split()))


def objects_to(question: str, texts: Iterable[str]) -> bool:
    """Whether one of the texts speaks against a favourable answer to the question."""
    own = [cue for cue in cues("objections") if cue.question == question]
    statements = (each for text in texts for each in _statements(text))
    return any(cue.shown_by(statement) for statement in statements for cue in own)
