"""The options that say how a document is checked, for `check` and `compare`."""

from __future__ import annotations

import argparse
from dataclasses import fields

from tosguard.cli.terminal import say
from tosguard.core.options import CHOICES, MOST_PROMPTS, Options
from tosguard.jobs.functions import options_from

_CHOICE_HELP = {
    "kind": "what the document is; auto warns where it is not terms of service",
    "mode": "quick: the encoder; thorough: then a language model on its shortlist; "
    "llm: the language model alone (slow)",
    "sensitivity": "cautious misses less; strict raises fewer false alarms",
    "device": "where the models run; gpu is an error where there is none",
}


def add_check_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("how to check").add_argument
    for name, text in _CHOICE_HELP.items():
        # `Options` refuses a wrong value, in the words that Python callers get too.
        add(f"--{name}", metavar="{" + ",".join(CHOICES[name]) + "}", help=text)
    add("--encoder", help="an installed encoder's name or its folder, in place of the built-in one")
    add("--language", help="the document's language as a two-letter code, if it is misjudged")
    add("--password", help="for a locked PDF; asked for at a terminal")
    _add_llm_options(parser)


def _add_llm_options(parser: argparse.ArgumentParser) -> None:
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


def check_options(arguments: argparse.Namespace) -> Options:
    given = {field.name: getattr(arguments, field.name, None) for field in fields(Options)}
    first, *more = arguments.llm or [None]
    options = options_from(**given | {"llm": first, "more_llms": tuple(more)})
    if options.llm and options.mode == "quick" and not options.explain:
        say("A quick check does not use --llm; add --mode thorough to let the language model vote.")
    return options
