"""`tosguard lab benchmark-llm`: Thorough beside its references, with one model and one run."""

from __future__ import annotations

import argparse
import json
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from tosguard.core.document import Source
from tosguard.core.errors import UsageError
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.core.report import Report, document_of

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel
    from tosguard.kinds.terms.llm.strategies import Pair

Figures = dict[str, Any]
_SERVER_CLAUSES, _EXPLANATIONS = 10, 3


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "time Thorough against plain chat calls, llama-server and llama-bench"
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


def _thorough(contract: str, path: Path) -> tuple[Figures, Report, list[Pair], LanguageModel]:
    """Its slowest case: the whole shortlist, as for a model that passed its test."""
    from tosguard.jobs.checking import planned_report, read_source
    from tosguard.kinds.llm_models import loaded_llm
    from tosguard.kinds.terms.check import quick_check
    from tosguard.kinds.terms.encoders import scored_by_built_in
    from tosguard.kinds.terms.llm.prompts import Prompter, built_in_subjects
    from tosguard.kinds.terms.llm.strategies import Pair, judge

    options, began = Options(kind="terms", device="cpu"), time.perf_counter()
    document = read_source(Source("text", content=contract), options, ignore_progress)
    blank, _ = planned_report(document, options)
    scored = scored_by_built_in(document, options, ignore_progress)
    report, shortlist, _ = quick_check(blank, scored, options, ignore_progress)
    shown = time.perf_counter()
    model = loaded_llm(path, "cpu", ignore_progress)
    loaded = time.perf_counter()
    pairs = [Pair(document_of(report).wording(c.clause), c.category.id) for c in shortlist]
    votes = list(judge(model, Prompter(options), pairs, built_in_subjects()))
    ended = time.perf_counter()
    figures = {
        "seconds": ended - began,
        "seconds_to_encoder_findings": shown - began,
        "seconds_to_load_model": loaded - shown,
        "pairs": len(votes),
        "pairs_that_are_findings": len(report.findings),
        "tokens_read": model.context.tokens_read,
        "tokens_a_second": model.context.tokens_read / (ended - loaded),
    }
    return figures, report, pairs, model


def _explanations(model: LanguageModel, report: Report) -> Figures:
    from tosguard.kinds.terms.llm.writing import explained

    seconds, kept = [], 0
    for finding in report.findings[:_EXPLANATIONS]:
        model.context.forget()
        began = time.perf_counter()
        kept += bool(explained(model, report, finding, lambda text: None).explained_by)
        seconds.append(time.perf_counter() - began)
    return {"written": len(seconds), "passed_the_checks": kept, "mean_seconds": fmean(seconds)}


def _against_server(
    model: LanguageModel, path: Path, program: str, pairs: Sequence[Pair]
) -> Figures:
    """Both steps for some clauses of the commonest category: the same tokens in the same order."""
    from tosguard.kinds.terms.llm.prompts import Prompter, built_in_subjects
    from tosguard.lab.llm.references import server_seconds

    category = Counter(pair.category for pair in pairs).most_common(1)[0][0]
    texts = [pair.wording for pair in pairs if pair.category == category][:_SERVER_CLAUSES]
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
    from tosguard.kinds.llm_models import unload_llm, usable_llm
    from tosguard.lab.llm.references import find_program

    path = usable_llm(llm)
    server, bench = (find_program(binaries, name) for name in ("llama-server", "llama-bench"))
    words = len(contract.split())
    yield "set_up", {"model": path.stem, "words": words, "threads": engine_threads()}
    with _memory_samples() as samples:
        thorough, report, pairs, model = _thorough(contract, path)
        if not report.findings:
            raise UsageError("bad_usage", "The contract has no findings to time; raise --words.")
        yield "thorough", thorough
        yield "explanation", _explanations(model, report)
    peak, size = max(samples) / 1e6, path.stat().st_size / 1e6
    yield "memory", {"peak_mb": peak, "model_mb": size, "above_model_mb": peak - size}
    yield "llama_server", _against_server(model, path, server, pairs)
    yield "llama_bench", _against_bench(model, path, bench, thorough["tokens_a_second"])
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
