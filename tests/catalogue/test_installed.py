import shutil

import pytest
from support.error_codes import failing_with
from support.gguf_files import write_gguf

from tosguard.catalogue.entries import offers
from tosguard.catalogue.installed import find_encoder, find_llm, installed_models
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.progress import ignore_progress
from tosguard.core.settings import save_setting
from tosguard.jobs.model_tasks import import_model, verify_models


def test_the_language_model_is_the_named_the_chosen_or_the_only_one(home, tmp_path):
    with failing_with("no_llm", "tosguard models get"):
        find_llm(None)
    first = write_gguf(home / "models" / "first.gguf")
    assert find_llm(None) == first
    second = write_gguf(home / "models" / "Second-1.7B.gguf")
    with failing_with("llm_not_chosen", "first, Second-1.7B"):
        find_llm(None)
    save_setting("llm", "Second-1.7B")
    assert find_llm(None) == find_llm("second-1.7b") == second
    assert find_llm("first.gguf") == first
    loose = write_gguf(tmp_path / "loose.gguf")
    assert find_llm(str(loose)) == loose


@pytest.mark.parametrize("name", ["nothing", "built-in", "../outside", "x" * 5000, "a\0b"])
def test_an_unknown_language_model_is_missing(home, name):
    write_gguf(home / "outside.gguf")
    write_gguf(home / "models" / "inside.gguf")
    with failing_with("model_missing"):
        find_llm(name)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"architecture": "nomic-bert"}, "embedding_model"),
        ({"architecture": "qwen3", "entries": {"qwen3.pooling_type": 3}}, "embedding_model"),
        ({"entries": {"llama.attention.causal": False}}, "embedding_model"),
        ({"architecture": "t5"}, "model_unsuitable"),
        ({"architecture": "gemma4-assistant"}, "model_unsuitable"),
        ({"entries": {"split.count": 3}}, "model_split"),
        ({"entries": {"adapter.type": "lora"}}, "not_language_model"),
        ({"architecture": "clip", "layers": 0}, "not_language_model"),
        ({"rows": 0}, "not_language_model"),
    ],
)
def test_a_gguf_that_cannot_answer_is_neither_used_nor_imported(tmp_path, options, code):
    path = write_gguf(tmp_path / "m.gguf", **options)
    with failing_with(code):
        find_llm(str(path))
    with failing_with(code):
        import_model(path, on_progress=ignore_progress)
    assert len(installed_models()) == 1


def test_a_model_too_large_for_memory_is_refused_with_both_figures(tmp_path, monkeypatch):
    path = write_gguf(tmp_path / "m.gguf")
    monkeypatch.setenv("TOSGUARD_MEMORY_GB", "1.2")
    with failing_with("model_too_large", r"1\.5 GB of memory and this computer has 1\.2 GB"):
        find_llm(str(path))
    with failing_with("model_too_large"):
        import_model(path, on_progress=ignore_progress)


def test_an_encoder_is_found_by_name_or_folder(home):
    assert find_encoder(None) == find_encoder("built-in") == shipped_encoder_folder()
    folder = home / "models" / "mine"
    folder.mkdir(parents=True)
    shutil.copy(shipped_encoder_folder() / "manifest.json", folder)
    assert find_encoder("mine") == find_encoder(str(folder)) == folder
    with failing_with("model_missing"):
        find_encoder("yours")


def test_layout_one_stays_readable_and_a_newer_one_is_left_alone(home, tmp_path):
    folder = home / "models"
    write_gguf(folder / "kept.gguf")
    write_gguf(folder / ".half.gguf.part")
    write_gguf(folder / ".downloads" / "other" / "other.gguf")
    (folder / "kept.gguf.sha256").write_text(f"{'0' * 64}  kept.gguf\n")
    (folder / ".layout.json").write_text('{"format": 1}')
    assert [(m.name, m.kind, m.built_in) for m in installed_models()] == [
        ("built-in", "encoder", True),
        ("kept", "llm", False),
    ]
    assert "checksum" in verify_models("kept", on_progress=ignore_progress)[0].message

    (folder / ".layout.json").write_text('{"format": 2}')
    with failing_with("model_too_new"):
        import_model(write_gguf(tmp_path / "new.gguf"), on_progress=ignore_progress)
    assert not (folder / "new.gguf").exists()
    assert find_encoder(None) == shipped_encoder_folder()


@pytest.mark.parametrize(
    ("gigabytes", "recommended", "fitting"),
    [(32, ["SmolLM2-tuned"], 4), (6, ["SmolLM2-tuned"], 3), (2, ["SmolLM2-tuned"], 1), (1, [], 0)],
)
def test_the_measured_model_is_recommended_wherever_it_fits(
    monkeypatch, gigabytes, recommended, fitting
):
    monkeypatch.setenv("TOSGUARD_MEMORY_GB", str(gigabytes))
    assert [offer.entry.name for offer in offers() if offer.recommended] == recommended
    assert sum(offer.fits for offer in offers()) == fitting
    assert all(offer.fits != offer.advice.startswith("Too large") for offer in offers())
