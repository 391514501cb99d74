import copy
import json
import pickle
from pathlib import PurePosixPath

import pytest

from tosguard.core.errors import InputError
from tosguard.core.message import Message, joined, plural
from tosguard.core.translation import in_language, tr, translations

FOUND = ("Found {n} potentially unfair clause", "Found {n} potentially unfair clauses")


def test_a_message_is_its_english_text():
    message = Message("{path} has {size:,.1f} MB", path=PurePosixPath("a/{b}"), size=1234.56)
    assert message == tr(message) == "a/{b} has 1,234.6 MB"
    assert json.dumps(message) == '"a/{b} has 1,234.6 MB"'
    assert plural(1, *FOUND) == "Found 1 potentially unfair clause"
    assert plural(1200, *FOUND) == "Found 1,200 potentially unfair clauses"
    assert tr(Message("a {brace")) == "a {brace"


def test_nested_messages_are_translated_and_peoples_words_are_not():
    with in_language("de"):
        assert tr(joined([Message("Serious"), "", "Serious"], ", ")) == f"{tr('Serious')}, Serious"
        assert tr("Serious") != "Serious"
        assert tr(Message("page {numbers}", numbers=2.5)) == "Seite 2,5"
        assert Message("page {numbers}", numbers=2) == "page 2"


def test_polish_has_three_plural_forms():
    with in_language("pl"):
        forms = [tr(plural(n, *FOUND)).replace(str(n), "") for n in (1, 2, 5, 22, 112)]
        assert "12\xa0000" in tr(plural(12000, *FOUND))
    assert len(set(forms)) == 3
    assert forms[3:] == forms[1:3]


@pytest.mark.parametrize("carry", [copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))])
def test_an_error_brings_its_message_from_the_worker(carry):
    error = carry(InputError("code", joined([plural(2, *FOUND), "{x}"])))
    assert type(error.to_dict()["message"]) is str
    assert str(error) == "Found 2 potentially unfair clauses {x}"
    with in_language("de"):
        assert tr(error.message) == f"{tr(plural(2, *FOUND))} {{x}}" != str(error)


def test_each_catalogue_names_its_language():
    assert translations().items() >= {("en", "English"), ("de", "Deutsch"), ("pl", "Polski")}
