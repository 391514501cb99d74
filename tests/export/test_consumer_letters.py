import pytest
from support import gym_contract as gym
from support.gym_contract import facts, read, report_with

from tosguard.core.casework import Case
from tosguard.export.consumer_letters import (
    cancellation_letter,
    concerns,
    how_to_send,
    striking_letter,
)
from tosguard.kinds.terms.notice_rules import notice_rules


def test_a_cancellation_has_the_notice_period_and_the_form():
    case = Case(gym.gym(), company="Ironbark Gym")
    letter = cancellation_letter(case)
    assert f"{gym.NOTICE}” (Section 2.1)" in letter
    assert "this notice by registered post" in letter and "Ironbark Gym" in letter
    assert "Send it by registered post" in how_to_send(case)
    assert gym.LEAVING in how_to_send(case) and gym.LEAVING not in letter


def test_a_cancellation_goes_to_the_whole_legal_name_and_its_address():
    party = "We are Ironbark Membership Services Ltd, of 4 Mill Lane, Leeds, LS1 4AB."
    case = Case.of(report_with(read(party)))
    assert case.company == "Ironbark"
    recipient = "\nIronbark Membership Services Ltd\n4 Mill Lane, Leeds, LS1 4AB\n[[Check in the"
    assert recipient in cancellation_letter(case)


def test_a_name_that_is_only_guessed_is_offered_in_a_placeholder():
    case = Case.of(report_with(read("Ironbark Terms\n\nThe Ironbark Rental Service hires bikes.")))
    assert "\n[[The company's legal name; the contract mentions Ironbark]]\n" in (
        cancellation_letter(case)
    )


def test_a_cancellation_makes_up_no_period_and_no_form():
    case = Case(report_with(read("We may cancel in writing. Cancel our newsletter by email.")))
    letter = cancellation_letter(case)
    assert "[[No notice period was found" in letter and "As the contract asks" not in letter
    assert "No rule on the form" in how_to_send(case)


@pytest.mark.parametrize(
    ("language", "sentence", "form"),
    [
        ("en", "You may cancel in writing or by email.", "by email"),
        ("de", "Die Kündigung muss per Einschreiben erfolgen.", "by registered post"),
        ("fr", "Vous pouvez résilier depuis votre espace client.", "through the customer account"),
        ("es", "La baja debe solicitarse en recepción.", "in person"),
        ("it", "La disdetta va inviata con raccomandata.", "by registered post"),
        ("pl", "Wypowiedzenie wymaga formy pisemnej.", "in writing"),
    ],
)
def test_the_form_of_notice_in_each_language(language, sentence, form):
    assert notice_rules(report_with(read(sentence, language))).form == form


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "If we have to cancel a class, you will be informed by email."),
        ("de", "Eine schriftliche Kündigung ist nicht nötig."),
        ("fr", "Il est recommandé de lire ces règles avant toute annulation."),
        ("es", "En el caso descrito, la cancelación no da derecho a nada."),
    ],
)
def test_a_sentence_that_asks_no_form_of_you_gives_none(language, sentence):
    assert not notice_rules(report_with(read(sentence, language))).form


def test_the_form_for_cooling_off_is_not_taken_for_that_of_notice():
    cooling = "To cancel within 14 days, use our form."
    notice = "You may cancel by email with one month's notice."
    document = read(f"{cooling}\n\n{notice}")
    stated = facts(document, withdrawal=cooling, notice_period=notice)
    assert notice_rules(report_with(document, facts=stated)).form == "by email"


def test_a_request_to_strike_has_the_chosen_passages_and_no_others():
    case = Case(gym.gym())
    leaving, _, _, charges = concerns(case, "GB")
    letter = striking_letter(case, [charges.key, leaving.key], "GB")
    assert f"1. “2.2 {gym.LEAVING} {gym.NO_REFUND}” (Section 2.2)" in letter
    assert gym.KEY in letter and gym.TOWEL in letter and "Consumer Rights Act" in letter
    assert gym.INJURY not in letter and "locker" not in letter


def test_a_letter_is_in_the_contracts_language_and_its_gaps_in_the_senders():
    document = read("Wir haften nicht für Schäden.", "de")
    case = Case(report_with(document, [gym.finding(document, "haften", "limitation_of_liability")]))
    letter = striking_letter(case, [each.key for each in concerns(case, None)], None)
    assert "Richtlinie 93/13/EWG" in letter and "[[Your name]]" in letter
