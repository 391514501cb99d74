"""From what the user typed to a converted file."""

from __future__ import annotations

import os.path
import re
from pathlib import Path

from tosguard.catalogue.converter.checkpoint import CONFIG_FILE
from tosguard.catalogue.converter.convert import convert
from tosguard.catalogue.disk import is_file
from tosguard.catalogue.store import is_gguf_name
from tosguard.core.admin_settings import require_downloads
from tosguard.core.errors import ModelError, UsageError
from tosguard.core.files import make_folder
from tosguard.core.progress import OnProgress

_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)


def convert_source(source: str, output: Path, quantisation: str, on_progress: OnProgress) -> None:
    """`source` is a folder, or a name on Hugging Face: only that reaches for the network."""
    if not is_gguf_name(output):
        raise UsageError("bad_option", f"{output} is not a model's file name; end it with .gguf.")
    folder = Path(source)
    local = is_file(folder / CONFIG_FILE)
    if not local and (os.path.lexists(folder) or not _HUB_NAME.fullmatch(source)):
        raise ModelError(
            "model_missing",
            f"{source} is neither a folder with a model's {CONFIG_FILE} nor a Hugging Face name; "
            "give one such as HuggingFaceTB/SmolLM2-135M-Instruct.",
        )
    make_folder(output.parent)
    name = folder.resolve().name
    if not local:
        require_downloads()
        from tosguard.catalogue.converter.hub import fetch

        folder = fetch(source, on_progress)
    convert(folder, output, name, quantisation, on_progress)
