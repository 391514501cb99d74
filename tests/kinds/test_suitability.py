import random
import string
from unittest.mock import patch

import pytest
from support.everyday_texts import ABROAD, CONTRACTS, FOREIGN, OTHER_TEXTS, PRIVACY, PROCESSING
from support.text_reading import read

from tosguard.core.document import Document
from tosguard.core.options import Options
from tosguard.jobs.checking import planned_report


def warnings_for(text, languages=("en",), kinds=("terms",), **options):
    options = Options(**{"kind": kinds[0] if len(kinds) == 1 else "both", **options})
    with patch("tosguard.kinds.terms.check.encoder_languages", return_value=languages):
        return planned_report(read(text), options)[0].warnings


def codes(text, **settings):
    return [warning.code for warning in warnings_for(text, **settings)]


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("trade", CONTRACTS)
def test_a_short_contract_gets_no_warning(trade, case):
    assert codes(case(CONTRACTS[trade])) == []


@pytest.mark.parametrize("kind", OTHER_TEXTS)
def test_other_texts_are_no_contracts(kind):
    assert codes(OTHER_TEXTS[kind]) == ["not_a_contract"]


def test_a_stub():
    (warning,) = warnings_for("Terms of Service. Coming soon.")
    assert warning.code == "not_a_contract" and "too short" in warning.message


def test_gibberish():
    chance = random.Random(1)
    text = " ".join("".join(chance.choices(string.ascii_lowercase, k=5)) for _ in range(200))
    assert read(text).language == "und"
    assert codes(text) == ["unknown_language"]


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize("language", FOREIGN)
def test_a_language_that_the_model_does_not_know(language, case):
    text = case(FOREIGN[language])
    assert read(text).language == language
    assert codes(text) == codes(text, language="en") == ["unknown_language"]
    assert codes(text, languages=["en", language]) == []


def test_a_language_set_by_the_user_is_believed_too():
    assert codes(CONTRACTS["gym"], language="de") == ["unknown_language"]


def test_a_foreign_part():
    english = "\n\n".join(CONTRACTS.values())
    assert codes(f"{english}\n\nAcme GmbH, Unter den Linden 4, Sitz der Firma ist Berlin.") == []
    (warning,) = warnings_for(f"{english}\n\n{FOREIGN['de'] * 3}")
    assert warning.code == "mixed_language" and "German" in warning.message


def test_one_foreign_paragraph_in_a_long_contract():
    dutch = (
        "Wij kunnen de overeenkomst op elk moment en zonder opgave van een reden beëindigen, en "
        "wij zijn niet aansprakelijk voor de schade die u daardoor lijdt of voor al uw kosten."
    )
    assert codes("\n\n".join([*CONTRACTS.values()] * 3 + [dutch])) == ["mixed_language"]


@pytest.mark.parametrize(("text", "kind"), [(PRIVACY, "privacy"), (PROCESSING, "dpa")])
def test_a_policy_or_an_agreement_may_be_checked_as_itself_or_as_terms(text, kind):
    assert codes(text, kinds=(kind,)) == codes(text, kind="terms") == []


@pytest.mark.parametrize("text", [*CONTRACTS.values(), *OTHER_TEXTS.values()])
def test_other_texts_checked_as_a_policy_or_an_agreement(text):
    assert codes(text, kinds=("privacy",)) == ["not_a_policy"]
    assert codes(text, kinds=("terms", "privacy")) == ["not_a_policy"]
    assert codes(text, kinds=("dpa",)) == ["not_an_agreement"]


def test_a_policy_is_no_agreement_and_the_reverse():
    assert codes(PRIVACY, kinds=("dpa",)) == ["not_an_agreement"]
    assert codes(PROCESSING, kinds=("privacy",)) == ["not_a_policy"]


def test_a_checklist_may_be_for_any_contract():
    own = {"kinds": ("dpa",), "checklist": "tenancy.toml"}
    assert codes(CONTRACTS["tenancy"], **own) == []
    assert codes(OTHER_TEXTS["story"], **own) == ["not_a_contract"]


@pytest.mark.parametrize("language", ABROAD)
def test_terms_and_policies_are_known_in_other_languages(language):
    terms, policy, agreement, story = ABROAD[language]
    known = {"languages": ["en", *ABROAD]}
    assert codes(terms, **known) == []
    assert codes(story, **known) == ["not_a_contract"]
    doubts = [] if language == "it" else ["unknown_language"]
    assert codes(agreement, kinds=("dpa",), **known) == doubts
    doubts = ["unknown_language"] if language == "es" else []
    assert codes(policy, kinds=("privacy",), **known) == doubts


def test_no_text_is_the_readers_to_explain():
    assert planned_report(Document("scan", "", ()), Options())[0].warnings == ()
