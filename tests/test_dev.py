"""dev.py with the real venv and pip, on a project so small that it installs with no network."""

import ast
import importlib.util
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

DEV = Path(__file__).parents[1] / "dev.py"
PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
PROGRAM = """
import json, os, sys
def main():
    print(json.dumps([sys.argv[1:], os.getcwd(), sys.stdin.read()]))
    return 3
"""
BACKEND = f"""
import os, zipfile
def build_editable(folder, config_settings=None, metadata_directory=None):
    assert not os.environ.get("BREAK_THE_BUILD")
    name, info = "tosguard-1-py3-none-any.whl", "tosguard-1.dist-info/"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("echo.py", {PROGRAM!r})
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: tosguard\\nVersion: 1")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(info + "entry_points.txt", "[console_scripts]\\ntosguard = echo:main")
        wheel.writestr(info + "RECORD", "")
    return name
"""


@pytest.fixture(autouse=True)
def plain_shell(monkeypatch):
    for name in ("TOSGUARD_VENV", "TOSGUARD_LLAMA_BACKEND", "CMAKE_ARGS", "VULKAN_SDK"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a clöne")
    shutil.copy(DEV, folder)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "backend.py").write_text(BACKEND)
    return folder


@pytest.fixture
def dev(tmp_path, monkeypatch):
    monkeypatch.setenv("TOSGUARD_VENV", str(tmp_path / "environment"))
    spec = importlib.util.spec_from_file_location("dev", DEV)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.SYSTEM = "Linux"
    return module


def run(clone, *words, cwd=None, **variables):
    command = [sys.executable, clone / "dev.py", "run", *words]
    env = os.environ | variables
    return subprocess.run(command, cwd=cwd, env=env, input=b"piped", capture_output=True)


def installs(clone, *words):
    result = run(clone, "check", *words)
    assert result.returncode == 3, result.stderr
    return b"Successfully installed" in result.stderr


def test_run_passes_everything_on_and_is_silent_the_second_time(clone, tmp_path):
    for _ in range(2):
        result = run(clone, "check", "a b.txt", "--", "--with-llm", cwd=tmp_path)
        assert result.returncode == 3
        words = ["check", "a b.txt", "--", "--with-llm"]
        assert json.loads(result.stdout) == [words, str(tmp_path), "piped"]
    assert result.stderr == b""


def test_a_changed_project_or_a_new_extra_installs_once(clone):
    installs(clone)
    (clone / "pyproject.toml").write_text(PROJECT + "# changed")
    assert [installs(clone, *flags) for flags in ([], [], ["--with-ocr"], [])] == [1, 0, 1, 0]


def test_an_interrupted_installation_is_redone(clone):
    installs(clone)
    record = clone / ".venv" / "tosguard-dev.json"
    record.write_text(json.dumps(json.loads(record.read_text()) | {"project": None}))
    half_unpacked = next(clone.rglob("site-packages")) / "half-1.dist-info"
    half_unpacked.mkdir()
    assert installs(clone)
    assert not half_unpacked.exists()


def test_a_failed_addition_leaves_what_worked(clone):
    installs(clone)
    record = clone / ".venv" / "tosguard-dev.json"
    record.write_text(json.dumps(json.loads(record.read_text()) | {"extras": []}))
    result = run(clone, "--with-ocr", "check", BREAK_THE_BUILD="1")
    assert (result.returncode, result.stdout) == (4, b"")
    assert not installs(clone)


def test_a_folder_with_other_files_is_not_made_the_environment(clone, tmp_path):
    (tmp_path / "letter.txt").touch()
    result = run(clone, "check", TOSGUARD_VENV=str(tmp_path))
    assert b"holds other files" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["letter.txt"]


def test_with_no_display_it_shows_the_check_command(dev, monkeypatch, capsys):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert dev.main(["run"]) == 2
    assert "python3 dev.py run check FILE" in capsys.readouterr().err


def test_missing_packages_are_named_together_before_anything_is_installed(dev, monkeypatch, capsys):
    for name in ("CXX", "PATH", "PROGRAMFILES", "PROGRAMFILES(X86)"):
        monkeypatch.setenv(name, "")
    dev.QT_LIBRARIES = {"libabsent.so.9": "libabsent9"}
    assert dev.main(["run", "--with-llm"]) == 4
    assert "apt-get install libabsent9 build-essential" in capsys.readouterr().err
    assert not dev.Environment().folder.exists()


def test_the_plain_test_run_has_every_test_and_the_quick_one_no_slow_test(dev):
    def marks(*words):
        return [step[step.index("-m") + 1] for step in dev.steps_of_test(words) if "-m" in step]

    assert marks() == ["not slow", "slow"] and ["mypy"] in dev.steps_of_test([])
    assert marks("--quick") == ["not slow"] and "--quick" not in dev.steps_of_test(["--quick"])[-1]
    assert dev.steps_of_test(["-k", "pdf"])[-1] == ["pytest", "-k", "pdf"]


def test_old_vulkan_headers_are_refused_before_the_build(dev, tmp_path, monkeypatch):
    header = tmp_path / "include" / "vulkan" / "vulkan_core.h"
    header.parent.mkdir(parents=True)
    monkeypatch.setenv("VULKAN_SDK", str(tmp_path))
    assert "libvulkan-dev" in dev.missing_for_vulkan()
    header.write_text("#define VK_HEADER_VERSION 341")
    assert "libvulkan-dev" not in dev.missing_for_vulkan()
    header.write_text("#define VK_HEADER_VERSION 239")
    with pytest.raises(dev.Stop, match="too old"):
        dev.missing_for_vulkan()


def test_the_back_end_follows_the_computer_and_a_gpu_build_stays(dev, monkeypatch):
    monkeypatch.setattr(dev.shutil, "which", lambda name: None)
    assert dev.wanted_back_end(False, None) == "cpu"
    assert dev.wanted_back_end(True, "cpu") == dev.wanted_back_end(False, "vulkan") == "vulkan"
    monkeypatch.setattr(dev.shutil, "which", lambda name: name)
    assert dev.wanted_back_end(True, None) == "cuda"
    monkeypatch.setenv("TOSGUARD_LLAMA_BACKEND", "cpu")
    assert dev.wanted_back_end(True, "cuda") == "cpu"
    dev.SYSTEM = "Darwin"
    assert dev.wanted_back_end(False, None) == "metal"


@pytest.mark.parametrize(
    ("built", "wanted", "cmake", "uses_cache"),
    [
        (None, "cpu", "-DLLAVA_BUILD=OFF", True),
        (None, "cuda", "-DLLAVA_BUILD=OFF -DGGML_CUDA=ON", False),
        ("cpu", "vulkan", "-DLLAVA_BUILD=OFF -DGGML_VULKAN=ON", False),
        ("vulkan", "cpu", "-DLLAVA_BUILD=OFF", False),
    ],
)
def test_another_back_end_is_never_taken_from_the_cache(dev, built, wanted, cmake, uses_cache):
    environment, calls = dev.Environment(), []
    packages = environment.folder / "lib" / "python3" / "site-packages"
    for name in ("llama_cpp_python-1.dist-info/INSTALLER", f"llama_cpp/lib/libggml-{built}.so"):
        if built:
            (packages / name).parent.mkdir(parents=True)
            (packages / name).touch()
    environment.pip = lambda *words, **variables: calls.append((words, variables))
    assert environment.llama_back_end() == built
    dev.install_llama(environment, wanted)
    ((words, variables),) = calls
    assert variables == {"CMAKE_ARGS": cmake}
    assert "--force-reinstall" in words
    assert ("--no-cache-dir" not in words) == uses_cache


def test_an_old_python_gets_a_sentence(dev, monkeypatch):
    ast.parse(DEV.read_text(encoding="utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(sys, "version_info", (3, 9))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        dev.__spec__.loader.exec_module(dev)
