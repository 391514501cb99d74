"""The Python environment that is frozen: the product and its extras, and no torch."""

from __future__ import annotations

import sys
from pathlib import Path

from steps.common import PACKAGING, PROJECT, SYSTEM, WORK, once, run, say, sha256
from steps.llama import REQUIREMENT

PYTHON = WORK / "venv" / ("Scripts/python.exe" if SYSTEM == "Windows" else "bin/python")
_TOOLS = ("pyinstaller>=6.10,<7", "hatchling>=1.27", "spdx==2.5.1")  # spdx: licence texts
_PIP = (PYTHON, "-m", "pip", "--disable-pip-version-check", "install", "--quiet", "--no-compile")
# Only its models are used. Its own needs include OpenCV, which brings FFmpeg.
_MODELS_ONLY = "rapidocr"


def product_requirements() -> list[str]:
    extras = PROJECT["optional-dependencies"]
    return [*PROJECT["dependencies"], *extras["llm"], *extras["ocr"], *extras["gpu"]]


def models_only() -> list[str]:
    """To be installed without their dependencies."""
    return [name for name in product_requirements() if name.startswith(_MODELS_ONLY)]


def libraries() -> list[str]:
    """All else that must come as ready-made wheels."""
    others = (REQUIREMENT, *models_only())
    return [name for name in (*product_requirements(), *_TOOLS) if name not in others]


def _install(stage: str, *arguments: str | Path) -> None:
    once(WORK / "venv" / f"{stage}.done", lambda: run(*_PIP, *arguments), *arguments)


def prepare(source: Path, llama: Path) -> None:
    """The product is installed as its wheel, so that both carry the same files."""
    say("Installing the libraries.")
    # Anew, or else a library that is no longer wanted might be frozen.
    make = (sys.executable, "-m", "venv", "--clear", WORK / "venv")
    once(WORK / "venv/made.done", lambda: run(*make), libraries())
    _install("libraries", *libraries())
    _install("ocr", "--no-deps", *models_only())
    _install("bindings", llama)  # with what they need
    # pip can't tell one build of a version from another.
    _install("llama", "--no-deps", "--force-reinstall", f"{llama.as_uri()}#sha256={sha256(llama)}")
    run(*_PIP, "--no-deps", "--no-build-isolation", "--force-reinstall", source)


def freezing(work: Path) -> list[str | Path]:
    """The arguments for that environment's Python."""
    folders = ("--distpath", work / "frozen", "--workpath", work / "pyinstaller")
    options = ("--noconfirm", "--log-level=WARN", *folders)
    return ["-m", "PyInstaller", *options, PACKAGING / "tosguard.spec"]
