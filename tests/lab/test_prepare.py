"""`lab prepare`, on small files of our own in the public sources' formats."""

import json
import shutil

import pytest
from support import public_sources as public
from support.tiny_encoders import write_lines

from tosguard.cli.main import main
from tosguard.lab.contracts import contract_sets
from tosguard.lab.data import SPLITS
from tosguard.lab.encoder.examples import REGISTER, training_examples
from tosguard.lab.prepare.sources import SOURCES

AS_WRITTEN = [
    ('we may close your account (the "account") at any time.', {"unilateral_termination"}),
    ("our desk doesn't open on sundays, and it's closed in august.", set()),
    (
        "every dispute goes to binding arbitration under the law of delaware.",
        {"arbitration", "choice_of_law"},
    ),
    ("for each late payment you must pay a contractual penalty of $150.", set()),
]
THREE = ("Tinder", "Vimeo", "eBay")  # one for each of LexGLUE's splits


@pytest.fixture
def sources(tmp_path):
    return tmp_path / "sources"


def prepare(sources, *more):
    output = ["--output", str(sources.with_name("data"))]
    return main(["lab", "prepare", str(sources), *output, "--no-teaching", *more])


def prepared(sources, *more):
    assert prepare(sources, *more) == 0
    folder = sources.with_name("data") / "terms"
    return {
        split: list(map(json.loads, (folder / f"{split}.jsonl").read_bytes().splitlines()))
        for split in SPLITS
    }


def labelled(rows):
    return [(row["text"], set(row["unfair"])) for row in rows]


def services(splits):
    return [sorted({row["service"] for row in rows}) for rows in splits.values()]


def write_all(sources):
    public.write_claudette(sources / "ToS (1)" / "ToS", *THREE, "PokemonGo")
    public.write_multilingual(sources / "Multilingual-main", "Linkedin", "Tinder", "Fernway")
    public.write_tos100(sources / "x" / "datasets" / "ToS" / "dataset_30.csv", "Pokemon", "Twitch")
    public.write_coarse(sources / "ToS-100-cleaned.csv", [("we can stop the app .", 3)])
    public.write_register(sources / "rejestr.csv")


@pytest.mark.parametrize(
    "write",
    [
        lambda folder: public.write_claudette(folder, *THREE),
        lambda folder: public.write_tos100(folder / "download.CSV", *THREE),
        lambda folder: public.write_lexglue(
            folder / "renamed.jsonl", Tinder="train", Vimeo="val", eBay="test"
        ),
    ],
)
def test_each_english_source_gives_plain_sentences_in_lexglue_s_split(sources, write):
    write(sources)
    splits = prepared(sources)
    assert services(splits) == [["tinder"], ["vimeo"], ["ebay"]]
    assert all(labelled(rows) == AS_WRITTEN for rows in splits.values())
    first = splits["test"][0]
    assert first.get("unlabelled") == {"lexglue": ["privacy_included"]}.get(first["source"])


def test_lexglue_s_numbers_are_read_and_its_other_tasks_are_not(sources):
    for split, numbers in (("train", [0, 7]), ("validation", [4]), ("test", [5, 6])):
        for task in ("unfair_tos", "eurlex"):
            write_lines(sources / task / f"{split}.json", [{"text": task, "labels": numbers}])
    assert [labelled(rows) for rows in prepared(sources).values()] == [
        [("unfair_tos", {"limitation_of_liability", "arbitration"})],
        [("unfair_tos", {"contract_by_using"})],
        [("unfair_tos", {"choice_of_law", "jurisdiction"})],
    ]


def test_the_multilingual_corpus_keeps_its_levels_and_whole_texts_but_no_translation(sources):
    public.write_multilingual(sources, "Tinder", "Yelp", "Visa")
    rows = prepared(sources)["test"]
    assert [(row["language"], row["unfair"], row.get("levels")) for row in rows] == [
        (
            "de",
            ["privacy_included", "unilateral_termination"],
            {"privacy_included": 2, "unilateral_termination": 3},
        ),
        ("de", [], {"choice_of_law": 1}),
        ("de", [], None),
    ]
    [whole] = contract_sets(sources.with_name("data"), "test", "de")["tagged"]
    assert whole.text.startswith("Wir dürfen jederzeit kündigen. Es gilt")


def test_a_service_has_one_split_in_every_source_and_a_copy_counts_once(sources, capsys):
    write_all(sources)
    public.write_claudette(sources / "clone" / "data" / "ToS", *THREE)
    public.write_lexglue(sources / "unfair_tos.jsonl", LinkedIn="train", Fernway="val")
    splits = prepared(sources)
    assert "missing" not in capsys.readouterr().err
    splits["train"] = [row for row in splits["train"] if "one_of" not in row]
    assert services(splits) == [
        ["pokemon", "tinder"],
        ["fernway", "twitch", "vimeo"],
        ["ebay", "linkedin"],
    ]
    assert labelled(row for row in splits["test"] if row["service"] == "ebay") == AS_WRITTEN


def test_another_spelling_of_a_name_is_the_same_contract(sources):
    public.write_tos100(path := sources / "dataset.csv", *THREE)
    path.write_text(path.read_text().replace("eBay", "E-BAY.", 1))
    assert labelled(prepared(sources)["test"]) == AS_WRITTEN


def test_services_on_no_list_fill_an_empty_split(sources, capsys):
    public.write_claudette(sources, "Tinder", "Fernway", "Larkwhistle", "Quillby")
    train, [validation], [test] = services(prepared(sources))
    assert "tinder" in train and len({*train, validation, test}) == 4
    assert f"so it gets {test}." in capsys.readouterr().err


def test_unnamed_contracts_of_held_out_services_stay_out_of_train(sources):
    def contract(name, every):
        subjects = (name if number % every == 0 else "the firm" for number in range(60))
        return [
            (f"{who} may end clause {name[0] * (n + 1)} .", 3) for n, who in enumerate(subjects)
        ]

    public.write_claudette(sources, *THREE)
    # Another contract may well mention a held-out service, once.
    other = [("you may log in with twitter .", 0), *contract("fernway", 1)]
    copied = (public.SENTENCES[0][0], 3)
    public.write_coarse(sources / "all.csv", [copied, *other, *contract("linden lab", 10)])
    coarse = [row for row in prepared(sources)["train"] if row["source"] == "tos100-coarse"]
    assert coarse[0]["text"] == "you may log in with twitter." and len(coarse) > 30
    assert all(row["text"].startswith("fernway") for row in coarse[1:])
    assert coarse[1]["one_of"] == ["unilateral_termination", "unilateral_change"]


def test_a_banned_clause_is_learnt_as_unfair_in_some_category(sources):
    write_all(sources)
    prepared(sources)
    [banned] = training_examples(sources.with_name("data"), (), ["pl"])
    assert (banned.source, banned.clause.text, banned.targets) == (REGISTER, public.BANNED, {})
    assert {"platform:arbitration", "exit_cost"} <= set(banned.one_of)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them_give_the_same_data(sources, encoding):
    write_all(sources)
    public.write_lexglue(sources / "unfair_tos.jsonl", Snap="test")
    clean = prepared(sources)
    for path in filter(lambda path: path.is_file(), list(sources.rglob("*"))):
        path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7")
    assert prepared(sources, "--overwrite") == clean


def test_it_says_where_to_get_what_is_missing(sources, capsys):
    public.write_text(sources / "ToS.zip", ["packed"])
    assert prepare(sources) == 3
    said = capsys.readouterr().err
    assert all(source.address in said for source in SOURCES) and "ToS.zip is an archive" in said
    assert not sources.with_name("data").exists()


def test_a_folder_with_files_is_replaced_only_on_request_and_keeps_the_others(sources, capsys):
    public.write_claudette(sources, *THREE)
    own, notes = (sources.with_name("data") / "terms" / name for name in ("test.jsonl", "notes"))
    for path in (own, notes):
        public.write_text(path, ["mine"])
    assert prepare(sources) == 5 and "--overwrite" in capsys.readouterr().err
    assert own.read_text() == "mine\n"
    assert labelled(prepared(sources, "--overwrite")["test"]) == AS_WRITTEN
    assert notes.read_text() == "mine\n"


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("Labels_A/eBay.txt", "-1\n-1\n1\n", "1\n", "one line for each of 4 sentences"),
        ("Labels_A/eBay.txt", "-1\n-1\n1\n", "-1\n1\n", "Line 4 of"),
        ("Labels_J/eBay.txt", "-1", "no", "Line 1 of"),
        ("tags/de/original/Tinder.txt", "law1", "lwa1", "unknown tag 'lwa1'"),
        ("dataset_30.csv", ',"[1, 0]"', "", "Row 2 of"),
        ("unfair_tos.jsonl", "Arbitration", "Rudeness", "Line 3 of"),
    ],
)
def test_a_damaged_file_is_named_and_nothing_is_written(sources, capsys, name, old, new, said):
    write_all(sources)
    public.write_lexglue(sources / "unfair_tos.jsonl", Snap="test")
    [path] = sources.rglob(name)
    path.write_text(path.read_text().replace(old, new, 1))
    assert prepare(sources) == 3
    message = capsys.readouterr().err
    assert said in message and path.name in message
    assert not sources.with_name("data").exists()


def test_a_missing_folder_of_labels_is_not_taken_for_fair_sentences(sources, capsys):
    public.write_claudette(sources, *THREE)
    shutil.rmtree(sources / "Labels_TER")
    assert prepare(sources) == 3 and "Labels_TER" in capsys.readouterr().err
