"""The built-in plan, which holds every method, on a tiny set with tiny random models."""

import io
import json
import shutil
from contextlib import redirect_stdout

import numpy as np
import pytest
import torch
from support.error_codes import failing_with
from tokenizers import Tokenizer
from transformers import BertConfig, BertForMaskedLM, PreTrainedTokenizerFast

from tosguard.cli.main import main
from tosguard.core.folders import shipped_encoder_folder
from tosguard.lab.bench import plan, store, tables
from tosguard.lab.bench.embeddings import embedding_reader, modes_of
from tosguard.lab.bench.methods import METHODS
from tosguard.lab.bench.settings import parse_request

ROWS = [(group, row) for group in plan.read_plan(None) for row in group.rows]


def lab(*words):
    return main(["lab", *map(str, words)])


@pytest.fixture(scope="module")
def tiny_bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "tiny-bert"
    tokenizer = Tokenizer.from_file(str(shipped_encoder_folder() / "tokenizer.json"))
    special = {"pad_token": "[PAD]", "mask_token": "[MASK]"}
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, **special).save_pretrained(folder)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_attention_heads": 2}
    torch.manual_seed(0)
    BertForMaskedLM(BertConfig(num_hidden_layers=2, **sizes)).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def reproduce(data, llms, tiny_bert, tmp_path_factory):
    output = tmp_path_factory.mktemp("reproduced")

    def run(*more):
        models = ["--base", tiny_bert, "--llm", llms[0], "--llm", llms[1]]
        words = ["--data", data, "--sample", 8, "--output", output, "--format", "json", *more]
        words += ["--set", "epochs=1", "--set", "grid=small"]
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TOSGUARD_HOME", str(output / "home"))
            with redirect_stdout(io.TextIOWrapper(io.BytesIO())):
                assert lab("reproduce", *words, *models) == 0
        return output

    return run


@pytest.fixture(scope="module")
def output(reproduce):
    return reproduce()


@pytest.fixture(scope="module")
def records(output):
    found = {row.name: group.result_file(row, output) for group, row in ROWS}
    return {name: json.loads(path.read_bytes()) for name, path in found.items()}


def test_the_plan_holds_every_method_but_the_users_own():
    planned = {(group.kind, row.method.split(":")[0]) for group, row in ROWS}
    known = {(kind, name) for kind, methods in METHODS.items() for name in methods}
    assert known - planned == {("terms", "encoder"), ("terms", "prompt")}


def test_no_method_has_two_rows():
    def what_runs(group, row):
        request = parse_request(row.method, METHODS[group.kind])
        return group.kind, request.name, *request.chosen.values()

    assert len({what_runs(*pair) for pair in ROWS}) == len(ROWS)


def test_every_row_has_its_figure_and_says_where_it_came_from(output):
    for group, row in ROWS:
        record = json.loads(group.result_file(row, output).read_bytes())
        assert 0 <= record["figures"][row.measure] <= 1, row.name
        assert record["model"] and record["data_hash"] and record["facts"]["hardware"]
        is_shipped = row.method.startswith("shipped") and not row.against
        is_alone = is_shipped or row.against == "none" or "split=random" in row.method
        assert (record["against"] is None) == is_alone, row.name


def test_a_row_is_tested_against_the_method_that_it_names(records):
    assert records["Single-prompt"]["against"]["method"] == "pipeline:examples=none"
    mode_4 = records["Fine-tuned, split by contract"]
    assert records["Mode 1, mean of the last layer"]["against"]["method"] == mode_4["method"]
    assert mode_4["against"]["method"] == "shipped:task=binary"


def test_what_learns_from_words_gets_the_tiny_set_right(records):
    assert records["Grid-searched TF-IDF SVM"]["figures"]["macro_f1"] == 1
    assert records["As it comes, split by contract"]["figures"]["binary_macro_f1"] > 0.7
    assert records["Fine-tuned encoder"]["model"] == "tiny-bert (fine-tuned)"
    assert records["ToSGuard's Quick for agreements"]["figures"]["recall"] > 0.7


def test_what_decides_about_thorough_is_scored_on_validation(records):
    judged = records["Quick, with activation fine-tuning as second judge"]
    assert judged["settings"]["split"] == "validation"
    assert records["One question, no examples"]["settings"]["split"] == "test"


def test_a_random_split_is_marked_as_flattering(records):
    assert "flatter" in records["Fine-tuned, random split"]["notes"][0]
    assert not any("flatter" in n for n in records["Fine-tuned, split by contract"]["notes"])


def test_each_stage_is_trained_once_for_each_split(output):
    folders = [path.name.rpartition("-")[0] for path in output.glob("cache/*/")]
    # Fine-tuned alone and after pre-training. Panarelli's row shares Akash's, at this size.
    assert (folders.count("pretrained"), folders.count("fine-tuned")) == (2, 4)


def test_the_report_has_its_parts_for_each_kind_of_document(output):
    page = (output / "report.html").read_text("utf-8")
    for part in ("Terms of service", "Privacy policies", "Data processing agreements"):
        assert f"<h2>{part}" in page
    assert page.count("<svg") == 3 * page.count("<h2>")
    assert "Missed: " in page and "False alarm: " in page and "Wrong answer: " in page


def test_the_table_has_a_row_for_each_method_as_it_was_run(output, tmp_path):
    (page := tmp_path / "page.md").write_text(f"{tables.TABLE_START}\n{tables.TABLE_END}")
    assert lab("tabulate", page, "--results", output) == 0
    text = page.read_text("utf-8")
    assert all(text.count(f"| {row.name}: `") == 1 for _, row in ROWS)
    assert "| Fine-tuned encoder: `fine-tuned:epochs=1` |" in text
    assert "not run" not in text and "**not shown** (" in text


def test_the_report_keeps_a_method_that_learnt_from_two_samples(data, tmp_path):
    group = '[[group]]\ntitle = "{0}"\nkind = "terms"\nmeasure = "macro_f1"\ntrain_sample = {0}\n'
    row = 'rows = [{ name = "SVM", method = "svm" }]\n'
    (path := tmp_path / "plan.toml").write_text(
        f"format = 1\n{group.format(30)}{row}{group.format(40)}{row}"
    )
    words = ["--plan", path, "--data", data, "--against", "none", "--output", tmp_path]
    assert lab("reproduce", *words) == 0
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "trained on 30 sentences" in page and "trained on 40 sentences" in page


def test_a_second_run_computes_nothing(reproduce, output, records, monkeypatch, tmp_path):
    monkeypatch.setattr(store, "_timed", lambda *_: pytest.fail("something was read again"))
    kept = shutil.copy(output / "report.html", tmp_path)
    made = {path: path.stat().st_mtime_ns for path in output.glob("cache/*/finished.json")}
    reproduce("--only", "Both stages, random", "--only", "prompt=yes", "--only", "passages")
    shutil.copy(kept, output)
    assert made == {path: path.stat().st_mtime_ns for path in output.glob("cache/*/finished.json")}
    again = json.loads((output / "results.json").read_bytes())["results"][0]
    first = records["Both stages, random split"]
    assert again | {"date": ""} | {"format": 1} == first | {"date": ""}


def test_the_eight_modes_are_those_of_the_papers_table():
    layers = torch.arange(13.0)[:, None, None, None]
    states = layers + torch.tensor([0.0, 200, 999])[None, None, :, None]
    modes = modes_of(list(states), torch.tensor([[1, 1, 0]]))[0, :, 0]
    assert modes.tolist() == [112, 106, 110.5, 109.5, 12, 6, 10.5, 9.5]


def test_each_text_gets_its_own_vectors_whatever_its_neighbours(tiny_bert):
    texts = [f"{'word ' * (7 * number % 20)}number {number}" for number in range(20)]
    read = embedding_reader(str(tiny_bert)).read
    assert read(texts) == pytest.approx(np.array([read([text])[0] for text in texts]), abs=1e-4)


def test_a_broken_plan_or_page_is_explained(tmp_path):
    path = tmp_path / "plan.toml"
    path.write_text('format = 1\n[[group]]\ntitle = "A"\nkind = "poems"\nrows = []')
    with failing_with("bad_data", "is wrong in A"):
        plan.read_plan(path)
    with failing_with("bad_data", "results: start"):
        tables.write_tables([], tmp_path, path)
    with failing_with("bad_usage", "No row"):
        plan.only(plan.read_plan(None), ["poems"])
    for change in ("epochs=1", "voting"):
        with failing_with("bad_usage", f"--set {change} changes no row"):
            plan.check_changes(plan.only(plan.read_plan(None), ["ensemble:"]), [change])


def test_an_option_can_be_set_for_the_paired_method_alone():
    [group] = plan.only(plan.read_plan(None), ["As it comes, split"])
    plan.check_changes([group], ["epochs=1"])
    [row] = group.rows
    assert plan.changed(row.method, ["epochs=1"]) == row.method
    assert ":epochs=1:" in plan.changed(row.against, ["epochs=1"])


def test_a_missing_source_is_explained_before_any_row_runs(data, tmp_path, capsys):
    words = ["reproduce", "--data", data, "--output", tmp_path, "--only", "Grid-searched"]
    assert lab(*words, "--source", "mine") == 3
    assert "--source all" in capsys.readouterr().err and not list(tmp_path.iterdir())
    assert lab(*words, "--source", "all", "--against", "none") == 0
