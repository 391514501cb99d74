"""The lab's whole path, on a BERT small enough to train in seconds."""

import json
import platform

import numpy as np
import onnx
import pytest
import torch
from onnx.numpy_helper import to_array
from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, TERMINATION
from support.tiny_encoders import write_lines, write_splits, write_tiny_bert
from tokenizers import Tokenizer
from torch._lazy import ts_backend as lazy_backend

import tosguard
from tosguard.cli.main import main
from tosguard.core.folders import shipped_encoder_folder
from tosguard.engines.blending import sigmoid
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import read_manifest
from tosguard.engines.windows import ClauseText, WindowCutter
from tosguard.lab.data import contract_key_of, read_unlabelled_quotes
from tosguard.lab.encoder import onnx_files, rounding
from tosguard.lab.encoder import train as training
from tosguard.lab.encoder.network import WINDOW_TOKENS, load_network
from tosguard.lab.encoder.vocabulary import trim_vocabulary

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    write_splits(folder)
    quotes = [{"service": name, "quote": f"{name} says: {TERMINATION}"} for name in ("last", "new")]
    write_lines(folder / "tosdr_points.jsonl", quotes)
    write_tiny_bert(folder / "tiny-bert")
    assert train(folder, "run", "--export", folder / "encoder") == 0
    return folder


def lab(*words):
    return main(["lab", *map(str, words)])


def train(folder, run, *more):
    recipe = ["--base", folder / "tiny-bert", "--epochs", 15, "--learning-rate", 0.003]
    return lab("train", *recipe, "--data", folder, "--output", folder / run, *more)


def predicted(network, *texts):
    return network.predict(network.first_windows([ClauseText(text) for text in texts]))


def test_a_trained_encoder_runs_in_the_product_under_its_own_name(folder):
    report = tosguard.check_text(f"{HARMLESS} {ARBITRATION}", encoder=folder / "encoder")
    assert report.engines[0].model == "tiny-bert (fine-tuned)"
    [finding] = [each for each in report.flagged if each.category == "arbitration"]
    assert (finding.quote, finding.votes[0].model) == (ARBITRATION, "tiny-bert (fine-tuned)")
    for file in (folder / "encoder").iterdir():
        assert folder.name.encode() not in file.read_bytes()


def test_an_encoder_claims_only_the_categories_that_it_has_learnt(folder):
    labels = read_manifest(folder / "encoder").labels
    assert sorted(labels) == ["arbitration", "unilateral_termination"]


def test_evaluate_prints_the_product_beside_the_svm(folder, capsys):
    assert lab("evaluate", "--data", folder, "--split", "test", "--format", "json") == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["source"], result["contracts"]) == ("tiny", 2)
    assert result["product"]["f1_by_category"] == {"arbitration": 1, "unilateral_termination": 1}
    assert result["svm"]["precision"] == 1


def test_a_teacher_labels_only_quotes_of_services_that_are_not_held_out(folder, capsys):
    assert [quote.text[:8] for quote in read_unlabelled_quotes(folder)] == ["new says"]
    assert train(folder, "student", "--teacher", folder / "run", "--max-steps", 2) == 0
    # Its opinions on the labelled sentences were kept from its own run.
    assert "Sentences for the teacher to read: 1." in capsys.readouterr().err


def test_an_export_that_differs_from_pytorch_is_not_written(folder, monkeypatch, tmp_path):
    def write_another_model(network, *rest):
        network.head.bias.data += 3
        onnx_files.write_onnx(network, *rest)

    monkeypatch.setattr(rounding, "write_onnx", write_another_model)
    assert lab("export", folder / "run", "--data", folder, "--output", tmp_path / "out") == 4
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.parametrize("tolerance", ["_WEIGHTS_TOLERANCE", "_ARITHMETIC_TOLERANCE"])
def test_a_network_that_8_bits_would_falsify_keeps_32(folder, monkeypatch, tmp_path, tolerance):
    monkeypatch.setattr(onnx_files, "_SMALLEST_PACKED", 1000)
    monkeypatch.setattr(rounding, tolerance, 2e-6)
    assert lab("export", folder / "run", "--data", folder, "--output", tmp_path / "out") == 0
    assert not (tmp_path / "out" / "model-int8.onnx").exists()
    clauses = [ClauseText(ARBITRATION), ClauseText(TERMINATION)]
    wide, usual = (
        Encoder(path, "cpu").score(clauses) for path in (tmp_path / "out", folder / "encoder")
    )
    assert np.allclose(wide.confidence, usual.confidence, atol=0.01)


def test_training_on_another_device_learns_what_it_learns_on_the_cpu(folder, monkeypatch):
    """PyTorch's lazy tensors are no GPU, but like a GPU's, they mix with no others."""
    lazy_backend.init()
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    adam = torch.optim.AdamW
    monkeypatch.setattr(
        torch.optim, "AdamW", lambda groups, betas, fused: adam(groups, betas=betas)
    )
    for name in ("cpu", "lazy"):
        monkeypatch.setattr(training, "training_device", lambda _, name=name: torch.device(name))
        assert train(folder, name, "--max-steps", 1, "--teacher", folder / "run") == 0
    here, there = (predicted(load_network(str(folder / n)), HARMLESS) for n in ("cpu", "lazy"))
    assert np.allclose(here, there, atol=1e-3)


def test_the_benchmarks_set_the_whole_process_against_the_reference(folder, capsys):
    options = ["--reference", folder / "tiny-bert", "--format", "json"]
    words = len(CONTRACT.split())
    assert lab("benchmark", "--words", words, "--only", "check", "--only", "folder", *options) == 0
    one, many = (json.loads(line) for line in capsys.readouterr().out.splitlines())
    assert many["folder"]["sentences"] == 8 * one["check"]["sentences"] > 24
    assert many["folder"]["times_as_fast"] < 1  # nothing is as fast as a BERT of this size


def test_bad_data_is_named_by_line(tmp_path, capsys):
    (tmp_path / "train.jsonl").write_text('{"text": "Fine."}\n{"text": "x", "unfair": ["rude"]}')
    assert lab("train", "--base", "any", "--data", tmp_path) == 3
    assert "Line 2" in capsys.readouterr().err


def test_frozen_layers_stay_as_they_were(folder):
    assert train(folder, "upper", "--frozen-layers", 1, "--swap-names", "--max-steps", 4) == 0
    before, after = (load_network(str(folder / name)) for name in ("tiny-bert", "upper"))
    layers = zip(before.encoder.encoder.layer, after.encoder.encoder.layer, strict=True)
    same = [torch.equal(a.output.dense.weight, b.output.dense.weight) for a, b in layers]
    assert same == [True, False]
    assert train(folder, "none", "--frozen-layers", 2) == 2


@pytest.mark.skipif(platform.machine().lower() not in ("x86_64", "amd64"), reason="x86 only")
def test_a_run_with_adapters_is_exported_like_any_other(folder, tmp_path):
    assert train(folder, "adapted", "--rank", 4, "--export", tmp_path) == 0
    report = tosguard.check_text(f"{HARMLESS} {ARBITRATION}", encoder=tmp_path)
    assert [f.quote for f in report.flagged if f.category == "arbitration"] == [ARBITRATION]


def test_a_run_is_averaged_only_with_one_that_it_went_on_from(folder, tmp_path):
    first, later = folder / "run", folder / "later"
    assert train(folder, "later", "--base", first, "--max-steps", 3) == 0
    options = ["--data", folder, "--as-partner", "--output", tmp_path]
    assert lab("export", first, "--average-with", later, *options) == 2
    assert lab("export", later, "--average-with", first, *options) == 0
    ends = [load_network(str(run)).head.bias for run in (first, later)]
    assert not torch.allclose(*ends)
    assert torch.allclose(onnx_files.read_onnx(tmp_path).head.bias, sum(ends) / 2)


@pytest.mark.parametrize("narrow", [True, False])
def test_weights_are_called_narrow_only_if_they_are(folder, monkeypatch, tmp_path, narrow):
    monkeypatch.setattr(onnx_files, "_SMALLEST_PACKED", 1000)
    if not narrow:  # as if 7 bits were far off
        real = rounding._probabilities
        monkeypatch.setattr(rounding, "_probabilities", lambda m, w, n: real(m, w, n) + n)
    assert lab("export", folder / "run", "--data", folder, "--output", tmp_path) == 0
    assert read_manifest(tmp_path).narrow_weights == narrow
    assert largest_code_in(tmp_path) == (64 if narrow else 127)


def largest_code_in(folder):
    graph = onnx.load(folder / "model-int8.onnx").graph
    names = {node.input[1] for node in graph.node if node.op_type == "MatMulIntegerToFloat"}
    return max(np.abs(to_array(t)).max() for t in graph.initializer if t.name in names)


@pytest.mark.parametrize("name", ["", "large"])
def test_no_shipped_network_can_overflow_its_sums(name):
    folder = shipped_encoder_folder() / name
    assert read_manifest(folder).narrow_weights == (largest_code_in(folder) <= 64)


def test_the_shipped_weights_come_back_as_a_network_that_can_be_trained():
    clauses = [ClauseText(TERMINATION, "Ending"), ClauseText("Die Kaution beträgt 900 Euro.")]
    network = onnx_files.read_onnx(shipped_encoder_folder())
    windows = network.first_windows(clauses)
    shipped = Encoder(shipped_encoder_folder(), "cpu").network.outputs(windows)
    assert np.abs(sigmoid(network.predict(windows)) - sigmoid(shipped)).max() < 0.05


def test_training_goes_on_from_an_exported_encoder_and_adds_a_category(folder, tmp_path):
    fines = [{"text": f"{word} fine of 99 euros", "unfair": ["penalty"]} for word in "abc"]
    write_lines(tmp_path / "fines.jsonl", fines)
    recipe = ["--base", folder / "encoder", "--extra", tmp_path / "fines.jsonl", "--max-steps", 1]
    output = ["--output", tmp_path / "run", "--export", tmp_path / "more"]
    assert lab("train", *recipe, "--data", folder, *output) == 0
    manifest = read_manifest(tmp_path / "more")
    assert "penalty" in manifest.labels and manifest.name == "tiny-bert (fine-tuned)"
    assert [run["base"] for run in manifest.training["runs"]] == ["tiny-bert", "encoder"]
    before, after = (load_network(str(run)) for run in (folder / "run", tmp_path / "run"))
    kept = predicted(after, ARBITRATION)[:, : len(before.heads)]
    assert np.allclose(kept, predicted(before, ARBITRATION), atol=0.2)


def test_a_trimmed_vocabulary_keeps_our_words_and_nearly_their_vectors(folder):
    network = load_network(str(folder / "tiny-bert"))
    pieces = Tokenizer.from_file(str(shipped_encoder_folder() / "tokenizer.json"))
    network.cutter = WindowCutter(pieces, WINDOW_TOKENS)
    network.encoder.resize_token_embeddings(pieces.get_vocab_size(), mean_resizing=False)
    text = "Wir haften nicht für Schäden. Nie ponosimy odpowiedzialności."

    def vectors(text):
        ids = torch.tensor(network.cutter.tokenizer.encode(text).ids)
        return network.encoder.get_input_embeddings()(ids).detach()

    before = vectors(text)
    trim_vocabulary(network, [text], 400)
    assert network.cutter.tokenizer.get_vocab_size() == 400
    assert (vectors(text.upper()) - before).norm() < 0.1 * before.norm()
    assert "<unk>" not in network.cutter.tokenizer.encode("Źdźbło perché Größe año cœur").tokens


def test_a_refit_keeps_the_network_and_learns_the_extra_sentences(folder, tmp_path):
    more = [{"text": f"{word} zebras bite", "unfair": ["arbitration"]} for word in "ab"]
    write_lines(tmp_path / "more.jsonl", more)
    options = ["--extra", tmp_path / "more.jsonl", "--output", tmp_path / "new"]
    assert lab("refit", "--encoder", folder / "encoder", "--data", folder, *options) == 0
    old, new = read_manifest(folder / "encoder"), read_manifest(tmp_path / "new")
    assert [name for name in new.sha256 if new.sha256[name] != old.sha256[name]] == ["phrases.npz"]
    assert contract_key_of("Also") in new.training["contracts"]
    assert contract_key_of("third") not in new.training["contracts"]
