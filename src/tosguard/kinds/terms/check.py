"""The search for unfair terms, by the encoders and by language models. Runs in the worker."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import replace

from tosguard.core.categories import categories
from tosguard.core.document import Caution
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress
from tosguard.core.report import Report, document_of
from tosguard.core.sensitivity import with_findings
from tosguard.engines.manifest import Manifest
from tosguard.kinds import suitability
from tosguard.kinds.kind import Parts
from tosguard.kinds.terms import quick
from tosguard.kinds.terms.details import with_details
from tosguard.kinds.terms.encoders import encoder_run, encoders_by_language, readers_of
from tosguard.kinds.terms.notices import notices_in
from tosguard.kinds.terms.other_parts import toned_down
from tosguard.kinds.terms.result import TERMS, TermsResult

_ONE_CLAUSE = 30  # words
_LLM_LANGUAGES = ["en"]  # of the prompts, the examples and the test


def doubts(report: Report, options: Options) -> Iterator[Caution | None]:
    languages = _LLM_LANGUAGES if options.mode == "llm" else sorted(encoders_by_language(options))
    reader = suitability.Reader(
        Message("the model"), languages, Message("miss any clause"), _ONE_CLAUSE
    )
    yield suitability.language_doubt(report.text, reader, options)
    if report.kinds == (TERMS,):
        yield suitability.contract_doubt(report.text)


def quick_check(
    report: Report, options: Options, on_progress: OnProgress
) -> tuple[Report, list[quick.Candidate], Manifest]:
    """The encoders' findings, and what a language model needs to go on from there."""
    document = document_of(report)
    readers = readers_of(document, options, on_progress)
    candidates: list[quick.Candidate] = []
    runs = []
    for encoder, clauses in readers.items():
        began = time.perf_counter()
        candidates += quick.shortlist(document, clauses, encoder, options.sensitivity, on_progress)
        runs.append(encoder_run(encoder, time.perf_counter() - began))
    findings = with_details(document, quick.findings_among(document, candidates))
    looked_for = {each.category for each in findings}
    looked_for |= set(categories()).intersection(*(each.manifest.labels for each in readers))
    checked = tuple(each for each in categories().values() if each.id in looked_for)
    report = replace(report, _categories=checked, engines=(*report.engines, *runs))
    report = with_findings(report, findings, options.sensitivity)
    return report, candidates, next(iter(readers)).manifest


def with_terms(report: Report, parts: Parts, options: Options, on_progress: OnProgress) -> Report:
    report = TermsResult(notices_in(document_of(report))).put_in(report)
    if not options.asks_llm:
        return toned_down(quick_check(report, options, on_progress)[0], parts)
    from tosguard.kinds.terms.llm.check import LlmCheck

    check = LlmCheck(options)
    if options.mode == "llm":
        report = replace(report, _categories=tuple(categories().values()))
        report = check.voted(report, [], None, on_progress)
    else:
        report, shortlist, manifest = quick_check(report, options, on_progress)
        if options.mode == "thorough":
            report = check.voted(report, shortlist, manifest, on_progress)
    report = toned_down(report, parts)
    return check.explained(report, on_progress) if options.explain else report
