"""A checkpoint by its name on Hugging Face, through that site's own client and cache."""

from __future__ import annotations

import errno
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tqdm import tqdm

from tosguard.catalogue.converter import vocabulary
from tosguard.catalogue.converter.checkpoint import CONFIG_FILE, SHARD_INDEX_FILE, weight_files
from tosguard.catalogue.converter.convert import described, understanding
from tosguard.core.errors import ModelError
from tosguard.core.files import cannot_write
from tosguard.core.progress import OnProgress, Progress, Stage

# The client reads these when it is imported. It would report usage, and draw over our own bar.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
os.environ.setdefault("HF_HUB_VERBOSITY", "error")
os.environ.setdefault("HF_HUB_DISABLE_XET", "1")  # plain HTTP has one measure of progress, not two

from huggingface_hub import constants, hf_hub_download, snapshot_download

_DESCRIPTIONS = [
    CONFIG_FILE,
    SHARD_INDEX_FILE,
    vocabulary.TOKENIZER_FILE,
    vocabulary.TOKENIZER_CONFIG_FILE,
    vocabulary.TEMPLATE_FILE,
]


@contextmanager
def _fetching(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the client lets through the errors of whatever transport it uses
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EACCES, errno.EROFS):
            raise cannot_write(constants.HF_HUB_CACHE, error) from error
        reply = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
        status = getattr(reply, "status_code", None)
        if status in (401, 403, 404):
            raise ModelError(
                "download_refused",
                f"{name} is no folder here, and Hugging Face hands out no safetensors model of "
                f"that name (status {status}); check the name, and whether it needs a sign-in.",
            ) from error
        raise ModelError(
            "download_failed",
            f"{name} is no folder here, and could not be fetched from Hugging Face; check the "
            "name and the internet connection, and try again.",
        ) from error


def _reporter(on_progress: OnProgress) -> Any:
    """The client tells its progress only to a class of progress bar."""

    class Reporter(tqdm):  # type: ignore[type-arg]
        def __init__(self, total: int | None = None, initial: int = 0, **ignored: object) -> None:
            super().__init__(total=total, initial=initial, file=io.StringIO())

        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            on_progress(Progress(Stage.DOWNLOADING, int(self.n), int(self.total or 0)))

    return Reporter


def fetch(name: str, on_progress: OnProgress) -> Path:
    on_progress(Progress(Stage.DOWNLOADING))
    with _fetching(name):
        folder = Path(snapshot_download(name, allow_patterns=_DESCRIPTIONS))
    with understanding(folder):
        described(folder)
        files = weight_files(folder)
    with _fetching(name):
        for file in files:
            # A snapshot's folder is named after its commit.
            hf_hub_download(name, file, revision=folder.name, tqdm_class=_reporter(on_progress))
    return folder
