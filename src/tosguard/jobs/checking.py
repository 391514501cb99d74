"""One check from source to report. Runs in the worker."""

from __future__ import annotations

import time
from functools import lru_cache
from pathlib import Path

from tosguard.catalogue.installed import find_encoder
from tosguard.checks import terms
from tosguard.checks.suitability import suitability_warnings
from tosguard.core.categories import categories
from tosguard.core.document import Source
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import EngineRun, Report
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import read_manifest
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


def check_source(source: Source, options: Options, on_progress: OnProgress) -> Report:
    on_progress(Progress(Stage.READING))
    document = read_document(source, options.password, options.language, on_progress)
    encoder = loaded_encoder(options, on_progress)
    began = time.perf_counter()
    candidates = terms.shortlist(document, encoder, options.sensitivity, on_progress)
    doubts = suitability_warnings(document, encoder.manifest.languages, options)
    return Report(
        document,
        tuple(categories().values()),
        findings=terms.findings_among(document, candidates),
        engines=(encoder_run(encoder, time.perf_counter() - began),),
        warnings=(*document.warnings, *doubts),
    )
