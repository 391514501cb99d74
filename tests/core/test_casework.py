from dataclasses import replace

import pytest
from support.contract_texts import (
    ARBITRATION,
    CONTRACT,
    FAIR_CONTRACT,
    HARMLESS,
    LIABILITY,
    TERMINATION,
)
from support.error_codes import failing_with
from support.library_cases import finding_on, judged, report_on, source_of

from tosguard.core import casework
from tosguard.core.anchoring import carried_over
from tosguard.core.casework import ADDED, CHANGED, CONFIRMED, DISMISSED, Case, added_review
from tosguard.core.concerns import counts_after_review
from tosguard.core.report import document_of


@pytest.fixture
def case():
    return Case.of(report_on(source_of()))


def _added(report, words, category="jurisdiction", after=0):
    start = report.text.index(words, after)
    return added_review(report, start, start + len(words), category)


def test_counts_follow_the_reviews_and_the_report_stays(case):
    reviewed = judged(judged(case, LIABILITY, DISMISSED), ARBITRATION, CHANGED, "jurisdiction")
    reviewed = casework.with_review(reviewed, None, _added(case.report, f"{HARMLESS} "))
    assert counts_after_review(reviewed) == {
        "unilateral_termination": 1,
        "jurisdiction": 2,
    }
    assert [(f.quote, f.verdict, f.stands) for f in casework.reviewed_findings(reviewed)] == [
        (HARMLESS, ADDED, True),
        (TERMINATION, None, True),
        (LIABILITY, DISMISSED, False),
        (ARBITRATION, CHANGED, True),
    ]
    assert reviewed.report == case.report


def test_words_added_inside_a_finding_of_their_category_count_once(case):
    case = casework.with_review(case, None, _added(case.report, "never in a court", "arbitration"))
    assert counts_after_review(case)["arbitration"] == 1


def test_the_state_of_a_review(case):
    noted = casework.with_review(case, None, finding_on(case, LIABILITY).noted("Ask Ola."))
    assert casework.review_state(noted) == "unreviewed"
    begun = judged(noted, LIABILITY, CONFIRMED)
    assert (casework.review_state(begun), begun.reviews[0].note) == ("in_progress", "Ask Ola.")
    done = judged(judged(begun, TERMINATION, DISMISSED), ARBITRATION, CONFIRMED)
    assert casework.review_state(done) == "reviewed"
    assert casework.review_state(Case.of(report_on(source_of(FAIR_CONTRACT)))) == "nothing_flagged"


def test_changing_a_category_back_confirms_and_a_note_keeps_the_change(case):
    changed = judged(case, ARBITRATION, CHANGED, "jurisdiction")
    assert finding_on(changed, ARBITRATION).noted("Odd.").new_category == "jurisdiction"
    assert judged(changed, ARBITRATION, CHANGED, "arbitration").reviews[0].verdict == CONFIRMED


def test_an_empty_selection_is_refused(case):
    with failing_with("bad_review"):
        _added(case.report, " ")


def _carried(reviews, old, new_text):
    new = report_on(source_of(new_text))
    return carried_over(reviews, document_of(old), document_of(new)), new


@pytest.mark.parametrize(
    "read_as",
    [
        LIABILITY,
        LIABILITY.replace("damages or", "dam-ages  or"),
        LIABILITY.replace("liable", "1iable"),
        LIABILITY.upper(),
    ],
)
def test_a_review_follows_its_clause_into_another_reading(case, read_as):
    reviews = judged(case, LIABILITY, DISMISSED).reviews
    text = "A cover page\n\n" + CONTRACT.replace(LIABILITY, read_as)
    (moved,), new = _carried(reviews, case.report, text)
    assert moved.quote.split() == read_as.split()
    assert (moved.start, moved.end) in {(c.start, c.end) for c in new.clauses}


def test_the_second_of_two_equal_clauses_stays_the_second():
    text = f"{CONTRACT}\n\n{LIABILITY}"
    old = report_on(source_of(text))
    review = _added(old, "from the service.", after=old.text.rindex(LIABILITY))
    (moved,), new = _carried([review], old, f"{HARMLESS * 30}\n\n{text}")
    assert (moved.quote, moved.end) == ("from the service.", len(new.text.rstrip()))


def test_two_reviews_never_fall_into_one():
    old = report_on(source_of(f"{CONTRACT}\n\n{LIABILITY}"))
    reviews = [_added(old, LIABILITY), _added(old, LIABILITY, after=old.text.rindex(LIABILITY))]
    for order in (reviews, reviews[::-1]):
        carried, _ = _carried(order, old, CONTRACT)
        assert len({review.key for review in carried}) == 2


def test_a_review_whose_words_are_gone_is_still_listed(case):
    case = judged(case, LIABILITY, CONFIRMED)
    reviews, new = _carried(case.reviews, case.report, FAIR_CONTRACT)
    (listed,) = casework.reviewed_findings(replace(case, report=new, reviews=reviews))
    assert (listed.quote, listed.start, listed.end, listed.stands) == (LIABILITY, 0, 0, True)


@pytest.mark.parametrize(
    ("name", "text", "title", "company"),
    [
        ("scan0001.txt", CONTRACT, "Fernway Terms of Service", "Fernway"),
        ("in/fernway_tos_2024-v2.txt", LIABILITY, "fernway_tos_2024-v2", "Fernway"),
        ("bank-of-elm-terms.txt", "Bank of Elm keeps it.", "bank-of-elm-terms", "Bank of Elm"),
        ("-", "Terms of Use\n\nThe seller is Quill Pond GmbH, Ulm.", "Terms of Use", "Quill Pond"),
        ("-", "Oakly's Terms\n\nOakly sells hats.", "Oakly's Terms", "Oakly"),
        ("-", "PERSONAL DATA\n\nPOLICY\n\nWe keep it.", "PERSONAL DATA POLICY", ""),
        ("-", "Terms of\n\nService\n\nWe keep it.", "Terms of Service", ""),
        ("-", "TERMS\n\nAND CONDITIONS\n\nWe keep it.", "TERMS AND CONDITIONS", ""),
        ("-", "Menu\n\nTerms\n\nThe Contract\n\nWe keep it.", "Terms", ""),
        ("-", "PAGE 1\n\nAGREEMENT\n\nDEFINITIONS\n\nWe keep it.", "AGREEMENT", ""),
        ("oakly-terms.txt", "View the whole agreement\n\nOakly sells.", "oakly-terms", "Oakly"),
        ("-", "Download Terms\n\nTerms of Sale\n\nWe keep it.", "Terms of Sale", ""),
        ("-", "AGB drucken\n\nNutzungsbedingungen\n\nWir haften.", "Nutzungsbedingungen", ""),
        ("-", "Scarica il contratto\n\nCondizioni\n\nNoi vendiamo.", "Condizioni", ""),
        ("-", "Read Aloud Terms\n\nWe keep it.", "Read Aloud Terms", "Read Aloud"),
        ("Oakly.txt", "Print Services Agreement\n\nWe print.", "Print Services Agreement", "Oakly"),
        ("-", "Print Services Agreement\n\nWe print.", "Print Services Agreement", ""),
        ("-", "Print This Agreement\n\nTerms of Sale\n\nWe sell.", "Terms of Sale", ""),
        ("ekindly Terms.txt", "Terms\n\nYou deal with ekindly UK Ltd.", "Terms", "ekindly"),
        ("-", "Mietbedingungen:\n\nWir haften.", "Mietbedingungen", ""),
        ("-", "Lodging Agreement\n\nYou rent the Lodging from us.", "Lodging Agreement", ""),
        ("-", "Terms\n\nAsk Oak Lane, at www.oaklane.com.", "Terms", "Oak Lane"),
        ("-", "AGB der Oakly GmbH\n\nDie Oakly GmbH haftet.", "AGB der Oakly GmbH", "Oakly"),
        ("-", "AGB\n\nAnbieter ist Q.EL Strom GmbH, Ulm.", "AGB", "Q.EL Strom"),
        ("-", "Wohnungs-Mietvertrag\n\nWir haften.", "Wohnungs-Mietvertrag", ""),
        ("ekindly Terms.txt", "UK Terms\n\nWe run the UK site.", "UK Terms", "Ekindly"),
        ("contract_17.txt", HARMLESS, "contract_17", ""),
    ],
)
def test_the_title_and_company_are_guessed(name, text, title, company):
    case = Case.of(report_on(source_of(text, name)))
    assert (case.title, case.company) == (title, company)
