import pytest
from support.contract_texts import CONTRACT, FAIR_CONTRACT, TERMINATION

import tosguard
from tosguard.core.document import Source
from tosguard.core.sensitivity import at_sensitivity
from tosguard.kinds.terms.liability import only_keeping_liability
from tosguard.lab.contracts import benchmark_contract
from tosguard.reading.documents import read_document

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


NOTHING = "Nothing in these terms limits our liability for"


@pytest.mark.parametrize(
    "kept",
    [
        "Nothing in these terms excludes our liability for death or personal injury.",
        f"{NOTHING}: (a) death or personal injury; (b) fraud",
        f"7.1 {NOTHING}:\n7.2 death or personal injury caused by our negligence;\n7.3 fraud.",
        f"{NOTHING}:\n(a) fraud;\n(b) any other liability that cannot be excluded by law.",
        "We do not exclude our liability in these cases.\nDeath caused by our negligence.\nFraud.",
        "Our liability is unlimited for:\n- death or personal injury\n- gross negligence",
        "Wir haften unbeschränkt\n- bei Vorsatz,\n- für Schäden des Lebens oder des Körpers.",
        "Nous sommes responsables en cas de :\n- décès ou dommages corporels ;\n- faute lourde.",
        "Respondemos sin límite por:\na) muerte o lesiones;\nb) dolo.",
        "Siamo responsabili per:\na) morte o lesioni personali;\nb) dolo o colpa grave.",
        "Ponosimy pełną odpowiedzialność za:\na) śmierć lub uszkodzenie ciała;\nb) winę umyślną.",
    ],
)
def test_only_keeping_liability_is_not_even_borderline(kept):
    findings = tosguard.check_text(f"6 Liability\n\n{kept}").findings
    assert [each.quote for each in findings if each.category == "limitation_of_liability"] == []


@pytest.mark.parametrize(
    "text",
    [
        f"{NOTHING} death, but we owe at most £50 for a lost bag.",
        "We are liable for gross negligence and for nothing else.",
        "We are liable for injury caused by our gross negligence.",
        "We accept liability for death, and any other loss is yours.",
        "You are responsible for any injury.",
        "Nothing in these terms affects the exclusion of our liability for injury.",
        "We are only liable for:\n(a) death;\n(b) fraud.",
        "We accept liability for:\n(a) injury, up to £500.",
        "We are responsible for the boats. You know that injury is likely.",
        "We are responsible for the boats. We are not liable for:\n(a) injury;\n(b) death.",
        "We are responsible for the boats.\n\n7 Excluded losses\n\nInjury and death.",
        "Wir haften nur bei Vorsatz und grober Fahrlässigkeit.",
        "Der Kunde haftet unbeschränkt für Personenschäden.",
        "Nous sommes responsables uniquement en cas de faute lourde.",
        "Solo respondemos por dolo.",
        "Non rispondiamo di lesioni.",
        "Nie ponosimy odpowiedzialności za śmierć.",
    ],
)
def test_wording_that_takes_something_back_is_left_to_the_model(text):
    document = read_document(Source("text", content=text), None, None, lambda progress: None)
    assert only_keeping_liability(document) == set()


def test_a_cap_in_a_list_that_accepts_liability_is_still_flagged():
    cap = "(b) lost luggage, but our liability for it shall never exceed five euros."
    text = f"{FAIR_CONTRACT}\n\nWe accept liability for:\n(a) death or personal injury;\n{cap}"
    assert pairs(tosguard.check_text(text).flagged) == {("limitation_of_liability", cap)}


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
