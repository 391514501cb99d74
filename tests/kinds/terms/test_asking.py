"""Questions, answered with the shipped models. None of these contracts was used in fitting."""

import json
import shutil
import unicodedata
from dataclasses import replace

import pytest
from support.everyday_texts import CONTRACTS
from support.reports import changed, report_of

from tosguard.core.document import Document, Source
from tosguard.core.errors import ModelError
from tosguard.core.language_packs import pack, pack_languages
from tosguard.core.options import Options
from tosguard.core.progress import Stage, ignore_progress
from tosguard.engines.loaded import built_in_encoder
from tosguard.engines.shipped import meaning_folder
from tosguard.kinds.terms.asking import words
from tosguard.kinds.terms.asking.answering import clauses_that_answer
from tosguard.kinds.terms.asking.model import load_model
from tosguard.kinds.terms.result import Fact
from tosguard.reading.documents import read_document

LEAVING = "You may end the agreement by giving us one month's notice in writing."
EXPELLING = [
    "We may cancel your membership at once if you break the club rules.",
    "The club may terminate or suspend any membership at its discretion.",
]
FEE = "The subscription is £35 a month."
REST = "We may amend the fees each January. Members must be 16 or older. No refunds are given."
GYM = "\n\n".join(["Cancellation", *EXPELLING, LEAVING, "Fees", FEE, REST])


def report_on(text):
    return report_of(read_document(Source("", content=text), None, "auto", ignore_progress))


def ask(report, question, on_progress=ignore_progress):
    return clauses_that_answer(report, question, Options(device="cpu"), on_progress)


def quotes(text, question):
    return [clause.quote for clause in ask(report_on(text), question).clauses]


@pytest.mark.parametrize(
    "question",
    [
        "How do I cancel my membership?",
        "Wie kann ich meine Mitgliedschaft kündigen?",
        "Come posso disdire l'abbonamento?",
        "Jak mogę zrezygnować z karnetu?",
        "Comment puis-je résilier mon abonnement ?",
        "¿Cómo puedo darme de baja?",
    ],
)
def test_leaving_is_not_being_thrown_out_in_any_language(question):
    found = quotes(GYM, question)
    assert found[0] == LEAVING and not {*found} & {*EXPELLING, "Cancellation"}


def test_being_thrown_out_is_not_leaving():
    assert {*quotes(GYM, "What if my membership gets cancelled?")} & {*EXPELLING}
    assert quotes(GYM, "Can they cancel my membership?")[0] in EXPELLING


@pytest.mark.parametrize(
    ("contract", "question", "answer"),
    [
        ("tenancy", "Could I get a kitten?", "does not keep"),
        ("tenancy", "Who fixes the boiler?", "The landlord repairs"),
        ("tenancy", "Wann bekomme ich die Kaution zurück?", "pays a deposit"),
        ("gym", "Can I take a break when I'm expecting?", "You can freeze"),
        ("enrolment", "What if I'm not there on time to fetch her?", "late collection"),
        ("insurance", "Que faire si on me vole mon vélo ?", "heft"),
    ],
)
def test_everyday_words_find_the_contracts(contract, question, answer):
    assert answer in quotes(CONTRACTS[contract], question)[0]


@pytest.mark.parametrize("question", ["Can I bring my dog?", "Who painted Guernica?", "?!", "😀"])
def test_it_says_so_where_nothing_answers(question):
    answer = ask(report_on(GYM), question)
    assert answer.clauses == () and answer.summary.startswith("No clause was found")


def test_a_document_without_clauses_has_no_answer():
    assert ask(report_of(Document("", "", ())), "Can I cancel?").clauses == ()


def test_a_repeated_sentence_is_cited_once():
    assert quotes(f"{GYM}\n\n{LEAVING}", "How do I cancel?").count(LEAVING) == 1


def test_a_key_fact_is_named_with_its_value():
    start = (report := report_on(GYM)).text.index(FEE)
    fact = Fact("price", "£35", start, start + len(FEE), None, None, FEE)
    first = ask(changed(report, facts=(fact,)), "What do I pay?").clauses[0]
    assert (first.quote, first.key_fact) == (FEE, "Price: £35")


def test_the_contract_is_read_for_the_first_question_only():
    text, first, second = f"{GYM} Towels are provided.", [], []
    ask(report_on(text), "Can I cancel?", first.append)
    ask(report_on(text), "What does it cost?", second.append)
    assert {event.stage for event in first} == {Stage.SEARCHING} and second == []


def test_a_doubtful_answer_is_called_the_nearest_text():
    answer = replace(ask(report_on(GYM), "Can I cancel?"), nearest=True)
    assert answer.summary.startswith("No clause clearly answers this")


def test_a_model_that_was_fitted_to_another_network_is_refused(tmp_path):
    about = shutil.copytree(meaning_folder(), tmp_path / "meaning") / "about.json"
    stored = json.loads(about.read_text("utf-8"))
    stored["settings"]["network"] = "0" * 64
    about.write_text(json.dumps(stored), "utf-8")
    with pytest.raises(ModelError, match=r"another network.*fit-asking"):
        load_model(about.parent, built_in_encoder("cpu"))


@pytest.mark.parametrize("language", pack_languages())
def test_every_language_has_the_same_ideas_and_acts(language):
    for table in ("ideas", "acts"):
        cues = pack(language, "asking")[table]
        assert cues.keys() == pack("en", "asking")[table].keys()
        assert all(words.plain(cue).strip() for each in cues.values() for cue in each.split(","))


def test_accents_and_capitals_make_no_difference_to_the_words():
    typed = ("ZGUBIŁEM klucz, część", "zgubilem klucz czesc")
    forms = {words.plain(unicodedata.normalize(f, t)) for f in ("NFC", "NFD") for t in typed}
    assert forms == {" zgubilem klucz czesc "}
