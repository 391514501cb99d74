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
_TITLE, _OPENING = 200, 8000  # characters, in which a contract says what it is for
_WORDS_WEIGHT, _LEAST_CHANCE = 1.2, 0.02


def sector_of(document: Document, chances: Mapping[str, float]) -> str:
    """`chances` are the encoder's, which sees a clause at a time and so never the title."""
    opening, words = lower_case(document.text[:_OPENING]), pack(document.language, "sectors")

    def evidence(sector: str) -> float:
        found = pattern(words.get(sector, "(?!)")).finditer(opening)
        starts = [each.start() for each in found]
        mentions = log1p(len(starts)) + any(start < _TITLE for start in starts)
        return log(chances[sector] + _LEAST_CHANCE) + _WORDS_WEIGHT * mentions

    return max(chances, key=evidence, default=_UNKNOWN)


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
