from dataclasses import replace

from support.assessed_reports import (
    ADVERTS,
    AGREEMENT,
    HELP,
    PARTIAL_RULE,
    POLICY,
    agreement_report,
    both_report,
    detailed_report,
    policy_report,
)
from support.report_files import csv_rows
from support.reports import changed

from tosguard.core.document import Caution
from tosguard.export.formats import render
from tosguard.versions.changes import compare_versions

WITHOUT_HELP = AGREEMENT.replace(HELP, "")


def effects(comparison):
    return [(shift.item, shift.effect) for shift in comparison.shifts]


def test_a_requirement_that_is_lost_makes_its_clause_worse():
    comparison = compare_versions(agreement_report(), agreement_report(WITHOUT_HELP))
    (change,) = comparison.changes
    assert effects(comparison) == [(PARTIAL_RULE, "worse")] and comparison.is_worse
    assert change.effect == "worse" and "from “Partly met” to “Missing”" in change.reason
    assert "for the controller" in comparison.summary and "Now: 2 of 29" in comparison.summary
    assert comparison.to_dict()["shifts"][0]["new"] == "Missing"
    assert [row["change"] for row in csv_rows(render(comparison, "csv"))] == ["removed", "result"]


def test_nothing_is_better_where_the_new_version_has_a_warning():
    old, new = agreement_report(WITHOUT_HELP), agreement_report()
    assert effects(compare_versions(old, new)) == [(PARTIAL_RULE, "better")]
    doubted = compare_versions(old, replace(new, warnings=(Caution("mixed_language", "Half."),)))
    assert {each.effect for each in (*doubted.shifts, *doubted.changes)} == {"neutral"}


def test_a_policy_gets_worse_by_speaking_and_no_better_by_silence():
    silent, spoken = policy_report(POLICY.replace(ADVERTS, "")), policy_report()
    assert effects(compare_versions(silent, spoken)) == [("behavioral-marketing", "worse")]
    assert effects(compare_versions(spoken, silent)) == [("behavioral-marketing", "neutral")]


def test_a_result_that_tips_over_without_a_changed_passage_is_not_judged():
    old = agreement_report()
    tipped = (replace(old.requirements[0], status="missing"), *old.requirements[1:])
    assert effects(compare_versions(old, changed(old, requirements=tipped))) == [("R1", "neutral")]


def test_a_consumers_measure_of_periods_is_not_used_for_an_agreement():
    old, new = (f"{AGREEMENT}\n\nNimbus will give you {days} days' notice." for days in (30, 3))
    assert compare_versions(policy_report(old), policy_report(new)).is_worse
    assert not compare_versions(agreement_report(old), agreement_report(new)).is_worse


def test_versions_that_were_checked_as_different_kinds():
    terms = detailed_report()
    comparison = compare_versions(terms, policy_report(terms.text[:200]))
    assert "different_kinds" in [warning.code for warning in comparison.warnings]
    assert "better" not in [change.effect for change in comparison.changes]
    assert compare_versions(terms, both_report()).warnings == ()


def test_a_blunt_new_sentence_is_worse_though_no_answer_tips():
    def change(added):
        (only,) = compare_versions(policy_report(), policy_report(f"{POLICY}\n\n{added}")).changes
        return only

    selling = change("From May, we may sell your details to data brokers.")
    assert selling.effect == "worse" and "against your privacy" in selling.reason
    assert change("We will never sell your details to data brokers.").effect != "worse"
