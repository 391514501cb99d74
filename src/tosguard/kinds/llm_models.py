"""Finding and loading language models. The worker keeps one in memory at a time."""

from __future__ import annotations

import importlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from tosguard.catalogue.installed import find_llm
from tosguard.catalogue.tuned import tuned_header
from tosguard.core.errors import ModelError, UsageError
from tosguard.core.message import Message, joined
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import EngineRun, Report
from tosguard.engines.tuning import Tuning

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


def tuning_in(path: Path) -> Tuning | None:
    """None for a general model. Loads none."""
    return header.tuning if (header := tuned_header(path)) else None


def chosen_llms(options: Options) -> list[Path]:
    """A model that is named twice still votes once."""
    named = [usable_llm(name) for name in (options.llm, *options.more_llms)]
    paths = list({path.resolve(): path for path in named}.values())
    prompted = options.examples in ("short", "long") or options.counter_examples
    if all(map(tuning_in, paths)) and (prompted or options.prompts > 1):
        raise UsageError(
            "bad_option",
            "A tuned model has one wording and takes no examples; leave out --examples, "
            "--counter-examples and --prompts, or choose a general language model.",
        )
    return paths


def general_llms(options: Options) -> list[Path]:
    """Those that may be asked about anything but unfair terms."""
    return [path for path in chosen_llms(options) if not tuning_in(path)]


def only_for_terms(model: Path) -> Message:
    return Message(
        "{model} is tuned only to judge and explain unfair terms, so it was not asked for this.",
        model=model.stem,
    )


def with_notes(report: Report, notes: Iterable[str]) -> Report:
    """Says beside the last engine why it stood in for a language model. That is no warning:
    Quick's result is as good as ever."""
    *others, last = report.engines
    for note in notes:
        if not any(note in run.note for run in (*others, last)):
            last = replace(last, note=joined([last.note, note]) if last.note else note)
    return replace(report, engines=(*others, last))


def without_tuned(report: Report, options: Options) -> Report:
    """Notes each tuned model that the user chose for a check that it knows nothing of."""
    return with_notes(report, map(only_for_terms, filter(tuning_in, chosen_llms(options))))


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
