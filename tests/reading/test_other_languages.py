"""Abbreviations, numbering and lists in the languages beside English."""

import pytest
from support.text_reading import headings, quotes, read

from tosguard.reading.blocks import Block, small_print
from tosguard.reading.left_out import Omissions

OPENING = {
    "de": "Diese Bedingungen gelten für die Nutzung der Dienste, die wir dir und ihm bieten.",
    "it": "I presenti termini si applicano a tutti i servizi che offriamo per il sito e la app.",
    "pl": "Regulamin określa prawa użytkownika oraz to, jak się korzysta z usług i z konta.",
    "fr": "Les présentes conditions sont celles de tous les services que nous offrons sur le site.",
    "es": "Estas condiciones son las de todos los servicios que ofrecemos en el sitio y en la app.",
}
# "|" marks where one clause ends and the next begins.
SENTENCES = [
    ("de", "Es gilt § 5 Abs. 2 S. 1 Nr. 3 i. V. m. Art. 7 der Satzung.|Wir haften nicht."),
    ("de", "Manche Waren, z. B. Blumen, d. h. u. a. Rosen, sind vom Umtausch ausgenommen."),
    ("de", "Der Preis steigt am 1. Januar und ab dem 18. Geburtstag.|Wir löschen es.|Sie zahlen."),
    ("de", "Es gilt Ziffer 4.|Die Miete beträgt 9 Euro inkl. MwSt.|Wir dürfen sie erhöhen."),
    ("de", "§ 5. Die Miete ist monatlich fällig.|Artikel 6. Wir dürfen kündigen."),
    ("it", "Ai sensi dell'art. 33 del D.Lgs. n. 206 decide Rossi S.p.A.|Il foro è Roma."),
    ("it", "Art. 5. La Rossi S.r.l. vende ad es. fiori, vasi ecc.|Non risponde dei ritardi."),
    ("pl", "Sklep prowadzi Kwiat sp. z o.o. z siedzibą przy ul. Długiej.|Klient płaci z góry."),
    ("pl", "Zgodnie z art. 27 ust. 1 pkt 2 ustawy z 2014 r. o prawach, m.in. zwrot jest wolny."),
    ("pl", "Cennik obowiązuje od 2024 r.|Klient płaci np. kartą."),
    ("fr", "Selon l'art. L. 221-18 et l'al. 2, M. Roux répond, cf. p. 4.|Le prix est dû."),
    ("fr", "Nous vendons des fleurs, des vases, etc.|Le client paie d'avance.|Est-ce dû ?|Oui."),
    ("es", "Según el art. 5, núm. 2, decide Flores S.L.|El Sr. Ruiz vive en la Avda. del Mar."),
    ("es", "Vendemos p. ej. flores, jarrones, etc.|El cliente paga en los EE. UU. con tarjeta."),
]


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize(("language", "marked"), SENTENCES)
def test_boundaries_in_any_case(language, marked, case):
    expected = [case(sentence) for sentence in marked.split("|")]
    assert quotes(f"{case(OPENING[language])}\n\n{' '.join(expected)}")[1:] == expected


def test_each_paragraph_is_split_in_its_own_language():
    english = (
        "The shop is open to you on all days of the week, and so is the app. See plan B. We do."
    )
    german = f"{OPENING['de']} Sie gelten ab dem 18. Geburtstag."
    assert quotes(f"{english}\n\n{german}")[-1] == "Sie gelten ab dem 18. Geburtstag."


@pytest.mark.parametrize(
    ("language", "lead_in", "items", "after"),
    [
        ("de", "Wir haften nicht für:", ["Verzug; oder", "Diebstahl."], "Die Miete ist fällig."),
        ("it", "Non rispondiamo di:", ["ritardi; o", "furti."], "Il canone è dovuto."),
        ("pl", "Nie odpowiadamy za:", ["zwłokę; oraz", "kradzież."], "Czynsz jest należny."),
        ("fr", "Nous ne couvrons pas :", ["les retards ; ou", "les vols."], "Le loyer est dû."),
        ("es", "No respondemos de:", ["retrasos; o", "robos."], "La renta es mensual."),
    ],
)
def test_a_list_keeps_its_lead_in_and_then_ends(language, lead_in, items, after):
    clauses = read("\n\n".join([OPENING[language], lead_in, *items, after])).clauses
    assert [clause.lead_in for clause in clauses[2:]] == [lead_in, lead_in, ""]


def test_a_date_or_an_abbreviation_begins_no_list():
    text = f"{OPENING['de']}\n\nDer Vertrag endet am:\n\n1. Januar 2030.\n\nd. h. in fünf Jahren."
    assert quotes(text)[2:] == ["1. Januar 2030.", "d. h. in fünf Jahren."]


@pytest.mark.parametrize(
    ("language", "heading"),
    [("de", "§ 5 Haftung"), ("it", "Art. 5 - Recesso"), ("pl", "Rozdział II Reklamacje")],
)
def test_numbered_headings(language, heading):
    assert (
        headings(f"{OPENING[language]}\n\n{heading}\n\nAcme\n\n{OPENING[language]}")[0] == heading
    )


def test_a_sentence_in_a_footer_is_kept():
    sentence, title = (
        "Wir haften nicht für die Wertsachen in den Schränken.",
        "Seite 1 von 2 der AGB vom Mai",
    )
    assert small_print([Block(sentence), Block(title)], Omissions()) == [Block(sentence)]
