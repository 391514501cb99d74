"""`tosguard lab fit-asking` and `evaluate-asking`. Each imports its libraries when it runs."""

from __future__ import annotations

import argparse
from pathlib import Path

from tosguard.cli.lab_encoder import Step
from tosguard.cli.terminal import say, show, show_json

_DATA_HELP = "the folder that holds everyday/"


def add_steps(step: Step) -> None:
    add = step("fit-asking", _fit, "fit the search of `ask` to the built-in network")
    add("--data", required=True, type=Path, metavar="DIR", help=_DATA_HELP)
    add("--output", required=True, type=Path, metavar="FOLDER")
    add(
        "--cache",
        type=Path,
        default=Path("runs/asking"),
        metavar="FOLDER",
        help="keeps the teacher's embeddings; default: %(default)s",
    )

    add = step("evaluate-asking", _evaluate, "score `ask` on questions about validation contracts")
    add("--data", required=True, type=Path, metavar="DIR", help=_DATA_HELP)
    add(
        "--questions",
        choices=("held_out", "validation"),
        default="held_out",
        help="choose settings on validation, and report on held_out (the default)",
    )
    add("--model", type=Path, metavar="FOLDER", help="default: the built-in one")
    add("--format", choices=("text", "json"), default="text")


def _fit(arguments: argparse.Namespace) -> int:
    from tosguard.engines.loaded import built_in_encoder
    from tosguard.lab.asking.fit import fit

    fit(built_in_encoder("cpu"), arguments.data, arguments.output, arguments.cache, say)
    say(f"The model is in {arguments.output}.")
    return 0


def _evaluate(arguments: argparse.Namespace) -> int:
    from tosguard.engines.loaded import built_in_encoder
    from tosguard.engines.shipped import meaning_folder
    from tosguard.kinds.terms.asking.search import search_of
    from tosguard.lab.asking.data import contracts
    from tosguard.lab.asking.evaluate import scores

    encoder, folder = built_in_encoder("cpu"), arguments.model or meaning_folder()
    shares = scores(
        contracts(arguments.data, arguments.questions),
        lambda document, question: search_of(document, encoder, folder)(question),
    )
    if arguments.format == "json":
        show_json(shares)
        return 0
    for name, share in shares.items():
        count, of = share["count"], share["of"]
        show(f"{name:36}{count:4} of {of:<4}{f'{count / of:.0%}' if of else '':>5}")
    return 0
