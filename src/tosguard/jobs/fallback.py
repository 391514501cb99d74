"""When a GPU brings the worker down or runs out of memory, the work is done again on the CPU."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast
from weakref import WeakKeyDictionary

from tosguard.core.errors import ModelError
from tosguard.core.message import Message, joined
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.core.report import EngineRun
from tosguard.engines import device_memory, gpu_use
from tosguard.jobs.worker import Result, Worker, WorkerDied

_LLM_STAGES = (Stage.LOADING_LLM, Stage.ASKING, Stage.WRITING)
# Libraries report a full or lost GPU as just another failure to load or to compute.
_FAILURES = ("internal_error", "model_corrupt")
_device_of: WeakKeyDictionary[Worker, str] = WeakKeyDictionary()


def _announcing(task: Callable[..., Result], *arguments: object, on_progress: OnProgress) -> Result:
    """Runs in the worker: sends each change of device along with the task's own progress."""
    stage = Stage.LOADING

    def relay(progress: Progress) -> None:
        nonlocal stage
        stage = progress.stage
        on_progress(progress)

    with gpu_use.listening(lambda use: on_progress(Progress(stage, partial=use))):
        return task(*arguments, on_progress=relay)


class _Watch:
    """Follows one task: which engines are on a GPU, and which engine is at work."""

    def __init__(self, on_progress: OnProgress) -> None:
        self._on_progress = on_progress
        self.on_gpu: dict[str, str] = {}
        self.working = gpu_use.ENCODER

    def __call__(self, progress: Progress) -> None:
        use = progress.partial
        if not isinstance(use, gpu_use.GpuUse):
            self.working = gpu_use.LLM if progress.stage in _LLM_STAGES else gpu_use.ENCODER
            self._on_progress(progress)
        elif use.back_end:
            self.working, self.on_gpu[use.engine] = use.engine, use.back_end
        else:
            self.on_gpu.pop(use.engine, None)

    def may_be_the_gpus_fault(self, error: ModelError) -> bool:
        if isinstance(error, WorkerDied) or error.code == "out_of_memory":
            return bool(self.on_gpu)
        return error.code in _FAILURES and self.working in self.on_gpu


def _noted(result: Any, notes: dict[str, str]) -> Any:
    if isinstance(result, EngineRun):
        said = dict.fromkeys(filter(None, (notes.get(result.engine), result.note)))
        return replace(result, note=joined(said)) if result.engine in notes else result
    if hasattr(result, "engines"):
        return replace(result, engines=tuple(_noted(run, notes) for run in result.engines))
    return result


def _use_device(worker: Worker, device: str) -> None:
    # A process can neither let go of a driver nor load one that it was told to leave alone.
    if _device_of.get(worker, device) != device:
        worker.renew()
    _device_of[worker] = device


def run_with_cpu_fallback(
    worker: Worker,
    task: Callable[..., Result],
    *arguments: object,
    on_progress: OnProgress = ignore_progress,
    cancelled: threading.Event | None = None,
) -> Result:
    """`Worker.run`, for a task that has an `Options` among its arguments.

    After a fall back, the `EngineRun` that is the result, or those in its `engines`, say so.
    """
    options = next(argument for argument in arguments if isinstance(argument, Options))
    watch = _Watch(on_progress)
    watched: Callable[..., Result] = partial(_announcing, task)
    _use_device(worker, options.device)
    try:
        return worker.run(watched, *arguments, on_progress=watch, cancelled=cancelled)
    except ModelError as error:
        if not watch.may_be_the_gpus_fault(error):
            raise
        died = isinstance(error, WorkerDied)
    _use_device(worker, "cpu")
    on_cpu = [replace(options, device="cpu") if each is options else each for each in arguments]
    result = worker.run(task, *on_cpu, on_progress=on_progress, cancelled=cancelled)
    # Only now that the CPU has done the same work is the GPU known to be the cause.
    if died and watch.working in watch.on_gpu:
        device_memory.record_crash(watch.working, watch.on_gpu[watch.working])
    failure = Message("crashed") if died else Message("failed or ran out of memory")
    notes: dict[str, str] = {
        engine: Message(
            "The GPU ({detail}) {failure}, so the work was done again on the CPU.",
            detail=back_end,
            failure=failure,
        )
        for engine, back_end in watch.on_gpu.items()
    }
    return cast(Result, _noted(result, notes))
