"""`tosguard lab benchmark-llm`: Thorough beside its references, with one model and one run."""

from __future__ import annotations

import argparse
import json
import os
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from tosguard.core.document import Source
from tosguard.core.errors import UsageError
from tosguard.core.llm_records import model_key, store
from tosguard.core.options import Options
from tosguard.core.probe import ProbeResult
from tosguard.core.progress import Progress, ignore_progress
from tosguard.core.report import Report, document_of

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

Figures = dict[str, Any]
_SERVER_CLAUSES, _EXPLANATIONS, _TUNED_EXPLANATIONS = 10, 2, 12


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "time Thorough against Quick and llama.cpp's own programs"
    parser = commands.add_parser("benchmark-llm", help=summary, description=summary)
    add = parser.add_argument
    add("--llm", metavar="MODEL", help="default: the chosen or the only one")
    add("--binaries", required=True, type=Path, metavar="DIR", help="llama.cpp's programs")
    add("--data", type=Path, metavar="DIR", help="take real contracts from this folder")
    add("--words", type=int, default=10_000, help="default: %(default)s")
    add("--sample", type=int, default=4, help="clauses for the plain calls (default: %(default)s)")
    parser.set_defaults(run=run)


@contextmanager
def _memory_samples() -> Iterator[list[int]]:
    import psutil

    process, samples, finished = psutil.Process(), [0], threading.Event()

    def watch() -> None:
        while not finished.wait(0.05):
            samples.append(process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield samples
    finally:
        finished.set()


@contextmanager
def _as_if_it_had_passed(path: Path) -> Iterator[None]:
    """Thorough's slowest case, the whole shortlist, and none of the user's own categories."""
    from unittest.mock import patch

    with TemporaryDirectory() as home, patch.dict(os.environ, TOSGUARD_HOME=home):
        store(ProbeResult(path.stem, 1, 1, 1, 0, 0, "cpu"), model_key(path))
        yield


def _thorough(contract: str, path: Path) -> tuple[Figures, Report, LanguageModel]:
    """Both checks from text to report. The encoder is loaded before either; the model is not."""
    from tosguard.jobs.checking import check_source
    from tosguard.kinds.llm_models import loaded_llm, unload_llm

    def timed(**options: Any) -> tuple[float, Report]:
        began, chosen = time.perf_counter(), Options(kind="terms", device="cpu", **options)
        report = check_source(Source("text", content=contract), chosen, events.append)
        return time.perf_counter() - began, report

    events: list[Progress] = []
    unload_llm()
    with _as_if_it_had_passed(path):
        timed()
        before, quick = timed()
        if not quick.findings:
            raise UsageError("bad_usage", "The contract has no findings to time; raise --words.")
        seconds, report = timed(mode="thorough", llm=str(path))
        pairs, quick_seconds = events[-1].total, fmean([before, timed()[0]])
    model = loaded_llm(path, "cpu", ignore_progress)
    figures = {
        "seconds": seconds,
        "quick_seconds": quick_seconds,
        "times_quick": seconds / quick_seconds,
        "pairs": pairs,
        "pairs_that_are_findings": len(quick.findings),
        "tokens_read": model.context.tokens_read,
        "tokens_a_second": model.context.tokens_read / max(report.engines[-1].seconds, 0.01),
    }
    return figures, quick, model


def _explanations(model: LanguageModel, report: Report) -> Figures:
    """One by itself, as the window asks for it, and some together, as in a report."""
    from tosguard.kinds.terms.llm.remit import Passages
    from tosguard.kinds.terms.llm.writing import explained

    passages, seconds = Passages(document_of(report)), []
    for count in (1, _TUNED_EXPLANATIONS if model.tuned else _EXPLANATIONS):
        model.context.forget()
        began = time.perf_counter()
        written = list(explained(model, passages, report, report.findings[:count]))
        seconds.append((time.perf_counter() - began) / len(written))
    return {
        "seconds_for_one": seconds[0],
        "written_together": len(written),
        "seconds_each": seconds[1],
        "passed_the_checks": sum(bool(finding.explained_by) for finding in written),
    }


def _against_server(model: LanguageModel, path: Path, program: str, report: Report) -> Figures:
    """Both steps for some clauses of the commonest category: the same tokens in the same order."""
    from tosguard.kinds.terms.llm.prompts import Prompter, built_in_subjects
    from tosguard.lab.llm.references import server_seconds

    category = Counter(each.category for each in report.findings).most_common(1)[0][0]
    texts = [each.quote for each in report.findings if each.category == category][:_SERVER_CLAUSES]
    subject, prompter = built_in_subjects()[category], Prompter(Options())
    messages = (prompter.topic(subject), prompter.unfairness(subject))
    model.context.forget()
    began, read_before = time.perf_counter(), model.context.tokens_read
    for message in messages:
        list(model.yes_probabilities(message, texts))
    ours = time.perf_counter() - began
    prompts = [p for message in messages for text in texts for p in model.prompts(message, text)]
    theirs, their_tokens = server_seconds(program, path, prompts)
    return {
        "prompts": len(prompts),
        "tosguard_seconds": ours,
        "tosguard_tokens_read": model.context.tokens_read - read_before,
        "server_seconds": theirs,
        "server_tokens_read": their_tokens,
        "times_as_fast": theirs / ours,
    }


def _against_bench(model: LanguageModel, path: Path, program: str, rate: float) -> Figures:
    """Builds of llama.cpp differ in speed, so llama-bench's task is also timed on our own."""
    from tosguard.lab.llm.references import BENCH_TOKENS, bench_tokens_a_second

    model.context.forget()
    began, read_before = time.perf_counter(), model.context.tokens_read
    list(model.yes_probabilities(str, [" the" * BENCH_TOKENS]))
    own = (model.context.tokens_read - read_before) / (time.perf_counter() - began)
    theirs = bench_tokens_a_second(program, path)
    return {
        "tokens_a_second": theirs,
        "share_reached": rate / theirs,
        "own_build_tokens_a_second": own,
        "share_of_own_build_reached": rate / own,
    }


def _against_chat(path: Path, report: Report, sample: int, thorough_seconds: float) -> Figures:
    from tosguard.kinds.terms.scored import judgeable_clauses
    from tosguard.lab.llm.references import plain_chat_seconds

    document = document_of(report)
    clauses = sorted(map(document.wording, judgeable_clauses(document)), key=len)
    # The middle clause of each equal band of lengths.
    chosen = [clauses[(2 * band + 1) * len(clauses) // (2 * sample)] for band in range(sample)]
    seconds, calls = plain_chat_seconds(path, chosen)
    return {
        "clauses": len(clauses),
        "sampled_clauses": sample,
        "sampled_calls": calls,
        "sampled_seconds": seconds,
        "extrapolated_seconds": seconds * len(clauses) / sample,
        "times_as_fast": seconds * len(clauses) / sample / thorough_seconds,
    }


def benchmark(
    contract: str, llm: str | None, binaries: Path, sample: int
) -> Iterator[tuple[str, Figures]]:
    from tosguard.engines.threads import engine_threads
    from tosguard.kinds.llm_models import tuning_in, unload_llm, usable_llm
    from tosguard.lab.llm.references import find_program

    path = usable_llm(llm)
    # A tuned model has no chat prompts to compare.
    server = None if tuning_in(path) else find_program(binaries, "llama-server")
    bench = find_program(binaries, "llama-bench")
    words = len(contract.split())
    yield "set_up", {"model": path.stem, "words": words, "threads": engine_threads()}
    with _memory_samples() as samples:
        thorough, report, model = _thorough(contract, path)
        yield "thorough", thorough
        yield "explanation", _explanations(model, report)
    peak, size = max(samples) / 1e6, path.stat().st_size / 1e6
    yield "memory", {"peak_mb": peak, "model_mb": size, "above_model_mb": peak - size}
    yield "llama_bench", _against_bench(model, path, bench, thorough["tokens_a_second"])
    if server:
        yield "llama_server", _against_server(model, path, server, report)
        unload_llm()
        yield "plain_chat", _against_chat(path, report, sample, thorough["seconds"])


def run(arguments: argparse.Namespace) -> int:
    from tosguard.lab.contracts import benchmark_contract

    if min(arguments.words, arguments.sample) < 1:
        raise UsageError("bad_usage", "--words and --sample count things; give at least 1.")
    contract = benchmark_contract(arguments.data, arguments.words)
    for name, figures in benchmark(contract, arguments.llm, arguments.binaries, arguments.sample):
        rounded = {key: round(v, 2) if isinstance(v, float) else v for key, v in figures.items()}
        print(json.dumps({name: rounded}), flush=True)
    return 0
