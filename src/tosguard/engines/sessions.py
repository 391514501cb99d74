"""onnxruntime sessions, on the best device that works."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from tosguard.core.errors import ModelError
from tosguard.core.message import Message, joined
from tosguard.engines import device_memory, gpu_use
from tosguard.engines.onnx_providers import Provider, gpu_providers, open_on_cpu
from tosguard.engines.threads import engine_threads

Feed = dict[str, NDArray[np.int64]]
_LARGEST_DIFFERENCE = 0.1  # in a logit, which moves a probability by at most 0.025
# Copies of the probe in each timed batch. Real batches differ in shape too, which costs a GPU time.
_TIMED_COPIES = (4, 5, 6, 7)
_BATCHES_A_SITTING = 100  # a few long contracts, over which a GPU must earn back its slower start
# onnxruntime has no type for this failure; these are its own words, GCC's and Microsoft's.
_NO_MEMORY = ("Failed to allocate memory", "bad_alloc", "bad allocation")


@contextmanager
def _noticing_full_memory() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if any(words in str(error) for words in _NO_MEMORY):
            raise MemoryError from error
        raise


@dataclass(frozen=True)
class ModelFiles:
    exact: Path  # with 32-bit arithmetic, which a GPU runs and is checked against
    for_cpu: Path
    narrow_weights: bool = False


@cache
def _cores() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(engine_threads(), "encoder")


@dataclass(frozen=True, eq=False)
class Session:
    runtime: Any
    device: str  # "cpu", or "gpu (…)" with the provider's name
    note: str = ""  # why a GPU that is there is not used

    def _run(self, outputs: int, feed: Feed) -> NDArray[np.float32]:
        with _noticing_full_memory():
            return np.hstack(self.runtime.run(None, feed)[:outputs], dtype=np.float32)

    def run(self, feed: Feed, outputs: int = 1) -> NDArray[np.float32]:
        """The first so many of the network's outputs, side by side.

        On the CPU each row runs alone, side by side with others: in 8-bit arithmetic, a batch
        would share one scale, and a score would depend on its neighbours."""
        if self.device != "cpu":
            return self._run(outputs, feed)
        lengths = enumerate(feed["attention_mask"].sum(axis=1))
        rows = [{name: v[row : row + 1, :n] for name, v in feed.items()} for row, n in lengths]
        return np.concatenate(list(_cores().map(partial(self._run, outputs), rows)))


_back_end_of: WeakKeyDictionary[Session, str] = WeakKeyDictionary()  # those in use on a GPU


class _Unsuitable(Exception):
    """Why a provider is not used, in words that follow its name. Empty where it has no GPU."""


@contextmanager
def _trying_driver() -> Iterator[None]:
    try:
        yield
    except _Unsuitable:
        raise
    except Exception as error:  # onnxruntime raises plain exceptions
        why = Message("could not run the model; update the graphics driver.")
        raise _Unsuitable(why) from error


def _on_cpu(model: ModelFiles, note: str = "") -> Session:
    with _noticing_full_memory():
        return Session(open_on_cpu(model.for_cpu, model.narrow_weights), "cpu", note)


def _exact_answer(model: ModelFiles, probe: Feed) -> NDArray[np.float32]:
    return _on_cpu(ModelFiles(model.exact, model.exact)).run(probe)


def _checked_on_gpu(
    provider: Provider, model: ModelFiles, probe: Feed, expected: object
) -> Session:
    with _trying_driver():
        session = Session(provider.open(model.exact), f"gpu ({provider.name})")
        difference = np.abs(session.run(probe) - np.asarray(expected)).max()
    if not difference <= _LARGEST_DIFFERENCE:  # so written that NaN fails too
        raise _Unsuitable(Message("gives other results than the CPU; update the graphics driver."))
    return session


def _timed(
    start: Callable[[], Session], probe: Feed, limit: float = math.inf
) -> tuple[Session, float]:
    """A session, and the seconds that it would need for a sitting. Gives up past `limit`."""
    began = time.perf_counter()
    session = start()
    seconds = time.perf_counter() - began
    for copies in _TIMED_COPIES:
        if seconds > limit:
            break
        began = time.perf_counter()
        session.run({name: np.tile(rows, (copies, 1)) for name, rows in probe.items()})
        seconds += (time.perf_counter() - began) * _BATCHES_A_SITTING / len(_TIMED_COPIES)
    return session, seconds


def _race(provider: Provider, model: ModelFiles, probe: Feed) -> tuple[Session, list[list[float]]]:
    """The provider's session if it is right and faster, and the CPU's answer to the probe."""
    cpu_seconds = _timed(lambda: _on_cpu(model), probe)[1]
    expected = _exact_answer(model, probe).tolist()
    with _trying_driver():
        session, seconds = _timed(
            lambda: _checked_on_gpu(provider, model, probe, expected), probe, cpu_seconds
        )
    if seconds >= cpu_seconds:
        raise _Unsuitable(Message("is slower than the CPU on this computer."))
    return session, expected


def _verdict_key(provider: Provider, model: ModelFiles) -> str:
    """A verdict lasts only while the libraries, the model and the CPU's share stay the same."""
    file = model.exact.stat()
    return (
        f"encoder {provider.name} {provider.version} "
        f"model {file.st_size} {file.st_mtime_ns} threads {engine_threads()}"
    )


def _where_better(provider: Provider, model: ModelFiles, probe: Feed, key: str) -> Session:
    """The verdict is the reason against the provider, or else the CPU's answer to the probe."""
    try:
        if isinstance(expected := device_memory.recall(key), list):
            # Checked at every start, because the driver may have changed.
            return _checked_on_gpu(provider, model, probe, expected)
        session, expected = _race(provider, model, probe)
    except _Unsuitable as reason:
        device_memory.remember(key, str(reason))
        raise
    device_memory.remember(key, expected)
    return session


def _on_gpu(provider: Provider, model: ModelFiles, probe: Feed, insist: bool) -> Session:
    key = _verdict_key(provider, model)
    if insist:
        device_memory.forget_crash(gpu_use.ENCODER, provider.name)
    if device_memory.has_crashed(gpu_use.ENCODER, provider.name):
        raise _Unsuitable(device_memory.CRASHED)
    if isinstance(reason := device_memory.recall(key), str):
        if not insist:
            raise _Unsuitable(reason)
        device_memory.forget(key)
    gpu_use.announce(gpu_use.ENCODER, provider.name)
    with _trying_driver():
        if not provider.finds_gpu():
            raise _Unsuitable
    if insist:
        return _checked_on_gpu(provider, model, probe, _exact_answer(model, probe))
    return _where_better(provider, model, probe, key)


def _no_gpu(providers: list[Provider], reasons: list[str]) -> ModelError:
    if reasons:
        why = Message("No GPU works: {reason} Or use --device auto.", reason=reasons[0])
    elif providers:
        why = Message(
            "No GPU was found; if this computer has one, install or update its driver, or use "
            "--device auto."
        )
    else:
        why = Message(
            "This installation can't use a GPU; add the support with `python3 dev.py run "
            '--with-gpu` (or pip install ".[gpu]" in ToSGuard\'s folder), or use --device auto.'
        )
    return ModelError("no_gpu", why)


def open_session(model: ModelFiles, device: str, probe: Feed) -> Session:
    """For "auto", a GPU that is right and faster; for "gpu", one that is right, or an error."""
    providers = [] if device == "cpu" else gpu_providers()
    reasons: list[str] = []
    for provider in providers:
        try:
            session = _on_gpu(provider, model, probe, insist=device == "gpu")
        except _Unsuitable as reason:
            if str(reason):
                reasons.append(joined([provider.name, Message(str(reason))]))
        else:
            _back_end_of[session] = provider.name
            return session
    # Each network has a verdict of its own, so another one may still be on the GPU.
    gpu_use.announce(gpu_use.ENCODER, next(iter(_back_end_of.values()), None))
    if device == "gpu":
        raise _no_gpu(providers, reasons)
    return _on_cpu(model, joined(reasons))
