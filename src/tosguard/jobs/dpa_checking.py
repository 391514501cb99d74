"""A document checked against rules: the GDPR's or the user's own. Runs in the worker."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace

from tosguard.core.checklists import Rule, gdpr_rules, read_checklist
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import EngineRun, Report, document_of
from tosguard.jobs.dpa_asking import RuleAsking, checklist_llm
from tosguard.jobs.llm_models import usable_llm
from tosguard.kinds.agreement.model import NAME, shipped_agreement_model
from tosguard.kinds.agreement.parties import find_parties, party_warnings
from tosguard.kinds.agreement.verdicts import Verdict, quick_verdicts


def _with_parties(report: Report, options: Options) -> Report:
    parties = find_parties(report.text, options.processor, options.controller)
    doubts = party_warnings(report.text, parties) if report.clauses else ()
    return replace(report, parties=parties, warnings=(*report.warnings, *doubts))


def _quick(report: Report, rules: Sequence[Rule]) -> tuple[Report, list[Verdict]]:
    assert report.parties
    model, began = shipped_agreement_model(), time.perf_counter()
    verdicts = quick_verdicts(document_of(report), report.parties, rules, model)
    run = EngineRun("encoder", NAME, "cpu", round(time.perf_counter() - began, 2))
    requirements = tuple(verdict.requirement for verdict in verdicts)
    return replace(report, requirements=requirements, engines=(*report.engines, run)), verdicts


def with_requirements(report: Report, options: Options, on_progress: OnProgress) -> Report:
    if options.checklist:
        checklist = read_checklist(options.checklist)
        asking = RuleAsking(checklist_llm(options), checklist.rules, options, on_progress)
        return asking.alone(replace(report, checklist=checklist.name))
    on_progress(Progress(Stage.CHECKING))
    report, rules = _with_parties(report, options), gdpr_rules().rules
    if options.mode == "llm":
        return RuleAsking(usable_llm(options.llm), rules, options, on_progress).alone(report)
    report, verdicts = _quick(report, rules)
    if options.mode == "quick" and not options.explain:
        return report
    on_progress(Progress(Stage.ASKING, partial=report))
    asking = RuleAsking(usable_llm(options.llm), rules, options, on_progress)
    return asking.beside_quick(report, verdicts)
