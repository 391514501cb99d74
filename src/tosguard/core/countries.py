"""Countries by code and name, and the user's own."""

from __future__ import annotations

import unicodedata
from functools import cache

from tosguard.core.language_packs import pack, pack_languages
from tosguard.core.settings import setting
from tosguard.core.translation import language

# The categories whose clauses choose a place, and what they choose there.
CHOOSES = {"jurisdiction": "courts", "choice_of_law": "law"}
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
