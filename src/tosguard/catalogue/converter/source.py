"""From what the user typed to a converted file."""

from __future__ import annotations

import os.path
import re
from pathlib import Path

from tosguard.catalogue.converter.adapter import read_adapter
from tosguard.catalogue.converter.checkpoint import CONFIG_FILE
from tosguard.catalogue.converter.convert import convert
from tosguard.catalogue.disk import is_file
from tosguard.catalogue.store import is_gguf_name
from tosguard.core.admin_settings import require_downloads
from tosguard.core.errors import ModelError, UsageError
from tosguard.core.files import make_folder
from tosguard.core.own_output import is_one_of
from tosguard.core.progress import OnProgress

_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)


def require_gguf_name(output: Path) -> None:
    if not is_gguf_name(output):
        raise UsageError("bad_option", f"{output} is not a model's file name; end it with .gguf.")


def checkpoint_folder(source: str, on_progress: OnProgress) -> Path:
    """`source` is a folder, or a name on Hugging Face: only that reaches for the network."""
    folder = Path(source)
    if is_file(folder / CONFIG_FILE):
        return folder
    if os.path.lexists(folder) or not _HUB_NAME.fullmatch(source):
        raise ModelError(
            "model_missing",
            f"{source} is neither a folder with a model's {CONFIG_FILE} nor a Hugging Face name; "
            "give one such as HuggingFaceTB/SmolLM2-135M-Instruct.",
        )
    require_downloads()
    from tosguard.catalogue.converter.hub import fetch

    return fetch(source, on_progress)


def convert_source(
    source: str,
    output: Path,
    quantisation: str,
    on_progress: OnProgress,
    adapter_file: Path | None = None,
) -> None:
    require_gguf_name(output)
    if adapter_file and is_one_of(output, [adapter_file]):
        raise UsageError("bad_usage", f"{output} is the adapter; give --output another name.")
    adapter = read_adapter(adapter_file) if adapter_file else None
    make_folder(output.parent)
    folder, name = checkpoint_folder(source, on_progress), Path(source).resolve().name
    convert(folder, output, name, quantisation, on_progress, adapter)
