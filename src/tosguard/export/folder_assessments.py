"""Policies and agreements side by side, in tables of their own: they have no unfair clauses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tosguard.core import privacy, wording
from tosguard.core.assessments import DPA, MISSING, PARTIAL, PRIVACY
from tosguard.core.report import Report
from tosguard.export.assessment_blocks import STATUS_NAMES, mandatory_counts
from tosguard.export.blocks import Block, Cell, Heading, HeatMap, Paragraph, Row

_UNKNOWN = Cell("?")
_MARKS = {privacy.GOOD: Cell("+"), privacy.MIXED: Cell("±", 1), privacy.BAD: Cell("−", 3)}
_HEATS = {MISSING: 4, PARTIAL: 2}
_TITLES = {PRIVACY: "Privacy policies", DPA: "Agreements"}
_KEYS = {
    PRIVACY: "The worst first. +: good for you. ±: middling, or the policy is silent. −: bad. "
    "?: unsure, or no reliable check. Scores that are close together may be in either order.",
    DPA: "Mandatory requirements, by the model's reading. ?: no reliable check.",
}


@dataclass(frozen=True)
class Standing:
    """A policy's or an agreement's row."""

    kind: str
    badness: float
    cells: tuple[Cell, ...]


def _policy(report: Report) -> Standing:
    if report.warnings or not report.privacy_score:
        return Standing(PRIVACY, 0, (_UNKNOWN,) * (len(privacy.questions()) + 1))
    tones = {answer.question: privacy.answer_tone(answer) for answer in report.answers}
    marks = (_MARKS.get(tones.get(key, ""), _UNKNOWN) for key in privacy.questions())
    score = report.privacy_score.value
    return Standing(PRIVACY, privacy.BEST_SCORE - score, (*marks, Cell(f"{score:.1f}")))


def _agreement(report: Report) -> Standing:
    counts = mandatory_counts(report)
    if report.warnings or not counts:
        return Standing(DPA, 0, (_UNKNOWN,) * len(STATUS_NAMES))
    cells = (Cell(str(counts[key]), _HEATS.get(key, 0) * bool(counts[key])) for key in STATUS_NAMES)
    return Standing(DPA, counts[MISSING], tuple(cells))


def standing_of(report: Report) -> Standing | None:
    if PRIVACY in report.kinds:
        return _policy(report)
    return _agreement(report) if DPA in report.kinds else None


def standing_sentences(standings: Sequence[Standing]) -> Iterator[str]:
    if policies := sum(each.kind == PRIVACY for each in standings):
        checked = f"{wording.counted(policies, 'document')} {'was' if policies == 1 else 'were'}"
        yield f"{checked} checked as a privacy policy."
    if agreements := [each for each in standings if each.kind == DPA]:
        count = len(agreements)
        checked = f"{wording.counted(count, 'document')} {'was' if count == 1 else 'were'}"
        lacking = sum(each.badness > 0 for each in agreements)
        gaps = f", and mandatory ones are missing in {lacking:,}" if lacking else ""
        yield f"{checked} checked against an agreement's requirements{gaps}."


def standing_tables(rows: Sequence[tuple[Standing, Row]]) -> Iterator[Block]:
    questions = (question.topic for question in privacy.questions().values())
    columns = {PRIVACY: (*questions, "Score out of 10"), DPA: tuple(STATUS_NAMES.values())}
    worst_first = sorted(rows, key=lambda pair: -pair[0].badness)
    for kind, title in _TITLES.items():
        if own := tuple(row for standing, row in worst_first if standing.kind == kind):
            yield Heading(title)
            yield HeatMap("Company", columns[kind], own)
            yield Paragraph(_KEYS[kind], "quiet")
