"""The patterns of resources/dpa/cues.toml: each rule's usual words, and its necessary parts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tosguard.core.cues import Cue, cue, pattern
from tosguard.core.resources import resource


@cache
def _cue(rule: str, name: str = "cue") -> Cue:
    table = resource("dpa/cues")
    return cue(table.get(rule, {}).get(name, ()), table["terms"])


@cache
def _pattern(written: str) -> re.Pattern[str]:
    return pattern(written, resource("dpa/cues")["terms"])


def has_cue(rule: str, text: str) -> bool:
    return _cue(rule).shown_by(text)


def cue_matrix(texts: Sequence[str], rules: Sequence[str]) -> NDArray[np.float32]:
    found = [has_cue(rule, text) for text in texts for rule in rules]
    return np.array(found, dtype=np.float32).reshape(len(texts), len(rules))


def lacking_parts(rule: str, evidence: str) -> list[str]:
    parts = resource("dpa/cues").get(rule, {}).get("parts", {})
    return [part for part, written in parts.items() if not _pattern(written).search(evidence)]


def asks_for_particulars(rule: str) -> bool:
    return bool(resource("dpa/cues").get(rule, {}).get("listed"))


def denies(rule: str, text: str) -> bool:
    is_definition = not asks_for_particulars(rule) and _cue("definition").shown_by(text)
    return is_definition or _cue(rule, "denial").shown_by(text)


def cites_standard_clauses(text: str) -> bool:
    return bool(_pattern("<standard_clauses>").search(" ".join(text.lower().split())))


def duties_named(text: str) -> int:
    return len(set(_pattern("<processor_duty>").findall(" ".join(text.lower().split()))))


def is_between_the_parties(sentence: str) -> bool:
    """It names the agreement or a party's role, and does not speak to the reader."""
    return _cue("between_the_parties").shown_by(sentence.lower())
