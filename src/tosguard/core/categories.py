"""The kinds of potentially unfair clause: one for each file in resources/categories."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

from tosguard.core.resources import resource, resources_in

# The categories that the CLAUDETTE experts labelled, and so the ones that the papers' scores cover.
EXPERTS_NINE = (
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


@dataclass(frozen=True)
class PossibleReason:
    """One specific thing that can be wrong with a clause of a category."""

    text: str
    ground: str = ""  # the same in a letter; none for a last resort, which the objection says
    grave: bool = False  # always among the reasons shown, where it holds
    last_resort: bool = False  # shown only where no other holds


@cache
def category_files() -> dict[str, dict[str, Any]]:
    """Each category's whole file by id, in the order to show them: the most harmful first."""
    return dict(sorted(resources_in("categories").items(), key=lambda item: item[1]["order"]))


def _law(category: str) -> tuple[str, ...]:
    """The EU law for a clause of which only the category is known."""
    table = resource("law/eu")
    return tuple(
        citation
        for citation, entry in table["provisions"].items()
        if {"always", "otherwise"} & {*entry["covers"].get(category, "").split()}
        and entry["list"] != "exception"
    ) or (table["general"],)


@cache
def categories() -> dict[str, Category]:
    return {
        key: Category(key, f["name"], f["headline"], f["explanation"], f["advice"], _law(key))
        for key, f in category_files().items()
    }


@cache
def category_reasons() -> dict[str, dict[str, PossibleReason]]:
    """By category, then by the reason's id."""
    return {
        key: {name: PossibleReason(**entry) for name, entry in file["reasons"].items()}
        for key, file in category_files().items()
    }
