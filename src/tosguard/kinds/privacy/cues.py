"""The wordings in resources/privacy/cues.toml and objections.toml, found in a policy."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tosguard.core.cues import Cue, cue
from tosguard.core.resources import resource

_NEXT_STATEMENT = re.compile(
    r";|\b(?:even (?:if|though|when)|whether or not)\b|(?:,|\b(?:and|but|so|yet))\s(?=(?:we|you)\b)"
)


class NamedCue(NamedTuple):
    question: str
    name: str
    cue: Cue


@cache
def cues(file: str = "cues") -> tuple[NamedCue, ...]:
    return tuple(
        NamedCue(question, name, cue(patterns))
        for question, named in resource(f"privacy/{file}").items()
        for name, patterns in named.items()
    )


def cues_shown(texts: Sequence[str]) -> NDArray[np.bool_]:
    """A row for each text, and a column for each cue."""
    shown = [[each.cue.shown_by(text) for each in cues()] for text in map(str.lower, texts)]
    return np.array(shown, dtype=bool).reshape(len(texts), len(cues()))


def _statements(text: str) -> list[str]:
    return _NEXT_STATEMENT.split(" ".join(text.lower().split()))


def objects_to(question: str, texts: Iterable[str]) -> bool:
    """Whether one of the texts speaks against a favourable answer to the question."""
    own = [each.cue for each in cues("objections") if each.question == question]
    statements = (each for text in texts for each in _statements(text))
    return any(each.shown_by(statement) for statement in statements for each in own)
