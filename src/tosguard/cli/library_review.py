"""`tosguard library review` and `history`: from a script, what the window does on a card."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from dataclasses import asdict

from tosguard.cli.terminal import say, show, show_json
from tosguard.core.anchoring import letters_of, spans_of
from tosguard.core.casework import (
    CHANGED,
    CONFIRMED,
    DISMISSED,
    NOTED,
    OTHER,
    WITHDRAWN,
    Case,
    Review,
    ReviewedFinding,
    added_review,
    all_reviews,
    case_categories,
    signed,
)
from tosguard.core.categories import categories
from tosguard.core.custom_categories import list_categories
from tosguard.core.errors import UsageError
from tosguard.core.point import Point
from tosguard.kinds.registry import points_of
from tosguard.library.cases import load_case
from tosguard.library.reviewing import Reviewer

_VERDICTS = {"confirm": CONFIRMED, "dismiss": DISMISSED}
_NOTE, _WITHDRAW = "note", "withdraw"
Spans = Sequence[tuple[int, int]]


def add_review_options(add: Callable[..., object]) -> None:
    add("--quote", metavar="WORDS", help="words of the passage, enough to tell it from the others")
    add("--decision", required=True, choices=(*_VERDICTS, _NOTE, _WITHDRAW))
    add(
        "--category",
        metavar="ID",
        help="default: all the passage's findings. To confirm one that it lacks adds it. The id of "
        "a notice, key fact, question or rule chooses that, and then needs no --quote",
    )
    add("--as", dest="new_category", metavar="ID", help="confirm it in this category instead")
    add("--note", metavar="TEXT", help='"" removes it')


def _refusal(sentence: str) -> UsageError:
    return UsageError("bad_review", sentence)


def _is_at(point: Point, spans: Spans) -> bool:
    return any(q.start < end and start < q.end for q in point.marked for start, end in spans)


def _sentences(case: Case, spans: Spans) -> Spans:
    """Each widened to whole clauses. Several are one only where they say the same."""
    found: dict[tuple[int, int], None] = {}
    for start, end in spans:
        on_it = [c for c in case.report.clauses if c.start < end and start < c.end]
        found[(on_it[0].start, on_it[-1].end) if on_it else (start, end)] = None
    if len({letters_of(case.report.text[start:end]) for start, end in found}) > 1:
        raise _refusal(
            f"These words stand in {len(found)} different clauses; quote more of the one you mean."
        )
    return list(found)


def _subjects(points: Sequence[Point], category: str | None, verdict: str) -> list[ReviewedFinding]:
    if category:
        return [
            each
            for part in (part for point in points for part in point.single)
            for each in part.subjects
            if category in (part.item, (each.review or each).category)
        ]
    found = [each for point in points if point.finding for each in point.judged_by(verdict)]
    return found or [each for point in points for each in point.subjects]


def _require_category(case: Case, category: str) -> None:
    known = {*categories(), OTHER.id, *case_categories(case), *(c.id for c in list_categories())}
    if category not in known:
        raise _refusal(f"{category} is not a category; use one of {', '.join(sorted(known))}.")


def _added(case: Case, spans: Spans, category: str, note: str | None) -> list[Review]:
    _require_category(case, category)
    return [added_review(case.report, *s, category, note or "") for s in _sentences(case, spans)]


def _decided(each: ReviewedFinding, arguments: argparse.Namespace) -> Review:
    """To confirm it again keeps a category that a person has chosen."""
    verdict = _VERDICTS.get(arguments.decision)
    if not verdict:
        return each.noted(arguments.note)
    if arguments.new_category:
        if ":" in each.category:
            raise _refusal("Only a finding has a category to change; leave out --as.")
        return each.reviewed(CHANGED, arguments.new_category, arguments.note)
    stays = each.verdict if each.confirmed and verdict == CONFIRMED else None
    return each.reviewed(stays or verdict, note=arguments.note)


def _meant(case: Case, words: str | None, category: str | None) -> tuple[list[Point], Spans]:
    points, spans = points_of(case), spans_of(words or "", case.report.text)
    if words is None:
        points = [each for each in points if not each.finding and each.item == category]
        if len(points) != 1:
            raise _refusal("Say which passage you mean with --quote.")
        return points, spans
    if not spans:
        raise _refusal(
            f"Document {case.id} does not have these words; copy them from `tosguard library show`."
        )
    points = [each for each in points if _is_at(each, spans)]
    meant = [each for each in points if _subjects([each], category, CONFIRMED)]
    meant = [each for each in meant if each.finding] or meant
    if meant[1:]:
        _sentences(case, [s for s in spans if any(_is_at(each, [s]) for each in meant)])
    return points, spans


def _require_fitting_options(case: Case, arguments: argparse.Namespace) -> None:
    if arguments.decision == _NOTE and arguments.note is None:
        raise _refusal("Give the note's text with --note.")
    if arguments.new_category:
        if _VERDICTS.get(arguments.decision) != CONFIRMED:
            raise _refusal("--as goes only with --decision confirm.")
        _require_category(case, arguments.new_category)


def review(arguments: argparse.Namespace) -> None:
    case, category = load_case(arguments.id), arguments.category
    _require_fitting_options(case, arguments)
    points, spans = _meant(case, arguments.quote, category)
    verdict = _VERDICTS.get(arguments.decision, NOTED if arguments.decision == _NOTE else WITHDRAWN)
    subjects = _subjects(points, category, verdict)
    if subjects and verdict == WITHDRAWN:
        on_it = subjects if category else [each for p in points for each in p.subjects]
        Reviewer(case).remove(*(reviews := [each.review for each in on_it if each.review]))
    elif subjects:
        Reviewer(case).put(*(reviews := [_decided(each, arguments) for each in subjects]))
    elif (added := arguments.new_category or category) and verdict == CONFIRMED:
        Reviewer(case).put(*(reviews := _added(case, spans, added, arguments.note)))
    else:
        raise _refusal(
            f"That passage has no finding{f' of {category}' if category else ''}; to add one, "
            "give --decision confirm with --category."
        )
    for each in reviews:
        say(f"{verdict.capitalize()} ({each.new_category or each.category}){_quoted(each)}")
    if not reviews:
        say("That passage has no review to withdraw.")


def _quoted(review: Review) -> str:
    return f': "{" ".join(review.quote.split())}"' if review.end else ""


def history(arguments: argparse.Namespace) -> None:
    reviews = all_reviews(load_case(arguments.id))
    if not reviews:
        say("Nothing in this document has been reviewed.")
    for _, each in sorted(reviews.items()):
        if arguments.format == "json":
            steps = [asdict(step) | {"made": step.made.isoformat()} for step in each.revisions]
            place = {"start": each.start, "end": each.end, "quote": each.quote if each.end else ""}
            show_json({**place, "category": each.category, "history": steps})
            continue
        show(f"{each.category}{_quoted(each)}")
        for step in each.revisions:
            what = f"{step.verdict} to {step.new_category}" if step.new_category else step.verdict
            show(f"  {what} {signed(step)}{step.note and f': {step.note}'}")
