"""A document checked against rules: the GDPR's or the user's own. Runs in the worker."""

from __future__ import annotations

import time
from dataclasses import replace

from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import EngineRun, Report, document_of
from tosguard.engines.encoder import Encoder
from tosguard.engines.loaded import built_in_encoder
from tosguard.kinds.agreement.checklists import gdpr_rules, read_checklist
from tosguard.kinds.agreement.llm_check import RuleAsking, checklist_llm
from tosguard.kinds.agreement.model import NAME, shipped_agreement_model
from tosguard.kinds.agreement.nearest import NOT_JUDGED, nearest_passages
from tosguard.kinds.agreement.parties import find_parties, party_warnings
from tosguard.kinds.agreement.result import AgreementResult
from tosguard.kinds.agreement.verdicts import quick_verdicts
from tosguard.kinds.kind import Part
from tosguard.kinds.llm_models import general_llms, tuning_in, without_tuned


def _run_since(began: float, name: str, encoder: Encoder) -> EngineRun:
    session = encoder.network.open()
    seconds = round(time.perf_counter() - began, 2)
    return EngineRun("encoder", name, session.device, seconds, session.note)


def _with_checklist(report: Report, path: str, options: Options, on_progress: OnProgress) -> Report:
    checklist, document = read_checklist(path), document_of(report)
    result = AgreementResult(checklist=checklist.name)
    if (llm := checklist_llm(options)) and not tuning_in(llm):
        asking = RuleAsking(llm, checklist.rules, options, on_progress)
        return asking.alone(result.put_in(report), document)
    encoder, began = built_in_encoder(options.device), time.perf_counter()
    nearest = nearest_passages(document, checklist.rules, options.device, on_progress)
    engines = (*report.engines, _run_since(began, encoder.manifest.name, encoder))
    report = replace(report, warnings=(*report.warnings, NOT_JUDGED), engines=engines)
    report = replace(result, requirements=nearest).put_in(report)
    return without_tuned(report, options) if llm else report


def with_requirements(
    report: Report, part: Part | None, options: Options, on_progress: OnProgress
) -> Report:
    """Of an annexed agreement only the annex is read: the terms bind other parties."""
    if options.checklist:
        return _with_checklist(report, options.checklist, options, on_progress)
    document = document_of(report)
    on_progress(Progress(Stage.CHECKING))
    text, rules = document.text, gdpr_rules().rules
    if part and not part.is_main:
        own = (each for each in document.clauses if part.start < each.end and each.start < part.end)
        document, text = replace(document, clauses=tuple(own)), text[part.start : part.end]
    parties = find_parties(text, options.processor, options.controller, document.language)
    doubts = party_warnings(text, parties) if document.clauses else ()
    report = replace(report, warnings=(*report.warnings, *doubts))
    llm = next(iter(general_llms(options)), None) if options.asks_llm else None
    if llm and options.mode == "llm":
        asking = RuleAsking(llm, rules, options, on_progress)
        return asking.alone(AgreementResult(parties=parties).put_in(report), document)
    model, began = shipped_agreement_model(options.device), time.perf_counter()
    verdicts = quick_verdicts(document, parties, rules, model, on_progress)
    run = _run_since(began, NAME, model.encoder)
    result = AgreementResult(tuple(verdict.requirement for verdict in verdicts), parties)
    report = result.put_in(replace(report, engines=(*report.engines, run)))
    if not llm:
        return without_tuned(report, options) if options.asks_llm else report
    on_progress(Progress(Stage.ASKING, partial=report))
    asking = RuleAsking(llm, rules, options, on_progress)
    return asking.beside_quick(report, verdicts)
