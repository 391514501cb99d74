#!/usr/bin/env python3
"""Builds this system's installers into dist/. See docs/developing/building.md."""

from __future__ import annotations

import argparse
import shutil
from pathlib import Path

from steps import environment, linux, macos, windows
from steps.common import DIST, FROZEN, ROOT, SYSTEM, WORK, Stop, fresh, run, say, start
from steps.cross import on_debian
from steps.llama import llama_wheel

_LARGEST_INSTALLER = 250_000_000  # a portable archive is packed more weakly, to open anywhere
_INSTALLERS = {"Linux": linux, "Windows": windows, "Darwin": macos}


def _committed(commit: str) -> Path:
    archive, folder = WORK / "source.tar", fresh(WORK / "source")
    run("git", "-C", ROOT, "archive", "--output", archive, commit)
    shutil.unpack_archive(archive, folder)
    archive.unlink()
    return folder


def _freeze(source: Path, llama: Path | None) -> Path:
    environment.prepare(source, llama or llama_wheel())
    run(environment.PYTHON, *environment.freezing(WORK))
    return FROZEN


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--windows", action="store_true", help="on Debian, build for Windows")
    parser.add_argument("--commit", help="take the product from this commit, not from the files")
    parser.add_argument("--frozen-only", action="store_true", help="stop before the installers")
    parser.add_argument("--llama-wheel", type=Path, help="a ready llama-cpp-python; builds none")
    parser.add_argument("--quick", action="store_true", help="compress less, for a trial")
    arguments = parser.parse_args()
    llama = arguments.llama_wheel and arguments.llama_wheel.resolve()
    if llama and not llama.is_file():
        raise Stop(f"{llama} does not exist; give --llama-wheel a .whl file.")
    freeze, installers = _freeze, _INSTALLERS[SYSTEM].installers
    if arguments.windows and SYSTEM != "Windows":
        freeze, installers = on_debian.freeze, on_debian.installers
    frozen = freeze(_committed(arguments.commit) if arguments.commit else ROOT, llama)
    shutil.copy(ROOT / "LICENSE", frozen / "LICENCE.txt")
    shutil.copy(frozen.with_name("THIRD-PARTY-LICENCES.txt"), frozen)
    say(f"The frozen application is in {frozen}.")
    if arguments.frozen_only:
        return
    DIST.mkdir(exist_ok=True)
    installer, *portable = installers(arguments.quick)
    for path in (installer, *portable):
        say(f"{path}: {path.stat().st_size / 1e6:.0f} MB")
    if arguments.llama_wheel:
        say("Hand these out only if that llama.cpp was built for ordinary processors.")
    if installer.stat().st_size > _LARGEST_INSTALLER and not arguments.quick:
        raise Stop(
            f"The installer has over {_LARGEST_INSTALLER / 1e6:.0f} MB; leave something out."
        )


if __name__ == "__main__":
    start(main)
