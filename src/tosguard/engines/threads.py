"""How many processor threads an engine uses."""

from __future__ import annotations

import os

import psutil


def engine_threads() -> int:
    """One for each physical core that this process may use, unless TOSGUARD_THREADS says."""
    chosen = os.environ.get("TOSGUARD_THREADS", "")
    if chosen.isdecimal() and int(chosen):
        return int(chosen)
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(psutil.cpu_count(logical=False) or allowed or 1, allowed or 1))
