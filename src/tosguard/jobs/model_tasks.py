"""What the window and the command line do with models.

Each task imports its work when it runs. Any of them may be killed at any moment: what it leaves
is never taken for a model, and the next attempt resumes or clears it.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from tosguard.core.progress import OnProgress

if TYPE_CHECKING:
    from tosguard.catalogue.installed import InstalledModel
    from tosguard.catalogue.upkeep import Verdict


def get_model(name: str, *, on_progress: OnProgress) -> InstalledModel:
    """Download a model of the catalogue. One that is already installed is only verified."""
    from tosguard.catalogue.entries import require_entry
    from tosguard.catalogue.getting import get

    return get(require_entry(name), on_progress)


def import_model(path: Path, name: str | None = None, *, on_progress: OnProgress) -> InstalledModel:
    """Copy in a .gguf file, an exported encoder, or the only model in a folder."""
    from tosguard.catalogue import transfer

    return transfer.import_model(path, name, on_progress)


def export_model(name: str, folder: Path, *, on_progress: OnProgress) -> Path:
    """Copy a model with its checksums into `folder`, and return the copy's path."""
    from tosguard.catalogue import transfer

    return transfer.export_model(name, folder, on_progress)


def convert_model(
    source: str,
    output: Path,
    quantisation: str = "auto",
    adapter: Path | None = None,
    *,
    on_progress: OnProgress,
) -> None:
    from tosguard.catalogue.converter import require_converter

    require_converter()
    from tosguard.catalogue.converter.source import convert_source

    convert_source(source, output, quantisation, on_progress, adapter)


def verify_models(name: str | None = None, *, on_progress: OnProgress) -> list[Verdict]:
    """One model, or all of them."""
    from tosguard.catalogue.upkeep import verify

    return verify(name, on_progress)


def remove_model(name: str, *, on_progress: OnProgress) -> None:
    from tosguard.catalogue.upkeep import remove

    remove(name)
