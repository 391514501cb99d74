"""The written passages of resources/privacy/, each read like a policy."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import numpy as np

from tosguard.core.document import Clause, Document
from tosguard.core.language_packs import pack_languages
from tosguard.core.resources import resource
from tosguard.engines.blending import Matrix
from tosguard.kinds.privacy.policy import Policy, read_policy


@dataclass(frozen=True)
class Written:
    question: str
    option: str | None  # None where it only seems to be about the question
    policy: Policy  # of one clause


def _read(text: str, language: str) -> Policy:
    return read_policy(Document("example", text, (Clause(0, len(text)),), language))


@cache
def _translated() -> list[list[Written]]:
    return [
        [Written(key, row.get("option"), _read(row[code], code)) for code in pack_languages()]
        for key, rows in resource("privacy/translated_examples").items()
        for row in rows
    ]


def translations() -> Matrix:
    """A vector for each translated passage and language."""
    return np.array([[each.policy.vectors[0] for each in row] for row in _translated()])


@cache
def written() -> list[tuple[Written, float]]:
    """Each with its share: the translations of a passage count as one."""
    english = [
        (Written(key, option, _read(text, "en")), 1.0)
        for key, options in resource("privacy/examples").items()
        for option, texts in options.items()
        for text in texts
    ]
    return [*english, *((each, 1 / len(row)) for row in _translated() for each in row)]
