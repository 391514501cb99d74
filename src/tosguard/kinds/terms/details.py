"""Adds to each finding its reasons, its key words and the places that it chooses."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from tosguard.core.document import Document
from tosguard.core.languages import UNKNOWN, languages_in_turn
from tosguard.core.report import Finding, Reason
from tosguard.kinds.terms.chosen_places import chosen_places
from tosguard.kinds.terms.reasons import grounds_for, key_words, only_stop_words


def _detailed(finding: Finding, language: str) -> Finding:
    if finding.tier == "shortlist":  # too many, and nearly always fair
        return finding
    text = f"{finding.lead_in} {finding.quote}"
    shift = finding.end - len(text)
    grounds = grounds_for(text, finding.category, language)
    # The lead-in is read too, but only the quote can be underlined.
    spans = [
        (max(a + shift, finding.start), b + shift) for a, b in key_words(text, language, grounds)
    ]
    return replace(
        finding,
        reasons=tuple(Reason(each.rule.id, each.rule.text) for each in grounds),
        key_words=tuple(
            (a, b) for a, b in spans if a < b and not only_stop_words(text[a - shift : b - shift])
        ),
        places=chosen_places(" ".join(text.split()), finding.category, language),
    )


def with_details(document: Document, findings: Iterable[Finding]) -> list[Finding]:
    """A finding of the user's own category comes back as it was."""
    findings = list(findings)
    main = "en" if document.language == UNKNOWN else document.language
    languages = languages_in_turn([f"{f.lead_in} {f.quote}" for f in findings], main)
    return [_detailed(f, language) for f, language in zip(findings, languages, strict=True)]
