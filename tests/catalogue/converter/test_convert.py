"""The converter against transformers: on a real model, and on small random ones for the rest."""

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch
from llama_cpp import Llama
from support.checkpoints import TEXTS, write_checkpoint
from support.error_codes import failing_with
from support.gguf_files import write_gguf
from support.loopback_hub import serving
from support.tiny_model import TINY_MODEL
from tokenizers import Tokenizer
from transformers import AutoModelForCausalLM, AutoTokenizer

from tosguard.catalogue.getting import get
from tosguard.cli.main import main
from tosguard.core.progress import ignore_progress
from tosguard.engines.gguf_header import read_header
from tosguard.jobs.model_tasks import convert_model


def loaded(path):
    options = {"n_threads": 1, "n_threads_batch": 1, "n_ctx": 256, "verbose": False}
    return Llama(str(path), logits_all=True, **options)


def both_logits(ours, theirs, ids):
    ours.reset()
    ours.eval(ids)
    with torch.no_grad():
        return ours.scores[: len(ids)], theirs(torch.tensor([ids])).logits[0].numpy()


def test_the_real_model_reads_and_chooses_as_in_transformers(tiny_gguf):
    ours, tokenizer = loaded(tiny_gguf), AutoTokenizer.from_pretrained(TINY_MODEL)
    for text in TEXTS:
        assert ours.tokenize(text.encode()) == tokenizer.encode(text)
    # Here transformers departs from the model's own tokenizer.json: it drops the rule for digits.
    indented = "    1. Fees"
    own_file = Tokenizer.from_pretrained(TINY_MODEL)
    assert ours.tokenize(indented.encode()) == own_file.encode(indented).ids
    assert ours.metadata["tokenizer.chat_template"] == tokenizer.chat_template
    assert ours.token_eos() == tokenizer.eos_token_id

    chat = [
        {"role": "user", "content": "May a shop change its prices whenever it likes? Be brief."},
        {"role": "assistant", "content": "Usually it may, but it has to tell its customers first."},
    ]
    prompt = tokenizer.apply_chat_template(chat, tokenize=False)
    ids = tokenizer.encode(prompt)
    assert ours.tokenize(prompt.encode(), special=True) == ids
    theirs = AutoModelForCausalLM.from_pretrained(TINY_MODEL, dtype=torch.float32)
    actual, expected = both_logits(ours, theirs, ids)
    same = actual.argmax(axis=1) == expected.argmax(axis=1)
    runner_up, best = np.sort(expected, axis=1)[:, -2:].T
    clear = best - runner_up > 0.5  # rounding to eight bits may turn a near tie
    assert clear.sum() > 30
    assert same[clear].all()
    assert same.mean() > 0.9


def convert(folder, quantisation="auto"):
    output = folder.parent / "out" / "m.gguf"
    convert_model(str(folder), output, quantisation, on_progress=ignore_progress)
    return output


@pytest.fixture
def checkpoint(tmp_path):
    write_checkpoint(tmp_path / "pocket")
    return tmp_path / "pocket"


LLAMA3_ROPE = {
    "rope_type": "llama3",
    "rope_theta": 10_000.0,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}


@pytest.mark.parametrize(
    "options",
    [
        {"split": "gpt-2", "dtype": torch.float32, "tie_word_embeddings": True},
        {"split": "smollm", "dtype": torch.float16, "shard": "40KB"},
        {"split": "llama-bpe", "rope_parameters": LLAMA3_ROPE},
    ],
)
def test_each_kind_of_checkpoint_gives_the_same_tokens_and_logits(tmp_path, options):
    folder = tmp_path / "pocket"
    tokenizer = write_checkpoint(folder, **options)
    (folder / "chat_template.jinja").write_text("{{ messages[0].content }}")
    assert (folder / "model.safetensors").exists() != ("shard" in options)
    ours = loaded(convert(folder, "f16"))
    assert ours.metadata["tokenizer.ggml.pre"] == options["split"]
    assert ours.metadata["tokenizer.chat_template"] == "{{ messages[0].content }}"
    text = " ".join(TEXTS)
    ids = tokenizer.encode(text).ids
    assert ours.tokenize(text.encode()) == ids
    theirs = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    np.testing.assert_allclose(*both_logits(ours, theirs, ids), atol=0.1)


def test_fewer_bits_make_a_smaller_file_of_the_same_model(checkpoint):
    theirs = AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.float32)
    sizes = {}
    for quantisation, likeness in (("q4_0", 0.8), ("q8_0", 0.99), ("auto", 0.99), ("f16", 0.999)):
        output = convert(checkpoint, quantisation)
        sizes[quantisation] = output.stat().st_size
        ours = loaded(output)
        actual, expected = both_logits(ours, theirs, list(range(5, 45)))
        assert np.corrcoef(actual.ravel(), expected.ravel())[0, 1] > likeness
        ours.close()  # Windows can't replace a file that is in use
    assert sizes["q4_0"] < sizes["q8_0"] == sizes["auto"] < sizes["f16"]


@pytest.mark.parametrize(
    ("file", "change", "code", "words"),
    [
        ("config", {"model_type": "bert"}, "cannot_convert", "is bert, not Llama"),
        ("config", {"architectures": ["LlamaModel"]}, "cannot_convert", "writes text"),
        ("config", {"quantization_config": {"bits": 4}}, "cannot_convert", "already quantised"),
        ("config", {"rope_parameters": {"rope_type": "yarn"}}, "cannot_convert", "variant"),
        ("config", {"attention_bias": True}, "cannot_convert", "variant"),
        ("config", {"num_hidden_layers": 3}, "cannot_convert", "model.layers.2"),
        ("config", {"num_hidden_layers": 1}, "cannot_convert", "model.layers.1"),
        ("config", {"vocab_size": 100}, "cannot_convert", "more tokens"),
        ("config", {"num_hidden_layers": None}, "source_damaged", "damaged"),
        ("config", {"rms_norm_eps": "small"}, "source_damaged", "damaged"),
        ("tokenizer", {"model": {"type": "Unigram"}}, "cannot_convert", "byte-level"),
        ("tokenizer", {"pre_tokenizer": {"type": "Whitespace"}}, "cannot_convert", "splits text"),
        ("tokenizer", {"normalizer": {"type": "Lowercase"}}, "cannot_convert", "splits text"),
    ],
)
def test_what_would_come_out_wrong_is_refused(checkpoint, file, change, code, words):
    path = checkpoint / f"{file}.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    with failing_with(code, words):
        convert(checkpoint)
    assert not list(checkpoint.parent.glob("out/*"))


@pytest.mark.parametrize(
    "damage",
    [lambda old: old[:-9], lambda old: old[:50], lambda old: old[:-2] + b"\xff\xff"],
    ids=["cut in the weights", "cut in the header", "not a number"],
)
def test_damaged_weights_leave_the_earlier_output_alone(checkpoint, damage):
    output = convert(checkpoint)
    before = output.read_bytes()
    weights = checkpoint / "model.safetensors"
    weights.write_bytes(damage(weights.read_bytes()))
    with failing_with("source_damaged", "model.safetensors"):
        convert(checkpoint)
    assert list(output.parent.iterdir()) == [output]
    assert output.read_bytes() == before


def test_wrong_arguments_are_explained(checkpoint):
    with failing_with("bad_option", "end it with .gguf"):
        convert_model(str(checkpoint), checkpoint / "config.json", on_progress=ignore_progress)
    shutil.rmtree(checkpoint)
    with failing_with("model_missing"):
        convert(checkpoint)


def test_it_needs_no_torch(checkpoint, tmp_path):
    without = "import sys; sys.modules.update(torch=None, transformers=None)"
    program = f"{without}; from tosguard.cli.main import main; sys.exit(main())"
    words = ["models", "convert", checkpoint, "--output", tmp_path / "m.gguf"]
    subprocess.run([sys.executable, "-c", program, *words], check=True)
    assert read_header(tmp_path / "m.gguf").name == "pocket"


def test_a_name_that_the_hub_lacks_is_said_plainly(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    # In a process of its own, since the hub's client reads its settings only once.
    program = "import sys; from tosguard.cli.main import main; sys.exit(main())"
    words = ["models", "convert", "maker/nothing", "--output", tmp_path / "m.gguf"]
    with serving(monkeypatch) as hub:
        hub.faults = ["404"] * 5
        done = subprocess.run([sys.executable, "-c", program, *words], capture_output=True)
    [message] = done.stderr.decode().splitlines()
    assert done.returncode == 4
    assert "status 404); check the name" in message


def test_a_catalogue_entry_can_be_a_checkpoint(checkpoint, monkeypatch, home):
    with serving(monkeypatch) as hub:
        entry = hub.offer({path.name: path.read_bytes() for path in checkpoint.iterdir()}, "q4_0")
        model = get(entry, ignore_progress)
    assert model.path.read_bytes() == convert(checkpoint, "q4_0").read_bytes()
    assert not list(home.rglob("*.safetensors"))


def test_the_command_replaces_only_a_model_that_it_converted(checkpoint):
    command = ["models", "convert", str(checkpoint), "--output", str(checkpoint / "m.gguf")]
    before = write_gguf(checkpoint / "m.gguf").read_bytes()
    assert main(command) == 5 and (checkpoint / "m.gguf").read_bytes() == before
    assert main([*command, "--overwrite"]) == main(command) == 0
