"""Reports on a policy, an agreement and terms with every detail, made without a model."""

from dataclasses import replace

from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, LIABILITY, TERMINATION
from support.library_cases import UNFAIR, report_on, source_of
from support.reports import changed
from tosguard.core.passage import passage_at
from tosguard.core.report import CLEARLY_UNFAIR, Place, Reason, document_of
from tosguard.core.sensitivity import with_findings
from tosguard.kinds.agreement.checklists import gdpr_rules
from tosguard.kinds.agreement.result import Parties, Requirement
from tosguard.kinds.privacy.result import Chance, PolicyAnswer, questions
from tosguard.kinds.terms.result import Notice
from tosguard.kinds.terms.topics import topics

ADVERTS = "We pass your shopping habits to advertisers, and you cannot stop that."
DELETION = "A button in your settings erases your account at once."
POLICY = f"Privacy at Fernway\n\n{ADVERTS}\n\n{DELETION}"
SECRECY = "Nimbus binds its staff to secrecy."
HELP = "Nimbus may help with some requests."
AGREEMENT = f"Agreement between Nimbus and the Shop\n\n{SECRECY}\n\n{HELP}"
COURTS = "Only the courts of Dublin may hear a dispute."
DETAILED = f"{CONTRACT}\n\n{COURTS}"
TOPIC = next(iter(topics().values()))
MISSING_RULE, PARTIAL_RULE = "R23", "R16"


def passages(report, *quotes):
    """Those of the quotes that the text has."""
    document = document_of(report)
    clauses = (c for quote in quotes for c in document.clauses if document.quote(c) == quote)
    return tuple(passage_at(document, c.start, c.end, c.page) for c in clauses)


def _blank(text, kind):
    return replace(report_on(source_of(text, f"{kind}.txt"), {}), kinds=(kind,), _categories=())


def answers_for(report):
    """One bad, one good, one silent; the others are unsure."""
    known = {"behavioral-marketing": (ADVERTS, 0), "data-deletion": (DELETION, 100)}
    for question in questions().values():
        quote, percent = known.get(question.id, ("", None))
        if evidence := passages(report, quote):
            option = next(each for each in question.options if each.percent == percent)
            yield PolicyAnswer(question.id, option.id, 0.9, evidence)
        elif question.id in (*known, "data-breaches"):
            nearest = passages(report, DELETION)
            yield PolicyAnswer(question.id, question.silence, 0.8, nearest, silent=True)
        else:
            even = tuple(Chance(each.id, 1 / len(question.options)) for each in question.options)
            yield PolicyAnswer(question.id, even[0].answer, even[0].probability, (), even, True)


def policy_report(text=POLICY):
    report = _blank(text, "privacy")
    return changed(report, answers=tuple(answers_for(report)), kind_guessed=True)


def agreement_report(text=AGREEMENT):
    report, found = _blank(text, "dpa"), []
    for rule in gdpr_rules().rules:
        status, quote = ("partial", HELP) if rule.id == PARTIAL_RULE else ("met", SECRECY)
        evidence = passages(report, quote)
        if rule.id == MISSING_RULE or not rule.mandatory or not evidence:
            status, evidence = "missing", ()
        words = (rule.title, rule.group, rule.law, rule.request)
        found.append(
            Requirement(rule.id, status, rule.mandatory, 0.8, "As read.", evidence, *words)
        )
    return changed(report, requirements=tuple(found), parties=Parties(("Nimbus",), ("the Shop",)))


def detailed_report(text=DETAILED):
    """Liability is the worst clause, and arbitration shows only when cautious."""
    report = report_on(source_of(text), UNFAIR | {COURTS: "jurisdiction"})
    start = report.text.index(LIABILITY)
    words = (start + LIABILITY.index(" ") + 1, start + LIABILITY.index(" ", 12))
    details = {
        TERMINATION: {"tier": "balanced"},
        LIABILITY: {
            "tier": "strict",
            "severity": CLEARLY_UNFAIR,
            "harm": "high",
            "reasons": (Reason("careless", "Even when they were careless"),),
            "key_words": (words,),
        },
        ARBITRATION: {"tier": "shortlist", "confidence": 0.2},
        COURTS: {
            "tier": "strict",
            "confidence": 0.95,
            "places": (Place("Dublin", "IE", "Dublin"),),
        },
    }
    findings = (replace(finding, **details[finding.quote]) for finding in report.findings)
    (at,) = passages(report, HARMLESS)
    notice = Notice(TOPIC.id, at.start, at.end, at.page, at.quote, 0.9)
    return with_findings(changed(report, notices=(notice,)), findings, "balanced")


def both_report():
    report = detailed_report(f"{DETAILED}\n\n{POLICY}")
    return changed(report, kinds=("terms", "privacy"), answers=tuple(answers_for(report)))
