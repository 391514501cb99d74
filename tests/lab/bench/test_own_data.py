import pytest
from support.bench_data import write_lines
from support.error_codes import failing_with

from tosguard.lab.bench.own_data import read_labelled, split_paths


def labels(sentences):
    return [(each.document, each.text, sorted(each.unfair)) for each in sentences]


def test_tags_nest_span_sentences_and_count_only_from_level_two(tmp_path):
    (tmp_path / "Rowan.xml").write_text(
        "Welcome here. <ter3><ch2>We may change or end it.</ch2> We need no reason.</ter3>\n"
        "<j1>You may sue at home.</j1> It is 3 < 4 and <b>bold</b>.\r\n"
    )
    sentences = read_labelled(tmp_path, "en")
    assert labels(sentences) == [
        ("Rowan", "Welcome here.", []),
        ("Rowan", "We may change or end it.", ["unilateral_change", "unilateral_termination"]),
        ("Rowan", "We need no reason.", ["unilateral_termination"]),
        ("Rowan", "You may sue at home.", []),
        ("Rowan", "It is 3 < 4 and <b>bold</b>.", []),
    ]
    assert sentences[0].unlabelled == {"privacy_included"}


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_spreadsheets_csv(tmp_path, delimiter):
    rows = ["Document|Text|Unfair", 'A|"We decide, and\nwe end it."|ter arbitration', "B|Hello."]
    (tmp_path / "own.csv").write_text("\n".join(rows).replace("|", delimiter), "utf-8-sig")
    assert labels(read_labelled(tmp_path / "own.csv", "en")) == [
        ("A", "We decide, and we end it.", ["arbitration", "unilateral_termination"]),
        ("B", "Hello.", []),
    ]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.csv", b"sentence,label\nHi,", "lacks the column"),
        ("a.csv", b"text,unfair\nHi,rude", "Line 2 .* rude"),
        ("a.csv", b"text,unfair\nHi, you,a", "too many cells"),
        ("a.csv", b'text,unfair\n"Hi,a', "not CSV"),
        ("a.csv", b"text,unfair\n\xff,a", "UTF-8"),
        ("a.xml", b"Hi.\n<ltd2>We owe nothing.", "<ltd2> in line 2"),
        ("a.xml", b"Hi.</a3>", "</a3> in line 1"),
        ("a.jsonl", b'{"text": "Hi", "unfair": 1}', "not lists"),
        ("a.jsonl", b'{"text": "Hi"}', "no unfair sentence"),
        ("a.pdf", b"", "not labelled data"),
    ],
)
def test_bad_data_is_explained(tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    with failing_with("bad_data", words):
        read_labelled(tmp_path / name, "en")


def test_each_split_may_have_another_form(tmp_path):
    (tmp_path / "train").mkdir()
    (tmp_path / "test.csv").touch()
    assert split_paths(tmp_path) == {"train": tmp_path / "train", "test": tmp_path / "test.csv"}


def test_the_published_xml_gives_the_published_labels(shared_data):
    def counts(sentences):
        return sum(len(each.unfair) for each in sentences)

    tagged = read_labelled(shared_data / "terms" / "tagged" / "validation" / "en", "en")
    names = {each.document for each in tagged}
    listed = read_labelled(shared_data / "terms" / "validation.jsonl", "en")
    own = [each for each in listed if each.document in names and each.source == "multilingual"]
    assert counts(tagged) == pytest.approx(counts(own), rel=0.1)


def test_a_source_keeps_the_sentences_that_another_source_has_too(tmp_path):
    row = {"service": "Ash", "text": "We may end it.", "unfair": ["unilateral_termination"]}
    rows = [row | {"source": "old"}, row | {"source": "new"}, {"text": "Hello", "source": "old"}]
    [kept] = read_labelled(write_lines(tmp_path / "own.jsonl", rows), "en", "new")
    assert (kept.text, kept.source) == ("We may end it.", "new")
