"""What a contract is for, and the wording that fits that. See resources/sectors.toml."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from math import log, log1p
from typing import Any

from tosguard.core.casework import Case, case_categories
from tosguard.core.categories import Category
from tosguard.core.cues import lower_case, pattern
from tosguard.core.document import Document
from tosguard.core.language_packs import pack
from tosguard.core.report import Report
from tosguard.core.resources import resource
from tosguard.kinds.terms.result import TermsResult

_UNKNOWN = "other"
_TITLE, _OPENING = 200, 20_000  # characters, in which a contract says what it is for
_STEM = 5  # letters by which two words count as the same
_WORDS_WEIGHT, _LEAST_CHANCE, _SURE = 1.2, 0.05, 0.4


def _mentions(sector: str, opening: str, language: str) -> float:
    """Nought for one stray word. Words in the title, and different words, count for more."""
    found = list(pattern(pack(language, "sectors").get(sector, "(?!)")).finditer(opening))
    in_title = any(each.start() < _TITLE for each in found)
    if len(found) < 2 and not in_title:
        return 0.0
    variety = log1p(len({each[0][:_STEM] for each in found})) / 2
    head_start: float = resource("sectors")[sector].get("head_start", 0)
    return log1p(len(found)) + variety + in_title + head_start


def sector_of(document: Document, chances: Mapping[str, float]) -> str:
    """`chances` are the encoder's, which sees a clause at a time and so never the title."""
    opening = lower_case(document.text[:_OPENING])
    evidence = {
        sector: log(chance + _LEAST_CHANCE) + _WORDS_WEIGHT * mentions
        for sector, chance in chances.items()
        if (mentions := _mentions(sector, opening, document.language)) or chance >= _SURE
    }
    return max(evidence, key=lambda sector: evidence[sector], default=_UNKNOWN)


def sector_wording(report: Report) -> dict[str, Any]:
    """Neutral where a warning says that the text may be no contract at all."""
    unlike = any(each.code == "not_a_contract" for each in report.warnings)
    sector = None if unlike else TermsResult.of(report).sector
    wording: dict[str, Any] = resource("sectors")[sector or _UNKNOWN]
    return wording


def fitting_categories(case: Case) -> dict[str, Category]:
    """The case's categories, in its sector's words."""
    own = sector_wording(case.report).get("categories", {})
    return {key: replace(each, **own.get(key, {})) for key, each in case_categories(case).items()}
