import dataclasses
import json
import shutil

import pytest
from support.contract_texts import run_tosguard

from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.options import Options
from tosguard.engines.manifest import read_manifest
from tosguard.engines.onnx_providers import gpu_providers, onnxruntime
from tosguard.jobs.doctor import EngineDevices, diagnose, gpu_advice


def test_a_sound_installation_passes_and_stores_nothing(home):
    result = run_tosguard("doctor", "--format", "json", "--device", "cpu")
    found = json.loads(result.stdout)
    assert (result.returncode, result.stderr, found["ok"]) == (0, "", True)
    assert [trial["name"] for trial in found["self_test"]] == ["text", "pdf", "llama.cpp"]
    assert found["versions"]["onnxruntime"] == onnxruntime.__version__
    assert found["folders"]["settings"] == str(home)
    assert found["extras"]["llm"]
    assert [model["name"] for model in found["models"]] == ["built-in"]
    assert [engine["device"] for engine in found["engines"].values()] == ["cpu", "cpu"]
    assert not home.exists()


@pytest.mark.skipif(bool(gpu_providers()), reason="a GPU may really work here")
def test_a_failed_self_test_is_shown_with_everything_else_and_exits_with_4():
    result = run_tosguard("doctor", "--device", "gpu")
    assert result.returncode == 4
    assert "Versions" in result.stdout
    assert "FAILED. This installation can't use a GPU" in result.stdout
    assert "--with-gpu" in result.stderr


def test_an_encoder_that_runs_but_finds_nothing_fails(tmp_path):
    blind = shutil.copytree(shipped_encoder_folder(), tmp_path / "blind")
    manifest = read_manifest(blind)
    never = {family: {"intercept": -50.0} for family in manifest.blends}
    dataclasses.replace(manifest, blends=never).write(blind)
    found = diagnose(Options(encoder=str(blind), device="cpu"))
    assert not found.ok
    assert "judged wrongly" in found.self_test[0].message


@pytest.mark.parametrize(
    ("name", "engine", "setting", "remedy"),
    [
        ("encoder", EngineDevices([], "cpu"), "auto", "run --with-gpu"),
        ("llm", EngineDevices([], "cpu"), "auto", "run --with-llm --with-gpu"),
        ("encoder", EngineDevices(["WebGPU"], "cpu"), "auto", "graphics driver"),
        ("encoder", EngineDevices(["WebGPU"], "cpu"), "cpu", "device setting"),
    ],
)
def test_a_gpu_that_is_not_used_gets_a_remedy(name, engine, setting, remedy):
    (advice,) = gpu_advice(["AMD GPU"], {name: engine}, setting)
    assert "AMD GPU" in advice
    assert remedy in advice
    assert gpu_advice([], {name: engine}, setting) == []


def test_no_advice_for_an_engine_that_is_on_the_gpu_or_not_installed():
    engines = {"encoder": EngineDevices(["CUDA"], "gpu (CUDA)"), "llm": EngineDevices()}
    assert gpu_advice(["NVIDIA GPU"], engines, "auto") == []
