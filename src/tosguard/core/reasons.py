"""The words that allow each reason. The cues are in resources/reasons.toml."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from tosguard.core.categories import category_reasons
from tosguard.core.cues import cue_pattern, lower_case
from tosguard.core.folders import resources_folder

LANGUAGES = ("en", "de", "it", "pl")
_CONCESSION_REACH = 45  # characters


@dataclass(frozen=True)
class ReasonRule:
    category: str
    id: str  # unique within the category
    text: str
    rationales: frozenset[int]  # the experts' ids that it stands for
    cues: dict[str, str]  # by language
    unless: dict[str, str]
    grave: bool
    last_resort: bool

    @property
    def key(self) -> str:
        return f"{self.category}.{self.id}"

    def cues_in(self, lowered: str, language: str) -> list[tuple[int, int]]:
        """The words that allow this reason, if the clause has them and doesn't take them back."""
        spans = [m.span() for m in cue_pattern(self.cues.get(language, "")).finditer(lowered)]
        return [] if spans and cue_pattern(self.unless.get(language, "")).search(lowered) else spans


def _rule(
    category: str, name: str, entry: dict[str, Any], shared: dict[str, dict[str, str]]
) -> ReasonRule:
    tables = [entry, shared[entry["like"]]] if "like" in entry else [entry]
    reason = category_reasons()[category][name]
    return ReasonRule(
        category=category,
        id=name,
        text=reason.text,
        rationales=frozenset(entry.get("rationales", ())),
        cues={code: "|".join(t[code] for t in tables if code in t) for code in LANGUAGES},
        unless=shared[entry["unless"]] if "unless" in entry else {},
        grave=reason.grave,
        last_resort=reason.last_resort,
    )


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads((resources_folder() / "reasons.toml").read_text(encoding="utf-8"))


def companys_part(text: str, language: str) -> str:
    """The clause in lower case, with what it lets the reader do blanked out."""
    readers_right = cue_pattern(_tables()["shared"]["readers_right"].get(language, ""))
    return readers_right.sub(lambda match: "." * len(match[0]), lower_case(text))


def insists_on(lowered: str, start: int, language: str) -> bool:
    """Whether words such as "even if" lead up to this offset."""
    concession = cue_pattern(_tables()["shared"]["concession"].get(language, ""))
    return bool(concession.search(lowered, max(start - _CONCESSION_REACH, 0), start))


@cache
def reason_rules() -> dict[str, tuple[ReasonRule, ...]]:
    """By category."""
    shared = _tables()["shared"]
    return {
        category: tuple(_rule(category, name, entry, shared) for name, entry in entries.items())
        for category, entries in _tables().items()
        if category != "shared"
    }
