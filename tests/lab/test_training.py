"""The lab's whole path, on a BERT small enough to train in seconds."""

import json

import numpy as np
import pytest
import torch
from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, TERMINATION
from tokenizers import Tokenizer
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

import tosguard
from tosguard.cli.main import main
from tosguard.core.folders import shipped_encoder_folder
from tosguard.engines.manifest import read_manifest
from tosguard.lab import export as exporting
from tosguard.lab import onnx_graph
from tosguard.lab.company_names import with_other_names
from tosguard.lab.data import Sentence, contract_key, read_unlabelled_quotes
from tosguard.lab.frozen_layers import FrozenLayers
from tosguard.lab.network import ClauseNetwork, load_network
from tosguard.lab.vocabulary import trim_vocabulary

LABELS = {TERMINATION: ["unilateral_termination"], ARBITRATION: ["arbitration"], HARMLESS: []}
TRAINING_WORDS = "note also further moreover again next then still so but and now here thus yet"
OPENINGS = {
    "train": TRAINING_WORDS.split(),
    "validation": ["first", "second"],
    "test": ["third", "last"],
}


def write_lines(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    for split, openings in OPENINGS.items():
        rows = [
            {"source": "tiny", "document": word, "service": word, "unfair": unfair}
            | {"text": f"{word}, {text}"}
            for word in openings
            for text, unfair in LABELS.items()
        ]
        write_lines(folder / f"{split}.jsonl", rows)
    quotes = [{"service": name, "quote": f"{name} says: {TERMINATION}"} for name in ("last", "new")]
    write_lines(folder / "tosdr_points.jsonl", quotes)
    tokenizer = Tokenizer.from_file(str(shipped_encoder_folder() / "tokenizer.json"))
    wrapped = PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="[PAD]")
    wrapped.save_pretrained(folder / "tiny-bert")
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    torch.manual_seed(0)
    BertModel(BertConfig(num_hidden_layers=2, **sizes)).save_pretrained(folder / "tiny-bert")
    assert train(folder, "run", "--export", folder / "encoder") == 0
    return folder


def lab(*words):
    return main(["lab", *map(str, words)])


def train(folder, run, *more):
    recipe = ["--base", folder / "tiny-bert", "--epochs", 15, "--learning-rate", 0.003]
    return lab("train", *recipe, "--data", folder, "--output", folder / run, *more)


def test_a_trained_encoder_runs_in_the_product_under_its_own_name(folder):
    report = tosguard.check_text(f"{HARMLESS} {ARBITRATION}", encoder=folder / "encoder")
    assert report.engines[0].model == "tiny-bert (fine-tuned)"
    assert [(f.category, f.quote) for f in report.findings] == [("arbitration", ARBITRATION)]
    assert folder.name not in (folder / "encoder" / "manifest.json").read_text()


def test_evaluate_prints_the_product_beside_the_svm(folder, capsys):
    assert lab("evaluate", "--data", folder, "--split", "test", "--format", "json") == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["source"], result["contracts"]) == ("tiny", 2)
    assert result["product"]["f1_by_category"] == {"arbitration": 1, "unilateral_termination": 1}
    assert result["svm"]["precision"] == 1


def test_a_teacher_labels_only_quotes_of_services_that_are_not_held_out(folder, capsys):
    assert [quote.text[:8] for quote in read_unlabelled_quotes(folder)] == ["new says"]
    assert train(folder, "student", "--teacher", folder / "run", "--max-steps", 2) == 0
    assert "The teacher reads 46 sentences" in capsys.readouterr().err


def test_an_export_that_differs_from_pytorch_is_not_written(folder, monkeypatch, tmp_path):
    def write_another_model(network, path):
        onnx_graph.write_onnx(network, path)
        network.head.bias.data += 3

    monkeypatch.setattr(exporting, "write_onnx", write_another_model)
    assert lab("export", folder / "run", "--data", folder, "--output", tmp_path / "out") == 4
    assert not list((tmp_path / "out").iterdir())


def test_the_benchmark_measures_both_sides(folder, capsys):
    options = ["--only", "check", "--reference", folder / "tiny-bert", "--format", "json"]
    assert lab("benchmark", "--words", len(CONTRACT.split()), *options) == 0
    figures = json.loads(capsys.readouterr().out)["check"]
    ratio = figures["reference_seconds"] / figures["check_process_seconds"]
    assert figures["times_as_fast"] == ratio and figures["sentences"] > 3
    ratio = figures["batched_reference_seconds"] / figures["loaded_check_seconds"]
    assert figures["loaded_times_as_fast_as_batched"] == ratio


def test_bad_data_is_named_by_line(tmp_path, capsys):
    (tmp_path / "train.jsonl").write_text('{"text": "Fine."}\n{"text": "x", "unfair": ["rude"]}')
    assert lab("train", "--base", "any", "--data", tmp_path) == 3
    assert "Line 2" in capsys.readouterr().err


def test_frozen_layers_give_the_same_logits_and_stay_as_they_were(folder):
    network = load_network(folder / "run")
    rows = network.tokenise([TERMINATION, "Short."])
    assert torch.allclose(
        FrozenLayers(network, 1).logits(network, rows), network.logits(rows), atol=0.01
    )

    assert train(folder, "upper", "--frozen-layers", 1, "--swap-names", "--max-steps", 4) == 0
    before, after = ClauseNetwork(str(folder / "tiny-bert")), load_network(folder / "upper")
    layers = zip(before.encoder.encoder.layer, after.encoder.encoder.layer, strict=True)
    same = [torch.equal(a.output.dense.weight, b.output.dense.weight) for a, b in layers]
    assert same == [True, False]
    assert train(folder, "none", "--frozen-layers", 2) == 2


def test_a_trimmed_vocabulary_keeps_our_words_and_their_vectors(folder):
    network = ClauseNetwork(str(folder / "tiny-bert"))
    pieces = Tokenizer.from_file(str(shipped_encoder_folder() / "multilingual" / "tokenizer.json"))
    special = {"bos_token": "<s>", "pad_token": "<pad>", "eos_token": "</s>", "unk_token": "<unk>"}
    network.tokenizer = PreTrainedTokenizerFast(tokenizer_object=pieces, **special)
    texts = ["Wir haften nicht für Schäden.", "Nie ponosimy odpowiedzialności."]
    before = network.predict(texts, exact=True)
    trim_vocabulary(network, texts, 400)
    assert len(network.tokenizer) == 400
    assert np.allclose(
        network.predict([text.upper() for text in texts], exact=True), before, atol=1e-5
    )
    assert network.tokenizer.unk_token_id not in network.tokenise(["Źdźbło perché Größe"])[0]


def test_only_a_company_s_own_name_is_swapped():
    sentences = [Sentence("Fernway likes Fernways.", service="fernway")] * 40
    sentences.append(Sentence("Hello.", service="larkwhistle"))
    texts = set(with_other_names(sentences, np.random.default_rng(0))[:-1])
    assert {"Fernway likes Fernways.", "larkwhistle likes Fernways."} <= texts
    assert all(text.endswith(" likes Fernways.") for text in texts)


def test_a_refit_keeps_the_network_and_learns_the_extra_sentences(folder, tmp_path):
    write_lines(
        tmp_path / "more.jsonl",
        [{"text": f"{word} zebras bite", "unfair": ["jurisdiction"]} for word in "ab"],
    )
    options = [
        "--extra",
        tmp_path / "more.jsonl",
        "--cache",
        tmp_path,
        "--output",
        tmp_path / "new",
    ]
    assert lab("refit", "--encoder", folder / "encoder", "--data", folder, *options) == 0
    old, new = read_manifest(folder / "encoder"), read_manifest(tmp_path / "new")
    assert [name for name in new.sha256 if new.sha256[name] != old.sha256[name]] == ["phrases.npz"]
    assert contract_key(Sentence("", service="Also")) in new.training["contracts"]
    assert contract_key(Sentence("", service="third")) not in new.training["contracts"]
