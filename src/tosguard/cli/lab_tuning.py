"""`tosguard lab tune-llm`. It imports its slow libraries when it runs."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path

from tosguard.catalogue.converter import require_converter
from tosguard.cli.lab_encoder import Step
from tosguard.cli.terminal import say, show_json
from tosguard.core.options import CHOICES
from tosguard.core.progress import ignore_progress

_DATA_HELP = "the folder of train.jsonl and validation.jsonl, or of terms/ and everyday/"


def add_steps(step: Step, positive: Callable[[str], int]) -> None:
    add = step("tune-llm", _tune, "teach a small language model to judge and explain clauses")
    add("--base", required=True, metavar="MODEL", help="a Hugging Face name, or its folder")
    add("--data", required=True, type=Path, metavar="DIR", help=_DATA_HELP)
    add("--output", required=True, type=Path, metavar="FILE.gguf", help="the adapter to write")
    add("--adapter", type=Path, metavar="FILE.gguf", help="go on from this adapter")
    add("--sentences", type=positive, default=13_500, metavar="N", help="default: %(default)s")
    add("--validation", type=positive, default=900, metavar="N", help="default: %(default)s")
    add("--max-steps", type=positive, help="stop after this many steps")
    add("--minutes", type=float, help="stop after this time")
    add("--learning-rate", type=float, default=7e-4, help="default: %(default)s")
    add("--device", choices=CHOICES["device"], default="auto", help="default: %(default)s")
    add("--seed", type=int, default=0)


def _tune(arguments: argparse.Namespace) -> int:
    require_converter()
    from tosguard.catalogue.converter.source import checkpoint_folder, require_gguf_name

    require_gguf_name(arguments.output)
    # Before transformers loads the hub's client, which would then report usage.
    folder = checkpoint_folder(arguments.base, ignore_progress)
    from tosguard.lab.tuning.tune import Recipe, tune

    recipe = Recipe(**{field.name: getattr(arguments, field.name) for field in fields(Recipe)})
    show_json(tune(recipe, folder, arguments.data, arguments.output, say))
    return 0
