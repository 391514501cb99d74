"""Findings gathered into passages, the worst first. Cards, counts and letters go by these."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from tosguard.core.casework import Case, ReviewedFinding, reviewed_findings
from tosguard.core.countries import CHOOSES
from tosguard.core.document import Document
from tosguard.core.report import BORDERLINE, CLEARLY_UNFAIR, HIGH_HARM, Report, document_of
from tosguard.core.sensitivity import at_sensitivity

RANKING_SENSITIVITY = "balanced"
TOP = 5  # so many are shown before the others
_WIDEST_GAP_IN_LIST = 1500  # characters; some contracts are one long list
_LEAST_HARM = 0.2  # what a finding weighs that can't cost much; the likeliest harm adds 1
_REPEAT = 0.85  # among the first few, for each one above it with the same main category


def _weight(each: ReviewedFinding) -> float:
    """The harm to expect of it. What a person has confirmed is as sure as anything can be."""
    if not (finding := each.finding):
        return _LEAST_HARM
    harm = finding.harm_confidence
    if finding.category in CHOOSES and finding.severity != CLEARLY_UNFAIR:
        harm = 0.0  # such as the reader's own courts, which the model can't know
    elif finding.harm == HIGH_HARM and harm < 0.5:  # the law says so, whatever the model estimates
        harm = 1.0
    elif finding.severity == CLEARLY_UNFAIR:
        harm = max(harm, 0.5)
    return (_LEAST_HARM + harm) * (1.0 if each.confirmed else finding.confidence)


def _is_faint(each: ReviewedFinding) -> bool:
    return bool(each.finding and each.finding.status == BORDERLINE)


def _is_exempted(each: ReviewedFinding) -> bool:
    return bool(each.finding and each.finding.exemption)


def _rank(each: ReviewedFinding) -> tuple[bool, bool, bool, bool, float]:
    faint, only_noted = _is_faint(each) and not each.confirmed, not (each.finding or each.stands)
    return not each.stands, only_noted, faint, _is_exempted(each), -_weight(each)


@dataclass(frozen=True)
class FlaggedPassage:
    """A sentence, the items of a list, or neighbours on one subject, with all their findings."""

    findings: tuple[ReviewedFinding, ...]  # the worst first

    @property
    def stands(self) -> bool:
        return self.findings[0].stands

    @property
    def main(self) -> tuple[ReviewedFinding, ...]:
        """Those that it is shown for: a borderline finding only rides along with a flagged one."""
        standing = tuple(each for each in self.findings if each.stands)
        return standing or tuple(e for e in self.findings if not _is_faint(e)) or self.findings

    @property
    def categories(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.category for each in self.main))


def _list_owners(document: Document) -> dict[int, int | str]:
    """For each item, by its start: where its lead-in starts, or the heads of its table."""
    return {
        item.start: opening.start if (opening := document.lead_in_clause(item)) else item.lead_in
        for item in document.clauses
        if item.lead_in
    }


def _overlapping(findings: Iterable[ReviewedFinding]) -> list[list[ReviewedFinding]]:
    groups: list[list[ReviewedFinding]] = []
    reached = 0
    for each in findings:
        if each.start >= reached:
            groups.append([])
        groups[-1].append(each)
        reached = max(reached, each.end)
    return groups


def _subjects(findings: Sequence[ReviewedFinding]) -> set[str]:
    """The model's categories, so that no review takes a passage apart."""
    firm = [each for each in findings if not _is_faint(each)] or findings
    return {each.finding.category if each.finding else each.category for each in firm}


def _joined(
    sentences: Iterable[list[ReviewedFinding]], text: str, owners: dict[int, int | str]
) -> Iterator[list[ReviewedFinding]]:
    passage: list[ReviewedFinding] = []
    before: list[ReviewedFinding] = []
    lists: set[int | str | None] = set()  # those that the passage begins or belongs to
    for sentence in sentences:
        start = sentence[0].start
        if before:
            gap = text[max(each.end for each in before) : start]
            listed = start in owners and owners[start] in lists and len(gap) <= _WIDEST_GAP_IN_LIST
            adjoins = "\n" not in gap and not any(map(str.isalnum, gap))
            if not (listed or (adjoins and _subjects(before) & _subjects(sentence))):
                yield passage
                passage, lists = [], set()
        passage += sentence
        lists |= {start, owners.get(start)}
        before = sentence
    yield from [passage] if passage else []


def _varied(ranked: list[FlaggedPassage]) -> list[FlaggedPassage]:
    """Five steps of one scale of fees would hide everything else."""
    first: list[FlaggedPassage] = []

    def worth(passage: FlaggedPassage) -> float:
        worst = passage.findings[0]
        above = [each.findings[0] for each in first]
        if _is_exempted(worst) or any(each.quote == worst.quote for each in above):
            return 0.0
        return _weight(worst) * _REPEAT ** sum(each.category == worst.category for each in above)

    rest = list(ranked)
    while len(first) < TOP and (standing := [each for each in rest if each.stands]):
        first.append(max(standing, key=worth))
        rest.remove(first[-1])
    return first + rest


def _passages(case: Case) -> list[FlaggedPassage]:
    findings, document = reviewed_findings(case), document_of(case.report)
    owners = _list_owners(document) if any(each.lead_in for each in findings) else {}
    sentences = _overlapping(each for each in findings if each.end)
    groups = [[each] for each in findings if not each.end]
    for faint in (False, True):
        alike = (each for each in sentences if all(map(_is_faint, each)) == faint)
        groups += _joined(alike, document.text, owners)
    return [FlaggedPassage(tuple(sorted(group, key=_rank))) for group in groups]


def passages_of(case: Case) -> list[FlaggedPassage]:
    """Every finding and every review is in one. Those that stand come first."""
    return _varied(sorted(_passages(case), key=lambda each: _rank(each.findings[0])))


def counts_after_review(case: Case) -> Counter[str]:
    """By category id, the passages in which it stands."""
    return Counter(key for each in _passages(case) if each.stands for key in each.categories)


def concern_count(case: Case) -> int:
    """The passages that stand after the review, whatever their number of categories."""
    return sum(each.stands for each in _passages(case))


def unreviewed_count(case: Case) -> int:
    """The passages that stand on the model's word alone."""
    standing = (each for each in _passages(case) if each.stands)
    return sum(not any(finding.confirmed for finding in each.findings) for each in standing)


def for_ranking(case: Case) -> Case:
    """Companies are compared at one sensitivity, however each document was last looked at."""
    if case.report.sensitivity == RANKING_SENSITIVITY:
        return case
    return replace(case, report=at_sensitivity(case.report, RANKING_SENSITIVITY))


def unreviewed_counts(report: Report) -> tuple[int, int]:
    """The passages that the model flagged, and those that are only borderline."""
    stands = [each.stands for each in _passages(Case(report))]
    return stands.count(True), stands.count(False)
