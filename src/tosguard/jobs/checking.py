"""One check from source to report. Runs in the worker."""

from __future__ import annotations

from dataclasses import replace

from tosguard.core.document import Caution, Document, Source
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import Report
from tosguard.engines.loaded import load_ahead
from tosguard.kinds import registry
from tosguard.kinds.kind import Parts
from tosguard.kinds.suitability import length_doubt
from tosguard.reading.documents import read_document


def planned_report(document: Document, options: Options) -> tuple[Report, Parts]:
    """Its kinds and its warnings before any model has read it, and where each kind's part is."""
    chosen = registry.chosen_kinds(options)
    kinds, parts = (chosen, {}) if chosen else registry.guessed_kinds(document)
    report = registry.new_report(document, kinds, kind_guessed=not chosen)
    doubts: dict[str, Caution] = {}
    if document.clauses:  # otherwise the reader has said why there is no text
        by_kind = (
            doubt for kind in registry.kinds_of(report) for doubt in kind.doubts(report, options)
        )
        for doubt in filter(None, (length_doubt(document.text), *by_kind)):
            doubts.setdefault(doubt.code, doubt)
    return replace(report, warnings=(*document.warnings, *doubts.values())), parts


def prepare_for(options: Options) -> None:
    """Only the search for unfair terms needs both networks."""
    if registry.ALWAYS in (registry.chosen_kinds(options) or (registry.ALWAYS,)):
        load_ahead(options.device)


def read_source(source: Source, options: Options, on_progress: OnProgress) -> Document:
    on_progress(Progress(Stage.READING))
    return read_document(source, options.password, options.language, on_progress)


def check_document(document: Document, options: Options, on_progress: OnProgress) -> Report:
    report, parts = planned_report(document, options)
    for key, kind in registry.KINDS.items():
        if key in report.kinds:
            report = kind.check(report, parts, options, on_progress)
    return report


def check_source(source: Source, options: Options, on_progress: OnProgress) -> Report:
    if options.asks_llm:
        from tosguard.kinds.llm_models import chosen_llms

        chosen_llms(options)  # so that a missing model is reported before a long reading
    return check_document(read_source(source, options, on_progress), options, on_progress)
