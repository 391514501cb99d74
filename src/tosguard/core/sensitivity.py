"""The three sensitivities. A report keeps enough to change between them without a new check."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from tosguard.core.report import BORDERLINE, FLAGGED, Finding, Report

# A finding's tier is the highest of these thresholds that the encoder's confidence reaches.
TIERS = ("strict", "balanced", "cautious", "shortlist")
# Only shortlisted, but a language model that passed its test finds it unfair.
SECONDED = "seconded"
# Flagged by a fusion of the encoder and a language model, which has a threshold of its own.
FUSED = "fused"


def status_at(tier: str, sensitivity: str) -> str | None:
    """None where the clause is not shown."""
    if tier in (SECONDED, FUSED):
        return FLAGGED if tier == FUSED else BORDERLINE
    if TIERS.index(tier) <= TIERS.index(sensitivity):
        return FLAGGED
    return BORDERLINE if tier != "shortlist" or sensitivity == "cautious" else None


def _at(finding: Finding, sensitivity: str) -> Finding:
    status = status_at(finding.tier, sensitivity) or BORDERLINE
    votes = tuple(
        replace(vote, agrees=status == FLAGGED)
        if vote.engine == "encoder" and finding.tier != FUSED
        else vote
        for vote in finding.votes
    )
    return replace(finding, status=status, votes=votes)


def with_findings(report: Report, findings: Iterable[Finding], sensitivity: str | None) -> Report:
    """Shows those that the sensitivity lets through, and keeps the others in reserve."""
    shown: list[Finding] = []
    reserve: list[Finding] = []
    for finding in sorted(findings, key=lambda finding: (finding.start, finding.category)):
        if not sensitivity or not finding.tier:
            shown.append(finding)
        else:
            kept = shown if status_at(finding.tier, sensitivity) else reserve
            kept.append(_at(finding, sensitivity))
    return replace(report, findings=tuple(shown), _reserve=tuple(reserve), sensitivity=sensitivity)


def at_sensitivity(report: Report, sensitivity: str) -> Report:
    """Unchanged where `report.sensitivity` is None: no encoder ranked its findings."""
    if report.sensitivity is None:
        return report
    return with_findings(report, (*report.findings, *report._reserve), sensitivity)
