"""What a new check of the same file flags that the last did not, and the other way round."""

from __future__ import annotations

from dataclasses import dataclass

from tosguard.core.anchoring import letters_of
from tosguard.core.message import Message, joined, plural
from tosguard.core.report import Finding, Report
from tosguard.core.sensitivity import at_sensitivity


@dataclass(frozen=True)
class Difference:
    title: str  # the document's
    finding: Finding
    appeared: bool  # or else it vanished

    @property
    def label(self) -> Message:
        return Message("Appeared") if self.appeared else Message("Vanished")


def _lacking(report: Report, other: Report) -> list[Finding]:
    """By their letters, since a new reading may cut and space the clauses differently."""
    known = [(each.category, letters_of(each.quote)) for each in other.flagged]

    def is_known(finding: Finding) -> bool:
        own = letters_of(finding.quote)
        return any(key == finding.category and (own in it or it in own) for key, it in known)

    return [each for each in report.flagged if not is_known(each)]


def differences(title: str, before: Report, after: Report) -> list[Difference]:
    """Another sensitivity alone makes none."""
    before = at_sensitivity(before, after.sensitivity) if after.sensitivity else before
    return [
        *(Difference(title, each, True) for each in _lacking(after, before)),
        *(Difference(title, each, False) for each in _lacking(before, after)),
    ]


def in_words(found: list[Difference]) -> Message:
    if not found:
        return Message("No finding appeared or vanished.")
    new = sum(each.appeared for each in found)
    return joined(
        [
            plural(new, "{n} finding appeared.", "{n} findings appeared."),
            plural(len(found) - new, "{n} finding vanished.", "{n} findings vanished."),
        ]
    )
