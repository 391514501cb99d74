"""What it costs to look for unfair terms in policies and agreements too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate, cycle
from statistics import fmean, median
from typing import Any

from tosguard.core.document import Document, Source
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.core.report import Report, document_of
from tosguard.jobs.checking import check_source
from tosguard.kinds.registry import guessed_kinds
from tosguard.kinds.terms.other_parts import is_housekeeping, toned_down

Contract = Sequence[tuple[str, bool]]  # each sentence, and whether it is labelled unfair


def _flagged_clauses(report: Report) -> int:
    return len({(finding.start, finding.end) for finding in report.flagged})


def flags_in(texts: Sequence[str]) -> dict[str, Any]:
    """Flagged clauses in a document: as the product shows them, and if it were plain terms."""
    shown, as_terms, clauses = [], [], 0
    for text in texts:
        report = check_source(Source("text", content=text), Options(kind="terms"), ignore_progress)
        parts = guessed_kinds(document_of(report))[1]
        shown.append(_flagged_clauses(toned_down(report, parts)))
        as_terms.append(_flagged_clauses(report))
        clauses += len(report.clauses)
    return {
        "documents": len(texts),
        "clauses": clauses,
        "mean_flags": round(fmean(shown), 1),
        "median_flags": median(shown),
        "most_flags": max(shown),
        "mean_flags_as_terms": round(fmean(as_terms), 1),
    }


def _toned(contract: Contract, before: str, after: str) -> Iterator[bool]:
    text = "\n".join([before, *(sentence for sentence, _ in contract), after])
    parts = guessed_kinds(Document("", text, ()))[1]
    starts = accumulate((len(sentence) + 1 for sentence, _ in contract), initial=len(before) + 1)
    for (sentence, unfair), start in zip(contract, starts, strict=False):
        if unfair:
            yield is_housekeeping(sentence, start, "en", parts)


def terms_toned_down(contracts: Sequence[Contract], others: Sequence[str]) -> dict[str, int]:
    """Of English contracts' unfair sentences, how many could be no more than borderline when one
    of the other texts stands before the contract, or after it. No model runs."""
    outcomes = [
        toned
        for contract, other in zip(contracts, cycle(others))
        for around in ((other, ""), ("", other))
        for toned in _toned(contract, *around)
    ]
    return {"unfair_sentences_joined": len(outcomes), "toned_down": sum(outcomes)}
