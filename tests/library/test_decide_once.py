"""New versions, alike clauses, and reviews of what is no finding."""

from dataclasses import replace
from functools import partial

import pytest
from support import gym_contract
from support.assessed_reports import agreement_report, both_report
from support.contract_texts import (
    ARBITRATION,
    CONTRACT,
    HARMLESS,
    LIABILITY,
    TERMINATION,
)
from support.error_codes import failing_with
from support.library_cases import (
    SOFTER,
    UNFAIR,
    finding_on,
    judged,
    lookalike,
    next_version,
    report_on,
    saved,
    source_of,
)
from support.reports import changed

from tosguard.core import rechecks
from tosguard.core.casework import ADDED, CONFIRMED, DISMISSED, Case, reviewed_findings
from tosguard.core.document import Caution
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.export.formats import render
from tosguard.export.letter import draft_letter
from tosguard.jobs.compare_tasks import compare_reports
from tosguard.jobs.folder_queue import FolderQueue
from tosguard.jobs.folder_tasks import survey
from tosguard.jobs.superseding import likely_last_version, since_last_version, supersede
from tosguard.kinds.registry import points_of
from tosguard.kinds.terms.result import Notice
from tosguard.library import cases, listing
from tosguard.library.bundle import export_bundle
from tosguard.library.importing import import_cases
from tosguard.library.reviewing import Reviewer
from tosguard.library.similar import alike_to, decided_alike, earlier_decisions


@pytest.fixture
def challenged():
    case = saved(tags=("gyms",))
    for quote in UNFAIR:
        case = judged(case, quote, CONFIRMED, note="Ours.")
    return case


def fates(comparison):
    return {each.old.quote: each.fate for each in comparison.follow_ups}


def counted():
    return [entry.id for entry in survey(None, on_progress=ignore_progress).entries]


def test_unchanged_reviews_carry_over_and_changed_ones_come_back(challenged):
    newer = next_version()
    assert likely_last_version(newer).id == challenged.id
    assert "1 review carried over. 1 reviewed clause has changed" in supersede(newer.id, 1)
    newer = cases.load_case(newer.id)
    kept, reworded = finding_on(newer, LIABILITY), finding_on(newer, SOFTER)
    assert kept.confirmed and kept.review.made == finding_on(challenged, LIABILITY).review.made
    assert reworded.open and not reworded.finding and reworded.review.note == "Ours."
    assert len(newer.reviews) == 2 and newer.tags == ("gyms",)
    card = next(each for each in points_of(newer) if each.quotes[0].quote == SOFTER)
    assert "Changed since the last version" in card.caution and not card.demand
    assert TERMINATION in dict(card.lines).values()

    assert counted() == listing.list_ids(listing.Filter(category=UNFAIR[LIABILITY])) == [newer.id]
    assert likely_last_version(newer) is None and cases.load_case(1).superseded_by == newer.id


def test_a_list_item_under_another_lead_in_has_changed():
    text, unfair = (
        "Terms\n\nWe are {} for:\n- lost or stolen items;\n- delays.\n",
        {"lost": "penalty"},
    )
    older = saved(text.format("not liable"), unfair=unfair)
    judged(older, reviewed_findings(older)[0].quote, DISMISSED)
    supersede(saved(text.format("never liable"), unfair=unfair).id, older.id)
    (each,) = reviewed_findings(cases.load_case(2))
    assert each.open and each.review.reworded.verdict == DISMISSED


def test_another_company_or_another_text_is_not_offered(challenged):
    assert likely_last_version(lookalike("Acme")) is None
    assert likely_last_version(saved(gym_contract.TEXT, company=challenged.company)) is None


@pytest.mark.parametrize("older", ["FERNWAY", "Fernway Software Ltd"])
def test_a_company_that_was_put_right_is_still_the_same(older):
    saved(company=older)
    newer = cases.edit_case(next_version().id, company="Fernway")
    assert likely_last_version(newer).id == 1
    assert likely_last_version(cases.edit_case(newer.id, company="Fern")) is None


def test_a_new_version_takes_the_place_of_the_old_in_its_folder(tmp_path):
    (path := tmp_path / "fernway.txt").write_text(CONTRACT)
    (tmp_path / "other.txt").write_text(gym_contract.TEXT)
    queue = FolderQueue.start([str(path), str(tmp_path / "other.txt")], Options())
    for source in queue.waiting:
        queue.take(source, partial(report_on, source))
    supersede(next_version().id, 1)
    lookalike("Acme")
    assert counted() == [3, 2]


def test_a_decision_on_an_old_version_is_shown_until_there_is_a_later_one(challenged):
    def earlier(quote, own=None):
        found = earlier_decisions(quote, [UNFAIR[quote]], except_in=own)
        return [(each.case_id, each.review.verdict) for each in found]

    supersede(next_version().id, 1)
    judged(cases.load_case(2), LIABILITY, DISMISSED)
    assert earlier(ARBITRATION) == [(1, CONFIRMED)] and earlier(LIABILITY) == [(2, DISMISSED)]
    assert earlier(LIABILITY, own=2) == []


def test_the_comparison_says_what_became_of_each_confirmed_clause(challenged):
    supersede(next_version().id, 1)
    _, comparison = since_last_version(newer := cases.load_case(2))
    expected = {LIABILITY: "still_there", TERMINATION: "softened", ARBITRATION: "gone"}
    assert fates(comparison) == expected
    assert "1 still there, 1 softened, 1 gone" in render(comparison, "text").decode()
    warned = replace(newer.report, warnings=(Caution("cut_off", "It stops short."),))
    doubtful = compare_reports(challenged.report, warned, on_progress=ignore_progress)
    assert fates(doubtful) == expected | {TERMINATION: "still_there", ARBITRATION: "unclear"}


def test_versions_form_a_line_that_travels_and_survives_a_deletion(
    challenged, tmp_path, monkeypatch
):
    supersede(next_version().id, 1)
    supersede(saved(f"{CONTRACT}\nA third version.").id, 2)
    for newer, older in ((1, 3), (2, 2)):
        with failing_with("bad_usage"):
            supersede(newer, older)
    export_bundle(tmp_path / "all.tosguard")
    monkeypatch.setenv("TOSGUARD_HOME", str(tmp_path / "colleague"))
    import_cases(tmp_path / "all.tosguard")
    assert counted() == [3]
    cases.delete_cases([2])
    assert counted() == [3] and since_last_version(cases.load_case(3))[0].id == 1


def test_a_decision_goes_to_the_ticked_clauses_and_can_be_undone(challenged):
    acme, brio = lookalike("Acme"), lookalike("Brio")
    missed = saved(f"{CONTRACT}\nMore.", unfair={})
    (earlier,) = earlier_decisions(LIABILITY, [UNFAIR[LIABILITY]], except_in=acme.id)
    assert (earlier.company, earlier.review.verdict) == (challenged.company, CONFIRMED)
    assert earlier_decisions(HARMLESS, [UNFAIR[LIABILITY]]) == []

    found = alike_to([finding_on(challenged, LIABILITY).review], challenged.id)
    ticked, reviewer = [each for each in found if each[0].case_id != brio.id], Reviewer(challenged)
    assert len(found) == 3 and reviewer.put_elsewhere(decided_alike(ticked)) == 2

    def decided():
        found = (cases.load_case(each.id).reviews for each in (acme, brio, missed))
        return [reviews[0].verdict if reviews else None for reviews in found]

    assert decided() == [CONFIRMED, None, ADDED] and not cases.load_case(acme.id).reviews[0].note
    reviewer.undo()
    assert decided() == [None, None, None]
    reviewer.redo()
    judged(cases.load_case(acme.id), LIABILITY.replace("Fernway", "Acme"), DISMISSED)
    reviewer.undo()
    assert decided() == [DISMISSED, None, None]


def reviewed(case, point, verdict):
    case = Reviewer(case).put(point.reviewable.reviewed(verdict))
    return case, next(each for each in points_of(case) if each.key == point.key)


def test_a_confirmed_notice_is_in_the_letter_even_if_the_model_loses_it():
    start = (report := report_on(source_of())).text.index(HARMLESS)
    notice = Notice("no_refunds", start, start + len(HARMLESS), None, HARMLESS, 0.9)
    case = Case.of(changed(report, notices=(notice,)))
    case, point = reviewed(case, next(p for p in points_of(case) if p.reviewable), CONFIRMED)
    assert point.confirmed and len(reviewed_findings(case)) == 3
    assert HARMLESS in draft_letter(replace(case, report=report))


def test_facts_answers_and_requirements_can_be_taken_up_or_dismissed():
    for report, tone in ((gym_contract.gym(), "note"), (both_report(), "bad")):
        case = Case.of(report)
        point = next(p for p in points_of(case) if p.reviewable and p.tone == tone and p.marked)
        taken_up, point = reviewed(case, point, CONFIRMED)
        assert point.demand and point.decision
        assert reviewed(taken_up, point, DISMISSED)[1].demand is None

    case = Case.of(agreement_report())
    lacking = next(each for each in points_of(case) if each.demand)
    met = next(each for each in points_of(case) if each.tone == "good")
    assert reviewed(case, lacking, DISMISSED)[1].demand is None
    assert reviewed(case, met, CONFIRMED)[1].demand is None
    assert reviewed(case, met, DISMISSED)[1].demand


def test_a_new_check_lists_what_appeared_and_what_vanished():
    before = report_on(source_of(), {LIABILITY: UNFAIR[LIABILITY], HARMLESS: "penalty"})
    after = report_on(source_of(f"A cover.\n\n{CONTRACT}"))
    found = {each.finding.quote: each.appeared for each in rechecks.differences("", before, after)}
    assert found == {TERMINATION: True, ARBITRATION: True, HARMLESS: False}
