"""Reads TOML: the shipped files in resources/, and the user's own."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from tosguard.core.folders import resources_folder


def read_toml(path: Path) -> dict[str, Any]:
    """Raises OSError or ValueError. Notepad's byte order mark is passed over."""
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


@cache
def resource(name: str) -> dict[str, Any]:
    """For example `resource("privacy/questions")`. Callers share the table: don't change it."""
    return read_toml(resources_folder() / f"{name}.toml")


@cache
def resources_in(folder: str) -> dict[str, dict[str, Any]]:
    """Each table of a folder by its file's name, in alphabetical order."""
    paths = sorted((resources_folder() / folder).glob("*.toml"))
    return {path.stem: resource(f"{folder}/{path.stem}") for path in paths}
