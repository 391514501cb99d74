"""Findings inside a privacy policy or a processing agreement, which have checks of their own."""

from __future__ import annotations

from dataclasses import replace

from tosguard.core.report import Finding, Report
from tosguard.core.sensitivity import with_findings
from tosguard.kinds.kind import Parts
from tosguard.kinds.subjects import is_only_about_data


def toned_down(report: Report, parts: Parts) -> Report:
    """A sentence there that speaks only of data, such as "We may update this policy", is
    borderline. It is still shown, and flagged when cautious. Any other stays as it is."""

    def toned(finding: Finding) -> Finding:
        inside = any(part.start <= finding.start < part.end for part in parts.values())
        wording = f"{finding.lead_in} {finding.quote}"
        flagged = finding.tier in ("strict", "balanced")
        if flagged and inside and is_only_about_data(wording, report.language):
            return replace(finding, tier="cautious")
        return finding

    findings = map(toned, (*report.findings, *report._reserve))
    return with_findings(report, findings, report.sensitivity)
