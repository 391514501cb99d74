"""Comparing two long versions against only checking both, timed in one run."""

from __future__ import annotations

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tosguard.lab.contracts import benchmark_contract

_WORDS = 20_000
_TIMED_RUNS = 3
_EDITED_SHARE = 0.2  # of the paragraphs; a quarter as many are dropped


def _revised(contract: str) -> str:
    """With its halves swapped, and some paragraphs dropped or reworded."""
    chance, lines = random.Random(0), contract.split("\n")
    revised = []
    for line in lines[len(lines) // 2 :] + lines[: len(lines) // 2]:
        luck, words = chance.random(), line.split(" ")
        if luck < _EDITED_SHARE and line.strip():
            words.insert(chance.randrange(len(words)), "not")
        if luck >= _EDITED_SHARE / 4:
            revised.append(" ".join(words))
    return "\n".join(revised)


def _seconds(verb: str, paths: list[Path]) -> float:
    command = [
        sys.executable,
        "-m",
        "tosguard",
        verb,
        *map(str, paths),
        "--format",
        "json",
        "--device",
        "cpu",
    ]
    began = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def benchmark_compare(data: Path | None) -> dict[str, float]:
    """Whole processes, by turns: `tosguard check OLD NEW` and `tosguard compare OLD NEW`."""
    contract = benchmark_contract(data, _WORDS)
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, "old.txt"), Path(folder, "new.txt")]
        for path, text in zip(paths, (contract, _revised(contract)), strict=True):
            path.write_text(text, encoding="utf-8")
        runs = [(_seconds("check", paths), _seconds("compare", paths)) for _ in range(_TIMED_RUNS)]
    checking, comparing = map(statistics.median, zip(*runs, strict=True))
    return {
        "words": len(contract.split()),
        "check_both_seconds": checking,
        "compare_seconds": comparing,
        "times_as_long": comparing / checking,
    }
