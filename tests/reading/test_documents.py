import random
from pathlib import Path

import pytest
from support.reading_rules import check_document
from support.text_reading import WORD, paragraph, read, refusal, word_file, zipped

from tosguard.core import limits
from tosguard.core.document import Extraction, Pages, Source
from tosguard.core.errors import InputError
from tosguard.core.progress import ignore_progress
from tosguard.reading.clauses import split_clauses
from tosguard.reading.documents import read_document

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
ENTITY = f'<!DOCTYPE d [<!ENTITY e "x">]><w:document {WORD}>{paragraph("&e;")}</w:document>'
BAD_INPUT = {
    "no bytes": (b"", "empty", "no text"),
    "only spaces": (" \n\u200b\t", "empty", "no text"),
    "blank Word file": (word_file("<w:p/>"), "empty", "no text"),
    "noise": (random.Random(1).randbytes(3000), "binary", "binary data"),
    "zeros": (bytes(3000), "binary", "binary data"),
    "address": (" https://acme.example/terms?x=1\n", "web_address", "paste its text"),
    "bare address": ("acme.example/terms", "web_address", "fetches nothing"),
    "shortcut": (b"[InternetShortcut]\r\nURL=https://acme.example", "web_address", "browser"),
    "doc": (OLD_OFFICE, "unsupported_format", "save it as .docx"),
    "locked docx": (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "encrypted", "password"),
    "pages": (zipped({"Index/Document.iwa": "x"}), "unsupported_format", "Export To"),
    "zip": (zipped({"terms.txt": "x"}), "unsupported_format", "unpack"),
    "slides": (zipped({"mimetype": "presentation"}), "unsupported_format", "save it as PDF"),
    "cut docx": (word_file(paragraph("Hello."))[:-40], "damaged", "incomplete"),
    "broken XML": (word_file("<w:p>"), "damaged", "download it again"),
    "endless nesting": (word_file("<w:x>" * 5000 + "</w:x>" * 5000), "damaged", "damaged"),
    "entity": (zipped({"word/document.xml": ENTITY}), "damaged", "damaged"),
    "wide entity": (zipped({"word/document.xml": ENTITY.encode("utf-16")}), "damaged", "damaged"),
}


def read_file(path):
    return read_document(Source(str(path), Path(path)), None, "auto", ignore_progress)


@pytest.mark.parametrize("case", BAD_INPUT)
def test_bad_input_gets_its_cause_and_remedy(case):
    content, code, words = BAD_INPUT[case]
    error = refusal(content)
    assert error.code == code
    assert words in error.message


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("missing.txt", "not_found"),
        (".", "is_folder"),
        ("a.pages", "unsupported_format"),
        ("https://acme.example/terms", "web_address"),
    ],
)
def test_bad_paths(name, code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.pages").mkdir()
    with pytest.raises(InputError) as caught:
        read_file(name)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ("MAX_FILE_BYTES", b"x" * 1001),
        ("MAX_WORDS", "word " * 1001),
        ("MAX_WORDS", word_file(paragraph("word " * 1001))),
        ("MAX_CHARACTERS", "x" * 1001),
        ("MAX_EXPANDED_BYTES", word_file(paragraph("x" * 1001))),
        ("MAX_TAGS", word_file("<w:p/>" * 1001)),
        ("MAX_HTML_TAGS", b"<html>" + b"<p>x" * 1001),
        ("MAX_TAGS", b"{\\rtf1" + b"\\par x" * 1001 + b"}"),
    ],
    ids=range(8),
)
def test_limits(limit, content, monkeypatch):
    monkeypatch.setattr(limits, limit, 1000)
    assert read("We may leave.").clauses
    assert refusal(content).code == "too_large"


def test_the_content_decides_the_type():
    assert read(word_file(paragraph("We may leave.")), "terms.pdf").text == "We may leave."
    assert read(b"We send %PDF-1.4 files.", "terms.docx").text == "We send %PDF-1.4 files."


def test_a_given_language_is_kept():
    source = Source("x", content="We may close the shop.")
    languages = [read_document(source, None, n, ignore_progress).language for n in ("auto", "de")]
    assert languages == ["en", "de"]


def test_a_clause_is_on_the_page_where_it_starts():
    text = "One. Two goes on. Three."
    clauses, _ = split_clauses(Extraction(text, pages=Pages((0, 9, 18, 18))))
    assert [clause.page for clause in clauses] == [1, 1, 4]


def test_real_documents(shared_data):
    folder = shared_data / "documents"
    documents = {
        path.name: read_file(path)
        for kind in ("docx", "html", "text", "versions")
        for path in (folder / kind).iterdir()
    }
    for document in documents.values():
        check_document(document)
        assert document.language == "en"
        assert not any(markup in document.text for markup in ("**", "](", "</"))
    # Its cover is a picture of rows of digits.
    assert [name for name, each in documents.items() if each.warnings] == ["dpa-online124.docx"]
    assert "sidebar" not in documents["github-terms.html"].text
    assert "\n5.7.2 " in documents["dpa-online124.docx"].text
