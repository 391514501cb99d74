"""Findings inside a privacy policy or a processing agreement, which have checks of their own."""

from __future__ import annotations

from dataclasses import replace

from tosguard.core.report import Finding, Report
from tosguard.core.sensitivity import with_findings
from tosguard.kinds.kind import Parts

_FLAGGED = ("strict", "balanced")  # the tiers that are flagged by default


def is_housekeeping(wording: str, start: int, language: str, parts: Parts) -> bool:
    """It stands in such a part and belongs there, as "We may update this policy" does."""
    return any(
        part.start <= start < part.end and part.is_own(wording, language) for part in parts.values()
    )


def toned_down(report: Report, parts: Parts) -> Report:
    """Housekeeping is borderline: it is still shown, and flagged when cautious."""

    def toned(finding: Finding) -> Finding:
        wording, flagged = f"{finding.lead_in} {finding.quote}", finding.tier in _FLAGGED
        if flagged and is_housekeeping(wording, finding.start, report.language, parts):
            return replace(finding, tier="cautious")
        return finding

    findings = map(toned, (*report.findings, *report._reserve))
    return with_findings(report, findings, report.sensitivity)
