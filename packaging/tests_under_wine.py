#!/usr/bin/env python3
"""Runs pytest, with these arguments, on Windows' Python under Wine. Run it as root."""

from __future__ import annotations

import subprocess
import sys

from steps.common import PROJECT, ROOT, fresh, once, start
from steps.cross import mingw, python, toolbox, wine

_TOOLS = toolbox.FOLDER / "test-tools"  # apart from what is frozen
_LEFT_OUT = ("--ignore=tests/lab", "--ignore=tests/catalogue/converter")  # they need torch
_WANTED = [
    name
    for extra in ("dev", "lab")
    for name in PROJECT["optional-dependencies"][extra]
    if name.startswith(("pytest", "hypothesis", "onnx", "safetensors"))
]


def main() -> None:
    toolbox.provide()
    python.prepare(ROOT, mingw.llama_wheel())
    once(_TOOLS / "installed", lambda: python.install(fresh(_TOOLS), *_WANTED), _WANTED)
    with wine.running("tests") as system:
        places = ";".join(map(system.path, (ROOT / "src", _TOOLS)))
        pytest = ("-m", "pytest", *_LEFT_OUT, *sys.argv[1:])
        status = subprocess.call(python.command(system, *pytest, PYTHONPATH=places), cwd=ROOT)
    sys.exit(status)


if __name__ == "__main__":
    start(main)
