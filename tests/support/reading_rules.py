"""What must hold for every document, whatever was read. Shared by property tests and fuzzing."""

import re

from support.text_reading import read
from tosguard.core.errors import InputError
from tosguard.reading.cleaning import clean_characters
from tosguard.reading.wraps import join_wrapped


def letters(text):
    return "".join(re.findall(r"\w", text))


def check_document(document):
    previous_end = 0
    for clause in document.clauses:
        quote = document.quote(clause)
        assert previous_end <= clause.start < clause.end <= len(document.text)
        assert quote == quote.strip() and "\n" not in quote
        previous_end = clause.end
    assert letters("".join(map(document.quote, document.clauses))) == letters(document.text)
    assert all(0 <= start < end <= len(document.text) for start, end in document.headings)
    document.text.encode()  # no lone surrogate


def check_reading(content):
    """Any input gives a sound document or a refusal in plain words."""
    try:
        document = read(content)
    except InputError:
        return
    check_document(document)


def check_cleaning(text):
    clean = clean_characters(text)
    assert clean_characters(clean) == clean
    assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u202e\ufeff]", clean)
    assert letters(join_wrapped(clean)) == letters(clean)
