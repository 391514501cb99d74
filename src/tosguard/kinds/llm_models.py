"""Finding and loading language models. The worker keeps one in memory at a time."""

from __future__ import annotations

import importlib
from pathlib import Path
from typing import TYPE_CHECKING

from tosguard.catalogue.installed import find_llm
from tosguard.core.errors import ModelError
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import EngineRun

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

_loaded: dict[tuple[object, ...], LanguageModel] = {}


def usable_llm(name: str | None) -> Path:
    """The model's file, once it is known that there is one and that llama.cpp is there too."""
    path = find_llm(name)
    try:
        importlib.import_module("tosguard.engines.llama")
    except (ImportError, OSError, RuntimeError) as error:  # the last two: its native library
        raise ModelError(
            "llm_extra_missing",
            "Running a language model needs llama.cpp, which is missing or broken; run `python3 "
            'dev.py run --with-llm`, or `pip install ".[llm]"` in ToSGuard\'s folder.',
        ) from error
    return path


def chosen_llms(options: Options) -> list[Path]:
    """A model that is named twice still votes once."""
    paths = [usable_llm(name) for name in (options.llm, *options.more_llms)]
    return list({path.resolve(): path for path in paths}.values())


def loaded_llm(path: Path, device: str, on_progress: OnProgress) -> LanguageModel:
    from tosguard.engines.llama import LanguageModel

    stat = path.stat()
    key = (path, stat.st_size, stat.st_mtime_ns, device)
    if key not in _loaded:
        on_progress(Progress(Stage.LOADING_LLM))
        unload_llm()
        _loaded[key] = LanguageModel(path, device)
    return _loaded[key]


def unload_llm() -> None:
    while _loaded:
        _loaded.popitem()[1].close()


def llm_run(model: LanguageModel, seconds: float) -> EngineRun:
    return EngineRun("llm", model.name, model.offload.device, round(seconds, 2), model.offload.note)
