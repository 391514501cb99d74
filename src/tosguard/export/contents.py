"""How much a report shows, and what stays inside the organisation."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath

from tosguard.core.casework import NOTED, Case, ReviewedFinding, reviewed_findings
from tosguard.core.concerns import concern_count
from tosguard.core.message import Message
from tosguard.core.point import Point, PointList
from tosguard.core.report import Report, document_of
from tosguard.kinds import registry

SUMMARY, FLAGGED, CONFIRMED, EVERYTHING = "summary", "flagged", "confirmed", "everything"
CONTENTS = {
    SUMMARY: Message("A summary"),
    FLAGGED: Message("What was flagged"),
    CONFIRMED: Message("Only what was confirmed"),
    EVERYTHING: Message("Everything, borderline and dismissed too"),
}


@dataclass(frozen=True)
class Scope:
    contents: str | None = None  # None: what suits the format and the result
    with_notes: bool = False  # and tags, and the folders in a file's path

    def contents_for(self, case: Case) -> str:
        """A result without a flag tells its reader to read the borderline clauses."""
        return self.contents or (FLAGGED if concern_count(case) else EVERYTHING)


USUAL = Scope()


def file_name(source: str) -> str:
    """Without its folders, whichever system it was checked on."""
    return PureWindowsPath(source).name or source


def without_path(report: Report) -> Report:
    document = replace(document_of(report), source=file_name(report.source))
    return replace(report, _document=document)


def outward(case: Case, scope: Scope) -> Case:
    """As those outside may see it."""
    if scope.with_notes:
        return case
    # A passage that was reworded keeps its place in the report, as it waits for a verdict.
    kept = (each for each in case.reviews if each.verdict != NOTED or each.reworded)
    reviews = tuple(replace(each, note="") for each in kept)
    return replace(case, report=without_path(case.report), notes="", tags=(), reviews=reviews)


def _only(case: Case, wanted: Callable[[ReviewedFinding], bool]) -> Case:
    gone = [each for each in reviewed_findings(case) if not wanted(each)]
    findings, reviews = {id(each.finding) for each in gone}, {id(each.review) for each in gone}
    kept = tuple(each for each in case.report.findings if id(each) not in findings)
    return replace(
        case,
        report=replace(case.report, findings=kept),
        reviews=tuple(each for each in case.reviews if id(each) not in reviews),
    )


def narrowed(case: Case, contents: str) -> Case:
    """For cards and counts only: what it lacks must never be reported as "not found"."""
    if contents == EVERYTHING:
        return case
    if contents == CONFIRMED:
        return _only(case, lambda each: each.confirmed)
    return _only(case, lambda each: each.stands or bool(each.review))


def is_shown(point: Point, contents: str) -> bool:
    if contents == CONFIRMED:
        return point.confirmed
    if contents == EVERYTHING:
        return True
    if point.finding and not point.finding.stands:
        return bool(point.note)  # which is there only where notes were asked for
    return not point.dismissed


def _without_dismissed(point: Point) -> Point:
    """A passage that stands loses the sentences that a person has dismissed."""
    parts = tuple(each for each in point.parts if not each.dismissed)
    if not point.stands or len(parts) == len(point.parts):
        return point
    own = {each.quotes[0].start: each.quotes[0] for each in parts}
    first, *rest = (each for each in point.quotes if each.start in own)
    decision = "\n".join(dict.fromkeys(each.decision for each in parts if each.decision))
    first = replace(first, lead_in=own[first.start].lead_in)
    return replace(point, parts=parts, quotes=(first, *rest), decision=decision)


def shown_lists(case: Case, home: str | None, contents: str) -> Iterator[PointList]:
    for listed in registry.point_lists(narrowed(case, contents), home):
        points = tuple(each for each in listed.points if is_shown(each, contents))
        if contents != EVERYTHING:
            points = tuple(map(_without_dismissed, points))
        yield replace(listed, points=points)


def shown_points(case: Case, home: str | None, contents: str) -> list[Point]:
    return [point for listed in shown_lists(case, home, contents) for point in listed.points]
