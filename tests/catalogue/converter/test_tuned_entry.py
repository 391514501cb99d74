"""A model that is made from a base and an adapter: from the catalogue, or by hand."""

import json
from dataclasses import replace

import gguf
import numpy as np
import pytest
from support.checkpoints import write_checkpoint
from support.error_codes import failing_with
from support.gguf_files import flip_last_byte, write_gguf
from support.loopback_hub import serving
from support.tuned_files import SHIPPED, TUNING, write_tuned

from tosguard.catalogue import entries, tuned
from tosguard.catalogue.converter.adapter import (
    Adapter,
    base_checksums,
    read_adapter,
    write_adapter,
)
from tosguard.catalogue.getting import get
from tosguard.catalogue.installed import find_llm, installed_as
from tosguard.cli import models as commands
from tosguard.cli.main import main
from tosguard.core.categories import categories
from tosguard.core.errors import ModelError
from tosguard.core.files import sha256_of
from tosguard.core.progress import ignore_progress

WEIGHT = "blk.1.ffn_up.weight"  # of 80 rows and 64 columns
DOWN, UP = np.full((2, 64), 0.25, np.float32), np.arange(160, dtype=np.float32).reshape(80, 2) / 64


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    write_checkpoint(folder := tmp_path_factory.mktemp("pocket"))
    return folder


def adapter_at(path, base, factors=None, **changes):
    tuning = replace(TUNING, **{"base_sha256": base_checksums(base), **changes})
    write_adapter(Adapter(tuning, factors or {WEIGHT: (DOWN, UP)}), path)
    return path


@pytest.fixture
def hub(monkeypatch):
    with serving(monkeypatch) as hub:
        yield hub


@pytest.fixture
def release(hub, base, tmp_path, monkeypatch):
    """Ships an adapter, and returns its entry."""

    def ship(**changes):
        (tmp_path / "llm").mkdir(exist_ok=True)
        file = adapter_at(tmp_path / "llm" / "a.gguf", base, **changes)
        adapter = replace(SHIPPED.adapter, file=file.name, sha256=sha256_of(file))
        entry = hub.offer({path.name: path.read_bytes() for path in base.iterdir()}, "f16")
        entry = replace(entry, adapter=adapter)
        for module in (entries, tuned):
            monkeypatch.setattr(module, "entries", lambda: (entry,))
        return entry

    monkeypatch.setattr(entries, "shipped_encoder_folder", lambda: tmp_path)
    return ship


@pytest.fixture
def models(capsys):
    return lambda *words: (main(["models", *map(str, words)]), "".join(capsys.readouterr()))


def weights(path):
    return {tensor.name: np.array(tensor.data) for tensor in gguf.GGUFReader(path).tensors}


def test_the_shipped_adapter_is_the_catalogues_and_fits_its_base():
    tuned.require_intact(SHIPPED.adapter)
    tuning = read_adapter(SHIPPED.adapter.path).tuning
    stored = [file.sha256 for file in SHIPPED.files if file.name.endswith(".safetensors")]
    assert (tuning.base, tuning.base_sha256) == (SHIPPED.repository, stored)
    assert (tuning.languages, set(tuning.labels)) == (["en"], set(categories()))


def test_get_and_convert_add_the_adapter_to_just_its_weights(release, base, models, tmp_path):
    entry = release()
    got = get(entry, ignore_progress).path
    assert tuned.tuned_model("pocket").measured == entry.adapter
    convert = ("convert", base, "--quantisation", "f16", "--output")
    models(*convert, plain := tmp_path / "plain.gguf")
    models(*convert, own := tmp_path / "own.gguf", "--adapter", entry.adapter.path)
    assert tuned.tuned_model(plain) is None
    expected = weights(plain)
    expected[WEIGHT] = expected[WEIGHT] + UP @ DOWN
    for actual in map(weights, (got, own)):
        for name, values in expected.items():
            np.testing.assert_allclose(actual[name], values, atol=0.002)


@pytest.mark.parametrize("damage", [flip_last_byte, lambda path: path.unlink()])
def test_a_damaged_adapter_is_refused_before_any_request(release, hub, damage):
    entry = release()
    damage(entry.adapter.path)
    with failing_with("model_corrupt", "install ToSGuard again"):
        get(entry, ignore_progress)
    assert hub.asked_from == []


def test_a_model_outlives_its_adapter_and_is_not_called_current(release, models, monkeypatch):
    def lacking_llama(*arguments):
        raise ModelError("llm_extra_missing", "No llama.cpp.")

    def outdated():
        return json.loads(models("list", "--format", "json")[1].splitlines()[1])["outdated"]

    monkeypatch.setattr(commands, "_run_test", lacking_llama)
    release()
    status, text = models("get", "pocket")
    assert status == 0 and "could not be tested. No llama.cpp." in text
    assert "not the one" not in text and not outdated()
    before = find_llm("pocket").read_bytes()

    release(explains=False)
    for status, text in (models("get", "pocket"), models("list")):
        assert status == 0 and "not the one that this version of ToSGuard offers" in text
    assert outdated() and find_llm("pocket").read_bytes() == before
    assert tuned.tuned_model("pocket").measured is None
    assert models("remove", "pocket")[0] == models("get", "pocket")[0] == 0
    assert not outdated()


def test_an_adapter_is_no_model_and_the_advice_names_its_base(base, models, tmp_path):
    adapter = adapter_at(tmp_path / "mine.gguf", base)
    status, text = models("import", adapter)
    assert status == 4 and f'models convert maker/pocket --adapter "{adapter}" --output' in text
    assert installed_as("mine") is None
    with failing_with("not_language_model", "is an adapter"):
        find_llm(str(adapter))


def test_a_model_of_a_newer_release_is_not_imported(models, tmp_path):
    status, text = models("import", write_tuned(tmp_path / "new.gguf", format=2))
    assert status == 4 and "newer ToSGuard" in text and installed_as("new") is None


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"base_sha256": ["0" * 64]}, "tuned on other weights"),
        ({"factors": {"blk.9.ffn_up.weight": (DOWN, UP)}}, "does not fit"),
        ({"factors": {WEIGHT: (DOWN, UP[:40])}}, "does not fit"),
        ({"factors": {WEIGHT: (DOWN[:1], UP)}}, "damaged"),
        ({"factors": {WEIGHT: (DOWN * np.nan, UP)}}, "damaged"),
    ],
)
def test_an_adapter_that_would_spoil_the_model_is_refused(base, models, tmp_path, changes, words):
    adapter, output = adapter_at(tmp_path / "a.gguf", base, **changes), tmp_path / "m.gguf"
    status, text = models("convert", base, "--adapter", adapter, "--output", output)
    assert status == 4 and words in text and not output.exists()


def test_convert_takes_only_an_adapter_and_never_replaces_it(base, models, tmp_path):
    adapter, model = adapter_at(tmp_path / "a.gguf", base), write_gguf(tmp_path / "m.gguf")
    convert = ("convert", base, "--overwrite", "--output", adapter, "--adapter")
    assert "is not an adapter" in models(*convert, model)[1]
    assert models(*convert, adapter)[0] == 2
    assert read_adapter(adapter).factors.keys() == {WEIGHT}
