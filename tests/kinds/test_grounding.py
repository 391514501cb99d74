import pytest

from tosguard.kinds.grounding import Grounds, settled, whole_sentences

CLAUSE = "Under Section 4, we don’t refund fees after 30 days, “for any reason”."


@pytest.mark.parametrize(
    "text",
    [
        "They keep your money, and you can't get the company's help.",
        'They keep it "FOR ANY  REASON," after 30 days.',
        "It says 'we don't refund fees' and users' money is gone.",
        "Section 4 says so. This is unfair, and it does not protect you.",
    ],
)
def test_text_that_keeps_to_the_contract_is_allowed(text):
    assert Grounds(CLAUSE).allow(text)


@pytest.mark.parametrize(
    "text",
    [
        'They keep it "for no reason".',
        "They keep it “for any reaso”.",
        "It says 'we don't refund gifts' here.",
        "It says ‘never’ here.",
        'An open "invention that never ends.',
        "They keep it after 60 days.",
        "This breaks the Unfair Terms Directive.",
        "See Article 4 for your rights.",
        "The Consumer Rights Act forbids it.",
        "The GDPR applies.",
        "This clause is perfectly fair.",
        "You have nothing to worry about.",
        "It is there to protect you.",
        "You are not responsible for any loss.",
        "See [1].",
    ],
)
def test_invented_quotes_numbers_laws_and_comfort_are_not(text):
    assert not Grounds(CLAUSE).allow(text)


FEES = "a fee of £1,200 a year, 1.5% interest, 7-14 days' notice, thirty days or two months' rent."


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("You pay 1200 pounds per year, and 1.5 per cent.", True),
        ("You get 30 days, or fourteen days, or no one tells you.", True),
        ("You lose 2 months of rent.", True),
        ("The yearly fee is £1,200, and the interest is 1.5% a year.", True),
        ("You pay $1,200.", False),
        ("You pay it in euros.", False),
        ("You pay £1,200 a month.", False),
        ("You pay £1.5.", False),
        ("You get thirty months.", False),
        ("You get two days.", False),
        ("You get one month.", False),
        ("You get sixty days.", False),
        ("You pay three times.", False),
        ("You pay double.", False),
        ("You pay every week.", False),
    ],
)
def test_an_amount_keeps_its_size_and_its_unit_in_figures_or_in_words(text, allowed):
    assert Grounds(FEES).allow(text) == allowed


def test_amounts_are_recognised_in_the_contracts_own_language():
    grounds = Grounds("Der Kunde kann mit einer Frist von drei Monaten kündigen und zahlt 50 Euro.")
    assert grounds.allow("You give three months' notice and pay €50.")
    assert not grounds.allow("You give three weeks' notice.")


def test_a_name_must_be_the_contracts_own():
    grounds = Grounds("the courts of england decide.", checks_names=True)
    assert grounds.allow("You must go to England. Only English courts decide.")
    assert not grounds.allow("You must go to court in Ireland.")
    assert not grounds.allow("You must go to the USA.")


def test_an_answer_may_cite_only_the_clauses_that_it_was_given():
    grounds = Grounds(CLAUSE, citable=2, question="After 45 days?", may_reassure=True)
    assert grounds.allow("By clause [1] and [1, 2], not after 45 days. Before, it is fine.")
    assert not grounds.allow("By clause [3], no.")


def test_a_stream_holds_back_half_words_and_open_quotations():
    assert settled("They keep yo") == "They keep"
    assert settled('They say "for no reason at') == "They say"
    assert settled('They say "for any reason" and th') == 'They say "for any reason" and'


def test_sentences_end_where_a_reader_would_end_them():
    text = 'Acme Inc. May keep it, e.g. Fees. It says "no." See this. [2] And then cut o'
    assert whole_sentences(text) == [
        "Acme Inc. May keep it, e.g. Fees.",
        'It says "no."',
        "See this. [2]",
    ]
