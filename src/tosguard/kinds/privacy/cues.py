"""The cues of resources/privacy/cues.toml: notions that say something when they come together."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tosguard.core.resources import resource
from tosguard.kinds.privacy.notions import DENIED, notions, notions_in

HINTS, AGAINST = "hints", "against"


class Cue(NamedTuple):
    question: str
    says: str  # an option's id, `HINTS` or `AGAINST`
    written: str


@cache
def cues() -> tuple[Cue, ...]:
    return tuple(
        Cue(question, says, written)
        for question, table in resource("privacy/cues").items()
        for says, listed in table.items()
        for written in listed
    )


def cues_shown(said: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """From a column for each notion to a column for each cue."""
    shown = np.ones((len(said), len(cues())), dtype=bool)
    for column, cue in enumerate(cues()):
        for part in cue.written.split():
            names = part.lstrip("!-").split("|")
            names += [DENIED + name for name in names if part[0] == "-"]
            has = said[:, [notions()[name] for name in names]].any(axis=1)
            shown[:, column] &= ~has if part[0] in "!-" else has
    return shown


def saying(shown: NDArray[np.bool_], question: str, says: str) -> NDArray[np.bool_]:
    """The rows of `cues_shown` that state an option, or that speak against the question."""
    own = [cue.question == question and cue.says == says for cue in cues()]
    return np.asarray(shown[:, own].any(axis=1))


def objections(texts: Sequence[str], language: str) -> set[str]:
    """The questions on which one of the texts speaks against a favourable answer."""
    shown = np.asarray(cues_shown(notions_in(texts, [language] * len(texts))).any(axis=0))
    return {c.question for c, has in zip(cues(), shown, strict=True) if has and c.says == AGAINST}
