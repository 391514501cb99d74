"""One check from source to report. Runs in the worker."""

from __future__ import annotations

import time
from dataclasses import replace

from tosguard.core.assessments import DPA, PRIVACY, TERMS
from tosguard.core.categories import categories
from tosguard.core.document import Document, Source
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import Report, document_of
from tosguard.core.sensitivity import with_findings
from tosguard.engines.manifest import Manifest
from tosguard.jobs.encoders import encoder_run, encoders_by_language, readers_of
from tosguard.kinds.guess import guess_kinds
from tosguard.kinds.suitability import suitability_warnings
from tosguard.kinds.terms import quick
from tosguard.kinds.terms.details import with_details
from tosguard.kinds.terms.notices import notices_in
from tosguard.reading.documents import read_document

_LLM_LANGUAGES = ["en"]  # of the prompts, the examples and the test


def _kinds(document: Document, options: Options) -> tuple[str, ...]:
    if options.kind == "auto":
        return (DPA,) if options.checklist else guess_kinds(document)
    return (TERMS, PRIVACY) if options.kind == "both" else (options.kind,)


def blank_report(source: Source, options: Options, on_progress: OnProgress) -> Report:
    """The document with its kind and its warnings, before any model has read it."""
    on_progress(Progress(Stage.READING))
    document = read_document(source, options.password, options.language, on_progress)
    kinds = _kinds(document, options)
    languages = _LLM_LANGUAGES if options.mode == "llm" else sorted(encoders_by_language(options))
    return Report(
        document,
        tuple(categories().values()) if TERMS in kinds else (),
        findings=(),
        engines=(),
        warnings=(*document.warnings, *suitability_warnings(document, languages, options, kinds)),
        kind=kinds[0],
        also_kind=kinds[1] if len(kinds) > 1 else None,
        kind_guessed=options.kind == "auto" and not options.checklist,
    )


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
    report = replace(report, _categories=checked, engines=tuple(runs))
    report = with_findings(report, findings, options.sensitivity)
    return report, candidates, next(iter(readers)).manifest


def _asks_llm(options: Options) -> bool:
    return options.mode != "quick" or options.explain


def _with_terms(report: Report, options: Options, on_progress: OnProgress) -> Report:
    report = replace(report, notices=notices_in(document_of(report)))
    if not _asks_llm(options):
        return quick_check(report, options, on_progress)[0]
    from tosguard.jobs.llm_checking import LlmCheck

    check = LlmCheck(options)
    if options.mode == "llm":
        report = check.voted(report, [], None, on_progress)
    else:
        report, shortlist, manifest = quick_check(report, options, on_progress)
        if options.mode == "thorough":
            report = check.voted(report, shortlist, manifest, on_progress)
    return check.explained(report, on_progress) if options.explain else report


def check_source(source: Source, options: Options, on_progress: OnProgress) -> Report:
    if _asks_llm(options):
        from tosguard.jobs.llm_models import chosen_llms

        chosen_llms(options)  # so that a missing model is reported before a long reading
    report = blank_report(source, options, on_progress)
    if TERMS in report.kinds:
        report = _with_terms(report, options, on_progress)
    if PRIVACY in report.kinds:
        from tosguard.jobs.privacy_checking import with_answers

        report = with_answers(report, options, on_progress)
    if DPA in report.kinds:
        from tosguard.jobs.dpa_checking import with_requirements

        report = with_requirements(report, options, on_progress)
    return report
