"""The same wording in the other contracts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from tosguard.core.casework import Case, reviewed_findings
from tosguard.library import rows
from tosguard.library.database import reading, storable
from tosguard.library.listing import quoted

_LEAST_LIKENESS = 0.6
_PHRASE_WORDS, _MOST_PHRASES, _MOST_WORDS = 3, 24, 400
_MOST_DOCUMENTS = 200  # the index chooses these, and only they are compared word by word


@dataclass(frozen=True)
class SimilarClause:
    case_id: int
    title: str
    company: str
    start: int
    end: int
    page: int | None
    quote: str
    likeness: float  # 1 for the same words in the same order
    categories: tuple[str, ...]  # of the findings that stand on it


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _alike(case: Case, words: list[str]) -> Iterator[SimilarClause]:
    assert case.id
    matcher = SequenceMatcher(b=words, autojunk=False)
    measures = (matcher.real_quick_ratio, matcher.quick_ratio, matcher.ratio)
    standing = [each for each in reviewed_findings(case) if each.stands]
    for clause in case.report.clauses:
        start, end = clause.start, clause.end
        quote = case.report.text[start:end]
        matcher.set_seq1(_words(quote)[:_MOST_WORDS])
        if all(measure() >= _LEAST_LIKENESS for measure in measures):
            on_it = {each.category for each in standing if each.start < end and start < each.end}
            place = (case.id, case.title, case.company, start, end, clause.page)
            yield SimilarClause(*place, quote, round(matcher.ratio(), 3), tuple(sorted(on_it)))


def similar_clauses(
    quote: str, *, except_in: int | None = None, limit: int = 100
) -> list[SimilarClause]:
    """The most alike first. `except_in` is the id of the case that the quote is from."""
    words = _words(storable(quote))[:_MOST_WORDS]
    starts = range(max(len(words) - _PHRASE_WORDS + 1, 1))
    spread = starts[:: -(-len(starts) // _MOST_PHRASES)]
    phrases = " OR ".join(quoted(" ".join(words[i : i + _PHRASE_WORDS])) for i in spread)
    found: list[SimilarClause] = []
    with reading() as db:
        query = "SELECT rowid FROM search WHERE text MATCH ? AND rowid != ? ORDER BY rank LIMIT ?"
        for (case_id,) in db.execute(query, [phrases, except_in or 0, _MOST_DOCUMENTS]).fetchall():
            with rows.passing_over_damage(lambda error: None):
                found += _alike(rows.read_record(db, case_id).case, words)
    return sorted(found, key=lambda c: (-c.likeness, c.company, c.case_id, c.start))[:limit]
