import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.reading_rules import check_cleaning, check_document, check_reading, letters
from support.text_reading import odt_file, paragraph, read, word_file, wordings

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
WORDS = "we may close the account of Acme Inc. e.g. Art. U.S. 5 You and or non- liable for 🙂 é"
MARKS = ". : ; , ? ) ( ” (a) (b) (i) (ii) a. 1. 2. 3.1 3.2 • - [1]"
pieces = st.sampled_from([*WORDS.split(), *MARKS.split()])


def all_words(document):
    return document.text + "".join(part.text for part in document.left_out)


def contracts(*gaps):
    pairs = st.lists(st.tuples(pieces, st.sampled_from(gaps)), max_size=60)
    return pairs.map(lambda found: "Terms " + "".join(piece + gap for piece, gap in found))


def rich_text(parts):
    units = memoryview("\n".join(parts).encode("utf-16-le")).cast("h")
    body = "".join("\\par " if unit == 10 else f"\\u{unit}?" for unit in units)
    return f"{{\\rtf1 {body}}}".encode()


@seeded
@given(contracts("", " ", " ", " ", "\n", "\n\n", "\r\n", "\n  ", "\t"))
def test_clauses_are_ordered_and_no_word_is_lost(text):
    document = read(text)
    check_document(document)
    assert sorted(letters(all_words(document))) == sorted(letters(text))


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
        rich_text,
    ],
    ids=["docx", "odt", "html", "rtf"],
)
@settings(seeded, max_examples=30)
@given(st.lists(contracts(" "), min_size=1, max_size=4))
def test_every_format_gives_the_clauses_of_the_plain_text(typeset, parts):
    assert wordings(typeset(parts)) == wordings("\n\n".join(parts))


TAGS = "nav footer aside header noscript template dialog button a svg table td li ol h2 s sup main"
NAMED = "div#cookie-banner div#consent div#promo-bar div#menu span#sr-only label object"
WRAPPERS = [*TAGS.split(), *NAMED.split()]


def wrapped(content, wrappers):
    for wrapper in wrappers:
        tag, _, name = wrapper.partition("#")
        content = f"<{tag} id='{name}' href='/'>{content}</{tag}>"
    return content


wrappers = st.lists(st.sampled_from(WRAPPERS), max_size=4)


@seeded
@given(st.lists(st.tuples(st.sampled_from(["Shop", "We like cookies."]), wrappers), max_size=6))
def test_every_word_of_a_page_is_read_or_listed_as_left_out(parts):
    body = "".join(wrapped(f" {words} ", around) for words, around in parts)
    document = read(f"<html><p>Terms</p>{body}".encode())
    check_document(document)
    for word in ("Shop", "cookies"):
        assert all_words(document).count(word) == body.count(word)


@seeded
@given(wrappers.filter(lambda around: "s" not in around))
def test_a_clause_is_read_wherever_on_a_page_it_stands(around):
    clause = "We may terminate your account at any time."
    filler = "<p>The shop opens at nine and closes at five, on every day but Sunday.</p>" * 3
    assert clause in read(f"<html>{filler}{wrapped(clause, around)}".encode()).text


MARKUP = ["<script>", "<style>", "<!--", "<s>", "<?", "---", "```", ">" * 60, "- " * 60, "|a|", "#"]


@seeded
@given(
    st.lists(st.tuples(st.sampled_from(MARKUP), st.sampled_from([" ", "\n", "\n\n"])), max_size=6)
)
def test_no_markdown_hides_the_paragraph_after_it(parts):
    text = "# Terms\n\n" + "".join(map("".join, parts)) + "\n\nWe never refund."
    assert "We never refund." in read(text).text


@seeded
@given(contracts("", " ", " ", "\n", "\n\n", "\t"))
def test_a_section_is_made_of_the_texts_own_characters(text):
    document = read(text)
    for clause in document.clauses:
        assert set(letters(document.section_at(clause.start) or "")) <= set(text)
