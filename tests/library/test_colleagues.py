"""Two libraries that exchange their work."""

import shutil
from pathlib import Path

import pytest
from support import gym_contract
from support.contract_texts import ARBITRATION, HARMLESS, LIABILITY, TERMINATION
from support.library_cases import files_holding, finding_on, judged, saved, verdicts

from tosguard.core.casework import (
    CHANGED,
    CONFIRMED,
    DISMISSED,
    REVIEWER,
    Case,
    added_review,
    case_categories,
    day,
    decision_in_words,
    now,
)
from tosguard.core.custom_categories import CustomCategory, save_category
from tosguard.core.settings import save_setting
from tosguard.kinds.registry import points_of
from tosguard.library import cases
from tosguard.library.bundle import export_bundle
from tosguard.library.importing import import_cases
from tosguard.library.merging import MINE, list_conflicts, resolve_conflict
from tosguard.library.reviewing import Reviewer
from tosguard.library.similar import earlier_decisions

RELEASED = Path(__file__).parent / "format-2" / "released"


class Office:
    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch, self.name = folder, monkeypatch, ""

    def at(self, name):
        self.name = name
        self.monkeypatch.setenv("TOSGUARD_HOME", str(self.folder / name))
        save_setting(REVIEWER, name)

    def hand_to(self, name):
        export_bundle(bundle := self.folder / f"from-{self.name}.tosguard")
        self.at(name)
        return import_cases(bundle)

    @property
    def case(self):
        return cases.load_case(1)


@pytest.fixture
def office(tmp_path, monkeypatch):
    """Ada has confirmed the liability clause, and Ben has her copy. It is Ben's turn."""
    office = Office(tmp_path, monkeypatch)
    office.at("Ada")
    judged(saved(tags=("gyms", "urgent"), notes="Shared."), LIABILITY, CONFIRMED, note="First.")
    office.hand_to("Ben")
    return office


def take_back(case, quote):
    return Reviewer(case).remove(finding_on(case, quote).review)


def test_an_edit_of_one_side_is_no_conflict_and_keeps_the_history(office):
    judged(office.case, LIABILITY, DISMISSED)
    cases.edit_case(1, title="Ben's title", tags=["gyms", "new"], notes="")
    assert office.hand_to("Ada").conflicts == ()
    case = office.case
    assert (case.title, case.tags, case.notes) == ("Ben's title", ("gyms", "new"), "")
    steps = [(each.author, each.verdict) for each in case.reviews[0].revisions]
    assert steps == [("Ada", CONFIRMED), ("Ben", DISMISSED)]

    stale = import_cases(office.folder / "from-Ada.tosguard")
    assert (stale.unchanged, stale.conflicts, office.case) == (1, (), case)


def test_a_verdict_and_a_note_from_either_side_are_joined(office):
    judged(office.case, LIABILITY, CHANGED, "penalty", note="First.\nBen's.")
    judged(office.case, ARBITRATION, CONFIRMED, note="Plain.")
    cases.edit_case(1, notes="Shared.\nBen called.")
    office.at("Ada")
    judged(office.case, LIABILITY, CONFIRMED, note="First.\nAda's.")
    judged(office.case, ARBITRATION, CONFIRMED, note="Clear.")
    cases.edit_case(1, notes="Shared.\nAda wrote.")
    assert office.hand_to("Ben").conflicts == ()
    joint = office.case
    assert [(each.verdict, each.note) for each in joint.reviews] == [
        (CHANGED, "First.\nBen's.\nAda's."),
        (CONFIRMED, "Plain.\nClear."),
    ]
    assert joint.notes == "Shared.\nBen called.\nAda wrote."
    assert office.hand_to("Ada").conflicts == () and office.case.reviews == joint.reviews
    assert office.case.notes == joint.notes and office.hand_to("Ben").unchanged == 1


def test_a_note_does_not_make_its_writer_the_author_of_the_verdict(office):
    case = Reviewer(office.case).put(finding_on(office.case, LIABILITY).noted("Agreed."))
    assert decision_in_words(finding_on(case, LIABILITY)).endswith("by Ada.")


def test_a_withdrawal_travels_and_no_import_revives_the_finding(office):
    take_back(office.case, LIABILITY)
    assert import_cases(office.folder / "from-Ada.tosguard").conflicts == ()
    assert office.case.reviews == ()
    cases.save_case(cases.Case.of(office.case.report), None)  # a new check forgets nothing
    assert office.hand_to("Ada").conflicts == () and office.case.reviews == ()
    judged(office.case, LIABILITY, CONFIRMED)
    office.hand_to("Ben")
    assert verdicts(office.case) == {LIABILITY: CONFIRMED}


def test_opposing_edits_conflict_and_the_choice_travels_back(office):
    judged(office.case, TERMINATION, DISMISSED, note="Fair.")
    office.at("Ada")
    judged(office.case, TERMINATION, CONFIRMED, note="Unfair.")
    office.hand_to("Ben")
    (conflict,) = office.hand_to("Ada").conflicts
    assert conflict.theirs == f"dismissed (Unilateral termination) on {day(now())} by Ben: Fair."
    resolve_conflict(conflict.id, MINE)
    office.hand_to("Ben")
    review = finding_on(office.case, TERMINATION).review
    assert (review.verdict, review.note, list_conflicts()) == (CONFIRMED, "Unfair.\nFair.", [])


def test_what_one_took_back_and_the_other_upheld_alone_is_a_conflict(office):
    judged(office.case, TERMINATION, CONFIRMED)
    office.at("Ada")
    take_back(judged(office.case, TERMINATION, CONFIRMED), TERMINATION)
    office.at("Ben")
    assert len(office.hand_to("Ada").conflicts) == 1 and TERMINATION not in verdicts(office.case)


def test_a_conflict_on_a_key_fact_names_it_and_quotes_the_contract(office):
    def judge(verdict):
        case = cases.load_case(2)
        fee = next(each for each in points_of(case) if each.item == "price")
        Reviewer(case).put(fee.reviewable.reviewed(verdict))

    cases.save_case(Case.of(gym_contract.gym()), None)
    office.hand_to("Ada")
    judge(CONFIRMED)
    office.at("Ben")
    judge(DISMISSED)
    (conflict,) = office.hand_to("Ada").conflicts
    assert gym_contract.PRICE in conflict.quote and conflict.mine.startswith("confirmed (Fee) on ")


def test_ones_own_category_travels(office):
    own = save_category(CustomCategory("VAT & fees", "Prices are shown without tax."))
    start = office.case.report.text.index(HARMLESS)
    review = added_review(office.case.report, start, start + len(HARMLESS), own.id)
    Reviewer(office.case).put(review)
    office.hand_to("Ada")
    category = case_categories(office.case)[own.id]
    assert (category.name, category.explanation) == (own.name, own.definition)


def test_a_deleted_document_leaves_no_decision_behind(office):
    assert earlier_decisions(LIABILITY, ["limitation_of_liability"])
    cases.delete_cases([1])
    assert earlier_decisions(LIABILITY, ["limitation_of_liability"]) == []
    assert files_holding(office.folder / "Ben", max(LIABILITY.split(), key=len).encode()) == []


def test_the_reviews_of_the_first_release_are_a_common_past_and_can_be_looked_up(home):
    shutil.copytree(RELEASED, home)
    case = cases.load_case(1)
    confirmed = next(each for each in case.reviews if each.verdict == CONFIRMED)
    (found,) = earlier_decisions(confirmed.quote, [confirmed.category])
    assert (found.case_id, found.review, found.likeness) == (1, confirmed, 1)
    left, open_before = Reviewer(case).remove(confirmed).reviews, list_conflicts()
    import_cases(RELEASED / "cases.tosguard")
    import_cases(RELEASED / "library" / "library.sqlite3")
    assert (cases.load_case(1).reviews, list_conflicts()) == (left, open_before)
