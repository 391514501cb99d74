import pytest

from tosguard.core.document import Source
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.jobs.checking import check_source
from tosguard.kinds.agreement.cues import denies
from tosguard.kinds.agreement.result import Parties
from tosguard.kinds.agreement.roles import role_wording
from tosguard.kinds.agreement.sentences import lone_sentence

# Instructions (R12), requests (R17), deletion (R23), a breach (R34), and then a refusal of R28.
AGREEMENTS = {
    "de": """Nimbus verarbeitet personenbezogene Daten nur nach schriftlicher Weisung des Kunden.
Nimbus unterstützt den Kunden, wenn betroffene Personen Anträge zu ihren Rechten stellen.
Nimbus löscht alle Daten, sobald der Vertrag endet.
Nimbus meldet dem Kunden jede Datenschutzverletzung binnen 24 Stunden.
Nimbus haftet nicht für Handlungen und Unterlassungen der Subunternehmer.""",
    "fr": """Nimbus traite les données personnelles uniquement sur instruction écrite du Client.
Nimbus aide le Client lorsque des personnes concernées demandent à exercer leurs droits.
Nimbus supprime toutes les données à la fin du contrat.
Nimbus notifie au Client toute violation de données dans les 24 heures.
Nimbus n'est pas responsable des actes et omissions de ses sous-traitants.""",
    "es": """Nimbus tratará los datos personales solo según las instrucciones escritas del Cliente.
Nimbus ayudará al Cliente cuando los interesados soliciten ejercer sus derechos.
Nimbus suprimirá todos los datos cuando finalice el contrato.
Nimbus notificará al Cliente toda brecha de seguridad en un plazo de 24 horas.
Nimbus no será responsable de los actos y omisiones de sus subencargados.""",
    "it": """Nimbus tratta i dati personali solo secondo le istruzioni scritte del Cliente.
Nimbus assiste il Cliente quando gli interessati presentano richieste sui loro diritti.
Nimbus cancella tutti i dati alla cessazione del contratto.
Nimbus notifica al Cliente ogni violazione dei dati entro 24 ore.
Nimbus non è responsabile degli atti e delle omissioni dei suoi sub-responsabili.""",
    "pl": """Nimbus przetwarza dane osobowe tylko na pisemne polecenie Klienta.
Nimbus pomaga Klientowi, gdy osoby, których dane dotyczą, składają żądania co do swoich praw.
Nimbus usuwa wszystkie dane po zakończeniu umowy.
Nimbus zgłasza Klientowi każde naruszenie ochrony danych w ciągu 24 godzin.
Nimbus nie odpowiada za działania i zaniechania swoich podwykonawców.""",
}


@pytest.mark.parametrize("language", AGREEMENTS)
def test_an_agreement_is_judged_in_its_own_language(language):
    lines = AGREEMENTS[language].splitlines()
    source = Source("dpa", content="\n\n".join(lines))
    report = check_source(source, Options("dpa"), ignore_progress)
    doubts = ["unknown_language"] if language in ("de", "pl") else []
    assert (report.language, [each.code for each in report.warnings]) == (language, doubts)
    assert report.parties.processor == ("Nimbus",)
    found = {each.rule: each for each in report.requirements}
    for rule, line in zip(("R12", "R17", "R23", "R34"), lines[:4], strict=True):
        assert (found[rule].status, found[rule].evidence[0].quote) == ("met", line)
    assert {found[rule].status for rule in ("R15", "R22", "R26", "R28")} == {"missing"}


@pytest.mark.parametrize(
    ("language", "text", "english"),
    [
        ("de", "Weisungen des Auftraggebers", "instructions controller"),
        ("fr", "Le Sous-traitant ou un sous-traitant", "processor or a subprocessor"),
        ("fr", "l'analyse d'impact (art. 35)", "the impact assessment (art. 35)"),
        ("es", "El Encargado es responsable", "processor is liable"),
        ("it", "Il Responsabile è responsabile", "processor is liable"),
        ("pl", "osobom, których dane dotyczą, i Administratorowi", "data subjects, and controller"),
        ("nl", "De verwerker", "de verwerker"),
    ],
)
def test_roles_and_terms_are_put_into_english_words(language, text, english):
    assert lone_sentence(text, language).text == english


def test_a_prohibition_whose_not_comes_last_is_no_refusal():
    allowed = (
        "Der Auftragnehmer darf Daten ohne Zustimmung des Auftraggebers ins Ausland übermitteln."
    )
    assert denies("R30", lone_sentence(allowed, "de").text)
    assert not denies("R30", lone_sentence(allowed.replace("ins", "nicht ins"), "de").text)


def test_the_names_that_the_user_gives_go_before_the_languages_own():
    worded = role_wording(Parties(("Auftraggeber",), ("Auftragnehmer",), given=True), "de")
    assert (
        worded("Der Auftraggeber hilft dem Auftragnehmer.") == "der processor hilft dem controller."
    )
