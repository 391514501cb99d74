"""The topics of "Also worth knowing". Their wording is in resources/notices.toml."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from tosguard.core.resources import resource


@dataclass(frozen=True)
class Topic:
    id: str
    name: str
    headline: str  # the same in plain words
    explanation: str  # why it matters
    advice: str  # what the reader can do
    law: tuple[str, ...]  # may be empty
    law_as: str = ""  # a category and a reason whose law it shares, as in "exit_cost.fee"


@cache
def topics() -> dict[str, Topic]:
    """By id, in the order to show them."""
    return {
        key: Topic(id=key, **{**own, "law": tuple(own.get("law", ()))})
        for key, own in resource("notices").items()
    }
