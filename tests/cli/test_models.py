import json

import pytest
from support.gguf_files import flip_last_byte, write_gguf
from support.loopback_hub import serving
from support.random_llms import random_tuned_llm

from tosguard.catalogue import converter, entries
from tosguard.cli.main import main


@pytest.fixture
def models(capsys):
    def run(*words):
        status = main(["models", *map(str, words)])
        return (status, *capsys.readouterr())

    return run


def listed(models):
    rows = map(json.loads, models("list", "--format", "json")[1].splitlines())
    return {row["name"]: row for row in rows}


def test_a_new_installation_lists_the_built_in_encoder_and_the_catalogue(models, home, monkeypatch):
    monkeypatch.setenv("TOSGUARD_MEMORY_GB", "8")
    status, text, _ = models("list")
    assert status == 0
    assert "2.5 GB to download, needs 4.0 GB of memory, licence Apache-2.0." in text
    assert text.count("Recommended for this computer.") == 1
    rows = listed(models)
    assert [name for name, row in rows.items() if row["installed"]] == ["built-in"]
    assert rows["Qwen3-4B-Instruct-2507"]["figures_verified"] is False
    assert not home.exists()


def test_get_export_verify_and_remove(models, home, tmp_path, monkeypatch):
    with serving(monkeypatch) as hub:
        entry = hub.offer({"p.gguf": write_gguf(tmp_path / "p.gguf").read_bytes()})
        monkeypatch.setattr(entries, "entries", lambda: (entry,))
        assert models("get", "other")[0] == 4
        assert models("get", "pocket")[0] == 0
    row = listed(models)["pocket"]
    assert (row["installed"], row["licence"], row["reliability"]) == (True, "MIT", "untested")
    assert models("export", "pocket", tmp_path / "stick")[0] == 0
    assert models("export", "pocket", tmp_path / "p.gguf" / "stick")[0] == 5
    assert models("verify") == (0, "built-in: intact.\npocket: intact.\n", "")

    flip_last_byte(home / "models" / "pocket.gguf")
    status, text, message = models("verify")
    assert (status, text) == (4, "built-in: intact.\n")
    assert "pocket.gguf is damaged" in message
    assert models("remove", "pocket")[0] == 0
    assert models("remove", "pocket")[0] == 4
    assert models("remove", "built-in")[0] == 2


def test_a_stick_gives_up_its_good_models_and_names_each_bad_one(models, tmp_path):
    stick = tmp_path / "stick"
    good = write_gguf(stick / "good.gguf")
    write_gguf(stick / "embeds.gguf", "bert")
    (stick / "cut.gguf").write_bytes(good.read_bytes()[:-100])
    (stick / "page.gguf").write_text("<html>")
    assert models("import", stick, "--name", "one")[0] == 2
    status, text, messages = models("import", stick)
    assert status == 4
    assert text.startswith("good is installed.")
    cut, embeds, page = messages.splitlines()
    assert "cut.gguf is incomplete" in cut
    assert "embeds.gguf is an embedding model" in embeds
    assert "page.gguf is not a GGUF model" in page


def test_convert_without_its_extra_says_how_to_install_it(models, tmp_path, monkeypatch):
    monkeypatch.setattr(converter, "find_spec", lambda name: None)
    status, _, message = models("convert", tmp_path, "--output", tmp_path / "m.gguf")
    assert status == 4
    assert 'pip install ".[llm]"' in message


def test_a_tested_model_shows_its_result_in_the_list(models, tiny_gguf):
    models("import", tiny_gguf, "--name", "tiny")
    assert "not tested yet" in models("list")[1]
    status, text, _ = models("test", "tiny", "--device", "cpu")
    assert status == 0
    assert "failed the test" in text  # 135 million weights can't judge a clause
    assert "unreliable in its test" in models("list")[1]


def test_a_tuned_model_is_tested_as_it_is_added(models, tmp_path):
    pytest.importorskip("llama_cpp")
    status, text, _ = models("import", random_tuned_llm(tmp_path / "noise.gguf"))
    assert status == 0 and "failed the test" in text and "English terms only" in text
    assert listed(models)["noise"]["reliability"] == "unreliable"
