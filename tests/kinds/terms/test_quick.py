import pytest
from support.contract_texts import CONTRACT, FAIR_CONTRACT, TERMINATION

import tosguard
from tosguard.core.sensitivity import at_sensitivity
from tosguard.lab.contracts import benchmark_contract

BLATANT = {
    "arbitration": "You and Fernway agree that all claims shall go to final, binding arbitration.",
    "unilateral_change": "Fernway may rewrite these terms at any time, at its sole discretion.",
    "content_removal": "We can delete any content that you post, for any reason, without notice.",
    "jurisdiction": "You submit to the exclusive jurisdiction of the courts of Wellington.",
    "choice_of_law": "This agreement is governed by the laws of New Zealand alone.",
    "limitation_of_liability": "Our total liability to you shall never exceed five euros.",
    "unilateral_termination": TERMINATION,
    "contract_by_using": "By using the planner, you agree to be bound by these rules.",
    "privacy_included": "By using the planner, you consent to the collection of your personal "
    "data under our Privacy Policy.",
}


def pairs(findings):
    return {(finding.category, finding.quote) for finding in findings}


def test_a_blatant_clause_of_each_category_is_flagged():
    report = tosguard.check_text("\n\n".join([FAIR_CONTRACT, *BLATANT.values()]))
    assert set(BLATANT.items()) <= pairs(report.flagged)
    assert {finding.quote for finding in report.flagged} == set(BLATANT.values())


def test_a_list_item_is_judged_with_its_lead_in_and_marked_alone():
    items = "\n(a) lost profits or lost data;\n(b) any indirect or consequential damage."
    unfair = tosguard.check_text(f"{FAIR_CONTRACT}\n\nFernway will not be liable for:{items}")
    fair = tosguard.check_text(f"{FAIR_CONTRACT}\n\nYou can write to our help desk about:{items}")
    assert [finding.quote for finding in unfair.flagged] == items.split("\n")[1:]
    assert {finding.lead_in for finding in unfair.flagged} == {"Fernway will not be liable for:"}
    assert not fair.flagged


@pytest.mark.parametrize(
    ("text", "item"),
    [
        ("Wir haften nicht für:\n- Personenschäden im Studio", "Personenschäden im Studio"),
        ("Le club décline toute responsabilité pour :\n- les blessures", "les blessures"),
        ("We accept no liability for:\n- injury or death", "injury or death"),
    ],
)
def test_a_disclaimer_of_injury_is_flagged_however_short(text, item):
    flagged = tosguard.check_text(f"{FAIR_CONTRACT}\n\n{text}").flagged
    assert ("limitation_of_liability", item) in pairs(flagged)


def test_keeping_the_liability_for_injury_is_fair():
    kept = "Nothing in these terms excludes our liability for death or personal injury."
    assert not tosguard.check_text(f"{FAIR_CONTRACT}\n\n{kept}").flagged


@pytest.mark.parametrize(("fewer", "more"), [("strict", "balanced"), ("balanced", "cautious")])
def test_a_more_careful_setting_only_adds_findings(fewer, more):
    doubtful = (
        "You agree to take any claim about your policy to a private arbitrator. "
        "No compensation is payable for power cuts."
    )
    text = f"{CONTRACT}\n\n{doubtful}\n\n{benchmark_contract(None, words=400)}"
    first, second = (tosguard.check_text(text, sensitivity=name) for name in (fewer, more))
    assert pairs(first.flagged) < pairs(second.flagged)
    assert pairs(first.findings) <= pairs(second.findings)
    assert at_sensitivity(first, more).findings == second.findings
    assert at_sensitivity(second, fewer).findings == first.findings
