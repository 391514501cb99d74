"""A gym's contract with a known result, made without a model."""

from dataclasses import replace

from support.library_cases import source_of
from support.reports import changed, report_of
from tosguard.core.categories import categories
from tosguard.core.progress import ignore_progress
from tosguard.core.report import EngineRun, Finding, Vote
from tosguard.core.sensitivity import with_findings
from tosguard.kinds.terms.facts import facts_in
from tosguard.kinds.terms.result import Notice
from tosguard.reading.documents import read_document

PRICE = "The membership fee is £32.50 per month."
TERM = "The minimum term is 12 months."
NOTICE = "You must give us three months' notice."
FORM = "You can cancel only by registered post."
LEAVING = "If you leave early, you pay a fee of £150 and all remaining instalments."
NO_REFUND = "Nothing that you have paid is refunded."
KEY, TOWEL = "£40 for a lost key;", "£15 for a towel that is not returned."
INJURY = "We are not liable for any injury, however it is caused."
CHANGE = "We may change the opening hours at any time."
TEXT = f"""Ironbark Gym membership terms

1. Fees
1.1 {PRICE}
1.2 {TERM}

2. Leaving
2.1 {NOTICE} {FORM}
2.2 {LEAVING} {NO_REFUND}

3. Charges
3.1 We will charge you:
(a) {KEY}
(b) nothing for a locker; and
(c) {TOWEL}

4. Other matters
4.1 {INJURY}
4.2 {CHANGE}
"""


def read(text, language="en"):
    return read_document(source_of(text), None, language, ignore_progress)


def clause_with(document, words):
    return next(each for each in document.clauses if words in document.quote(each))


def finding(document, words, category, confidence=0.8, harm=0.1, tier="balanced", **fields):
    clause, known = clause_with(document, words), categories()[category]
    place = clause.start, clause.end, clause.page, document.quote(clause)
    judgement = confidence, "potentially_unfair", known.explanation, known.law
    made = Finding(category, "flagged", *place, *judgement, (Vote("encoder", confidence, True),))
    fields |= {"harm": "high" if harm > 0.5 else "normal", "harm_confidence": harm}
    return replace(made, lead_in=clause.lead_in, tier=tier, **fields)


def facts(document, **stated):
    """Each fact's sentence, or several, as if the encoder were sure of them."""
    chances = {
        fact: [
            0.9 * any(words in document.quote(clause) for words in sentences.split("|"))
            for clause in document.clauses
        ]
        for fact, sentences in stated.items()
    }
    return facts_in(document, document.clauses, chances)


def report_with(document, findings=(), sector="fitness", **fields):
    run = EngineRun("encoder", "test-encoder", "cpu", 0.1)
    report = report_of(document, engines=(run,), sector=sector, **fields)
    return with_findings(report, findings, "balanced")


def gym():
    document = read(TEXT)
    findings = [
        finding(document, NOTICE, "lock_in", harm=0.6),
        finding(document, FORM, "lock_in"),
        finding(document, LEAVING, "exit_cost", 0.95, harm=0.9),
        finding(document, LEAVING, "penalty", 0.6, harm=0.9),
        finding(document, LEAVING, "lock_in", 0.3, tier="cautious"),
        finding(document, NO_REFUND, "exit_cost"),
        finding(document, KEY, "penalty"),
        finding(document, TOWEL, "penalty"),
        finding(document, INJURY, "limitation_of_liability", 0.9, harm=0.8),
        finding(document, CHANGE, "unilateral_change", 0.3, tier="cautious"),
    ]
    stated = facts(
        document, price=PRICE, minimum_term=TERM, notice_period=NOTICE, exit_charge=LEAVING
    )
    clause = clause_with(document, NO_REFUND)
    notice = Notice("no_refunds", clause.start, clause.end, None, document.quote(clause), 0.9)
    return changed(report_with(document, findings), facts=stated, notices=(notice,))
