"""The nine kinds of potentially unfair clause. Their wording is in resources/categories.toml."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache

from tosguard.core.folders import resources_folder

# The order of a network's outputs in training. An exported encoder names its own in its manifest.
CATEGORY_IDS = (
    "arbitration",
    "choice_of_law",
    "content_removal",
    "contract_by_using",
    "jurisdiction",
    "limitation_of_liability",
    "privacy_included",
    "unilateral_change",
    "unilateral_termination",
)


@dataclass(frozen=True)
class Category:
    id: str
    name: str  # the lawyer's term
    headline: str  # the same in plain words
    explanation: str  # why it matters
    advice: str  # what the reader can do
    law: tuple[str, ...]


@cache
def categories() -> dict[str, Category]:
    """Every category by id, in the order to show them: the most harmful first."""
    table = tomllib.loads((resources_folder() / "categories.toml").read_text(encoding="utf-8"))
    return {
        key: Category(id=key, **{**entry, "law": tuple(entry["law"])})
        for key, entry in table.items()
    }
