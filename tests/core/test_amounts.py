import pytest

from tosguard.core.amounts import MONEY, PERIOD, SHARE, amounts_in, intervals_in


@pytest.mark.parametrize(
    ("language", "text", "written", "kind", "size", "unit", "per"),
    [
        (
            "en",
            "7.2 Rent is £1,250.50 per month.",
            "£1,250.50 per month",
            MONEY,
            1250.5,
            "£",
            "month",
        ),
        ("en", "It costs 30 euros a week.", "30 euros a week", MONEY, 30, "euros", "week"),
        ("en", "Room 40 £5,727.60", "£5,727.60", MONEY, 5727.6, "£", ""),
        ("en", "You pay EUR 45.", "EUR 45", MONEY, 45, "EUR", ""),
        (
            "en",
            "A fee of two hundred and fifty pounds.",
            "two hundred and fifty pounds",
            MONEY,
            250,
            "pounds",
            "",
        ),
        ("en", "Give three months’ notice.", "three months", PERIOD, 3, "month", ""),
        ("en", "Give a month's notice.", "a month", PERIOD, 1, "month", ""),
        (
            "en",
            "Within fourteen (14) working days.",
            "fourteen (14) working days",
            PERIOD,
            14,
            "day",
            "",
        ),
        ("en", "A twenty-four month term.", "twenty-four month", PERIOD, 24, "month", ""),
        ("en", "A 12-month term.", "12-month", PERIOD, 12, "month", ""),
        ("en", "For sixty days.", "sixty days", PERIOD, 60, "day", ""),
        ("en", "For 12 or 24 months.", "12 or 24 months", PERIOD, None, "month", ""),
        ("en", "We hold five weeks' rent.", "five weeks' rent", MONEY, None, "", ""),
        ("en", "Interest is 1.5% per month.", "1.5% per month", SHARE, 1.5, "", "month"),
        (
            "de",
            "Der Beitrag ist 1.029,90\u00a0€ monatlich.",
            "1.029,90\u00a0€ monatlich",
            MONEY,
            1029.9,
            "€",
            "month",
        ),
        ("de", "Es kostet 50,- Euro.", "50,- Euro", MONEY, 50, "Euro", ""),
        (
            "de",
            "Sie läuft vierundzwanzig Monate.",
            "vierundzwanzig Monate",
            PERIOD,
            24,
            "month",
            "",
        ),
        ("de", "Mit dreimonatiger Frist.", "dreimonatiger", PERIOD, 3, "month", ""),
        ("de", "Die Kaution beträgt drei Monatsmieten.", "drei Monatsmieten", MONEY, None, "", ""),
        (
            "fr",
            "Le prix est de 1 200 € TTC par an.",
            "1 200 € TTC par an",
            MONEY,
            1200,
            "€",
            "year",
        ),
        (
            "fr",
            "Sous quatre-vingt-dix jours francs.",
            "quatre-vingt-dix jours francs",
            PERIOD,
            90,
            "day",
            "",
        ),
        ("fr", "Un préavis d'un mois.", "un mois", PERIOD, 1, "month", ""),
        ("es", "Una fianza de TRESCIENTOS EUROS.", "TRESCIENTOS EUROS", MONEY, 300, "EUROS", ""),
        ("es", "Durante treinta y seis meses.", "treinta y seis meses", PERIOD, 36, "month", ""),
        ("it", "Entro 14 (quattordici) giorni.", "14 (quattordici) giorni", PERIOD, 14, "day", ""),
        ("it", "Il canone è di € 450,00 al mese.", "€ 450,00 al mese", MONEY, 450, "€", "month"),
        ("pl", "Opłata to 99zł/miesiąc.", "99zł/miesiąc", MONEY, 99, "zł", "month"),
        ("pl", "W ciągu czternastu dni.", "czternastu dni", PERIOD, 14, "day", ""),
        ("pl", "Z 3-miesięcznym wypowiedzeniem.", "3-miesięcznym", PERIOD, 3, "month", ""),
    ],
)
def test_an_amount_is_found_as_written(language, text, written, kind, size, unit, per):
    (found,) = amounts_in(text, language)
    assert (found.written, found.kind, found.size) == (written, kind, size)
    assert (found.unit, found.per, text[found.start : found.end]) == (unit, per, written)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Visit once a day under clause 4.2 of the 2015 Act, in 27 European states."),
        ("de", "Nach § 312 Abs. 2 an den Anbieter, am 1. Tag des Monats."),
        ("fr", "L'article L221-18 du 17 mars 2014."),
        ("pl", "Ustawa z 30 maja 2014 roku."),
    ],
)
def test_other_numbers_are_no_amounts(language, text):
    assert list(amounts_in(text, language)) == []


def test_how_often_a_sum_is_due_may_stand_anywhere_in_the_sentence():
    assert intervals_in("The monthly fee is £30.", "en") == {"month"}
    assert intervals_in("Der Monatsbeitrag beträgt 30 €.", "de") == {"month"}
    assert intervals_in("The joining fee is £30.", "en") == set()
