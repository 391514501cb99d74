"""A guess about the kind never switches the search for unfair terms off."""

from dataclasses import replace

import pytest
from support.contract_texts import (
    ARBITRATION,
    CONTRACT,
    LIABILITY,
    TERMINATION,
    json_lines,
    run_tosguard,
)
from support.everyday_texts import KAYAK_HIRE, PRIVACY, PROCESSING, sample
from support.library_cases import report_on, source_of

import tosguard
from tosguard.core.casework import Case
from tosguard.core.report import document_of
from tosguard.core.sensitivity import at_sensitivity, with_findings
from tosguard.jobs.saving import save
from tosguard.kinds.registry import fails, guessed_kinds
from tosguard.kinds.terms.other_parts import toned_down

UNFAIR = {TERMINATION, LIABILITY, ARBITRATION}
UPDATE = "We may update this privacy policy whenever we like."
CAP = "The processor is not liable to the controller for indirect damages."
POLICY = f"{PRIVACY}\n\n" * 6


def flagged(report):
    return {finding.quote for finding in report.flagged}


@pytest.mark.parametrize(("other", "kind"), [(POLICY, "privacy"), (f"{PROCESSING}\n\n" * 6, "dpa")])
@pytest.mark.parametrize("order", ["{other}{terms}", "{terms}\n\n{other}"])
def test_terms_beside_a_policy_or_an_agreement_are_flagged(other, kind, order):
    report = tosguard.check_text(order.format(other=other, terms=CONTRACT))
    assert set(report.kinds) == {"terms", kind} and flagged(report) >= UNFAIR and fails(report)


def test_a_hire_contract_with_a_paragraph_on_processing_is_terms():
    report = tosguard.check_text(KAYAK_HIRE)
    assert report.kinds == ("terms",)
    assert {f.category for f in report.flagged} >= {"limitation_of_liability", "unilateral_change"}


def test_a_kind_that_the_user_chose_is_the_only_one():
    report = tosguard.check_text(POLICY + CONTRACT, kind="privacy")
    assert (report.kinds, report.findings, report.kind_guessed) == (("privacy",), (), False)


def test_an_annex_is_judged_by_its_own_words_alone():
    terms = sample("terms.md")
    report = tosguard.check_text(f"{terms}\n\n{sample('dpa.md')}")
    alone = tosguard.check_text(sample("dpa.md"))
    assert (report.kinds, alone.kinds) == (("terms", "dpa"), ("dpa", "terms"))
    assert report.flagged and report.parties == alone.parties
    assert [each.status for each in report.requirements] == [
        each.status for each in alone.requirements
    ]


def toned(text):
    unfair = {UPDATE: "unilateral_change", LIABILITY: "limitation_of_liability"}
    unfair[CAP] = "limitation_of_liability"
    report = report_on(source_of(text), unfair)
    report = with_findings(report, [replace(f, tier="strict") for f in report.findings], "balanced")
    return toned_down(report, guessed_kinds(document_of(report))[1])


def test_a_policys_own_housekeeping_is_borderline_and_its_terms_are_not():
    report = toned(f"{POLICY}{UPDATE}\n\n{LIABILITY}\n\n{POLICY}")
    assert flagged(report) == {LIABILITY} and [f.quote for f in report.borderline] == [UPDATE]
    assert flagged(at_sensitivity(report, "cautious")) == {LIABILITY, UPDATE}


def test_what_two_businesses_agree_is_borderline_and_a_consumer_term_among_it_is_not():
    agreement = f"{PROCESSING}\n\n" * 6
    report = toned(f"{agreement}{CAP}\n\n{LIABILITY}\n\n{agreement}")
    assert flagged(report) == {LIABILITY} and [f.quote for f in report.borderline] == [CAP]


def test_the_same_sentence_in_terms_stays_flagged():
    terms = sample("terms.md")
    assert UPDATE in flagged(toned(f"{terms}\n\n{UPDATE}"))
    assert UPDATE in flagged(toned(f"{UPDATE}\n\n{CONTRACT}\n\n{terms}\n\n{POLICY * 4}"))


def test_a_recheck_keeps_the_findings_although_the_guess_is_another():
    source = source_of(f"{POLICY * 3}{TERMINATION}\n\n{LIABILITY}\n\n{ARBITRATION}")
    save(Case.of(replace(report_on(source), kind_guessed=True)), source)
    assert run_tosguard("library", "recheck", 1).returncode == 0
    (report,) = json_lines(run_tosguard("library", "show", 1, "--format", "json"))
    assert report["kinds"] == ["privacy", "terms"]
    assert {each["quote"] for each in report["findings"] if each["status"] == "flagged"} >= UNFAIR
