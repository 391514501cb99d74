"""What a card says about the place whose law or courts a clause chooses."""

from __future__ import annotations

from tosguard.core.countries import CHOOSES, countries, local_countries
from tosguard.core.report import Finding, Place
from tosguard.core.translation import tr

# Here the courts and the law differ from one part of the country to the next.
_SEVERAL_LEGAL_SYSTEMS = frozenset({"AU", "CA", "GB", "US"})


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
