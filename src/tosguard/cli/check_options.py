"""The options that say how a document is checked, for `check` and `compare`."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable
from dataclasses import fields

from tosguard.cli.terminal import say
from tosguard.core.countries import country_code
from tosguard.core.language_packs import pack_languages
from tosguard.core.options import CHOICES, MOST_PROMPTS, Options
from tosguard.core.translation import ENGLISH, translations
from tosguard.jobs.functions import options_from
from tosguard.kinds import registry

_CHOICE_HELP = {
    "mode": "quick: the encoder; thorough: then a language model on its shortlist; "
    "llm: the language model alone (slow)",
    "sensitivity": "cautious misses less; strict raises fewer false alarms",
    "device": "where the models run; gpu is an error where there is none",
}


def kinds_help(keys: Iterable[str]) -> str:
    return "; ".join(f"{key}: {registry.kind_choices()[key].lower()}" for key in keys)


def add_check_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("how to check").add_argument
    choices = {**CHOICES, "kind": ("auto", *registry.kind_choices())}
    kinds = f"auto guesses; {kinds_help(registry.kind_choices())}"
    for name, text in {"kind": kinds, **_CHOICE_HELP}.items():
        # `options_from` refuses a wrong value, in the words that Python callers get too.
        add(f"--{name}", metavar="{" + ",".join(choices[name]) + "}", help=text)
    add("--encoder", help="an installed encoder's name or its folder, in place of the built-in one")
    add(
        "--language",
        help=f"the document's language, if it is misjudged: {', '.join(pack_languages())} or "
        "another two-letter code",
    )
    add("--password", help="for a locked PDF; asked for at a terminal")
    add_agreement_options(parser.add_argument_group("data processing agreements").add_argument)
    _add_llm_options(parser)


def add_agreement_options(add: Callable[..., object]) -> None:
    for party in ("processor", "controller"):
        add(f"--{party}", metavar="NAMES", help=f"what the text calls the {party}; commas between")
    add("--checklist", metavar="FILE", help="your own rules, in place of the GDPR's")


def _country(word: str) -> str:
    if code := country_code(word):
        return code
    raise argparse.ArgumentTypeError(f"{word} is no country; give a two-letter code, such as IE")


def add_country_option(add: Callable[..., object]) -> None:
    meaning = "yours, for its national law and for what counts as serious; default: the window's"
    add("--country", type=_country, metavar="CODE", help=meaning)


def add_report_language_option(
    add: Callable[..., object], default: str | None = ENGLISH.code
) -> None:
    add(
        "--report-language",
        choices=list(translations()),
        default=default,
        type=str.lower,
        help="of the report's own words; JSON is always English (default: %(default)s)"
        if default
        else "default: the contract's",
    )


def add_notes_option(add: Callable[..., object]) -> None:
    meaning = "also print notes, tags and whole file paths; CSV and JSON always have theirs"
    add("--with-notes", action="store_true", help=meaning)


def add_contents_options(add: Callable[..., object]) -> None:
    add(
        "--contents",
        choices=("summary", "flagged", "confirmed", "everything"),
        help="a few pages; what was flagged; what a person confirmed; or borderline and dismissed "
        "findings too (default: flagged; everything where nothing is flagged, and in CSV)",
    )
    add_notes_option(add)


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
    if options.llm and options.mode == "quick" and not (options.explain or options.checklist):
        say("A quick check does not use --llm; add --mode thorough to let the language model vote.")
    for remark in filter(None, (kind.remark_on(options) for kind in registry.KINDS.values())):
        say(remark)
    return options
