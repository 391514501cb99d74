"""Reports of every kind with known contents, made without a model."""

from dataclasses import replace

from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, LIABILITY, TERMINATION
from support.library_cases import source_of
from tosguard.core import assessments
from tosguard.core.assessments import Notice, Parties, PolicyAnswer, Requirement, passage_at
from tosguard.core.categories import categories
from tosguard.core.checklists import gdpr_rules
from tosguard.core.notices import topics
from tosguard.core.privacy import questions
from tosguard.core.progress import ignore_progress
from tosguard.core.report import EngineRun, Finding, Place, Reason, Report, Vote, document_of
from tosguard.core.sensitivity import with_findings
from tosguard.reading.documents import read_document

COURT = "Only the 🏛️ courts of <b>Delaware</b> may hear a claim."
TEXT = f"{CONTRACT}\n\n{COURT}"


def _blank(source=None, **fields):
    document = read_document(source or source_of(TEXT), None, "auto", ignore_progress)
    run = EngineRun("encoder", "test-encoder", "cpu", 0.1)
    return Report(document, tuple(categories().values()), (), (run,), (), **fields)


def passage(report, words):
    start = report.text.index(words)
    page = next(clause.page for clause in report.clauses if clause.end > start)
    return passage_at(document_of(report), start, start + len(words), page)


def _finding(report, quote, key, confidence, tier, severity="potentially_unfair", **fields):
    category, where = categories()[key], vars(passage(report, quote)).values()
    judgement = confidence, severity, category.explanation, category.law
    votes = (Vote("encoder", confidence, True),)
    return Finding(key, "flagged", *where, *judgement, votes, tier=tier, **fields)


def terms():
    report = _blank()
    place = passage(report, "courts of <b>Delaware</b>")
    details = {
        "reasons": (Reason("abroad", "A court abroad"),),
        "key_words": ((place.start, place.end),),
        "places": (Place("Delaware", "US"),),
    }
    findings = [
        _finding(report, TERMINATION, "unilateral_termination", 0.6, "balanced"),
        _finding(report, LIABILITY, "limitation_of_liability", 0.3, "cautious"),
        _finding(report, ARBITRATION, "arbitration", 0.99, "strict"),
        _finding(report, COURT, "jurisdiction", 0.9, "strict", "clearly_unfair", **details),
    ]
    notice = Notice(next(iter(topics())), *vars(passage(report, HARMLESS)).values(), 0.9)
    return with_findings(replace(report, notices=(notice,)), findings, "balanced")


def policy(source=None):
    """The first answer is the worst, the second the best, the third silent and the rest unsure."""
    report, answers = _blank(source, kind="privacy", kind_guessed=True), []
    evidence = passage(report, HARMLESS), passage(report, ARBITRATION)
    for number, question in enumerate(questions().values()):
        option = (max if number else min)(question.options, key=lambda each: each.percent)
        doubts = {"silent": number == 2, "unsure": number > 2}
        answers.append(PolicyAnswer(question.id, option.id, 0.8, evidence, **doubts))
    return replace(report, answers=tuple(answers))


def agreement():
    """R23 and the optional R46 are missing, R12 is partly met and R3 was not assessed."""
    report = _blank(kind="dpa", parties=Parties(("Fernway",), ("you",)))
    missing = dict.fromkeys(("R23", "R46"), assessments.MISSING)
    statuses = missing | {"R12": assessments.PARTIAL, "R3": assessments.NOT_ASSESSED}
    requirements = []
    for rule in gdpr_rules().rules:
        evidence = () if rule.id in (*missing, "R3") else (passage(report, LIABILITY),)
        verdict = statuses.get(rule.id, assessments.MET), rule.mandatory, 0.8, rule.text, evidence
        words = rule.title, rule.group, rule.law, rule.request
        requirements.append(Requirement(rule.id, *verdict, *words))
    return replace(report, requirements=tuple(requirements))
