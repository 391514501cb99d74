"""The whole `tosguard check` process against BERT-base in PyTorch, timed in one run."""

from __future__ import annotations

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import psutil
import torch

from tosguard.core.errors import ModelError
from tosguard.engines.threads import engine_threads
from tosguard.engines.windows import ClauseText
from tosguard.jobs.functions import check_text
from tosguard.lab.contracts import benchmark_contract
from tosguard.lab.encoder.network import load_network
from tosguard.lab.everyday import everyday_contracts

_TIMED_RUNS = 3
_FOLDER_TIMES = 8  # a folder has this many times the words of one contract


def _resident_bytes(process: psutil.Process) -> int:
    total = 0
    with suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            total += member.memory_info().rss
    return total


def peak_bytes(command: Sequence[str]) -> int:
    """Of the command and its worker together, sampled every few milliseconds."""
    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _resident_bytes(process))
            time.sleep(0.003)
    return peak


def _timed_check(command: Sequence[str]) -> tuple[float, list[dict[str, Any]]]:
    began = time.perf_counter()
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    seconds = time.perf_counter() - began
    if result.returncode:
        raise ModelError("benchmark_failed", result.stderr.strip())
    return seconds, [json.loads(line) for line in result.stdout.split("\n") if line]


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def _reference_seconds(model: str, sentences: Sequence[str], batched: bool = False) -> float:
    """A sentence at a time, or in batches sorted by length. Start-up and loading don't count."""
    torch.set_num_threads(engine_threads())
    network = load_network(model, attention="sdpa").eval()

    def read(texts: Sequence[str]) -> None:
        network.predict(network.first_windows([ClauseText(text) for text in texts]))

    read(sentences[:1])
    batches = [sentences] if batched else [[sentence] for sentence in sentences]
    return sum(_seconds(partial(read, batch)) for batch in batches)


def _command(path: Path, encoder: str | None) -> list[str]:
    command = [sys.executable, "-m", "tosguard", "check", str(path), "--format", "json"]
    return [*command, "--device", "cpu", *(["--encoder", encoder] if encoder else [])]


def _sentences(report: dict[str, Any]) -> list[str]:
    return [report["text"][clause["start"] : clause["end"]] for clause in report["clauses"]]


def loaded_seconds(contract: str, **options: str | None) -> float:
    """The whole check, from the text to the report, in a worker that has its models."""
    check = partial(check_text, contract, device="cpu", **options)
    check()
    return statistics.median(_seconds(check) for _ in range(_TIMED_RUNS))


def benchmark_check(contract: str, reference: str, encoder: str | None) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "contract.txt")
        path.write_text(contract, encoding="utf-8")
        command = _command(path, encoder)
        runs = [_timed_check(command) for _ in range(_TIMED_RUNS)]
        peak = peak_bytes(command)
    seconds, report = statistics.median(seconds for seconds, _ in runs), runs[0][1][0]
    sentences = _sentences(report)
    loaded = loaded_seconds(contract, encoder=encoder)
    reference_seconds = _reference_seconds(reference, sentences)
    batched_seconds = _reference_seconds(reference, sentences, batched=True)
    return {
        "words": len(contract.split()),
        "sentences": len(sentences),
        "threads": engine_threads(),
        "check_process_seconds": seconds,
        "of_which_encoder_seconds": statistics.median(
            r[0]["engines"][0]["seconds"] for _, r in runs
        ),
        "reference_seconds": reference_seconds,
        "times_as_fast": reference_seconds / seconds,
        "loaded_check_seconds": loaded,
        "loaded_times_as_fast": reference_seconds / loaded,
        "batched_reference_seconds": batched_seconds,
        "loaded_times_as_fast_as_batched": batched_seconds / loaded,
        "peak_memory_mb": peak / 1e6,
    }


def _folder_texts(data: Path | None, words: int) -> Iterator[str]:
    """Everyday validation contracts in a fixed random order, or else copies of one contract."""
    if not data or not (data / "everyday" / "contracts").is_dir():
        yield from [benchmark_contract(data, words)] * _FOLDER_TIMES
        return
    left = _FOLDER_TIMES * words
    contracts = everyday_contracts(data, "validation")
    for contract in random.Random(0).sample(contracts, len(contracts)):
        yield contract.text
        if (left := left - len(contract.text.split())) <= 0:
            return


def benchmark_folder(
    data: Path | None, words: int, reference: str, encoder: str | None
) -> dict[str, float]:
    texts = list(_folder_texts(data, words))
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(texts):
            Path(folder, f"{number}.txt").write_text(text, encoding="utf-8")
        command = _command(Path(folder), encoder)
        runs = [_timed_check(command) for _ in range(_TIMED_RUNS)]
        peak = peak_bytes(command)
    seconds = statistics.median(seconds for seconds, _ in runs)
    sentences = [sentence for report in runs[0][1] for sentence in _sentences(report)]
    reference_seconds = _reference_seconds(reference, sentences)
    return {
        "contracts": len(texts),
        "words": sum(len(text.split()) for text in texts),
        "sentences": len(sentences),
        "threads": engine_threads(),
        "check_process_seconds": seconds,
        "reference_seconds": reference_seconds,
        "times_as_fast": reference_seconds / seconds,
        "peak_memory_mb": peak / 1e6,
    }
