"""Whether a finding's confidence is true."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tosguard.core.report import FLAGGED
from tosguard.lab.matching import Verdict

_BINS = 10


@dataclass(frozen=True)
class FindingQuality:
    calibration_error: float | None  # among flagged and borderline findings
    flagged_calibration_error: float | None


def calibration_error(verdicts: Sequence[Verdict]) -> float | None:
    """The expected gap between confidence and the share of right findings, in ten equal bins."""
    if not verdicts:
        return None
    confidence = np.array([verdict.finding.confidence for verdict in verdicts])
    gaps = confidence - [verdict.right for verdict in verdicts]
    bins = np.minimum(confidence * _BINS, _BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, weights=gaps)).sum() / len(verdicts))


def finding_quality(verdicts: Sequence[Verdict]) -> FindingQuality:
    flagged = [verdict for verdict in verdicts if verdict.finding.status == FLAGGED]
    return FindingQuality(calibration_error(verdicts), calibration_error(flagged))
