from dataclasses import replace

from support import gym_contract as gym
from support.gym_contract import finding, read, report_with

from tosguard.core.casework import CHANGED, DISMISSED, Case, reviewed_findings, with_review
from tosguard.core.concerns import concern_count, counts_after_review, passages_of
from tosguard.core.passage import Passage
from tosguard.kinds import registry


def quotes(report):
    return [each.quote for each in report.concerns]


def test_a_concern_is_a_sentence_a_list_or_neighbours_and_the_worst_comes_first():
    report = gym.gym()
    leaving, injury, notice, charges = report.to_dict()["concerns"]
    start = report.text.index(f"2.2 {gym.LEAVING}")
    quote = f"2.2 {gym.LEAVING} {gym.NO_REFUND}"
    assert leaving == {
        "start": start,
        "end": start + len(quote),
        "page": None,
        "section": "2.2",
        "quote": quote,
        "categories": ["exit_cost", "penalty"],
        "harm": "high",
    }
    assert injury["quote"].endswith(gym.INJURY)
    assert notice["quote"].endswith(f"{gym.NOTICE} {gym.FORM}")
    assert gym.KEY in charges["quote"] and gym.TOWEL in charges["quote"]
    assert charges["harm"] == "normal"


def test_counts_are_of_passages():
    case = Case(gym.gym())
    assert registry.summary(case.report) == "Found 4 potentially unfair clauses."
    assert concern_count(case) == 4
    assert counts_after_review(case) == {
        "exit_cost": 1,
        "penalty": 2,
        "lock_in": 1,
        "limitation_of_liability": 1,
    }


def test_neighbours_stay_apart_across_a_paragraph_a_category_or_a_fair_sentence():
    document = read("We keep it. We fine you. We are kind. We fine you more.\n\nWe fine you most.")
    found = {"keep it.": "exit_cost", "you.": "penalty", "more.": "penalty", "most.": "penalty"}
    report = report_with(document, [finding(document, *each) for each in found.items()])
    assert len(report.concerns) == 4


def test_a_review_takes_no_passage_apart_and_it_counts_until_all_of_it_is_dismissed():
    case = Case(gym.gym())
    notice, form = (
        each for each in reviewed_findings(case) if each.start < case.report.text.index("2.2")
    )
    case = with_review(case, None, form.reviewed(CHANGED, "restricted_remedies"))
    case = with_review(case, None, notice.reviewed(DISMISSED))
    assert (concern_count(case), len(passages_of(case))) == (4, 5)
    case = with_review(case, None, form.reviewed(DISMISSED))
    assert (concern_count(case), len(passages_of(case))) == (3, 5)


def test_harm_counts_for_more_than_a_little_confidence():
    document = read("We use your photo.\n\nWe keep your deposit.")
    findings = [
        finding(document, "photo", "privacy_included", 0.99, harm=0.05),
        finding(document, "deposit", "exit_cost", 0.7, harm=0.9),
    ]
    assert quotes(report_with(document, findings))[0] == "We keep your deposit."


def test_one_category_does_not_fill_the_first_five():
    steps = [f"Cancelling in week {n} costs {n}0%." for n in range(1, 8)]
    document = read("\n\n".join([*steps, "We may enter your room."]))
    findings = [finding(document, each, "exit_cost", 0.95, harm=0.9) for each in steps]
    findings.append(finding(document, "enter", "entry_and_seizure", 0.8, harm=0.6))
    assert "We may enter your room." in quotes(report_with(document, findings))[:5]


def test_a_clause_that_does_not_apply_here_comes_last():
    report = gym.gym()
    exempted = [
        replace(each, exemption=Passage(0, 8, None, "Ironbark"))
        if gym.INJURY in each.quote
        else each
        for each in report.findings
    ]
    assert quotes(replace(report, findings=tuple(exempted)))[-1].endswith(gym.INJURY)
