import pytest

from tosguard.core.language_packs import pack, pack_languages
from tosguard.core.resources import resource
from tosguard.kinds.privacy.cues import AGAINST, HINTS, cues, cues_shown, objections, saying
from tosguard.kinds.privacy.notions import notions, notions_in
from tosguard.kinds.privacy.result import questions

EXAMPLES = [
    (key, row) for key, rows in resource("privacy/translated_examples").items() for row in rows
]


def said(text, language="en"):
    (row,) = notions_in([text], [language])
    return {name for name, column in notions().items() if row[column]}


@pytest.mark.parametrize("language", pack_languages())
def test_every_language_has_words_for_every_notion(language):
    table = pack(language, "privacy")
    assert table.keys() == pack("en", "privacy").keys()
    assert table["notions"].keys() == pack("en", "privacy")["notions"].keys()
    for entry in " ".join(table["notions"].values()).split():
        assert entry == entry.lower() and all("*" not in w[1:-1] for w in entry.split("_"))


def test_every_cue_belongs_to_an_option_of_a_question():
    assert {cue.question for cue in cues()} == set(questions())
    for cue in cues():
        assert cue.says in (HINTS, AGAINST, *(o.id for o in questions()[cue.question].options))


@pytest.mark.parametrize(
    ("language", "text", "notion"),
    [
        ("en", "We don’t sell it.", "no:sell"),
        ("en", "We sell nothing.", "no:sell"),
        ("en", "We do not rent out cars, but we sell data.", "sell"),
        ("en", "This includes but is not limited to selling and sharing.", "share"),
        ("en", "If you do not want this, you can opt out.", "opt_out"),
        ("de", "Wir verkaufen Ihre Daten nicht.", "no:sell"),
        ("de", "Wir verkaufen Ihre Daten, Sie werden nicht gefragt.", "sell"),
        ("fr", "Nous ne vendons pas vos données.", "no:sell"),
        ("es", "No vendemos sus datos.", "no:sell"),
        ("it", "Non solo vendiamo i tuoi dati.", "sell"),
        ("pl", "Nie sprzedajemy danych.", "no:sell"),
    ],
)
def test_a_denial_reaches_as_far_as_its_statement(language, text, notion):
    assert notion in said(text, language)


def test_a_language_without_a_pack_has_no_notions():
    assert said("We sell data.", "nl") == said("We sell data.", "und") == set()


@pytest.mark.parametrize("language", pack_languages())
def test_each_written_passage_states_its_option_and_no_near_miss_does(language):
    shown = cues_shown(
        notions_in([row[language] for _, row in EXAMPLES], [language] * len(EXAMPLES))
    )
    wrong = []
    for at, (key, row) in enumerate(EXAMPLES):
        stated = {o.id for o in questions()[key].options if saying(shown, key, o.id)[at]}
        if row["option"] not in stated if "option" in row else stated:
            wrong.append(row[language])
    assert wrong == []


@pytest.mark.parametrize("language", pack_languages())
def test_a_refusal_is_an_objection_in_every_language(language):
    refusals = ("We may sell", "You cannot", "We will not notify", "We may change this policy with")
    found = [(key, row) for key, row in EXAMPLES if row["en"].startswith(refusals)]
    assert len(found) == 5
    for key, row in found:
        assert key in objections([row[language]], language)
