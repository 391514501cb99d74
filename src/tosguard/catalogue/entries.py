"""The models offered for download, and which suits this computer. See resources/catalogue.toml."""

from __future__ import annotations

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from tosguard.catalogue.fitness import computer_memory, memory_needed
from tosguard.catalogue.installed import LLM, installed_as
from tosguard.core.errors import ModelError
from tosguard.core.folders import resources_folder

_SYSTEM_BYTES = 3_000_000_000  # for the system and a browser, beside the model


@dataclass(frozen=True)
class RemoteFile:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Entry:
    name: str
    description: str
    licence: str
    repository: str
    revision: str
    size: int  # bytes, once installed
    verified: bool  # whether the sizes and checksums were checked against the real files
    files: tuple[RemoteFile, ...]
    convert: str | None = None  # the precision, where the files are no GGUF yet

    @property
    def download_size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def memory(self) -> int:
        return memory_needed(self.size)


@dataclass(frozen=True)
class Offer:
    """An entry, as it stands on this computer."""

    entry: Entry
    installed: bool
    fits: bool
    recommended: bool
    advice: str

    def to_dict(self) -> dict[str, Any]:
        entry = self.entry
        return {
            "name": entry.name,
            "kind": LLM,
            "installed": self.installed,
            "bytes": entry.size,
            "memory_bytes": entry.memory,
            "description": entry.description,
            "download_bytes": entry.download_size,
            "licence": entry.licence,
            "repository": entry.repository,
            "figures_verified": entry.verified,
            "fits": self.fits,
            "recommended": self.recommended,
        }


@cache
def entries() -> tuple[Entry, ...]:
    table = tomllib.loads((resources_folder() / "catalogue.toml").read_text(encoding="utf-8"))
    return tuple(
        Entry(**{**model, "files": tuple(RemoteFile(**file) for file in model["files"])})
        for model in table["models"]
    )


def entry_named(name: str) -> Entry | None:
    return next((entry for entry in entries() if entry.name.casefold() == name.casefold()), None)


def require_entry(name: str) -> Entry:
    if entry := entry_named(name):
        return entry
    raise ModelError(
        "model_missing",
        f"The catalogue has no model called {name}; choose "
        f"{' or '.join(entry.name for entry in entries())}.",
    )


def _recommended(fitting: Sequence[Entry], memory: int) -> Entry | None:
    roomy = (entry for entry in fitting if entry.memory + _SYSTEM_BYTES <= memory)
    return next(roomy, min(fitting, key=lambda entry: entry.memory, default=None))


def _advice(entry: Entry, memory: int, recommended: bool) -> str:
    if entry.memory > memory:
        return "Too large for this computer's memory."
    advice = "Recommended for this computer" if recommended else "Fits this computer"
    tight = entry.memory + _SYSTEM_BYTES > memory
    return f"{advice}, if you close other programs." if tight else f"{advice}."


def offers() -> list[Offer]:
    """Every entry, the preferred one first. At most one is recommended."""
    memory = computer_memory()
    fitting = [entry for entry in entries() if entry.memory <= memory]
    best = _recommended(fitting, memory)
    return [
        Offer(
            entry,
            installed=installed_as(entry.name) is not None,
            fits=entry in fitting,
            recommended=entry is best,
            advice=_advice(entry, memory, entry is best),
        )
        for entry in entries()
    ]
