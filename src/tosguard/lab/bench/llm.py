"""Which language models a method asks, and keeping what they say."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from tosguard.core.errors import UsageError
from tosguard.core.llm_records import model_key
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.kinds.llm_models import chosen_llms, loaded_llm, usable_llm
from tosguard.lab.bench.settings import Chosen, Settings
from tosguard.lab.bench.store import Kept, Reader, Store

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

Ask = Callable[["LanguageModel", Sequence[str]], Iterable[ArrayLike]]


def llms_of(settings: Settings, chosen: Chosen) -> list[Path]:
    """The method's own, or else the first that the run was given; for an ensemble, all."""
    if "voting" not in chosen:
        return [usable_llm(chosen["llm"] or next(iter(settings.llms), None))]
    names = chosen["llm"].split(",") if chosen["llm"] else settings.llms
    paths = chosen_llms(Options(llm=names[0], more_llms=tuple(names[1:]))) if names else []
    if len(paths) < 2:
        raise UsageError(
            "bad_usage", "An ensemble needs two language models or more; repeat --llm for each."
        )
    return paths


def asked(
    store: Store,
    settings: Settings,
    path: Path,
    recipe: Sequence[object],
    items: Sequence[str],
    ask: Ask,
    step: int = 32,
) -> Kept:
    """The model is loaded only if something is left to ask."""
    key = model_key(path)

    def prepare() -> Reader:
        model = loaded_llm(path, settings.device, ignore_progress)

        def read(batch: Sequence[str]) -> Iterable[ArrayLike]:
            model.context.forget()
            return ask(model, batch)

        return Reader(read, {"device": model.offload.device, "weights_and_prompts": key[:12]})

    return store.vectors([*recipe, key, settings.device], items, prepare, step)
