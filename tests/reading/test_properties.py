import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.reading_rules import check_cleaning, check_document, check_reading, letters
from support.text_reading import odt_file, paragraph, read, word_file, wordings

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=250)
WORDS = "we may close the account of Acme Inc. e.g. Art. U.S. 5 You and or non- liable for 🙂 é"
MARKS = ". : ; , ? ) ( ” (a) (b) (i) (ii) a. 1. 2. 3.1 3.2 • - [1]"
pieces = st.sampled_from([*WORDS.split(), *MARKS.split()])


def contracts(*gaps):
    pairs = st.lists(st.tuples(pieces, st.sampled_from(gaps)), max_size=60)
    return pairs.map(lambda found: "Terms " + "".join(piece + gap for piece, gap in found))


@seeded
@given(contracts("", " ", " ", " ", "\n", "\n\n", "\r\n", "\n  ", "\t"))
def test_clauses_are_ordered_and_no_word_is_lost(text):
    document = read(text)
    check_document(document)
    assert letters(document.text) == letters(text)


@seeded
@given(contracts("", " ", " ", "\n\n"))
def test_capitals_change_no_boundary(text):
    assert wordings(text.upper()) == [wording.upper() for wording in wordings(text)]


@seeded
@given(st.text(st.characters() | st.sampled_from("\n\r -\u00ad\u200d\u0301\ud800")))
def test_any_text(text):
    check_cleaning(text)
    check_reading(text)


@seeded
@given(st.sampled_from([b"", b"<html>", b"{\\rtf1 ", b"MIME-Version: 1\n", b"# A\n"]), st.binary())
def test_any_bytes(start, rest):
    check_reading(start + rest)


@pytest.mark.parametrize(
    "typeset",
    [
        lambda parts: word_file("".join(map(paragraph, parts))),
        lambda parts: odt_file("".join(f"<text:p>{part}</text:p>" for part in parts)),
        lambda parts: f"<html><p>{'<p>'.join(parts)}".encode(),
    ],
    ids=["docx", "odt", "html"],
)
@settings(seeded, max_examples=60)
@given(st.lists(contracts(" "), min_size=1, max_size=4))
def test_every_format_gives_the_clauses_of_the_plain_text(typeset, parts):
    assert wordings(typeset(parts)) == wordings("\n\n".join(parts))
