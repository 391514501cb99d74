"""The models offered for download, and which suits this computer. See resources/catalogue.toml."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tosguard.catalogue.fitness import computer_memory, memory_needed
from tosguard.catalogue.installed import LLM, installed_as
from tosguard.core.errors import ModelError
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.message import Message
from tosguard.core.resources import resource

_SYSTEM_BYTES = 3_000_000_000  # for the system and a browser, beside the model


@dataclass(frozen=True)
class RemoteFile:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class ShippedAdapter:
    file: str
    sha256: str
    finds_more_than_quick: bool
    explains_better: bool

    @property
    def path(self) -> Path:
        return shipped_encoder_folder() / "llm" / self.file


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
    adapter: ShippedAdapter | None = None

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


def _entry(model: dict[str, Any]) -> Entry:
    files = tuple(RemoteFile(**file) for file in model["files"])
    adapter = ShippedAdapter(**model["adapter"]) if "adapter" in model else None
    return Entry(**{**model, "files": files, "adapter": adapter})


@cache
def entries() -> tuple[Entry, ...]:
    return tuple(map(_entry, resource("catalogue")["models"]))


def entry_named(name: str) -> Entry | None:
    return next((entry for entry in entries() if entry.name.casefold() == name.casefold()), None)


def require_entry(name: str) -> Entry:
    if entry := entry_named(name):
        return entry
    raise ModelError(
        "model_missing",
        Message(
            "The catalogue has no model called {name}; choose one of {names}.",
            name=name,
            names=", ".join(entry.name for entry in entries()),
        ),
    )


def _advice(entry: Entry, memory: int, recommended: bool) -> str:
    if entry.memory > memory:
        return Message("Too large for this computer's memory.")
    if entry.memory + _SYSTEM_BYTES <= memory:
        return Message("Recommended for this computer." if recommended else "Fits this computer.")
    if recommended:
        return Message("Recommended for this computer, if you close other programs.")
    return Message("Fits this computer, if you close other programs.")


def offers() -> list[Offer]:
    """Every entry, the preferred one first. At most one is recommended."""
    memory = computer_memory()
    fitting = [entry for entry in entries() if entry.memory <= memory]
    best = next(iter(fitting), None)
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
