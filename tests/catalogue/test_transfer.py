"""Import, export, verify and remove."""

import shutil
from types import SimpleNamespace

import pytest
from support.error_codes import failing_with
from support.gguf_files import flip_last_byte, write_gguf

from tosguard.catalogue import store
from tosguard.catalogue.installed import find_encoder, installed_models
from tosguard.core.files import sha256_of
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.progress import Stage, ignore_progress
from tosguard.core.settings import save_setting, setting
from tosguard.engines.encoder import Encoder
from tosguard.jobs import model_tasks


def add(path, name=None):
    return model_tasks.import_model(path, name, on_progress=ignore_progress)


def export(name, folder):
    return model_tasks.export_model(name, folder, on_progress=ignore_progress)


def remove(name):
    model_tasks.remove_model(name, on_progress=ignore_progress)


def soundness():
    return {v.name: v.sound for v in model_tasks.verify_models(on_progress=ignore_progress)}


def added_names():
    return [model.name for model in installed_models() if not model.built_in]


@pytest.fixture
def pocket(tmp_path):
    return write_gguf(tmp_path / "downloads" / "pocket.gguf")


@pytest.fixture
def stick(tmp_path):
    return tmp_path / "clé USB"


def test_a_model_travels_to_a_colleague_with_its_checksum(pocket, stick, tmp_path, monkeypatch):
    add(pocket)
    copy = export("pocket", stick / "for Ana")
    assert sorted(path.name for path in copy.parent.iterdir()) == [
        "pocket.gguf",
        "pocket.gguf.sha256",
    ]
    assert store.checksum_path(copy).read_text() == f"{sha256_of(pocket)}  pocket.gguf\n"
    (copy.parent / "._pocket.gguf").write_text("what macOS leaves on a stick")
    (stick / "manifest.json").write_text("{}")

    monkeypatch.setenv("TOSGUARD_HOME", str(tmp_path / "colleague"))
    model = add(stick)
    assert model.path == tmp_path / "colleague" / "models" / "pocket.gguf"
    assert model.path.read_bytes() == pocket.read_bytes()
    assert soundness() == {"built-in": True, "pocket": True}


def test_damage_on_the_stick_is_caught(pocket, stick, home):
    add(pocket)
    flip_last_byte(export("pocket", stick))
    remove("pocket")
    with failing_with("model_corrupt", "checksum"):
        add(stick)
    assert not list((home / "models").glob("*pocket*"))


def test_a_damaged_model_fails_verification_and_is_not_exported(pocket, stick):
    flip_last_byte(add(pocket).path)
    assert soundness() == {"built-in": True, "pocket": False}
    with failing_with("model_corrupt"):
        export("pocket", stick)
    assert not list(stick.iterdir())


def test_a_model_without_a_checksum_is_not_called_intact(home):
    write_gguf(home / "models" / "dropped.gguf")
    [verdict] = model_tasks.verify_models("dropped", on_progress=ignore_progress)
    assert verdict.message == "dropped: complete, but there is no checksum to compare it with."


def test_an_encoder_travels_too_and_still_runs(stick):
    exported = export("built-in", stick)
    assert add(stick).built_in  # the very same one: nothing to add
    model = add(exported / "manifest.json", "second")
    assert Encoder(find_encoder("second"), "cpu").manifest.name == model.description
    flip_last_byte(model.path / "model.onnx")
    assert soundness() == {"built-in": True, "second": False}
    remove("second")

    (exported / "model.onnx").unlink()
    with failing_with("model_corrupt", "model.onnx"):
        add(exported, "third")
    assert added_names() == []


def test_nothing_is_overwritten(pocket, stick, tmp_path):
    first = add(pocket)
    assert add(pocket) == first
    other = write_gguf(stick / "POCKET.gguf", seed=1)
    with failing_with("model_exists"):
        add(other)
    assert first.path.read_bytes() == pocket.read_bytes()
    assert add(other, "other").name == "other"

    assert export("pocket", tmp_path) == export("pocket", tmp_path)
    (tmp_path / "other.gguf").write_text("mine")
    with failing_with("model_exists"):
        export("other", tmp_path)
    assert (tmp_path / "other.gguf").read_text() == "mine"


@pytest.mark.parametrize("name", ["../up", "a/b", "a\\b", "C:x", "..", ".hidden", "", "NUL", "a."])
def test_a_name_cannot_leave_the_models_folder(pocket, home, name):
    with failing_with("bad_model_name"):
        add(pocket, name)
    assert not home.exists()


def test_a_path_is_no_name_to_remove_or_export(pocket, home, stick):
    add(pocket)
    outside = write_gguf(home / "outside.gguf")
    for name in ("../outside", str(outside), "..", ".", ""):
        with failing_with("model_missing"):
            remove(name)
        with failing_with("model_missing"):
            export(name, stick)
    assert outside.exists()


def test_an_odd_file_name_becomes_a_plain_one(tmp_path):
    assert add(write_gguf(tmp_path / "Modèle 1.7B (2).GGUF")).name == "Modèle-1.7B-2"
    assert add(write_gguf(tmp_path / "twice.gguf.gguf")).name == "twice-gguf-model"


def test_a_folder_must_hold_exactly_one_model(stick):
    with failing_with("model_missing", "does not exist"):
        add(stick)
    stick.mkdir()
    with failing_with("model_missing", "holds no model"):
        add(stick)
    write_gguf(stick / "a.gguf")
    write_gguf(stick / "b.gguf")
    with failing_with("several_models", "a.gguf, b.gguf"):
        add(stick)


def test_an_interrupted_import_leaves_no_model(pocket, home):
    def interrupt(progress):
        if progress.stage == Stage.COPYING:
            assert added_names() == []  # what a kill at this moment would leave
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        model_tasks.import_model(pocket, on_progress=interrupt)
    assert not list((home / "models").glob("*pocket*"))


def test_what_a_killed_import_left_is_cleared_but_not_work_in_hand(pocket, home):
    with store.changing("busy") as folder:
        write_gguf(folder / ".busy.gguf.part")
        write_gguf(folder / ".killed.gguf.part")
        write_gguf(folder / ".encoder.part" / "model.onnx")
        add(pocket)
        assert [path.name for path in folder.glob(".*.part")] == [".busy.gguf.part"]


def test_a_full_disk_is_noticed_first(pocket, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=3_000_000))
    with failing_with("no_space", "3 MB is free"):
        add(pocket)


def test_two_programs_cannot_change_one_model_at_once(pocket):
    with store.changing("POCKET"), failing_with("model_busy"):
        add(pocket)


def test_removing_forgets_the_choice_and_spares_the_original_and_the_built_in(pocket, home):
    add(pocket)
    save_setting("llm", "pocket")
    remove("Pocket")
    assert store.visible_paths(home / "models") == []
    assert setting("llm") is None
    assert pocket.exists()
    with failing_with("model_built_in"):
        remove("built-in")
    assert (shipped_encoder_folder() / "model.onnx").exists()
