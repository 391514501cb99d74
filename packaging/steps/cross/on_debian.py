"""Freezes the product under Wine, and packs it with Debian's NSIS."""

from __future__ import annotations

from pathlib import Path

from steps import windows
from steps.common import FROZEN, WORK, run
from steps.cross import mingw, python, toolbox, wine
from steps.cross.toolbox import FOLDER, inside
from steps.environment import freezing
from steps.icons import ICONS
from steps.portable import portable_zip

FROZEN_FOR_WINDOWS = FOLDER / FROZEN.relative_to(WORK)


def freeze(source: Path, llama: Path | None) -> Path:
    toolbox.provide()
    python.prepare(source, llama or mingw.llama_wheel())
    with wine.running("build") as system:
        run(*python.command(system, *freezing(FOLDER), TOSGUARD_BUILD_FOLDER=system.path(FOLDER)))
    return FROZEN_FOR_WINDOWS


def installers(quick: bool) -> list[Path]:
    icons = FOLDER / ICONS.relative_to(WORK)
    run(*inside("makensis", *windows.nsis_arguments(FROZEN_FOR_WINDOWS, icons, quick)))
    return [windows.SETUP, portable_zip(FROZEN_FOR_WINDOWS, quick)]
