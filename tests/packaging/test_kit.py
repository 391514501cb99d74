import shutil
import subprocess

import pytest
from kit import make_kit
from steps.common import Stop
from support.error_codes import failing_with
from support.frozen_app import pretend_frozen
from support.gguf_files import flip_last_byte, write_gguf
from support.random_llms import random_llm

from tosguard.catalogue import kits
from tosguard.catalogue.installed import find_llm
from tosguard.core.progress import ignore_progress
from tosguard.jobs.model_tasks import import_model


@pytest.fixture
def parts(tmp_path, monkeypatch):
    monkeypatch.setattr(kits, "_drives", lambda: [tmp_path / "gone", tmp_path / "Stick ż"])
    monkeypatch.setattr(kits, "_usual_folders", list)
    (tmp_path / "setup.deb").write_bytes(b"installer")
    return random_llm(tmp_path / "noise.gguf"), [tmp_path / "setup.deb"]


@pytest.fixture
def kit(parts, tmp_path):
    return make_kit(tmp_path / "Stick ż", *parts)


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs sha256sum")
def test_the_checksums_suit_sha256sum(kit):
    checked = subprocess.check_output(["sha256sum", "-c", "SHA256SUMS"], cwd=kit, text=True)
    assert len(checked.splitlines()) == 2


def test_an_installed_copy_finds_the_stick_and_says_how_to_add_its_model(
    kit, monkeypatch, tmp_path
):
    pretend_frozen(monkeypatch, tmp_path / "opt" / "tosguard")
    assert kits.kit_models() == [kit / "models" / "noise.gguf"]
    with failing_with("no_llm", "models import .*noise.gguf"):
        find_llm(None)
    assert import_model(kit, on_progress=ignore_progress).path == find_llm(None)


@pytest.mark.parametrize("place", ["ToSGuard", "unpacked/ToSGuard", "../ToSGuard"])
def test_a_portable_copy_uses_the_model_of_its_own_kit(kit, monkeypatch, place):
    pretend_frozen(monkeypatch, (kit / place).resolve())
    assert find_llm(None) == kit / "models" / "noise.gguf"


def test_damage_on_the_stick_is_noticed(kit):
    flip_last_byte(kit / "models" / "noise.gguf")
    with failing_with("model_corrupt"):
        import_model(kit, on_progress=ignore_progress)


def test_a_kit_is_never_overwritten(kit, parts):
    with pytest.raises(Stop, match="already exists"):
        make_kit(kit.parent, *parts)


def test_bad_input_leaves_no_half_kit(parts, tmp_path):
    model, installers = parts
    model.with_name("noise.gguf.sha256").write_text("0" * 64)
    adapter = write_gguf(tmp_path / "lora.gguf", entries={"adapter.type": "lora"})
    wrong = {model: "checksum", installers[0]: "no language", adapter: "only an adapter"}
    for bad, words in (wrong | {tmp_path / "x": "x"}).items():
        with pytest.raises(Stop, match=words):
            make_kit(tmp_path / "stick", bad, installers)
        assert not [*tmp_path.glob("stick/*")]
