"""What a new version means for the reviews of the one before."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tosguard.core.anchoring import carried_over, letters_of
from tosguard.core.casework import (
    NOTED,
    TICK,
    UPHOLDING,
    Case,
    Review,
    Reworded,
    all_reviews,
    with_reviews,
)
from tosguard.core.comparison import (
    BETTER,
    FATES,
    GONE,
    SOFTENED,
    STILL_THERE,
    UNCLEAR,
    Change,
    Comparison,
    FollowUp,
    Passage,
)
from tosguard.core.document import Clause
from tosguard.core.message import Message
from tosguard.core.report import Report, document_of
from tosguard.kinds.registry import points_of
from tosguard.versions import doubts
from tosguard.versions.effects import STANDS_ELSEWHERE

_UNCHANGED = Message("Its wording has not changed.")
_REWORDED = Message("It was reworded, but not clearly for the better.")
_REPLACED = Message("These words are gone, but a new clause of the same category was flagged.")
_NOT_IN_FULL = Message("It looks better, but the versions could not be checked in full.")
_NEW_IN_PLACE = Message("These words are gone, but new ones stand in their place.")
_NEAR = 3  # characters


def _clauses(report: Report, span: Review | Passage) -> list[Clause]:
    return [each for each in report.clauses if each.start < span.end and span.start < each.end]


def _passage(report: Report, span: Review) -> Passage:
    first = next(iter(_clauses(report, span)), Clause(span.start, span.end))
    return Passage(span.start, span.end, first.page, span.quote, first.lead_in)


def _traced(
    comparison: Comparison, reviews: Sequence[Review]
) -> Iterator[tuple[Review, Passage | None, Change | None, bool]]:
    """Each review, where its passage is now, the change to it, and whether it says the same."""
    old, new = comparison.old, comparison.new
    placed = [each for each in reviews if each.stands_in(old.text)]
    moved = carried_over(placed, document_of(old), document_of(new))
    for review, there in zip(placed, moved, strict=True):
        touching = (
            each
            for each in comparison.changes
            if each.old and each.old.start < review.end and review.start < each.old.end
        )
        # The comparison has the worse changes first, and one that left words says more.
        change = min(touching, key=lambda each: not each.new, default=None)
        now = _passage(new, there) if there.stands_in(new.text) else None
        if change:
            yield review, change.new or now, change, False
        else:
            before = _passage(old, review).lead_in
            yield review, now, None, bool(now and letters_of(now.lead_in) == letters_of(before))


def _fate(
    comparison: Comparison, category: str, now: Passage | None, change: Change | None
) -> tuple[Passage | None, str, str]:
    old, new = comparison.old, comparison.new
    if not change:
        return now, STILL_THERE, _UNCHANGED
    if now and change.new and change.effect == BETTER:
        return now, SOFTENED, change.reason
    if now:
        return now, STILL_THERE, (change.reason or _REWORDED) if change.new else ""
    if STANDS_ELSEWHERE in change.reason:
        return None, STILL_THERE, STANDS_ELSEWHERE
    fresh = [each for each in comparison.changes if each.new and not each.old]
    if heir := next((each for each in fresh if category in each.categories), None):
        return heir.new, UNCLEAR, _REPLACED
    if doubts.partly_unknown(old, new) or doubts.only_seems_gone(change, old, new):
        return None, UNCLEAR, _NOT_IN_FULL
    place = change.edits[0].new_start
    if heir := next((e for e in fresh if abs(e.edits[0].new_start - place) <= _NEAR), None):
        return heir.new, UNCLEAR, _NEW_IN_PLACE
    return None, GONE, ""


def with_follow_ups(comparison: Comparison, reviews: Sequence[Review]) -> Comparison:
    """`reviews` are of its old version. A passage has one follow-up, the least reassuring."""
    upheld = [each for each in reviews if each.of_finding and each.verdict in UPHOLDING]
    found: dict[tuple[int, int], list[FollowUp]] = {}
    for review, now, change, _ in _traced(comparison, upheld):
        category = review.new_category or review.category
        new, fate, reason = _fate(comparison, category, now, change)
        follow_up = FollowUp(_passage(comparison.old, review), new, (category,), fate, reason)
        found.setdefault((review.start, review.end), []).append(follow_up)

    def order(each: FollowUp) -> tuple[int, int]:
        return list(FATES).index(each.fate), each.old.start

    joined = (
        replace(min(alike, key=order), categories=tuple(sorted({e.categories[0] for e in alike})))
        for alike in found.values()
    )
    return replace(comparison, follow_ups=tuple(sorted(joined, key=order)))


def _to_review_again(review: Review, now: Passage, new: Report) -> Review | None:
    """On the sentence that the model has flagged there, if any; else only what was upheld, or has
    a note. Its time follows from the old one's, so that two colleagues make the same."""
    overlapping = (f for f in new.findings if f.start < now.end and now.start < f.end)
    finding = next((each for each in overlapping if each.category == review.category), None)
    was = Reworded(review.quote, review.verdict)
    if review.verdict == NOTED and review.reworded:  # it has waited since an even older version
        was = replace(was, verdict=review.reworded.verdict)
    if not review.of_finding or not (finding or was.verdict in UPHOLDING or review.note):
        return None
    span = finding or now
    return Review(
        span.start,
        span.end,
        span.quote,
        finding.category if finding else review.new_category or review.category,
        NOTED,
        note=review.note,
        made=review.made + TICK,
        history=review.revisions,
        own=review.own,
        reworded=was,
    )


def _grounds(case: Case) -> dict[tuple[str, str], list[str]]:
    """What each key fact, answer and requirement rests on."""
    return {
        (each.category, each.quote): [letters_of(quote.quote) for quote in point.marked]
        for point in points_of(case)
        if (each := point.reviewable) and not each.end
    }


def with_reviews_of(older: Case, newer: Case, comparison: Comparison) -> Case:
    """Those of unchanged passages hold. What was already reviewed in the newer one stays."""
    carried: list[Review | None] = []
    for review, now, _, same in _traced(comparison, older.reviews):
        if now and same:
            carried.append(replace(review, start=now.start, end=now.end, quote=now.quote))
        elif now:
            carried.append(_to_review_again(review, now, newer.report))
    if items := [each for each in older.reviews if not each.end]:
        before, after = _grounds(older), _grounds(newer)
        keys = ((each, (each.category, each.quote)) for each in items)
        carried += [each for each, key in keys if key in after and after[key] == before.get(key)]
    known = all_reviews(newer)
    return with_reviews(newer, (each for each in carried if each and each.key not in known))
