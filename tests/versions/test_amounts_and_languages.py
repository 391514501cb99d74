import pytest
from support.version_pairs import RULES, report_on

from tosguard.core.language_packs import pack, pack_languages
from tosguard.versions.changes import compare_versions

# A wording, and the kind and the harsh way to fill it in.
PAIRS = {
    "en": [
        ("Late payments bear interest at {} a year.", "4.5%", "12 per cent"),
        ("The non-refundable deposit is {}.", "EUR 999.50", "EUR 1,200"),
        ("Lost key\t{}", "£8", "£35"),
        ("The minimum term is {}.", "twelve months", "2 years"),
        ("The membership renews for {} at a time.", "one month", "twelve months"),
        ("You may cancel free of charge until {} before arrival.", "48 hours", "14 days"),
        ("The deposit will be refunded within {} days of your leaving.", "14", "60"),
        ("Defects must be reported within {} days.", "30", "3"),
        ("The lease {} at the end of the year.", "ends", "renews automatically"),
        ("You must give notice in writing{}.", "", " by registered post"),
    ],
    "fr": [
        ("Des frais de dossier de {} sont facturés.", "950,50 €", "1 200 euros"),
        ("Tout retard entraîne des intérêts de {} par an.", "4,5 %", "12 %"),
        ("La durée minimale du contrat est de {}.", "six mois", "deux ans"),
        ("Vous pouvez résilier avec un préavis de {} jours.", "15", "60"),
        ("Nous pouvons modifier le tarif avec un préavis de {} jours.", "60", "15"),
        ("Le client dispose d’un délai de {} jours pour se rétracter.", "quatorze", "sept"),
        ("Nous pouvons fermer le jardin {} préavis.", "avec un", "sans"),
        ("L’acompte versé {} en cas de pluie.", "sera remboursé", "ne sera pas remboursé"),
        ("Notre responsabilité est limitée à {} €.", "500", "50"),
    ],
    "es": [
        ("La cuota de inscripción es de {}.", "950,50 €", "1.200 euros"),
        ("El compromiso de permanencia es de {}.", "seis meses", "dos años"),
        ("El cliente deberá avisar con {} días de antelación.", "15", "60"),
        ("Le avisaremos de todo cambio con {} días de antelación.", "60", "15"),
        ("El cliente dispone de {} días para desistir.", "catorce", "siete"),
        ("Podemos cerrar el huerto {} previo aviso.", "con", "sin"),
        ("La señal {} reembolsable en caso de lluvia.", "es", "no es"),
        ("La fianza se devolverá en un plazo de {} días.", "15", "90"),
    ],
    "de": [
        ("Die Mahngebühr beträgt {}.", "2,50 €", "15,- Euro"),
        ("Die Mindestlaufzeit beträgt {}.", "einen Monat", "zwei Jahre"),
        ("Der Kunde kann mit einer Frist von {} kündigen.", "zwei Wochen", "drei Monaten"),
        ("Wir können den Garten {} Ankündigung schließen.", "nach vorheriger", "ohne"),
        ("Die Anzahlung wird bei Regen {}erstattet.", "", "nicht "),
    ],
    "it": [
        ("La penale per il ritardo è di {}.", "€ 5,00", "50 euro"),
        ("La durata minima è di {}.", "sei mesi", "due anni"),
        ("Il cliente può recedere con un preavviso di {} giorni.", "15", "60"),
        ("Possiamo chiudere l’orto {} preavviso.", "con", "senza"),
    ],
    "pl": [
        ("Opłata za zgubiony klucz wynosi {}.", "20 zł", "1 000 złotych"),
        ("Minimalny okres umowy wynosi {}.", "6 miesięcy", "2 lata"),
        ("Klient może odstąpić od umowy w terminie {} dni.", "czternastu", "7"),
        ("Kaucja {}podlega zwrotowi w razie deszczu.", "", "nie "),
    ],
}


def effects(old, new, **reading):
    reports = (report_on(f"{RULES}\n\n{text}", **reading) for text in (old, new))
    return [change.effect for change in compare_versions(*reports).changes]


@pytest.mark.parametrize(
    ("language", "wording", "kind", "harsh"),
    [(language, *pair) for language, pairs in PAIRS.items() for pair in pairs],
)
def test_plain_words_and_amounts_decide_in_every_language(language, wording, kind, harsh):
    kind, harsh = wording.format(kind), wording.format(harsh)
    assert effects(kind, harsh, language=language) == ["worse"]
    assert effects(harsh, kind, language=language) == ["better"]


@pytest.mark.parametrize("language", pack_languages())
@pytest.mark.parametrize("table", ["safeguards", "rights", "burdens", "amounts"])
def test_every_pack_has_every_rule(language, table):
    assert pack(language, "changes")[table].keys() == pack("en", "changes")[table].keys()


def test_one_of_several_amounts_can_make_it_worse_but_not_better():
    old, new = (f"The fee is €{a} for a key and €{b} for a lock." for a, b in ((5, 30), (9, 20)))
    assert effects(old, new) == effects(new, old) == ["worse"]
    assert effects(old, old.replace("30", "20")) == ["neutral"]


def test_a_charge_that_appears_is_worse_and_one_that_goes_unnamed_is_not_better():
    vague, exact = (f"A spare key for the shed costs {sum}." for sum in ("nothing", "€25"))
    assert (effects(vague, exact), effects(exact, vague)) == (["worse"], ["neutral"])


@pytest.mark.parametrize(
    ("category", "wording", "kind", "harsh"),
    [
        ("penalty", "Each weed on the path means {} for the club.", "€2", "€20"),
        ("lock_in", "Each weed on the path ties you for {} more.", "1 month", "6 months"),
        ("restricted_remedies", "Each weed is forgiven after {}.", "2 years", "10 days"),
    ],
)
def test_a_category_shows_what_an_amount_does_where_the_words_do_not(
    category, wording, kind, harsh
):
    kind, harsh = wording.format(kind), wording.format(harsh)
    found = {"scores": {"Each weed": 0.9}, "category": category}
    assert effects(kind, harsh, **found) == ["worse"]
    assert effects(harsh, kind, **found) == effects(kind, harsh) == ["neutral"]
