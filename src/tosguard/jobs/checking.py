"""One check from source to report. Runs in the worker."""

from __future__ import annotations

import time
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from tosguard.catalogue.installed import find_encoder
from tosguard.checks import terms
from tosguard.checks.suitability import suitability_warnings
from tosguard.core.categories import categories
from tosguard.core.document import Document, Source
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import EngineRun, Report
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import Manifest, read_manifest
from tosguard.reading.documents import read_document


@lru_cache(maxsize=1)
def _encoder(folder: Path, device: str, manifest: str) -> Encoder:
    return Encoder(folder, device)


def loaded_encoder(options: Options, on_progress: OnProgress) -> Encoder:
    on_progress(Progress(Stage.LOADING))
    folder = find_encoder(options.encoder)
    # With the manifest in the cache's key, a model that was replaced on disk is loaded anew.
    return _encoder(folder, options.device, repr(read_manifest(folder)))


def encoder_run(encoder: Encoder, seconds: float) -> EngineRun:
    session = encoder.session
    return EngineRun(
        "encoder", encoder.manifest.name, session.device, round(seconds, 2), session.note
    )


def _report(document: Document, languages: list[str], options: Options) -> Report:
    """Still without findings."""
    warnings = (*document.warnings, *suitability_warnings(document, languages, options))
    return Report(document, tuple(categories().values()), (), (), warnings)


def _read(source: Source, options: Options, on_progress: OnProgress) -> Document:
    on_progress(Progress(Stage.READING))
    return read_document(source, options.password, options.language, on_progress)


def quick_check(
    source: Source, options: Options, on_progress: OnProgress
) -> tuple[Report, list[terms.Candidate], Manifest]:
    """The encoder's report, and what a language model needs to go on from there."""
    document = _read(source, options, on_progress)
    encoder = loaded_encoder(options, on_progress)
    began = time.perf_counter()
    shortlist = terms.shortlist(document, encoder, options.sensitivity, on_progress)
    run = encoder_run(encoder, time.perf_counter() - began)
    report = _report(document, encoder.manifest.languages, options)
    findings = terms.findings_among(document, shortlist)
    return replace(report, findings=findings, engines=(run,)), shortlist, encoder.manifest


def check_source(source: Source, options: Options, on_progress: OnProgress) -> Report:
    if options.mode == "quick" and not options.explain:
        return quick_check(source, options, on_progress)[0]
    from tosguard.jobs.llm_checking import LANGUAGES, LlmCheck

    check = LlmCheck(options)
    if options.mode == "llm":
        document = _read(source, options, on_progress)
        report = check.voted(_report(document, LANGUAGES, options), [], None, on_progress)
    else:
        report, shortlist, manifest = quick_check(source, options, on_progress)
        if options.mode == "thorough":
            report = check.voted(report, shortlist, manifest, on_progress)
    return check.explained(report, on_progress) if options.explain else report
