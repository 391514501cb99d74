"""The tables in resources/law/: which provisions fit a clause, given the facts about it."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from typing import Any

from tosguard.core.resources import resource, resources_in

BLACK, GREY, RULE, EXCEPTION = "black", "grey", "rule", "exception"
PERHAPS_BLACK = "perhaps_black"  # an item of a black list whose conditions only a court can weigh
EU = "eu"


@dataclass(frozen=True)
class Provision:
    citation: str
    standing: str  # one of the five above
    national: bool
    note: str = ""


def _holds(written: str, facts: Set[str]) -> bool:
    return any(set(each.split("+")) <= facts for each in written.split())


def _standing(entry: dict[str, Any], facts: Set[str]) -> str:
    doubtful = entry["list"] == BLACK and not _holds(entry.get("certain", "always"), facts)
    return PERHAPS_BLACK if doubtful else str(entry["list"])


def _fitting(code: str, category: str, facts: Set[str]) -> list[Provision]:
    return [
        Provision(citation, _standing(entry, facts), code != EU, entry.get("note", ""))
        for citation, entry in resource(f"law/{code}")["provisions"].items()
        if _holds(entry["covers"].get(category, ""), facts)
        and _holds(entry.get("only", "always"), facts)
        and not _holds(entry.get("unless", ""), facts)
    ]


def _from_table(code: str, category: str, facts: Set[str]) -> list[Provision]:
    for last_resort in (set(), {"otherwise"}):
        found = _fitting(code, category, facts | {"always"} | last_resort)
        if any(each.standing != EXCEPTION for each in found):
            return found
    return [Provision(resource(f"law/{code}")["general"], RULE, code != EU), *found]


def _tables_for(country: str | None) -> list[str]:
    code = (country or EU).lower()
    if code == EU or code not in resources_in("law"):
        return [EU]
    return [code] if resource(f"law/{code}").get("replaces_eu") else [EU, code]


def eu_law_applies(country: str | None) -> bool:
    return EU in _tables_for(country)


def provisions_for(category: str, facts: Set[str], country: str | None) -> list[Provision]:
    """The EU's first, then the country's."""
    return [each for code in _tables_for(country) for each in _from_table(code, category, facts)]


def version_of(citation: str) -> tuple[str, date] | None:
    """The act, and the date of the text that was read."""
    versions = (
        each for table in resources_in("law").values() for each in table["versions"].items()
    )
    return next(((act, day) for act, day in versions if citation.startswith(act)), None)


def cooling_off(sector: str | None, country: str | None) -> tuple[str, str] | None:
    """Advice on changing one's mind, and its citation. None where EU law does not apply."""
    if not eu_law_applies(country):
        return None
    entries = resource("law/eu")["cooling_off"]
    entry = next(e for e in entries if "sectors" not in e or sector in e["sectors"].split())
    return entry["advice"], entry["law"]
