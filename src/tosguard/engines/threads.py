"""How many processor threads an engine uses."""

from __future__ import annotations

import ctypes
import os
import sys

import psutil


def _physical_cores() -> int | None:
    """Without Apple's efficiency cores, for which the others would wait."""
    if sys.platform == "darwin":
        cores, size = ctypes.c_int32(), ctypes.c_size_t(4)
        answer = (ctypes.byref(cores), ctypes.byref(size))
        ctypes.CDLL(None).sysctlbyname(
            b"hw.perflevel0.physicalcpu", *answer, None, ctypes.c_size_t()
        )
        if cores.value:
            return cores.value
    return psutil.cpu_count(logical=False)


def engine_threads() -> int:
    """One for each physical core that this process may use, unless TOSGUARD_THREADS says."""
    chosen = os.environ.get("TOSGUARD_THREADS", "")
    if chosen.isdecimal() and int(chosen):
        return int(chosen)
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(_physical_cores() or allowed or 1, allowed or 1))
