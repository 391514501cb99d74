"""A document checked against rules: the GDPR's or the user's own. Runs in the worker."""

from __future__ import annotations

import time
from dataclasses import replace

from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import EngineRun, Report, document_of
from tosguard.kinds.agreement.checklists import gdpr_rules, read_checklist
from tosguard.kinds.agreement.llm_check import RuleAsking, checklist_llm
from tosguard.kinds.agreement.model import NAME, shipped_agreement_model
from tosguard.kinds.agreement.parties import find_parties, party_warnings
from tosguard.kinds.agreement.result import AgreementResult
from tosguard.kinds.agreement.verdicts import quick_verdicts
from tosguard.kinds.kind import Part
from tosguard.kinds.llm_models import usable_llm


def with_requirements(
    report: Report, part: Part | None, options: Options, on_progress: OnProgress
) -> Report:
    """Of an annexed agreement only the annex is read: the terms bind other parties."""
    document = document_of(report)
    if options.checklist:
        checklist = read_checklist(options.checklist)
        asking = RuleAsking(checklist_llm(options), checklist.rules, options, on_progress)
        return asking.alone(AgreementResult(checklist=checklist.name).put_in(report), document)
    on_progress(Progress(Stage.CHECKING))
    text, rules = document.text, gdpr_rules().rules
    if part and not part.is_main:
        own = (each for each in document.clauses if part.start < each.end and each.start < part.end)
        document, text = replace(document, clauses=tuple(own)), text[part.start : part.end]
    parties = find_parties(text, options.processor, options.controller)
    doubts = party_warnings(text, parties) if document.clauses else ()
    report = replace(report, warnings=(*report.warnings, *doubts))
    if options.mode == "llm":
        asking = RuleAsking(usable_llm(options.llm), rules, options, on_progress)
        return asking.alone(AgreementResult(parties=parties).put_in(report), document)
    model, began = shipped_agreement_model(), time.perf_counter()
    verdicts = quick_verdicts(document, parties, rules, model)
    run = EngineRun("encoder", NAME, "cpu", round(time.perf_counter() - began, 2))
    result = AgreementResult(tuple(verdict.requirement for verdict in verdicts), parties)
    report = result.put_in(replace(report, engines=(*report.engines, run)))
    if not options.asks_llm:
        return report
    on_progress(Progress(Stage.ASKING, partial=report))
    asking = RuleAsking(usable_llm(options.llm), rules, options, on_progress)
    return asking.beside_quick(report, verdicts)
