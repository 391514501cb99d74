"""`tosguard categories`."""

from __future__ import annotations

import argparse
from dataclasses import asdict

from tosguard.cli.terminal import say, show, show_json
from tosguard.core.custom_categories import (
    CustomCategory,
    list_categories,
    remove_category,
    save_category,
)


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "keep categories of your own, for the language model to look for"
    parser = commands.add_parser("categories", help=summary, description=summary.capitalize() + ".")
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    listing = actions.add_parser("list", help="show your categories")
    listing.add_argument("--format", choices=("text", "json"), default="text")
    listing.set_defaults(run=_list)

    adding = actions.add_parser("add", help="add one, or replace the one of that name")
    adding.add_argument("name", metavar="NAME")
    adding.add_argument("definition", metavar="DEFINITION", help="which clauses belong to it")
    adding.add_argument(
        "--example", action="append", default=[], metavar="CLAUSE", help="may be repeated"
    )
    adding.set_defaults(run=_add)

    removing = actions.add_parser("remove", help="remove one")
    removing.add_argument("name", metavar="NAME")
    removing.set_defaults(run=_remove)


def _list(arguments: argparse.Namespace) -> int:
    own = list_categories()
    if not own:
        say("You have no categories of your own; add one with `tosguard categories add`.")
    for category in own:
        if arguments.format == "json":
            show_json({"id": category.id, **asdict(category)})
        else:
            examples = (f'  "{example}"' for example in category.examples)
            show(f"{category.name}: {category.definition}", *examples)
    return 0


def _add(arguments: argparse.Namespace) -> int:
    category = CustomCategory(arguments.name, arguments.definition, tuple(arguments.example))
    say(f"Saved {save_category(category).name}; --mode thorough and --mode llm now look for it.")
    return 0


def _remove(arguments: argparse.Namespace) -> int:
    remove_category(arguments.name)
    say(f"Removed {arguments.name}.")
    return 0
