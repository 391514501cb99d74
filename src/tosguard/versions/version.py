"""One of the two versions, asked about by clause."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from tosguard.core.comparison import Passage
from tosguard.core.report import FLAGGED, Finding, Report
from tosguard.versions.alignment import Alignment
from tosguard.versions.effects import Side
from tosguard.versions.likeness import Lookalikes, share_within, traits_of
from tosguard.versions.words import Unit, Word

_NEIGHBOURS = 2  # clauses to either side, to which a phrase may have moved
_SURVIVES = 0.8  # the share of a clause's traits that shows it to stand within another
_FEWEST_WORDS = 5  # fewer stand within many clauses by chance


class Version:
    def __init__(self, report: Report, alignment: Alignment, side: int) -> None:
        self._text, self._alignment, self._side = report.text, alignment, side
        self._language = report.language
        self.units = alignment.units[side]
        self._changed = set(alignment.free(side))
        self._findings: dict[int, list[Finding]] = defaultdict(list)
        for finding in report.findings:
            self._findings[finding.start].append(finding)

    def findings(self, index: int) -> list[Finding]:
        return self._findings[self.units[index].clause.start]

    def flagged(self, index: int) -> set[str]:
        return {finding.category for finding in self.findings(index) if finding.status == FLAGGED}

    def words(self, clauses: range) -> list[Word]:
        return [word for index in clauses for word in self.units[index].words]

    def offset(self, index: int) -> int:
        return self.units[index].clause.start if index < len(self.units) else len(self._text)

    def passage(self, clauses: range) -> Passage:
        first, end = self.units[clauses.start].clause, self.units[clauses[-1]].clause.end
        return Passage(first.start, end, first.page, self._text[first.start : end], first.lead_in)

    def _around(self, clauses: range) -> range:
        """These clauses, and those beside them that the other version lacks."""
        start, stop, is_free = clauses.start, clauses.stop, self._alignment.is_free
        while start > clauses.start - _NEIGHBOURS and is_free(self._side, start - 1):
            start -= 1
        while stop < clauses.stop + _NEIGHBOURS and is_free(self._side, stop):
            stop += 1
        return range(start, stop)

    def added_at(self, index: int) -> Side:
        """What only this version has at the place just before that clause."""
        clauses = self._around(range(index, index))
        return self.whole(clauses) if clauses else Side()

    def _findings_in_list(self, index: int) -> list[Finding]:
        """Those in the unchanged items that this clause introduces, which are judged with it."""
        ending = " ".join(self.passage(range(index, index + 1)).quote.split())[-40:]
        found: list[Finding] = []
        for item in range(index + 1, len(self.units)):
            if ending not in self.units[item].clause.lead_in:
                break
            if item not in self._changed:
                found += self.findings(item)
        return found

    def whole(self, clauses: range) -> Side:
        findings = [finding for index in clauses for finding in self.findings(index)]
        findings += self._findings_in_list(clauses[-1])
        own, around = self.passage(clauses), self.passage(self._around(clauses))
        return Side(own.quote, findings, around.quote, lead_in=own.lead_in, language=self._language)

    def edited(self, clauses: range, edits: Sequence[tuple[int, int]]) -> Side:
        side, end = self.whole(clauses), self.passage(clauses).end
        touched = [
            finding
            for finding in side.findings
            if finding.start >= end
            or any(start <= finding.end and finding.start <= stop for start, stop in edits)
        ]
        edited = [self._text[start:stop] for start, stop in edits]
        figures = sorted(word.key for word in self.words(clauses) if word.is_figure)
        return replace(side, edited=edited, touched=touched, figures=figures)

    @cached_property
    def _wordings(self) -> set[tuple[str, bool, str]]:
        return {(unit.clause.lead_in, unit.excluded, unit.key) for unit in self.units}

    @cached_property
    def _lookalikes(self) -> Lookalikes:
        return Lookalikes({index: traits_of([self.units[index]]) for index in self._changed})

    def holds(self, unit: Unit) -> bool:
        """Whether a clause of the other version stands here too: as a copy, or inside another."""
        if len(unit.words) < _FEWEST_WORDS:
            return False
        if (unit.clause.lead_in, unit.excluded, unit.key) in self._wordings:
            return True
        traits = traits_of([unit])
        return any(
            self.units[index].key != unit.key
            and share_within(traits, self._lookalikes.traits[index]) >= _SURVIVES
            for index in self._lookalikes.of(traits)
        )
