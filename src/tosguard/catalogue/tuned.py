"""Tuned models: the adapters that ship with ToSGuard, and what a model's file says of its own."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tosguard.catalogue.entries import ShippedAdapter, entries, entry_named
from tosguard.catalogue.installed import LLM, InstalledModel, named_llm
from tosguard.core.errors import ModelError
from tosguard.core.files import sha256_of
from tosguard.core.message import Message
from tosguard.engines.gguf_header import read_header
from tosguard.engines.tuning import Tuning, tuning_of

ADAPTER_KEY = "tosguard.adapter_sha256"  # in the header of the model that it was added to


@dataclass(frozen=True)
class TunedHeader:
    tuning: Tuning
    adapter_sha256: str

    @property
    def description(self) -> str:
        return Message("It is {base} with a LoRA adapter.", base=self.tuning.base)

    @property
    def measured(self) -> ShippedAdapter | None:
        """What was measured of one adapter says nothing of an older one, or of a user's own."""
        shipped = {entry.adapter.sha256: entry.adapter for entry in entries() if entry.adapter}
        return shipped.get(self.adapter_sha256)

    @property
    def explains_badly(self) -> bool:
        return bool(self.measured and not self.measured.explains_better)

    def explains(self, language: str, category: str) -> bool:
        tuning = self.tuning
        return tuning.explains and language in tuning.languages and category in tuning.labels


def require_intact(adapter: ShippedAdapter) -> None:
    with suppress(OSError):
        if sha256_of(adapter.path) == adapter.sha256:
            return
    raise ModelError(
        "model_corrupt",
        Message(
            "{path}, which is part of ToSGuard, is missing or damaged; install ToSGuard again.",
            path=adapter.path,
        ),
    )


@lru_cache
def _read(path: Path, *version: int) -> TunedHeader | None:
    header = read_header(path)
    tuning = tuning_of(header)
    return TunedHeader(tuning, str(header.values.get(ADAPTER_KEY, ""))) if tuning else None


def tuned_header(path: Path) -> TunedHeader | None:
    """None for a general model. A file is read only once."""
    stat = path.stat()
    return _read(path, stat.st_size, stat.st_mtime_ns)


def tuned_model(name_or_path: str | Path) -> TunedHeader | None:
    """Also None for a model that can't be found or read: using it will say why."""
    with suppress(ModelError, OSError):
        return tuned_header(named_llm(str(name_or_path)))
    return None


def outdated_note(model: InstalledModel) -> str:
    """Empty, unless the catalogue makes the model of this name with another adapter."""
    entry = entry_named(model.name)
    if not (model.kind == LLM and entry and entry.adapter):
        return ""
    if (tuned := tuned_model(model.path)) and tuned.measured == entry.adapter:
        return ""
    return Message(
        "This {name} is not the one that this version of ToSGuard offers. You can go on using it; "
        "for the current one, remove it and download it again.",
        name=model.name,
    )
