"""The user's country, and what a card says about the place that a clause chooses."""

from __future__ import annotations

import unicodedata
from functools import cache

from tosguard.core.language_packs import pack, pack_languages
from tosguard.core.report import Finding, Place
from tosguard.core.settings import setting
from tosguard.core.translation import language, tr

# The categories whose clauses choose a place, and what they choose there.
CHOOSES = {"jurisdiction": "courts", "choice_of_law": "law"}
# Here the courts and the law differ from one part of the country to the next.
_SEVERAL_LEGAL_SYSTEMS = frozenset({"AU", "CA", "GB", "US"})
_EU = "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK"
EU_MEMBERS = frozenset(_EU.split())
EEA_MEMBERS = EU_MEMBERS | {"IS", "LI", "NO"}


@cache
def country_names() -> dict[str, list[str]]:
    """Each country's names by its code, the English one first."""
    packs = [pack(language, "countries") for language in pack_languages()]
    return {code: [names[code] for names in packs if code in names] for code in packs[0]}


@cache
def countries(written_in: str = "en") -> dict[str, str]:
    """Every country's name by its ISO 3166-1 code, in the order of the names."""
    names = pack("en", "countries") | pack(written_in, "countries")
    return dict(sorted(names.items(), key=lambda e: unicodedata.normalize("NFD", e[1].lower())))


def country_code(word: str) -> str | None:
    """From a code, or from a name in any language that has a pack."""
    if word.upper() in country_names():
        return word.upper()
    codes = {name.casefold(): code for code, names in country_names().items() for name in names}
    return (codes | {"uk": "GB"}).get(word.casefold())


def local_countries() -> dict[str, str]:
    return countries(language().code)


def home_country() -> str | None:
    code = (setting("country") or "").upper()
    return code if code in countries() else None


def _listed(places: tuple[Place, ...]) -> str:
    regions: dict[str, list[str]] = {}
    for place in places:
        regions.setdefault(place.country, []).extend([place.region] if place.region else [])
    names = {code: local_countries().get(code, code) for code in regions}
    return "; ".join(
        f"{', '.join(parts)} ({names[code]})" if parts else names[code]
        for code, parts in regions.items()
    )


def _whether_home(finding: Finding, home: str | None) -> str:
    if home is None or home not in countries():
        return tr("Set your country to see whether that is abroad.")
    at_home = [place.country == home for place in finding.places]
    if not any(at_home):
        return tr("That is outside your country ({country}).", country=local_countries()[home])
    if not all(at_home):
        return tr(
            "Not all of that is in your country ({country}); see which applies to you.",
            country=local_countries()[home],
        )
    if home in _SEVERAL_LEGAL_SYSTEMS:
        return tr(
            "That is in your country, but may be another part of it, with other courts and laws."
        )
    if finding.category == "jurisdiction":
        return tr("That is in your country, but the court may still be far from you.")
    return tr("That is your country.")


def place_line(finding: Finding, home: str | None) -> str:
    """Empty for a category that chooses no place."""
    if finding.category not in CHOOSES:
        return ""
    courts = finding.category == "jurisdiction"
    if not finding.places:
        if courts:
            return tr(
                "No place was recognised here; read the clause to see whose courts it chooses."
            )
        return tr("No place was recognised here; read the clause to see whose law it chooses.")
    places = _listed(finding.places)
    chosen = (
        tr("Courts chosen: {places}.", places=places)
        if courts
        else tr("Law chosen: {places}.", places=places)
    )
    return f"{chosen} {_whether_home(finding, home)}"
