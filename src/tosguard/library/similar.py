"""The same wording in the other contracts."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache

from tosguard.core.casework import (
    CHANGED,
    CONFIRMED,
    DISMISSED,
    Case,
    Review,
    added_review,
    reviewed_findings,
)
from tosguard.core.errors import UsageError
from tosguard.core.plain import MALFORMED, from_json
from tosguard.library import rows
from tosguard.library.cases import load_case
from tosguard.library.database import reading, storable
from tosguard.library.listing import NEWER, quoted

MOST_LOOKED_UP = 4  # sentences of one card
_LEAST_LIKENESS = 0.6
_PHRASE_WORDS, _MOST_PHRASES, _MOST_WORDS = 3, 24, 400
_MOST_DOCUMENTS = 200  # the index chooses these, and only they are compared word by word
_MOST_DECISIONS = 300  # likewise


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
    verdicts: tuple[str, ...] = ()  # a person's, on any finding there
    superseded_by: int | None = None
    lead_in: str = ""  # for a list item, the words that introduce the list


@dataclass(frozen=True)
class EarlierDecision:
    case_id: int
    title: str
    company: str
    review: Review
    likeness: float


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", storable(text).lower())[:_MOST_WORDS]


def _phrases(quote: str) -> str:
    words = _words(quote)
    starts = range(max(len(words) - _PHRASE_WORDS + 1, 1))
    spread = starts[:: -(-len(starts) // _MOST_PHRASES)]
    return " OR ".join(quoted(" ".join(words[i : i + _PHRASE_WORDS])) for i in spread)


def _likeness_to(quote: str) -> Callable[[str], float]:
    """It gives 0 for a wording that is not alike enough."""
    matcher = SequenceMatcher(b=_words(quote), autojunk=False)
    measures = (matcher.real_quick_ratio, matcher.quick_ratio, matcher.ratio)

    @cache
    def likeness(other: str) -> float:
        matcher.set_seq1(_words(other))
        alike = all(measure() >= _LEAST_LIKENESS for measure in measures)
        return round(matcher.ratio(), 3) if alike else 0

    return likeness


def _alike(case: Case, likeness_of: Callable[[str], float]) -> Iterator[SimilarClause]:
    assert case.id
    findings = reviewed_findings(case)
    for clause in case.report.clauses:
        start, end = clause.start, clause.end
        if likeness := likeness_of(quote := case.report.text[start:end]):
            on_it = [each for each in findings if each.start < end and start < each.end]
            standing = tuple(sorted({each.category for each in on_it if each.stands}))
            verdicts = tuple(sorted({each.verdict for each in on_it if each.verdict}))
            place = (case.id, case.title, case.company, start, end, clause.page)
            judged = standing, verdicts, case.superseded_by
            yield SimilarClause(*place, quote, likeness, *judged, clause.lead_in)


def similar_clauses(
    quote: str, *, except_in: int | None = None, limit: int = 100
) -> list[SimilarClause]:
    """The most alike first. `except_in` is the id of the case that the quote is from."""
    found: list[SimilarClause] = []
    likeness_of, given = _likeness_to(quote), [_phrases(quote), except_in or 0, _MOST_DOCUMENTS]
    with reading() as db:
        query = "SELECT rowid FROM search WHERE text MATCH ? AND rowid != ? ORDER BY rank LIMIT ?"
        for (case_id,) in db.execute(query, given).fetchall():
            with rows.passing_over_damage(lambda error: None):
                found += _alike(rows.read_record(db, case_id).case, likeness_of)
    return sorted(found, key=lambda c: (-c.likeness, c.company, c.case_id, c.start))[:limit]


def earlier_decisions(
    quote: str, categories: Collection[str], *, except_in: int | None = None
) -> list[EarlierDecision]:
    """In these categories, on alike clauses of other documents. The most alike first.

    A superseded version's counts too, until its company has a later one on such a clause."""
    query = f"""SELECT case_id, title, company, review, {NEWER} IS NOT NULL
        FROM (SELECT rowid FROM decided(?) ORDER BY rank LIMIT ?) AS best
        CROSS JOIN decisions ON decisions.id = best.rowid CROSS JOIN cases ON cases.id = case_id
        ORDER BY 5, case_id DESC"""
    found, likeness_of = [], _likeness_to(quote)
    latest: dict[str, int] = {}  # by company, the document whose decisions hold
    with reading() as db:
        for row in db.execute(query, [_phrases(quote), _MOST_DECISIONS]):
            case_id, title, company, stored, superseded = row
            with suppress(*MALFORMED, UsageError):
                review = from_json(Review, stored)
                fits = review.category in categories or review.new_category in categories
                if fits and (likeness := likeness_of(review.quote)):
                    outdated = latest.setdefault(company, case_id) != case_id and superseded
                    if case_id != except_in and not outdated:
                        found.append(EarlierDecision(case_id, title, company, review, likeness))
    return sorted(found, key=lambda each: (-each.likeness, -each.case_id))


def _alike_reviews(case: Case, clause: SimilarClause, model: Review) -> Iterator[Review]:
    """A dismissal needs a finding to dismiss; a confirmation adds one. No note is copied."""
    category = model.new_category or model.category
    there = [
        each
        for each in reviewed_findings(case)
        if each.start < clause.end
        and clause.start < each.end
        and {each.category, (each.review or each).category} & {model.category, category}
    ]
    for each in there:
        if model.verdict == DISMISSED:
            yield each.reviewed(DISMISSED)
        elif each.category != category:
            yield replace(each.reviewed(CHANGED, category), own=model.own)
        elif not each.confirmed:
            yield each.reviewed(CONFIRMED)
    still_there = case.report.text[clause.start : clause.end] == clause.quote
    if still_there and not there and model.verdict != DISMISSED:
        yield replace(added_review(case.report, clause.start, clause.end, category), own=model.own)


Alike = tuple[SimilarClause, tuple[Review, ...]]  # with the verdicts that it would get


def alike_to(reviews: Sequence[Review], except_in: int | None) -> list[Alike]:
    """The clauses of current documents that are worded like one that these decide."""
    found: dict[tuple[int, int], Alike] = {}
    for quote in dict.fromkeys(review.quote for review in reviews):
        on_it = tuple(review for review in reviews if review.quote == quote)
        upheld = any(review.verdict != DISMISSED for review in on_it)
        dismissed = {review.category for review in on_it}
        for clause in similar_clauses(quote, except_in=except_in):
            if not clause.superseded_by and (upheld or dismissed & {*clause.categories}):
                found.setdefault((clause.case_id, clause.start), (clause, on_it))
    return sorted(found.values(), key=lambda each: -each[0].likeness)


def decided_alike(chosen: Sequence[Alike]) -> list[tuple[Case, list[Review]]]:
    """For `Reviewer.put_elsewhere`."""
    found = []
    for case in map(load_case, dict.fromkeys(clause.case_id for clause, _ in chosen)):
        pairs = ((c, model) for c, models in chosen if c.case_id == case.id for model in models)
        reviews = {each.key: each for pair in pairs for each in _alike_reviews(case, *pair)}
        found.append((case, list(reviews.values())))
    return found
