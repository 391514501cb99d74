#!/usr/bin/env python3
"""Asks the package index whether Windows and macOS have a wheel of everything that is bundled."""

from __future__ import annotations

import sys
import tempfile

from steps.common import OLDEST_MACOS, run, say, start
from steps.environment import libraries, models_only

PLATFORMS = ("win_amd64", f"macosx_{OLDEST_MACOS.replace('.', '_')}_arm64")


def main() -> None:
    download = (sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:")
    for platform in PLATFORMS:
        with tempfile.TemporaryDirectory() as folder:
            for wanted in (libraries(), ["--no-deps", *models_only()]):
                run(*download, "--platform", platform, "--dest", folder, *wanted)
        say(f"{platform}: every wheel exists.")


if __name__ == "__main__":
    start(main)
