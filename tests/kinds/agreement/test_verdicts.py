from dataclasses import replace

import numpy as np
import pytest
from support.agreement_texts import CLAUSES, agreement

from tosguard.core.document import Document, Source
from tosguard.core.progress import ignore_progress
from tosguard.kinds.agreement.checklists import gdpr_rules
from tosguard.kinds.agreement.model import shipped_agreement_model
from tosguard.kinds.agreement.parties import find_parties
from tosguard.kinds.agreement.references import Reference, references_of
from tosguard.kinds.agreement.result import Parties
from tosguard.kinds.agreement.sentences import sentences_of
from tosguard.kinds.agreement.verdicts import quick_verdicts
from tosguard.reading.documents import read_document

STATED = [rule for rule in CLAUSES if rule.startswith("R")]


def read(text):
    return read_document(Source("dpa", content=text), None, "en", ignore_progress)


def judged(text, parties=None):
    document = read(text) if text else Document("dpa", "", ())
    parties = parties or find_parties(text)
    verdicts = quick_verdicts(document, parties, gdpr_rules().rules, shipped_agreement_model())
    return {verdict.requirement.rule: verdict.requirement for verdict in verdicts}


def test_each_stated_rule_is_met_by_its_own_clause():
    found = judged(agreement())
    for rule in STATED:
        assert found[rule].status == "met", rule
        assert found[rule].evidence[0].quote == CLAUSES[rule].format(p="Nimbus", c="Customer")


@pytest.mark.parametrize("rule", STATED)
def test_a_rule_is_not_met_once_its_clause_is_taken_out(rule):
    assert judged(agreement(**{rule: ""}))[rule].status == "missing"


def test_the_names_of_the_parties_make_no_difference():
    def verdicts(*names):
        return [(each.status, each.confidence) for each in judged(agreement(*names)).values()]

    assert verdicts("Blue Heron Cloud", "Pike & Sons") == verdicts(
        "the processor", "the controller"
    )


def test_unknown_parties_lose_no_plain_clause():
    found = judged(agreement(), Parties())
    assert [rule for rule in STATED if found[rule].status == "missing"] == []


@pytest.mark.parametrize(
    ("rule", "refusal"),
    [
        ("R10", "{p} may engage any sub-processor without prior consent from {c}."),
        ("R17", "{p} is not obliged to assist {c} with requests about data subjects' rights."),
        ("R23", "Upon termination, {p} has no obligation to delete or return the personal data."),
        ("R26", "{p} does not allow any audits or inspections by {c} or its auditor."),
        ("R28", "{p} shall not be liable to {c} for any act or omission of a sub-processor."),
    ],
)
def test_a_refusal_does_not_meet_a_rule(rule, refusal):
    assert judged(agreement(**{rule: refusal}))[rule].status == "missing"


@pytest.mark.parametrize(("chance", "status"), [(0.68, "missing"), (0.72, "met")])
def test_little_better_than_even_odds_gives_no_comfort(chance, status):
    shipped = shipped_agreement_model()
    weights = np.zeros_like(shipped.document_weights)
    weights[:, -1] = np.log(chance / (1 - chance))
    audits = [rule for rule in gdpr_rules().rules if rule.id == "R26"]
    model, text = replace(shipped, document_weights=weights), agreement()
    [verdict] = quick_verdicts(read(text), find_parties(text), audits, model)
    assert verdict.requirement.status == status
    assert "audit" in verdict.requirement.evidence[0].quote


def test_a_form_that_nobody_filled_in_meets_nothing():
    blank = "Types of personal data: [insert the types of personal data, such as names]."
    assert judged(agreement(R5=blank))["R5"].status == "missing"


def test_a_definition_promises_nothing():
    defined = (
        '"Audit" means an audit or inspection that {p} allows {c} or its auditor to carry out.'
    )
    assert judged(agreement(R26=defined))["R26"].status == "missing"


def test_a_heading_alone_meets_nothing():
    heading = "7. Return or Deletion of Data after Termination."
    assert judged(agreement(R23=heading))["R23"].status == "missing"


def test_a_clause_that_lacks_a_part_is_partial_and_says_which():
    clause = "Upon termination of the agreement, {p} shall return all personal data to {c}."
    requirement = judged(agreement(R23=clause))["R23"]
    assert requirement.status == "partial"
    assert requirement.explanation.endswith("doesn't seem to say that the data is deleted.")


@pytest.mark.parametrize(
    ("rule", "clause"),
    [
        ("R30", "{p} sends no personal data to a third country unless {c} has approved it first."),
        ("R36", "{c} may object to any new sub-processor within ten days."),
        ("R39", "{c} shall report a data breach to the supervisory authority within 72 hours."),
        ("R43", "{c} shall take its data protection officer's advice on an impact assessment."),
        ("R47", "{c} is responsible for having a legal basis, and for giving lawful instructions."),
    ],
)
def test_rare_and_new_rules_are_judged_both_ways(rule, clause):
    assert judged(agreement())[rule].status == "missing"
    assert judged(agreement(end=clause))[rule].status == "met"


def test_no_rule_goes_unassessed():
    assert "not_assessed" not in {each.status for each in judged(agreement()).values()}


POINTER = "The types of personal data that {p} processes are listed in Annex II."


def test_a_reference_is_followed_to_its_annex():
    entry = "Names, email addresses and telephone numbers."
    annexes = f"Annex 1\n\nFees are due monthly.\n\nAnnex 2\n\n{entry}"
    found = judged(agreement(R5=POINTER, end=f"{CLAUSES['end']}\n\n{annexes}"))["R5"]
    assert found.status == "met"
    assert entry in [each.quote for each in found.evidence]


def test_a_reference_to_an_annex_that_the_file_lacks_is_not_enough():
    found = judged(agreement(R5=POINTER))["R5"]
    assert found.status in ("missing", "partial")
    assert found.explanation.endswith("“Annex II”, which was not found in this file.")


def test_a_sentence_that_begins_with_an_annex_is_not_its_title():
    text = "Annex I(B) of the order form says which kinds of data are processed, and why.\n\nPay."
    assert references_of(read(text))[0] == (Reference("Annex I", ()),)


def test_a_section_is_found_by_its_number_and_a_law_is_no_section():
    text = "1. Fees are as in section 2.\n\n2. Fees\n\n2.1 They are low.\n\n3. Article 32 applies."
    references = references_of(read(text))
    assert references == [(Reference("section 2", (1, 2)),), (), (), ()]


def test_nothing_is_missing_from_a_text_that_could_not_be_read():
    assert {each.status for each in judged("").values()} == {"not_assessed"}


def test_a_missing_rule_points_to_standard_clauses_only_where_they_are_mentioned():
    cited = agreement(end="The Standard Contractual Clauses apply to transfers.")
    assert "standard contractual clauses" in judged(cited)["R19"].explanation
    assert "standard contractual clauses" not in judged(agreement())["R19"].explanation


def test_a_sentence_is_read_with_its_lead_in_its_heading_or_its_first_half():
    text = (
        "2. Duration of the Processing\n\nWhile the account is open.\n\nNimbus shall:\n\n"
        "(a) keep records; and\n\n(b) allow audits."
    )
    wordings = [each.wording for each in sentences_of(read(text), Parties(("Nimbus",)))]
    assert wordings[1].endswith("duration of the processing while the account is open.")
    assert wordings[-1].startswith("processor shall")
