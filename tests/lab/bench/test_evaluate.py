"""`tosguard lab evaluate --method`, as a user runs it."""

import json
import shutil
from dataclasses import replace

import pytest
from support.bench_data import COMPANIES, terms_rows, write_lines

from tosguard.cli.main import main
from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.engines.manifest import read_manifest
from tosguard.kinds.terms.encoders import loaded_encoder
from tosguard.lab.bench import store
from tosguard.lab.bench.agreements import _excerpts
from tosguard.lab.bench.methods import METHODS
from tosguard.lab.bench.settings import parse_request
from tosguard.lab.data import Sentence, contract_key
from tosguard.lab.dpa.data import Agreement


def test_a_lone_file_is_scored_by_what_learnt_from_other_data(bench, data, tmp_path):
    rows = terms_rows("Rowan")
    rows[4] |= {"text": "<script>alert(1)</script> Our desk is open.", "unfair": ["arbitration"]}
    own = write_lines(tmp_path / "own.jsonl", rows)
    assert "--train-data" in bench("svm", data=own, status=2)
    records = bench("svm", data=own, options=["--train-data", data], against="shipped")
    assert list(records) == ["shipped", "svm"]
    assert records["shipped"]["model"] == loaded_encoder(Options(), ignore_progress).name
    assert records["svm"]["figures"]["recall"] == pytest.approx(4 / 5)
    assert records["svm"]["intervals"] == {} and records["svm"]["against"]["p_value"] is None
    page = (tmp_path / "out" / "report.html").read_text("utf-8")
    assert "&lt;script&gt;alert(1)" in page and "<script" not in page


def test_a_sentence_unfair_in_one_of_several_categories_can_be_found(bench, data, tmp_path):
    rows = list(map(json.loads, (data / "terms" / "test.jsonl").read_text("utf-8").splitlines()))
    for row in [row for row in rows if row["unfair"]][1:]:
        row |= {"one_of": row["unfair"], "unfair": [], "unlabelled": EXPERTS_NINE}
    (own := tmp_path / "coarse.jsonl").write_text("\n".join(map(json.dumps, rows)))
    records = bench("svm:task=binary", data=own, options=["--train-data", data])
    assert records["svm:task=binary"]["figures"]["recall"] == 1


def test_a_scored_validation_split_is_not_tuned_on(bench):
    facts = bench("svm", options=["--split", "validation"])["svm"]["facts"]
    assert (facts["training_sentences"], facts["tuning_sentences"]) == (70, 10)


def test_a_training_contract_is_refused_under_any_name(bench, data, tmp_path):
    options = ["--train-data", data]
    own = write_lines(tmp_path / "own.jsonl", terms_rows("Rowan", "ALDER"))
    assert "(ALDER)" in bench("svm", data=own, options=options, status=3)
    write_lines(own, [row | {"service": "Rowan"} for row in terms_rows("Birch", "Cedar")])
    assert "(Rowan)" in bench("svm", data=own, options=options, status=3)


def test_an_encoder_is_refused_on_a_contract_that_its_manifest_lists(bench, tmp_path):
    folder, manifest = tmp_path / "mine", read_manifest(shipped_encoder_folder())
    folder.mkdir()
    for name in manifest.sha256:
        shutil.copy(shipped_encoder_folder() / name, folder)
    seen = [contract_key(Sentence("", service=COMPANIES["test"][0]))]
    replace(manifest, training={"contracts": seen}).write(folder)
    assert "(Larch)" in bench(f"encoder:encoder={folder}", status=3)
    replace(manifest, training={}).write(folder)
    notes = bench("encoder", options=["--encoder", folder, "--sample", 2])["encoder"]["notes"]
    assert "doesn't list its training contracts" in notes[0]


def test_an_ensemble_asks_nothing_that_its_members_were_asked(bench, llms, monkeypatch):
    options = ["--sample", 4, "--llm", llms[0], "--llm", llms[1]]
    members = bench(*(f"pipeline:llm={path}" for path in llms), options=options)
    monkeypatch.setattr(store, "_timed", lambda *_: pytest.fail("a model was asked again"))
    ensemble = bench("ensemble:voting=weighted", options=options)["ensemble:voting=weighted"]
    assert ensemble["model"] == "random0 + random1"
    assert ensemble["seconds_each"] == pytest.approx(
        sum(m["seconds_each"] for m in members.values())
    )


def test_a_users_own_prompt_is_asked_anew_when_it_changes(bench, llms, tmp_path, monkeypatch):
    path, options = tmp_path / "mine.txt", ["--sample", 2, "--llm", llms[0]]
    method, asked, timed = f"prompt:file={path}", [], store._timed
    monkeypatch.setattr(store, "_timed", lambda *given: asked.append(1) or timed(*given))
    path.write_text("Is it {unfair}?")
    assert "{clause}" in bench(method, options=options, status=2)
    for text in ("Is {this} unfair? {clause}", "Is {this} unfair? {clause}", "Harsh? {clause}"):
        path.write_text(text)
        bench(method, options=options)
    assert len(asked) == 2


def test_the_baselines_for_policies(bench):
    records = bench("commonest", "random", options=["--kind", "privacy"], against="commonest")
    assert records["commonest"]["figures"] == {"accuracy": pytest.approx(2 / 3)}
    assert records["random"]["facts"]["expected_accuracy"] == pytest.approx(0.24, abs=0.02)
    gap = records["random"]["figures"]["accuracy"] - 2 / 3
    assert records["random"]["against"]["difference"] == pytest.approx(gap)
    assert len(records["random"]["confusions"]) == 12


def test_an_agreement_in_two_splits_or_with_an_empty_line_is_refused(bench, tmp_path):
    def refusal(*rows):
        keys = ("document", "split", "text")
        lines = [{**dict(zip(keys, row, strict=True)), "rules": ["R3"]} for row in rows]
        write_lines(tmp_path / "sentences.jsonl", lines)
        return bench("encoder", data=tmp_path, options=["--kind", "dpa"], status=3)

    assert "(copy)" in refusal(("first", "train", "One year."), ("copy", "test", "One year."))
    assert "empty text" in refusal(("first", "test", " "))


def test_a_sentence_of_an_agreement_gets_its_paragraph_from_its_neighbours():
    texts = (
        "Fees are due monthly.",
        "4. Audit Rights",
        "The controller may ask.",
        "We shall help.",
    )
    places = [(Agreement("a", "test", texts, (frozenset(),) * 4), 3)]
    [alone], [within] = (_excerpts(places, {"context": c}) for c in ("sentence", "paragraph"))
    assert (alone.passage.quote, alone.context) == ("We shall help.", "")
    assert within.context == "4. Audit Rights\nThe controller may ask. (the text)"


@pytest.mark.parametrize(
    ("method", "words"),
    [
        ("oracle", "one of shipped"),
        ("svm:depth=3", "task, split"),
        ("svc:mode=9", "1 or 2"),
        ("svc:epochs=0", "above zero"),
        ("ensemble", "repeat --llm"),
    ],
)
def test_a_wrong_method_is_explained_before_any_other_runs(bench, tmp_path, method, words):
    assert words in bench("svm", method, status=2)
    assert not (tmp_path / "out").exists()


def test_a_path_may_hold_a_colon():
    request = parse_request(r"multi:llm=C:\models\a.gguf:examples=long", METHODS["terms"])
    assert (request.chosen["llm"], request.chosen["examples"]) == (r"C:\models\a.gguf", "long")


def test_the_benchs_options_are_not_ignored_without_a_method(data, capsys):
    assert main(["lab", "evaluate", "--data", str(data), "--sample", "5"]) == 2
    assert "--method" in capsys.readouterr().err
