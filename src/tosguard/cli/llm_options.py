"""The command line's options for the language model."""

from __future__ import annotations

import argparse
from typing import Any

from tosguard.core.options import CHOICES, MOST_PROMPTS


def add_llm_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("language model (with --mode thorough or llm)")

    def add_choice(name: str, meaning: str) -> None:
        group.add_argument(
            f"--{name}",
            choices=CHOICES[name],
            default=CHOICES[name][0],
            help=f"{meaning} (default: %(default)s)",
        )

    group.add_argument(
        "--llm",
        action="append",
        metavar="MODEL",
        help="an installed model's name, or a .gguf file; repeat it to let several models vote",
    )
    add_choice("strategy", "topic and then fairness, a question for each category, or one for all")
    group.add_argument(
        "--explain", action="store_true", help="let the language model write each explanation"
    )
    add_choice("examples", "the unfair clauses that the model is shown before it judges")
    group.add_argument(
        "--counter-examples", action="store_true", help="show it some fair clauses as well"
    )
    group.add_argument(
        "--prompts",
        type=int,
        choices=range(1, MOST_PROMPTS + 1),
        default=1,
        help="how many wordings of each question vote (default: %(default)s)",
    )
    add_choice("voting", "how several models or wordings reach one answer")


def llm_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Keywords for `Options`."""
    first, *more = arguments.llm or [None]
    names = ("strategy", "explain", "examples", "counter_examples", "prompts", "voting")
    return {"llm": first, "more_llms": tuple(more)} | {n: getattr(arguments, n) for n in names}
