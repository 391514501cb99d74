"""What a person reads with a clause: its heading, its lead-in, and an exception right after it."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cache

from tosguard.core.cues import lower_case, pattern
from tosguard.core.document import Clause, Document
from tosguard.core.language_packs import pack, pack_languages
from tosguard.engines.windows import ClauseText

_NUMBERING = re.compile(r"^[\W\d_]+")
_SEARCHED_LETTERS = 200  # of the next sentence; the encoder reads no further


@cache
def _exception(language: str) -> re.Pattern[str]:
    """In a document's own language and in English, which many contracts mix in."""
    known = language in pack_languages()
    codes = dict.fromkeys((language, "en")) if known else pack_languages()
    cues = filter(None, (pack(code, "context").get("exception") for code in codes))
    return pattern(rf"\b(?:{'|'.join(cues)})")


def _spaced(text: str) -> str:
    return " ".join(text.split())


def clause_texts(document: Document) -> dict[Clause, ClauseText]:
    starts, clauses = [start for start, _ in document.headings], document.clauses
    sections = [bisect_right(starts, clause.start) - 1 for clause in clauses]
    quotes = [_spaced(document.quote(clause)) for clause in clauses]
    texts = {}
    for at, (clause, section) in enumerate(zip(clauses, sections, strict=True)):
        heading = following = ""
        if section >= 0 and document.headings[section][1] <= clause.start:
            heading = _NUMBERING.sub("", document.text[slice(*document.headings[section])])
        if sections[at + 1 : at + 2] == [section]:
            opening = lower_case(quotes[at + 1][:_SEARCHED_LETTERS])
            following = quotes[at + 1] if _exception(document.language).search(opening) else ""
        texts[clause] = ClauseText(quotes[at], _spaced(heading), _spaced(clause.lead_in), following)
    return texts
