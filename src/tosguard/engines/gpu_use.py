"""Which engines of this process are on a GPU, told to a listener before any driver is touched.

A driver can end the process without a word, so whoever started it must know beforehand.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

ENCODER, LLM = "encoder", "llm"


@dataclass(frozen=True)
class GpuUse:
    engine: str
    back_end: str | None  # None: back on the CPU


_uses: dict[str, GpuUse] = {}
_listeners: list[Callable[[GpuUse], None]] = []


def announce(engine: str, back_end: str | None) -> None:
    if back_end or engine in _uses:
        _uses[engine] = GpuUse(engine, back_end)
        for listener in _listeners:
            listener(_uses[engine])


@contextmanager
def listening(listener: Callable[[GpuUse], None]) -> Iterator[None]:
    """Models stay loaded between tasks, so the listener first hears what is already in use."""
    for use in _uses.values():
        listener(use)
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)
