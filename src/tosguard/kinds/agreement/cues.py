"""The patterns of resources/dpa/cues.toml: each rule's usual words, and its necessary parts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tosguard.kinds.terms.llm.prompts import resource


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    terms = resource("dpa", "cues")["terms"]
    return re.compile(re.sub(r"<(\w+)>", lambda match: f"(?:{terms[match[1]]})", pattern))


@cache
def _cue(rule: str) -> list[re.Pattern[str]]:
    return [_compiled(each) for each in resource("dpa", "cues").get(rule, {}).get("cue", ())]


def has_cue(rule: str, text: str) -> bool:
    return bool(_cue(rule)) and all(pattern.search(text) for pattern in _cue(rule))


def cue_matrix(texts: Sequence[str], rules: Sequence[str]) -> NDArray[np.float32]:
    found = [has_cue(rule, text) for text in texts for rule in rules]
    return np.array(found, dtype=np.float32).reshape(len(texts), len(rules))


def lacking_parts(rule: str, evidence: str) -> list[str]:
    parts = resource("dpa", "cues").get(rule, {}).get("parts", {})
    return [part for part, pattern in parts.items() if not _compiled(pattern).search(evidence)]


def denies(rule: str, text: str) -> bool:
    denial = resource("dpa", "cues").get(rule, {}).get("denial")
    return bool(denial and _compiled(denial).search(text))


def cites_standard_clauses(text: str) -> bool:
    return bool(_compiled("<standard_clauses>").search(" ".join(text.lower().split())))
