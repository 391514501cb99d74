"""Reports of every kind with known contents, made without a model."""

from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, LIABILITY, TERMINATION
from support.library_cases import source_of
from support.reports import changed, report_of
from tosguard.core.categories import categories
from tosguard.core.passage import passage_at
from tosguard.core.progress import ignore_progress
from tosguard.core.report import EngineRun, Finding, Place, Reason, Vote, document_of
from tosguard.core.sensitivity import with_findings
from tosguard.kinds.agreement.checklists import gdpr_rules
from tosguard.kinds.agreement.result import (
    MET,
    MISSING,
    NOT_ASSESSED,
    PARTIAL,
    Parties,
    Requirement,
)
from tosguard.kinds.privacy.result import PolicyAnswer, questions
from tosguard.kinds.terms.result import Notice
from tosguard.kinds.terms.topics import topics
from tosguard.reading.documents import read_document

COURT = "Only the 🏛️ courts of <b>Delaware</b> may hear a claim."
TEXT = f"{CONTRACT}\n\n{COURT}"


def _blank(source=None, **fields):
    document = read_document(source or source_of(TEXT), None, "auto", ignore_progress)
    run = EngineRun("encoder", "test-encoder", "cpu", 0.1)
    return report_of(document, findings=(), engines=(run,), warnings=(), **fields)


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
        "harm": "high",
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
    return with_findings(changed(report, notices=(notice,)), findings, "balanced")


def policy(source=None):
    """The first answer is the worst, the second the best, the third silent and the rest unsure."""
    report, answers = _blank(source, kinds=("privacy",), kind_guessed=True), []
    evidence = passage(report, HARMLESS), passage(report, ARBITRATION)
    for number, question in enumerate(questions().values()):
        option = (max if number else min)(question.options, key=lambda each: each.percent)
        doubts = {"silent": number == 2, "unsure": number > 2}
        answers.append(PolicyAnswer(question.id, option.id, 0.8, evidence, **doubts))
    return changed(report, answers=tuple(answers))


def agreement():
    """R23 and the optional R46 are missing, R12 is partly met and R3 was not assessed."""
    report = _blank(kinds=("dpa",), parties=Parties(("Fernway",), ("you",)))
    missing = dict.fromkeys(("R23", "R46"), MISSING)
    statuses = missing | {"R12": PARTIAL, "R3": NOT_ASSESSED}
    requirements = []
    for rule in gdpr_rules().rules:
        evidence = () if rule.id in (*missing, "R3") else (passage(report, LIABILITY),)
        verdict = statuses.get(rule.id, MET), rule.mandatory, 0.8, rule.text, evidence
        words = rule.title, rule.group, rule.law, rule.request
        requirements.append(Requirement(rule.id, *verdict, *words))
    return changed(report, requirements=tuple(requirements))
