import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QTextDocument

from tosguard.gui.result.shown_text import ShownText


@pytest.mark.usefixtures("qapp")
@settings(derandomize=True, deadline=None, database=None)
@given(st.text("x \n\r\0😀𝔄é\u0301\u2028\u2029\ufeff\ufdd0\ufffe", max_size=30))
def test_every_letter_is_where_qt_has_it(text):
    shown, document = ShownText(text), QTextDocument()
    document.setPlainText(shown.text)
    assert document.characterCount() - 1 == shown.position(len(text))
    for offset, character in enumerate(text):
        assert shown.offset(shown.position(offset)) == offset
        if character == "x":
            assert document.characterAt(shown.position(offset)) == "x"


def test_an_endless_paragraph_is_cut_after_sentences_and_keeps_its_words():
    text = "This sentence is one of very many. " * 1000
    shown = ShownText(text)
    paragraphs = shown.text.split("\n\n")
    assert len(paragraphs) > 20
    assert all(paragraph.strip().endswith("many.") for paragraph in paragraphs)
    assert shown.text[shown.position(text.rindex("This")) :].startswith("This sentence")
    assert shown.text.split() == text.split()
