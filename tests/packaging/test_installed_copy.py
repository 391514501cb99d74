"""What a frozen ToSGuard does differently. packaging/try_deb.py tries the real one."""

import platform
from types import SimpleNamespace

import pytest
from platformdirs.windows import Windows
from steps.common import PACKAGING
from steps.llama import X86_FEATURES
from support.error_codes import failing_with
from support.frozen_app import pretend_frozen
from support.loopback_hub import serving
from support.random_llms import random_llm

from tosguard.catalogue.entries import entries
from tosguard.catalogue.installed import find_llm
from tosguard.cli.main import main
from tosguard.core import admin_settings
from tosguard.core.folders import PORTABLE_MARK, home_folder, manual_folder
from tosguard.core.progress import ignore_progress
from tosguard.engines import processor
from tosguard.jobs.model_tasks import convert_model, get_model


@pytest.fixture
def application(monkeypatch, tmp_path):
    monkeypatch.setattr(admin_settings, "_system_folder", lambda: tmp_path)
    return pretend_frozen(monkeypatch, tmp_path / "Größe ż")


def test_only_a_portable_copy_keeps_its_data_beside_itself(application, home, monkeypatch):
    mark = application / PORTABLE_MARK
    mark.write_bytes((PACKAGING / PORTABLE_MARK).read_bytes())
    assert home_folder() == home
    monkeypatch.delenv("TOSGUARD_HOME")
    assert home_folder() == application / "data"
    mark.unlink()
    assert not home_folder().is_relative_to(application)


@pytest.mark.skipif(platform.system() == "Windows", reason="it would ban downloads for real")
def test_on_windows_a_variable_cannot_lift_a_ban(tmp_path, monkeypatch):
    monkeypatch.setattr(admin_settings, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("platformdirs.PlatformDirs", Windows)
    monkeypatch.setenv("WIN_PD_OVERRIDE_COMMON_APPDATA", "D:\\Mine")
    monkeypatch.chdir(tmp_path)  # here, C: is a folder like any other
    assert not admin_settings.download_ban()
    (folder := tmp_path / "C:/ProgramData/ToSGuard").mkdir(parents=True)
    (folder / "policy.json").write_text('{"format": 1, "downloads": false}')
    assert admin_settings.download_ban()


def test_the_manual_is_found():
    assert (manual_folder() / "images" / "summary.png").is_file()


def test_the_lab_is_refused_in_one_sentence_and_not_advertised(application, capsys):
    assert main(["lab", "train"]) == 4
    assert capsys.readouterr().err.count("\n") == 1
    with pytest.raises(SystemExit):
        main(["--help"])
    assert " lab " not in capsys.readouterr().out


@pytest.mark.parametrize("beside_the_program", [False, True])
@pytest.mark.parametrize(
    "content", ['{"format": 1, "downloads": false}', '{"format": 1, "download": false}', "{oops"]
)
def test_a_ban_on_downloads_holds_even_if_mistyped(
    application, monkeypatch, tmp_path, capsys, content, beside_the_program
):
    for folder in (tmp_path, application):
        (folder / "policy.json").write_text('{"format": 1, "downloads": true}')
    assert not admin_settings.download_ban()
    ((application if beside_the_program else tmp_path) / "policy.json").write_text(content)
    with serving(monkeypatch) as hub:
        with failing_with("downloads_off"):
            get_model(entries()[0].name, on_progress=ignore_progress)
        assert not hub.asked_from
    monkeypatch.setattr("tosguard.catalogue.converter.hub.fetch", pytest.fail)
    with failing_with("downloads_off"):
        convert_model("some/model", tmp_path / "m.gguf", on_progress=ignore_progress)
    assert main(["models", "list"]) == 0
    assert "To download" not in capsys.readouterr().out


def test_an_old_processor_is_told_before_anything_is_loaded(monkeypatch, tmp_path):
    model = str(random_llm(tmp_path / "noise.gguf"))
    monkeypatch.setattr(platform, "machine", lambda: "AMD64")
    monkeypatch.setattr(processor, "_features", lambda: {"AVX": True, "AVX2": False})
    assert find_llm(model)  # built from source, for this very processor
    pretend_frozen(monkeypatch, tmp_path)
    with failing_with("processor_too_old", "Quick"):
        find_llm(model)


def test_the_processor_is_asked_for_what_the_build_uses():
    assert set(processor._NEEDED) <= set(processor._features())
    implied_by_avx2 = {"SSE42", "AVX"}
    assert {name.removesuffix("3") for name in processor._NEEDED} == {
        *X86_FEATURES
    } - implied_by_avx2
