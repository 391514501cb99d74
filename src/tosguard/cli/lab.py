"""`tosguard lab`. Its libraries are an extra and slow to load, so each command imports its own."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tosguard.cli import lab_asking, lab_encoder, lab_tuning
from tosguard.cli.terminal import say, show, show_json
from tosguard.core.errors import ModelError, UsageError
from tosguard.core.options import CHOICES
from tosguard.jobs.functions import check, check_text
from tosguard.lab import devices
from tosguard.lab.bench import arguments as bench_arguments
from tosguard.lab.bench.settings import DEFAULT_OUTPUT
from tosguard.lab.llm import benchmark as llm_benchmark
from tosguard.lab.llm import evaluation as llm_evaluation
from tosguard.lab.reading import kind_guess, name_guess, sentences

_DATA_HELP = "the folder of train.jsonl, validation.jsonl and test.jsonl"
_ALL_DATA_HELP = "the folder that holds terms/, privacy/ and documents/"
_BENCHMARKS = ("check", "folder", "kinds", "reading", "compare", "library", "window")
_LIBRARIES = ("torch", "transformers", "sklearn", "onnx", "reportlab", "imblearn", "matplotlib")
Run = Callable[[argparse.Namespace], int]


def _positive(word: str) -> int:
    if not word.isdecimal() or not int(word):
        raise argparse.ArgumentTypeError("give a whole number above zero")
    return int(word)


def _needing_extra(run: Run) -> Run:
    def guarded(arguments: argparse.Namespace) -> int:
        if missing := [name for name in _LIBRARIES if not find_spec(name)]:
            raise ModelError(
                "extra_missing",
                f"The lab needs {missing[0]}, which is not installed; in ToSGuard's folder, run "
                'pip install ".[lab]".',
            )
        return run(arguments)

    return guarded


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    lab = commands.add_parser("lab", help="train, export, evaluate and benchmark models")
    steps = lab.add_subparsers(metavar="STEP", required=True)

    def step(name: str, run: Run, summary: str) -> Callable[..., object]:
        parser = steps.add_parser(name, help=summary, description=summary)
        parser.set_defaults(run=run)
        return parser.add_argument

    lab_encoder.add_steps(step, _positive)
    lab_asking.add_steps(step)
    lab_tuning.add_steps(step, _positive)

    add = step("evaluate", _evaluate, "score the product beside a TF-IDF SVM")
    add("--kind", choices=("terms", "privacy", "dpa"), default="terms", help="default: %(default)s")
    add("--data", required=True, type=Path, metavar="DIR", help=_DATA_HELP)
    add("--split", choices=("validation", "test"), default="validation")
    add("--encoder", help="default: the built-in one")
    add("--sensitivity", choices=CHOICES["sensitivity"])
    add("--languages", nargs="+", default=["en"], metavar="CODE", help="of terms; default: en")
    add("--mode", choices=CHOICES["mode"], help="of terms; thorough and llm take --llm")
    add("--strategy", choices=CHOICES["strategy"], help="with --mode")
    add("--source", metavar="NAME", help="score only these contracts, such as lexglue")
    add("--everyday", action="store_true", help="instead, score the everyday contracts")
    add("--file-forms", action="store_true", help="instead, compare PDF, Word, web page and scan")
    add("--format", choices=("text", "json"), default="text")
    add("--method", action="append", metavar="NAME[:option=value…]", help="put it on the bench")
    bench_arguments.add_options(add, _positive)

    add = step("reproduce", _reproduce, "run every method of the five papers, resuming if stopped")
    add("--data", required=True, type=Path, metavar="DIR", help="holds terms/, privacy/ and dpa/")
    add("--split", choices=("validation", "test"), default="test", help="default: %(default)s")
    add("--plan", type=Path, metavar="FILE", help="default: the built-in one")
    add("--only", action="append", default=[], metavar="WORD", help="rows that have this word")
    add("--source", metavar="NAME", help="only the terms from this source, or all")
    add("--set", action="append", default=[], metavar="OPTION=VALUE", help="in place of the plan's")
    add("--format", choices=("text", "json"), default="text")
    bench_arguments.add_options(add, _positive)

    add = step("tabulate", _tabulate, "write the results of reproduce into a Markdown page")
    add("page", type=Path, metavar="PAGE")
    add("--plan", type=Path, metavar="FILE", help="default: the built-in one")
    add("--results", type=Path, default=DEFAULT_OUTPUT, metavar="FOLDER", help="reproduce's output")

    privacy_data = "the folder of answers.jsonl"
    add = step("train-privacy", _train_privacy, "fit the model for privacy policies")
    add("--data", required=True, type=Path, metavar="DIR", help=privacy_data)
    add("--output", required=True, type=Path, metavar="FOLDER")

    add = step("compare-privacy", _compare_privacy, "score each mode on a sample of policies")
    add("--data", required=True, type=Path, metavar="DIR", help=privacy_data)
    add("--llm", help="an installed model's name, or a .gguf file")
    add("--sample", type=_positive, default=10, help="policies; default: %(default)s")
    add("--seed", type=int, default=0)
    add("--format", choices=("text", "json"), default="text")

    add = step("train-dpa", _train_dpa, "fit the model for data processing agreements")
    add("--data", required=True, type=Path, metavar="DIR", help="the folder of sentences.jsonl")
    add("--output", required=True, type=Path, metavar="FOLDER")
    add("--no-context", action="store_true", help="judge each sentence alone, for comparison")
    add("--format", choices=("text", "json"), default="text")

    add = step("evaluate-details", _evaluate_details, "score the heads of reasons and notices")
    add("--data", required=True, type=Path, metavar="DIR", help=_ALL_DATA_HELP)
    add("--split", choices=("validation", "test"), default="validation")
    add("--model", type=Path, metavar="FOLDER", help="default: the built-in one")
    add("--format", choices=("text", "json"), default="text")

    add = step("benchmark", _benchmark, "time the product against its references, in one run")
    add("--data", type=Path, metavar="DIR", help="take real contracts and PDFs from this folder")
    add("--only", choices=_BENCHMARKS, action="append", help="default: all")
    add("--reference", default="google-bert/bert-base-uncased", help="default: %(default)s")
    add("--encoder", help="default: the built-in one")
    add("--words", type=_positive, default=10_000, help="default: %(default)s")
    add("--documents", type=_positive, default=10_000, help="in the library; default: %(default)s")
    add("--format", choices=("text", "json"), default="text")

    for module in (llm_evaluation, llm_benchmark):
        module.add_parser(steps)
    for parser in steps.choices.values():
        parser.set_defaults(run=_needing_extra(parser.get_default("run")))
    devices.add_parser(steps)  # needs nothing but the product
    kind_guess.add_parser(steps)
    name_guess.add_parser(steps)
    sentences.add_parser(steps)


def _show_figures(groups: dict[str, dict[str, float]], format_name: str) -> None:
    if format_name == "json":
        show_json(groups)
        return
    for group, figures in groups.items():
        rows = (f"  {name.replace('_', ' '):44}{round(v, 3):>12,}" for name, v in figures.items())
        show(group, *rows)


def _train_privacy(arguments: argparse.Namespace) -> int:
    from tosguard.lab.privacy.steps import train_privacy

    train_privacy(arguments.data, arguments.output, say)
    return 0


def _evaluate_privacy(arguments: argparse.Namespace) -> int:
    from tosguard.lab.privacy.steps import evaluate_privacy

    _show_figures(evaluate_privacy(arguments.data, say), arguments.format)
    return 0


def _compare_privacy(arguments: argparse.Namespace) -> int:
    from tosguard.lab.privacy.steps import compare_privacy

    figures = compare_privacy(arguments.data, arguments.llm, arguments.sample, arguments.seed, say)
    _show_figures(figures, arguments.format)
    return 0


def _train_dpa(arguments: argparse.Namespace) -> int:
    from tosguard.lab.dpa.train import train_agreements

    figures = train_agreements(arguments.data, arguments.output, not arguments.no_context)
    _show_figures({f"Cross-validated, {k}": v for k, v in figures.items()}, arguments.format)
    return 0


def _evaluate_dpa(arguments: argparse.Namespace) -> int:
    from tosguard.lab.dpa.evaluate import evaluate_agreements

    figures = evaluate_agreements(arguments.data, arguments.split, partial(check_text, kind="dpa"))
    _show_figures(figures, arguments.format)
    return 0


def _show_records(records: Iterable[dict[str, Any]], format_name: str) -> int:
    from tosguard.lab.bench.wording import summary_lines

    for record in records:
        if format_name == "json":
            show_json(record)
        else:
            show(*summary_lines(record))
    return 0


def _bench(arguments: argparse.Namespace) -> int:
    if arguments.file_forms:
        raise UsageError("bad_usage", "--file-forms scores only the product; drop it or --method.")
    from tosguard.lab.bench.steps import compare_methods

    settings = bench_arguments.settings_of(arguments)
    records = compare_methods(settings, arguments.method, arguments.languages, say)
    return _show_records(records, arguments.format)


def _reproduce(arguments: argparse.Namespace) -> int:
    from tosguard.lab.bench.plan import only, read_plan
    from tosguard.lab.bench.steps import run_plan

    groups = only(read_plan(arguments.plan), arguments.only)
    records = run_plan(bench_arguments.settings_of(arguments), groups, arguments.set, say)
    return _show_records(records, arguments.format)


def _tabulate(arguments: argparse.Namespace) -> int:
    from tosguard.lab.bench.plan import read_plan
    from tosguard.lab.bench.tables import write_tables

    write_tables(read_plan(arguments.plan), arguments.results, arguments.page)
    return 0


def _llm_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Takes --llm away from the bench where the product is to ask it."""
    asks, of_terms = arguments.mode in ("thorough", "llm"), arguments.kind == "terms"
    if arguments.mode and (arguments.method or not of_terms):
        raise UsageError(
            "bad_usage", "--mode scores the product on terms; drop --method or --kind."
        )
    if arguments.strategy and not asks:
        raise UsageError("bad_usage", "--strategy needs a language model; add --mode llm.")
    if arguments.source and (arguments.everyday or arguments.file_forms or not of_terms):
        raise UsageError(
            "bad_usage", "--source chooses among the experts' contracts; drop it here."
        )
    if not asks:
        return {}
    (llm, *more), arguments.llms = arguments.llms or [None], None
    return {"mode": arguments.mode, "strategy": arguments.strategy, "llm": llm, "more_llms": more}


def _evaluate(arguments: argparse.Namespace) -> int:
    asking = _llm_options(arguments)
    if arguments.method:
        return _bench(arguments)
    bench_arguments.refuse_options(arguments)
    if arguments.kind == "dpa":
        return _evaluate_dpa(arguments)
    if arguments.kind == "privacy":
        return _evaluate_privacy(arguments)
    from tosguard.lab.contracts import contract_sets
    from tosguard.lab.evaluate import evaluate, table
    from tosguard.lab.everyday import evaluate_everyday
    from tosguard.lab.reading.file_forms import evaluate_formats

    options = {"kind": "terms", "encoder": arguments.encoder, "sensitivity": arguments.sensitivity}
    options |= asking
    if arguments.file_forms:
        if not (contracts := contract_sets(arguments.data, arguments.split).get("tagged")):
            raise UsageError(
                "bad_usage",
                "--file-forms needs whole contracts; give --data a folder with tagged/.",
            )
        texts = {contract.name: contract.text for contract in contracts}
        shares = evaluate_formats(texts, lambda path: check(path, **options))
        _show_figures({"file_forms": shares}, arguments.format)
        return 0
    checked = partial(check_text, **options)
    if arguments.everyday:
        _show_figures(evaluate_everyday(arguments.data, arguments.split, checked), arguments.format)
        return 0
    for language in arguments.languages:
        for result in evaluate(
            arguments.data, arguments.split, checked, language, arguments.source
        ):
            if arguments.format == "json":
                show_json({"split": arguments.split, **asdict(result)})
            else:
                show(*table(result))
    return 0


def _evaluate_details(arguments: argparse.Namespace) -> int:
    from tosguard.lab.detail_scores import evaluate_details

    figures = evaluate_details(arguments.data, arguments.split, arguments.model)
    _show_figures(figures, arguments.format)
    return 0


def _benchmark(arguments: argparse.Namespace) -> int:
    from tosguard.lab.contracts import benchmark_contract
    from tosguard.lab.speed.checking import benchmark_check, benchmark_folder
    from tosguard.lab.speed.comparing import benchmark_compare
    from tosguard.lab.speed.kinds import benchmark_kinds
    from tosguard.lab.speed.library import benchmark_library
    from tosguard.lab.speed.reading import benchmark_reading
    from tosguard.lab.speed.window import benchmark_window

    data = arguments.data
    pdfs = data and data / "documents" / "pdf"
    benchmarks: dict[str, Callable[[], dict[str, float]]] = {
        "check": lambda: benchmark_check(
            benchmark_contract(data, arguments.words), arguments.reference, arguments.encoder
        ),
        "folder": lambda: benchmark_folder(
            data, arguments.words, arguments.reference, arguments.encoder
        ),
        "kinds": lambda: benchmark_kinds(data, arguments.words),
        "reading": lambda: benchmark_reading(pdfs if pdfs and pdfs.is_dir() else None),
        "compare": lambda: benchmark_compare(data),
        "library": lambda: benchmark_library(data, arguments.documents),
        "window": benchmark_window,
    }
    for name in arguments.only or _BENCHMARKS:
        say(f"Timing: {name}.")
        _show_figures({name: benchmarks[name]()}, arguments.format)
    return 0
