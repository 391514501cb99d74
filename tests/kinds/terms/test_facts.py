import pytest
from support import gym_contract as gym
from support.gym_contract import facts, read, report_with

from tosguard import check_text
from tosguard.core.casework import Case
from tosguard.core.translation import in_language
from tosguard.kinds import registry
from tosguard.kinds.terms.commitment import commitment_in
from tosguard.kinds.terms.facts import facts_in, value_in
from tosguard.kinds.terms.sectors import sector_of


@pytest.mark.parametrize(
    ("language", "fact", "sentence", "value"),
    [
        ("en", "price", "A joining fee of £20 and £30 a month are due.", "£30 a month"),
        ("en", "minimum_term", "Give 30 days' notice after the initial 12 months.", "12 months"),
        ("en", "notice_period", "Give 30 days' notice after the initial 12 months.", "30 days"),
        ("en", "renewal", "It renews for one year unless you give 60 days' notice.", "one year"),
        ("en", "renewal", "It renews unless you give 60 days' notice.", None),
        ("en", "exit_charge", "Cancelling costs 25%, and in the last week 100%.", "100%"),
        ("en", "exit_charge", "If you cancel, 80% of the cost is reimbursed.", None),
        ("en", "deposit", "Rent is £800 and the deposit is £1,200.", "£1,200"),
        ("en", "late_payment", "After 14 days we charge interest at 8%.", "8%"),
        ("en", "withdrawal", "You may withdraw within 14 days without a reason.", "14 days"),
        ("en", "withdrawal", "You have no right to cancel within 14 days.", None),
        (
            "de",
            "notice_period",
            "Nach 24 Monaten gilt eine Frist von drei Monaten.",
            "drei Monaten",
        ),
        (
            "de",
            "renewal",
            "Er verlängert sich um ein Jahr, wenn er nicht gekündigt wird.",
            "ein Jahr",
        ),
        ("fr", "deposit", "Le dépôt de garantie est d'un mois de loyer.", "un mois de loyer"),
        ("es", "late_payment", "El impago tendrá un recargo del 15%.", "15%"),
        ("it", "withdrawal", "Il recesso entro 14 giorni è escluso.", None),
        ("pl", "withdrawal", "Nie przysługuje prawo odstąpienia w terminie 14 dni.", None),
        ("pl", "price", "Opłata wynosi 129 zł miesięcznie.", "129 zł miesięcznie"),
    ],
)
def test_the_value_is_the_facts_own_as_written(language, fact, sentence, value):
    found = value_in(sentence, fact, language)
    assert (found and found.written) == value


def test_a_sentence_with_the_value_goes_before_one_that_only_mentions_the_fact():
    document = read("A deposit is payable.\n\nThe deposit is £500.\n\nParking costs £5.")
    found = facts_in(document, document.clauses, {"deposit": [0.9, 0.85, 0.02]})
    assert [each.value for each in found] == ["£500", None]


def test_facts_are_in_the_json_and_in_python():
    report = gym.gym()
    quote = f"2.1 {gym.NOTICE}"
    start = report.text.index(quote)
    assert report.to_dict()["facts"][2] == {
        "fact": "notice_period",
        "value": "three months",
        "start": start,
        "end": start + len(quote),
        "page": None,
        "section": "2.1",
        "quote": quote,
    }
    assert report.facts[0].value == "£32.50 per month"


def commitment(price, term, language="en"):
    document = read("\n\n".join(dict.fromkeys(f"{price}|{term}".split("|"))), language)
    found = commitment_in(facts(document, price=price, minimum_term=term), language)
    return found and found.in_words()


@pytest.mark.parametrize(
    ("price", "term", "said"),
    [
        (gym.PRICE, gym.TERM, "£390: 12 × £32.50"),
        (
            "The monthly fee is 45 euros.",
            "You are bound for two years.",
            "1,080 euros: 24 × 45 euros",
        ),
        ("Rent is £158 per week.", "The fixed term is 51 weeks.", "£8,058: 51 × £158"),
        ("It is £20 a month for a term of 6 months.",) * 2 + ("£120: 6 × £20",),
    ],
)
def test_the_least_that_it_commits_you_to(price, term, said):
    assert said in commitment(price, term)


def test_the_sum_is_written_the_readers_way():
    with in_language("de"):
        said = commitment(
            "Der Beitrag beträgt monatlich 49,90 €.", "Die Laufzeit ist 24 Monate.", "de"
        )
    assert "1.197,60 €" in said


@pytest.mark.parametrize(
    ("price", "term"),
    [
        ("Prices start from £20 a month.", gym.TERM),
        ("You pay £1 for the first month, then £30 a month.", gym.TERM),
        ("Silver is £20 a month.|Gold is £30 a month.", gym.TERM),
        ("The course costs £300.", gym.TERM),
        ("Rent is £158 per week.", gym.TERM),
        (gym.PRICE, "The minimum term is 12 or 24 months."),
        (gym.PRICE, "The minimum term is 12 months for Silver and 24 months for Gold."),
        (gym.PRICE, "There is no minimum term after 1 month."),
    ],
)
def test_no_sum_is_given_unless_price_and_term_are_plain(price, term):
    assert commitment(price, term) is None


def test_words_settle_a_close_call_between_sectors_and_no_other():
    document = read(gym.TEXT)
    assert sector_of(document, {"education": 0.35, "fitness": 0.3}) == "fitness"
    aside = read("You may live here. " * 12 + "There is a gym downstairs. The gym is free.")
    assert sector_of(aside, {"housing": 0.9, "fitness": 0.01}) == "housing"


def test_the_digest_says_what_it_is_and_asks_for_what_was_not_found():
    (overview,) = registry.overviews(Case(gym.gym()))
    shown = {each.item: each.amounts or each.standing for each in overview.digest.facts}
    assert overview.digest.title == "Gym membership"
    assert (shown["minimum_term"], shown["deposit"]) == ("12 months", "not found: ask")
    assert shown["exit_charge"] == "£150 and more"
    assert overview.digest.concerns[0].amounts == "£150"
    assert "not ruled out" in overview.notes[-1] and "Not looked for" in overview.notes[0]


def test_an_older_report_says_that_no_fact_was_looked_for():
    (overview,) = registry.overviews(Case(report_with(read(gym.TEXT), sector=None)))
    assert not overview.digest and "were not looked for" in overview.notes[0]


def test_a_tenant_is_not_told_about_uploads_or_accounts():
    document = read("The landlord may end the tenancy at will.")
    found = [gym.finding(document, "landlord", "unilateral_termination")]
    card, *_ = registry.points_of(Case(report_with(document, found, "housing")))
    assert card.title == "They can make you leave"


def test_a_sentence_that_is_a_finding_and_a_notice_is_on_one_card():
    report = gym.gym()
    lists = {each.id: each.points for each in registry.point_lists(Case(report))}
    assert "notices" not in lists and report.notices
    assert "Also worth knowing" in dict(lists["findings"][0].lines)


def test_a_plain_contract_gives_its_sector_and_key_facts_through_the_model():
    report = check_text(gym.TEXT)
    best = {each.fact: each.value for each in reversed(report.facts)}
    assert report.sector == "fitness"
    assert best["price"] == "£32.50 per month" and best["minimum_term"] == "12 months"
    assert best["notice_period"] == "three months" and "deposit" not in best


def test_the_deadline_for_a_class_is_not_a_gyms_notice_period():
    document = read("Cancel a class 24 hours before.\n\nCancel five days before the next payment.")
    found = facts_in(document, document.clauses, {"notice_period": [0.85, 0.4]}, "fitness")
    assert [each.value for each in found] == ["five days"]


def test_the_notice_that_the_trader_gives_is_not_yours():
    document = read("We may end this contract with 30 days' notice.")
    assert facts_in(document, document.clauses, {"notice_period": [0.7]}) == ()


def test_the_digest_shows_five_concerns_and_counts_the_rest():
    fees = [f"A lost key costs £{sum_}." for sum_ in range(11, 18)]
    document = read("\n\n".join(fees))
    found = [gym.finding(document, each, "penalty") for each in fees]
    (overview,) = registry.overviews(Case(report_with(document, found)))
    assert (len(overview.digest.concerns), overview.digest.more) == (5, 2)


def test_a_line_of_the_digest_goes_to_what_is_owed_but_drops_no_condition_of_a_right():
    leaving = "If you leave during the minimum term, the remaining fees become due."
    notice = "If the first year has passed, you may give notice at any time."
    document = read(f"1. Leaving\n1.1 {leaving}\n1.2 {notice}")
    stated = facts(document, exit_charge=leaving, notice_period=notice)
    (overview,) = registry.overviews(Case(report_with(document, facts=stated)))
    right, charge = (each.quotes[0] for each in overview.digest.facts if each.quotes)
    assert (right.unnumbered, right.key_words) == (notice, ())
    assert document.text[slice(*charge.key_words[0])] == "the remaining fees become due."


def test_a_line_of_the_digest_goes_to_the_denial_of_a_cooling_off_period():
    denied = "The statutory right to withdraw within 14 days does not apply to this booking."
    document = read(f"1. Booking\n1.1 {denied}")
    stated = facts(document, withdrawal=denied)
    (overview,) = registry.overviews(Case(report_with(document, facts=stated)))
    (quote,) = (each.quotes[0] for each in overview.digest.facts if each.quotes)
    assert document.text[slice(*quote.key_words[0])] == "does not apply"


def test_a_concern_names_an_injury_and_shows_no_refund_as_its_cost():
    document = read(f"{gym.INJURY}\n\nIf you cancel in the last week, 20% is refunded.")
    found = [
        gym.finding(document, "injury", "limitation_of_liability", harm=0.9),
        gym.finding(document, "refunded", "exit_cost"),
    ]
    injury, leaving, *_ = registry.points_of(Case(report_with(document, found)))
    assert "if you are hurt" in injury.title and leaving.amounts == ""


def test_a_title_takes_no_amount_from_a_sentence_of_another_category():
    document = read(f"You agree that:\n(a) a late payment costs £25;\n(b) {gym.INJURY}")
    found = [
        gym.finding(document, "late payment", "penalty"),
        gym.finding(document, "injury", "limitation_of_liability", harm=0.9),
    ]
    card, *_ = registry.points_of(Case(report_with(document, found)))
    assert len(card.quotes) == 2 and card.amounts == ""


def test_a_title_names_an_injury_although_its_neighbour_ranks_first():
    document = read(f"We are not liable for lost property. {gym.INJURY}")
    found = [
        gym.finding(document, "property", "limitation_of_liability", confidence=0.99, harm=0.99),
        gym.finding(document, "injury", "limitation_of_liability", confidence=0.6, harm=0.6),
    ]
    card, *_ = registry.points_of(Case(report_with(document, found)))
    assert len(card.quotes) == 2 and "if you are hurt" in card.title


@pytest.mark.parametrize(
    ("text", "sector"),
    [
        ("Thank you for choosing us. " * 9 + "We lease our machines.", "other"),
        (
            "Thank you. " * 20 + "Users of our app can book the gym and a locker in the app.",
            "fitness",
        ),
    ],
)
def test_a_stray_or_a_common_word_names_no_sector(text, sector):
    assert sector_of(read(text), {"housing": 0.2, "online": 0.1, "fitness": 0.1}) == sector


@pytest.mark.parametrize(
    ("fact", "sentence"),
    [
        ("notice_period", "Acme may terminate it by notice to the customer, 30 days in advance."),
        ("exit_charge", "There is no refund if you are asked to leave."),
        ("minimum_term", "A voucher is valid for a fixed period of 12 months."),
    ],
)
def test_what_only_looks_like_a_fact_is_left_out(fact, sentence):
    document = read(sentence)
    assert facts_in(document, document.clauses, {fact: [0.4]}) == ()
