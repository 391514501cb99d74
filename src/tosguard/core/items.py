"""Reviews of what is no finding: notices, key facts, answers and requirements.

To confirm one is to take it up in the letter. Where the model was content, to dismiss it is.
"""

from __future__ import annotations

from dataclasses import replace

from tosguard.core.anchoring import letters_of
from tosguard.core.casework import DISMISSED, Case, ReviewedFinding, decision_in_words
from tosguard.core.point import GOOD, NEUTRAL, UNSURE, Demand, Point, PointList
from tosguard.core.translation import tr


def _subject(point: Point, listed: PointList) -> ReviewedFinding:
    """A clause is known by its place. A question is by its result, since another result is not
    the one that was judged."""
    category = f"{listed.id}:{point.item}"
    if listed.of_clauses:
        quote = point.quotes[0]
        place = quote.start, quote.end, quote.page, quote.quote
        return ReviewedFinding(category, *place, quote.lead_in, None, None)
    stated = letters_of(point.quotes[0].quote) if listed.in_digest and point.quotes else ""
    result = f"{point.cells.get('result', '')} {stated or point.item}"
    return ReviewedFinding(category, 0, 0, None, result, "", None, None)


def _demand(point: Point, each: ReviewedFinding) -> Demand | None:
    if not each.verdict:
        return point.demand
    if each.confirmed == (point.tone == GOOD):
        return None
    if point.marked and not point.request:
        reading = f"{point.title} {point.brief}. " if point.brief and each.confirmed else ""
        why = tr("[[Say why you object to this wording.]]")
        return point.demand or Demand(point.name, reading + why)
    request = point.request or tr("[[Say what they should add.]]")
    return point.demand or Demand(point.title, request)


def _reviewed(point: Point, each: ReviewedFinding) -> Point:
    if not each.review:
        return replace(point, reviewable=each)
    demand = _demand(point, each)
    in_letter = tr("It goes into the letter.") if demand and each.verdict else ""
    if each.verdict == DISMISSED:
        tone = UNSURE if point.tone == GOOD else NEUTRAL
        standing = " · ".join(filter(None, (tr("Dismissed"), point.standing)))
        point = replace(point, tone=tone, standing=standing)
    decision = f"{decision_in_words(each)} {in_letter}".strip()
    return replace(point, reviewable=each, decision=decision, note=each.review.note, demand=demand)


def with_item_reviews(listed: PointList, case: Case) -> PointList:
    reviews = {review.key: review for review in case.reviews}
    judged, points = {review.category: review for review in case.reviews}, []
    for point in listed.points:
        each = _subject(point, listed)
        review = reviews.get((each.start, each.quote, each.category))
        if not (review or each.end) and each.category in judged:
            stale = tr("It was reviewed when its result was another, so review it again.")
            note = judged[each.category].note
            point = replace(point, caution=f"{point.caution} {stale}".strip(), note=note)
        points.append(_reviewed(point, replace(each, review=review)))
    return replace(listed, points=tuple(points))
