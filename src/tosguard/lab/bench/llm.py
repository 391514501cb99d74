"""Which language models a method asks, and keeping what they say."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from tosguard.core.errors import ModelError, UsageError
from tosguard.core.llm_records import model_key
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.kinds.llm_models import chosen_llms, loaded_llm, tuning_in, usable_llm
from tosguard.lab.bench.leaks import check_unseen
from tosguard.lab.bench.settings import Chosen, Settings
from tosguard.lab.bench.store import Kept, Reader, Store

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

Ask = Callable[["LanguageModel", Sequence[str]], Iterable[ArrayLike]]
EVERY_STRATEGY = "all"
# What a tuned model can be given. It was taught one wording, without examples.
_FOR_TUNED = {
    "examples": ("auto", "none"),
    "counter-examples": ("no",),
    "prompts": ("1",),
    "shots": ("0",),
    "style": ("question",),
    "file": (),
}


class Unfit(ModelError):
    """The method would ask a tuned model in a way that it was not taught."""


def _named(settings: Settings, chosen: Chosen) -> list[Path]:
    """The method's own, or else the first that the run was given; for an ensemble, all."""
    if "voting" not in chosen:
        return [usable_llm(chosen["llm"] or next(iter(settings.llms), None))]
    names = chosen["llm"].split(",") if chosen["llm"] else settings.llms
    paths = chosen_llms(Options(llm=names[0], more_llms=tuple(names[1:]))) if names else []
    if len(paths) < (1 if chosen["strategy"] == EVERY_STRATEGY else 2):
        raise UsageError(
            "bad_usage",
            "An ensemble needs two voters or more; repeat --llm for each model, or let one "
            f"model's strategies vote with strategy={EVERY_STRATEGY}.",
        )
    return paths


def _untaught(settings: Settings, chosen: Chosen, languages: Sequence[str]) -> Iterator[str]:
    if settings.kind != "terms":
        yield f"--kind {settings.kind}"
    if settings.language not in languages:
        yield f"the language {settings.language}"
    for option, value in chosen.items():
        if value not in _FOR_TUNED.get(option, (value,)):
            yield f"{option}={value}"


def llms_of(settings: Settings, chosen: Chosen) -> list[Path]:
    paths = _named(settings, chosen)
    for path in paths:
        tuning = tuning_in(path)
        if tuning and (what := next(_untaught(settings, chosen, tuning.languages), None)):
            raise Unfit(
                "model_unsuitable",
                f"{path.stem} was tuned on its own questions about terms, and not for {what}; "
                "choose a model that is not tuned.",
            )
    return paths


def model_name(path: Path) -> str:
    tuning = tuning_in(path)
    return f"{path.stem} (tuned from {tuning.base.rpartition('/')[2]})" if tuning else path.stem


def leak_notes(paths: Sequence[Path]) -> tuple[str, ...]:
    """A tuned model has learnt from labelled contracts, and doesn't say which."""
    tuned = (path.stem for path in paths if tuning_in(path))
    return tuple(note for name in tuned for note in check_unseen(name, None, ()))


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
