"""Reasons why "nothing found" would be false comfort for this text."""

from __future__ import annotations

from tosguard.core.document import Caution, Document
from tosguard.core.options import Options

_FEWEST_WORDS = 40


def suitability_warnings(
    document: Document, model_languages: list[str], options: Options
) -> tuple[Caution, ...]:
    if 0 < len(document.text.split()) < _FEWEST_WORDS:
        return (Caution("too_short", "This text is too short to be a contract; paste all of it."),)
    return ()
