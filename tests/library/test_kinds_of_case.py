"""Policies, agreements and sensitivities in the library."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from support.assessed_reports import agreement_report, both_report, detailed_report, policy_report
from support.contract_texts import ARBITRATION
from support.error_codes import failing_with
from support.library_cases import finding_on, judged
from support.reports import changed

from tosguard.core.casework import CONFIRMED, Case
from tosguard.core.concerns import counts_after_review
from tosguard.core.document import Caution
from tosguard.core.options import Options
from tosguard.core.sensitivity import at_sensitivity
from tosguard.jobs.saving import _as_before
from tosguard.kinds.agreement.result import Parties
from tosguard.library import cases, database, listing, schema
from tosguard.library.bundle import export_bundle
from tosguard.library.database import library_path
from tosguard.library.importing import import_cases
from tosguard.library.stored import report_from, stored_report

FORMAT_1 = Path(__file__).parent / "format-1" / "library.sqlite3"


def kept(report):
    return cases.save_case(Case.of(report), report.text.encode()).case


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_a_list_gives_each_kind_its_own_result():
    for make in (detailed_report, both_report, policy_report, agreement_report):
        kept(make())
    agreement, policy, both, terms = listing.list_entries()
    assert agreement.result == "1 of 29 mandatory requirements missing, 1 partly met"
    assert policy.result == both.result != terms.result == ""
    assert listing.list_ids(listing.Filter(kind="privacy")) == [both.id, policy.id]
    assert listing.list_ids(listing.Filter(state="nothing_flagged")) == []


def test_a_warning_takes_the_score_from_the_list():
    kept(replace(policy_report(), warnings=(Caution("not_a_policy", "A recipe."),)))
    assert listing.list_entries()[0].result == "No reliable privacy score"


@pytest.mark.parametrize("make", [detailed_report, both_report, policy_report, agreement_report])
def test_an_export_carries_each_kind(make, tmp_path, monkeypatch):
    kept(make())
    export_bundle(bundle := tmp_path / "cases.tosguard")
    monkeypatch.setenv("TOSGUARD_HOME", str(tmp_path / "colleague"))
    assert import_cases(bundle).added == 1 and cases.load_case(1).report == make()


def test_a_colleagues_check_as_another_kind_is_a_conflict(tmp_path, monkeypatch):
    policy = kept(policy_report()).report
    export_bundle(bundle := tmp_path / "cases.tosguard")
    monkeypatch.setenv("TOSGUARD_HOME", str(tmp_path / "colleague"))
    kept(changed(policy, kinds=("terms",), answers=()))
    (conflict,) = import_cases(bundle).conflicts
    assert "The privacy policy scores" in conflict.theirs


def test_the_first_format_is_migrated_after_a_backup():
    library_path().parent.mkdir(parents=True)
    shutil.copy(FORMAT_1, library_path())
    kept(policy_report())
    assert [bool(entry.result) for entry in listing.list_entries()] == [True, False, False]
    assert version(library_path()) == len(schema.MIGRATIONS) > 1
    assert version(library_path().with_name("backup-format-1.sqlite3")) == 1


def test_the_second_format_opens_in_every_release():
    """The file in format-2/ is never made anew."""
    assert import_cases(Path(__file__).parent / "format-2" / "cases.tosguard").added == 2
    both, agreement = (cases.load_case(number).report for number in (1, 2))
    assert (len(both.flagged), len(both.answers), both.kinds) == (3, 12, ("terms", "privacy"))
    assert (len(agreement.requirements), agreement.parties.processor) == (46, ("Nimbus",))


def test_the_first_format_is_read_even_where_it_cannot_be_migrated(monkeypatch):
    def no_room(*_):
        raise OSError("no room for the backup")

    library_path().parent.mkdir(parents=True)
    shutil.copy(FORMAT_1, library_path())
    monkeypatch.setattr(database, "_back_up", no_room)
    assert len(listing.list_entries()) == 2 and cases.load_case(1).reviews
    with failing_with("cannot_write"):
        kept(policy_report())
    assert version(library_path()) == 1


def test_a_review_outlasts_a_sensitivity_that_hides_its_clause():
    case = judged(kept(at_sensitivity(detailed_report(), "cautious")), ARBITRATION, CONFIRMED)
    cases.update_case(case.id, lambda c: replace(c, report=at_sensitivity(c.report, "strict")))
    strict = cases.load_case(case.id)
    assert strict.report.sensitivity == "strict"
    assert ARBITRATION not in [finding.quote for finding in strict.report.findings]
    reviewed = finding_on(strict, ARBITRATION)
    assert reviewed.confirmed and reviewed.finding.confidence == 0.2
    ranked = replace(strict, report=at_sensitivity(strict.report, "balanced"))
    assert listing.list_entries()[0].counts == {**counts_after_review(ranked), "arbitration": 1}
    assert at_sensitivity(strict.report, "cautious") == case.report


def test_checking_again_keeps_what_the_user_said_about_the_document():
    named = changed(agreement_report(), parties=Parties(("Nimbus", "we"), (), given=True))
    assert _as_before(Options(), named) == Options(kind="dpa", processor="Nimbus, we")
    assert _as_before(Options(), both_report()).kind == "both"
    assert _as_before(Options(), policy_report()).kind == "auto"
    assert _as_before(Options(kind="terms"), named).kind == "terms"
    earlier = replace(detailed_report(), warnings=(Caution("other_kind", "A policy."),))
    stored = {**stored_report(earlier), "format": 1}
    assert _as_before(Options(), earlier).kind == "terms"
    assert _as_before(Options(), report_from(stored)).kind == "auto"
    with failing_with("checklist_needed"):
        _as_before(Options(), changed(named, checklist="Our rules"))
