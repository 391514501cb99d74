"""The smallest real chat model, for the tests of everything that runs llama.cpp."""

import hashlib
import shutil
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from tosguard.catalogue import converter
from tosguard.core.progress import ignore_progress
from tosguard.jobs.model_tasks import convert_model

TINY_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def converted_once(cache):
    sources = sorted(Path(converter.__file__).parent.glob("*.py"))
    recipe = b"".join(map(Path.read_bytes, sources)) + version("gguf").encode()
    path = cache / hashlib.sha256(recipe).hexdigest()[:12] / "SmolLM2-135M-Instruct.gguf"
    with FileLock(cache / "lock"):
        if not path.exists():
            for stale in cache.glob("*/"):
                shutil.rmtree(stale, ignore_errors=True)
            convert_model(TINY_MODEL, path, on_progress=ignore_progress)
    return path
