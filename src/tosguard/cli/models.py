"""`tosguard models`."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tosguard.catalogue.converter import QUANTISATIONS
from tosguard.catalogue.disk import is_file, size_in_words
from tosguard.catalogue.entries import Offer, offers, require_entry
from tosguard.catalogue.fitness import computer_memory, memory_needed
from tosguard.catalogue.installed import (
    ENCODER,
    LLM,
    InstalledModel,
    installed_as,
    installed_models,
)
from tosguard.catalogue.kits import kit_models
from tosguard.catalogue.transfer import models_at
from tosguard.catalogue.tuned import outdated_note, tuned_model
from tosguard.cli.terminal import add_overwrite_option, progress_bar, say, show, show_json
from tosguard.core.admin_settings import download_ban
from tosguard.core.errors import ModelError, TosGuardError, UsageError
from tosguard.core.llm_records import reliability_of, stored_probe
from tosguard.core.options import CHOICES, Options
from tosguard.core.own_output import MAKER, holds_something, not_replaced, refuse_library
from tosguard.core.probe import RELIABLE, TUNED_LIMITS, UNRELIABLE, UNTESTED, ProbeResult
from tosguard.engines.gguf_header import read_header
from tosguard.jobs import llm_tasks, model_tasks
from tosguard.jobs.fallback import run_with_cpu_fallback
from tosguard.jobs.worker import Worker

_TEST_RESULTS = {
    RELIABLE: "passed its test",
    UNRELIABLE: "unreliable in its test",
    UNTESTED: "not tested yet",
}


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "list, add, test and remove models"
    parser = commands.add_parser("models", help=summary, description=summary.capitalize() + ".")
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    def action(
        name: str, run: Callable[[argparse.Namespace], int], text: str
    ) -> Callable[..., object]:
        added = actions.add_parser(name, help=text, description=f"{text[0].upper()}{text[1:]}.")
        added.set_defaults(run=run)
        return added.add_argument

    add = action("list", _list, "show the installed models, and those that can be downloaded")
    add("--format", choices=("text", "json"), default="text")

    add = action("get", _get, "download a language model; a stopped download is resumed")
    add("name", metavar="NAME", help="as `tosguard models list` shows it")

    add = action("import", _import, "add models from a file or a folder, such as a USB stick")
    add("path", metavar="PATH", type=Path, help="a .gguf file, an exported encoder, or a folder")
    add("--name", help="what to call the model, in place of its file's name")

    add = action("export", _export, "copy a model and its checksums, for another computer")
    add("name", metavar="NAME")
    add("folder", metavar="FOLDER", type=Path)

    add = action("convert", _convert, "make a .gguf file from a Llama-architecture model")
    add("source", metavar="SOURCE", help="a Hugging Face model's name or folder")
    add("--output", metavar="FILE.gguf", type=Path, required=True)
    add_overwrite_option(add)
    add("--adapter", metavar="FILE.gguf", type=Path, help="add one from `tosguard lab tune-llm`")
    add(
        "--quantisation",
        type=str.lower,
        choices=QUANTISATIONS,
        default=QUANTISATIONS[0],
        help="auto is q8_0 below a billion weights, and the smaller q4_0 from there on",
    )

    add = action("verify", _verify, "compare the installed models with their checksums")
    add("name", metavar="NAME", nargs="?", help="only this one")

    add = action("test", _test, "see how well and how fast a language model judges clauses")
    add("name", metavar="NAME", help="an installed model's name, or a .gguf file")
    add("--device", choices=CHOICES["device"], default=CHOICES["device"][0])
    add("--format", choices=("text", "json"), default="text")

    add = action("remove", _remove, "delete a model, or its unfinished download")
    add("name", metavar="NAME")


def _installed_lines(model: InstalledModel) -> list[str]:
    size = size_in_words(model.size)
    if model.kind == ENCODER:
        return [f"  {model.name}", f"    Encoder, {size}: {model.description}."]
    memory = size_in_words(memory_needed(model.size))
    tested = _TEST_RESULTS[reliability_of(model.path)]
    lines = (
        f"Language model, {size}, needs {memory} of memory; {tested}.",
        *((tuned.description, TUNED_LIMITS) if (tuned := tuned_model(model.path)) else ()),
        outdated_note(model),
    )
    return [f"  {model.name}", *(f"    {line}" for line in lines if line)]


def _offer_lines(offer: Offer) -> list[str]:
    entry = offer.entry
    return [
        f"  {entry.name}",
        f"    {entry.description}",
        *([f"    {TUNED_LIMITS}"] if entry.adapter else []),
        f"    {size_in_words(entry.download_size)} to download, needs "
        f"{size_in_words(entry.memory)} of memory, licence {entry.licence}.",
        f"    {offer.advice}",
    ]


def _list(arguments: argparse.Namespace) -> int:
    models = installed_models()
    offered = {offer.entry.name: offer for offer in offers()}
    if arguments.format == "json":
        for model in models:
            offer = offered.pop(model.name, None)
            reliability = reliability_of(model.path) if model.kind == LLM else None
            known = offer.to_dict() if offer else {}
            state = {"reliability": reliability, "outdated": bool(outdated_note(model))}
            show_json(known | model.to_dict() | state)
        for offer in offered.values():
            show_json(offer.to_dict())
        return 0
    show("Installed:", *(line for model in models for line in _installed_lines(model)))
    if in_kit := [str(path) for path in kit_models() if not installed_as(path.stem)]:
        show("", "In the offline kit, to add with `tosguard models import PATH`:", *in_kit)
    if ban := download_ban():
        show("", ban)
    elif to_get := [offer for offer in offered.values() if not offer.installed]:
        memory = size_in_words(computer_memory())
        show("", f"To download with `tosguard models get NAME` (this computer has {memory}):")
        show(*(line for offer in to_get for line in _offer_lines(offer)))
    return 0


def _run_test(name: str, options: Options) -> ProbeResult:
    with Worker() as worker, progress_bar() as bar:
        return run_with_cpu_fallback(worker, llm_tasks.test_model, name, options, on_progress=bar)


def _welcome(model: InstalledModel) -> None:
    """A tuned model is tested at once, since that takes only seconds."""
    installed, test = f"{model.name} is installed.", f"tosguard models test {model.name}"
    if note := outdated_note(model):
        say(note)
    if model.kind == ENCODER:
        show(f"{installed} Use it with: tosguard check FILE --encoder {model.name}")
    elif not tuned_model(model.path):
        show(f"{installed} See how well it judges with: {test}")
    else:
        show(installed)
        try:
            show(*(stored_probe(model.path) or _run_test(model.name, Options())).sentences)
        except ModelError as error:  # it may be meant for another computer
            say(f"It could not be tested. {error.message} Then run: {test}")
        else:
            show(f"Use it with: tosguard check FILE --mode thorough --llm {model.name}")


def _get(arguments: argparse.Namespace) -> int:
    entry = require_entry(arguments.name)
    if not installed_as(entry.name) and not download_ban():
        say(f"Getting {entry.name}: {size_in_words(entry.download_size)}, licence {entry.licence}.")
    with progress_bar() as bar:
        model = model_tasks.get_model(entry.name, on_progress=bar)
    _welcome(model)
    return 0


def _import(arguments: argparse.Namespace) -> int:
    paths = models_at(arguments.path)
    if arguments.name and len(paths) > 1:
        raise UsageError(
            "bad_usage", f"{arguments.path} holds several models; with --name, choose one of them."
        )
    status = 0
    for path in paths:
        try:
            with progress_bar() as bar:
                model = model_tasks.import_model(path, arguments.name, on_progress=bar)
        except TosGuardError as error:  # the others on the stick are still imported
            say(error.message)
            status = max(status, error.exit_status)
        else:
            _welcome(model)
    return status


def _export(arguments: argparse.Namespace) -> int:
    with progress_bar() as bar:
        copy = model_tasks.export_model(arguments.name, arguments.folder, on_progress=bar)
    show(f"Exported to {copy}. On the other computer, add it with `tosguard models import`.")
    return 0


def _was_converted(path: Path) -> bool:
    with suppress(ModelError):
        return read_header(path).values.get("general.quantized_by") == MAKER
    return False


def _convert(arguments: argparse.Namespace) -> int:
    output = arguments.output
    refuse_library(output)
    if not arguments.overwrite and holds_something(output) and not _was_converted(output):
        raise not_replaced(output)
    done = "Replaced" if is_file(output) else "Wrote"
    with progress_bar() as bar:
        model_tasks.convert_model(
            arguments.source, output, arguments.quantisation, arguments.adapter, on_progress=bar
        )
    size = size_in_words(output.stat().st_size)
    show(f"{done} {output} ({size}). Use it with --llm, or add it with `tosguard models import`.")
    return 0


def _verify(arguments: argparse.Namespace) -> int:
    with progress_bar() as bar:
        verdicts = model_tasks.verify_models(arguments.name, on_progress=bar)
    for verdict in verdicts:
        (show if verdict.sound else say)(verdict.message)
    return 0 if all(verdict.sound for verdict in verdicts) else ModelError.exit_status


def _test(arguments: argparse.Namespace) -> int:
    result = _run_test(arguments.name, Options(device=arguments.device))
    if arguments.format == "json":
        show_json(result.to_dict())
    else:
        show(*result.sentences)
    return 0


def _remove(arguments: argparse.Namespace) -> int:
    with progress_bar() as bar:
        model_tasks.remove_model(arguments.name, on_progress=bar)
    show(f"Removed {arguments.name}.")
    return 0
