"""`tosguard lab prepare`, `train`, `export` and `refit`. Each imports its libraries as it runs."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from tosguard.cli.terminal import say
from tosguard.core.language_packs import pack_languages
from tosguard.core.options import CHOICES

if TYPE_CHECKING:
    from tosguard.engines.encoder import Encoder

Step = Callable[[str, Callable[[argparse.Namespace], int], str], Callable[..., object]]
_DEFAULT_RUN = Path("runs/encoder")
_DATA_HELP = "the folder of train.jsonl and validation.jsonl, or of terms/ and everyday/"
_TEACH_HELP = "the languages in which the built-in encoder teaches other categories; default: en"
_PARTNER_HELP = "ask this larger encoder in doubt; default: the built-in one"


def add_steps(step: Step, positive: Callable[[str], int]) -> None:
    add = step("prepare", _prepare, "make the data folder from copies of the public sources")
    add("sources", type=Path, metavar="SOURCES", help="the folder that holds them, unpacked")
    add("--output", required=True, type=Path, metavar="DIR")
    add("--overwrite", action="store_true", help="replace the data that is there")
    add("--teach", nargs="+", default=["en"], choices=pack_languages(), help=_TEACH_HELP)
    add("--no-teaching", dest="teach", action="store_const", const=[], help="only convert")
    add("--device", choices=CHOICES["device"], default="auto", help="where the teacher runs")

    add = step("train", _train, "fine-tune a BERT-family model to find unfair clauses")
    add("--base", required=True, metavar="MODEL", help="a Hugging Face name, a run or an encoder")
    add("--data", required=True, type=Path, metavar="DIR", help=_DATA_HELP)
    add("--output", type=Path, default=_DEFAULT_RUN, metavar="RUN", help="default: %(default)s")
    add("--epochs", type=positive, default=4, help="default: %(default)s")
    add("--max-steps", type=positive, help="stop after this many steps")
    add("--minutes", type=float, help="stop after this time")
    add("--learning-rate", type=float, help="default: 1.5e-4 for a small model, else 6e-5")
    add("--teacher", metavar="RUN", help="also learn from this larger run or encoder")
    add("--extra", action="append", default=[], metavar="FILE", help="more labelled sentences")
    add("--languages", nargs="+", default=["en"], metavar="CODE", help="default: en")
    add("--vocabulary", type=positive, metavar="SIZE", help="keep only this many tokens")
    add("--layers", type=positive, metavar="N", help="keep only the lowest layers")
    add("--frozen-layers", type=positive, default=0, metavar="N", help="train only those above")
    add("--rank", type=positive, metavar="N", help="train adapters of this rank, in 8 bits")
    add("--hard-fair", type=positive, default=6000, metavar="N", help="default: %(default)s")
    add("--easy-share", type=float, default=0.05, metavar="SHARE", help="default: %(default)s")
    add("--taught-share", type=float, default=0.7, metavar="SHARE", help="default: %(default)s")
    add("--swap-names", action="store_true", help="give half of the companies other names")
    add("--device", choices=CHOICES["device"], default="auto", help="auto: a GPU if there is one")
    add("--seed", type=int, default=0)
    add("--export", type=Path, metavar="FOLDER", help="then export the result to this folder")

    add = step("export", _export, "write a trained model as an encoder that ToSGuard can run")
    add("trained", nargs="?", type=Path, default=_DEFAULT_RUN, metavar="RUN")
    add("--data", required=True, type=Path, metavar="DIR", help=_DATA_HELP)
    add("--output", required=True, type=Path, metavar="FOLDER")
    add("--languages", nargs="+", metavar="CODE", help="that it is to read; default: all it learnt")
    add("--partner", nargs="?", const="", metavar="FOLDER", help=_PARTNER_HELP)
    add("--as-partner", action="store_true", help="only the network, to be another one's partner")
    add("--average-with", type=Path, metavar="RUN", help="an earlier run that this went on from")

    add = step("refit", _refit, "fit an encoder's linear model and thresholds anew")
    add("--encoder", help="default: the built-in one")
    add("--data", required=True, type=Path, metavar="DIR", help=_DATA_HELP)
    add("--extra", action="append", default=[], metavar="FILE", help="more labelled sentences")
    add("--partner", nargs="?", const="", metavar="FOLDER", help=_PARTNER_HELP)
    add("--output", required=True, type=Path, metavar="FOLDER")


def _prepare(arguments: argparse.Namespace) -> int:
    from tosguard.lab.prepare.steps import prepare

    sources, output = arguments.sources, arguments.output
    prepare(sources, output, arguments.teach, arguments.device, arguments.overwrite, say)
    say(f"The data is in {output}; give that to `tosguard lab train` as --data.")
    return 0


def _train(arguments: argparse.Namespace) -> int:
    from tosguard.lab.encoder.export import export
    from tosguard.lab.encoder.train import Recipe, train

    recipe = Recipe(**{field.name: getattr(arguments, field.name) for field in fields(Recipe)})
    train(recipe, arguments.data, arguments.output, say)
    say(f"The trained model is in {arguments.output}.")
    if arguments.export:
        export(arguments.output, arguments.data, arguments.export, say)
    return 0


def _partner(arguments: argparse.Namespace) -> Encoder | None:
    from tosguard.engines.encoder import Encoder
    from tosguard.engines.shipped import partner_folder

    if arguments.partner is None:
        return None
    return Encoder(Path(arguments.partner or partner_folder()), "cpu")


def _export(arguments: argparse.Namespace) -> int:
    from tosguard.lab.encoder.export import export

    run, data, output = arguments.trained, arguments.data, arguments.output
    role = _partner(arguments), arguments.as_partner
    export(run, data, output, say, arguments.languages, *role, arguments.average_with)
    return 0


def _refit(arguments: argparse.Namespace) -> int:
    from tosguard.catalogue.installed import find_encoder
    from tosguard.lab.encoder.export import refit

    encoder = find_encoder(arguments.encoder)
    refit(encoder, arguments.data, arguments.extra, arguments.output, say, _partner(arguments))
    return 0
