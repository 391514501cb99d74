import random
import string

import pytest
from everyday_texts import CONTRACTS, FOREIGN, OTHER_TEXTS
from text_reading import read

from tosguard.checks.suitability import suitability_warnings
from tosguard.core.document import Document
from tosguard.core.options import Options

PRIVACY = """Privacy Policy. We collect your name and address when you order, and our cookies note
which pages you open. We share personal data with the courier only, and retain it for two years. You
may ask for a copy of your data, or have it erased, by writing to our privacy officer."""
PROCESSING = """Data Processing Agreement. The processor handles personal data only as the
controller tells it to. It shall hire no sub-processor without asking, and shall help the controller
to answer any data subject. When the work ends, the processor deletes every copy."""


def warnings_for(text, languages=("en",), **options):
    return suitability_warnings(read(text), list(languages), Options(**options))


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


@pytest.mark.parametrize(("text", "name"), [(PRIVACY, "privacy"), (PROCESSING, "processing")])
def test_another_kind_of_document(text, name):
    (warning,) = warnings_for(text)
    assert warning.code == "other_kind" and name in warning.message
    assert codes(text, kind="terms") == []


def test_no_text_is_the_readers_to_explain():
    assert suitability_warnings(Document("scan", "", ()), ["en"], Options()) == ()
