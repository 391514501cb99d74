"""Who can be sent a letter about a report."""

from __future__ import annotations

from tosguard.core.assessments import TERMS
from tosguard.core.report import Report
from tosguard.export.letter import ADDRESSEES
from tosguard.export.points import needs_asking


def addressees_for(report: Report) -> tuple[str, ...]:
    """An agreement's letter asks the other company for what is lacking; a policy has none."""
    if TERMS in report.kinds:
        return tuple(ADDRESSEES)
    return ("company",) if any(map(needs_asking, report.requirements)) else ()
