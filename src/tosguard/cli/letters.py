"""`tosguard library letter` and `tosguard library sender`."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

from tosguard.cli.library_work import deliver_output, output_format
from tosguard.cli.terminal import show
from tosguard.core.casework import day, now
from tosguard.core.errors import UsageError
from tosguard.core.own_output import is_one_of
from tosguard.core.sender import store_sender, stored_sender
from tosguard.library import cases

FORMATS = ("text", "docx")
_TEMPLATE = "a .docx or .dotx; the letter replaces {{letter}} in it, or follows its text"


def _deadline(word: str) -> date:
    try:
        due = date.fromisoformat(word)
    except ValueError:
        raise argparse.ArgumentTypeError("give a date as YYYY-MM-DD") from None
    if str(due) <= day(now()):
        raise argparse.ArgumentTypeError("give a day after today")
    return due


def add_letter_options(add: Callable[..., object]) -> None:
    add("--to", choices=("company", "authority"), default="company")
    add("--enquiry", action="store_true", help="ask the company for its view, and demand nothing")
    add("--deadline", type=_deadline, metavar="DATE", help="of a warning; default: in two weeks")
    add("--template", metavar="FILE", help=f'{_TEMPLATE}; default: the sender\'s; "" for none')


def add_sender_options(add: Callable[..., object]) -> None:
    add("--name", help='the organisation; "" removes this, or any of the others')
    add("--address", action="append", metavar="LINE", help="repeat it for each line")
    add("--signatory", help="who signs, with their role")
    add("--standing", help="a sentence on what entitles you to act for consumers")
    add("--template", metavar="FILE", help=_TEMPLATE)


def letter(arguments: argparse.Namespace) -> None:
    from tosguard.export.letter import draft_letter, letter_as_docx

    format_name = output_format(arguments, FORMATS)
    if arguments.template and format_name != "docx":
        raise UsageError("bad_usage", "A template is for Word; give --output a .docx file.")
    if arguments.enquiry and arguments.to != "company":
        raise UsageError("bad_usage", "An enquiry goes to the company; leave out --to.")
    if arguments.deadline and (arguments.enquiry or arguments.to != "company"):
        raise UsageError("bad_usage", "Only a warning letter has a deadline; leave it out.")
    template = stored_sender().template if arguments.template is None else arguments.template
    if template and arguments.output and is_one_of(arguments.output, [Path(template)]):
        raise UsageError("bad_usage", f"{template} is the template; give --output another name.")
    text = draft_letter(
        cases.load_case(arguments.id),
        "enquiry" if arguments.enquiry else arguments.to,
        arguments.country,
        arguments.report_language,
        arguments.deadline,
    )
    content = letter_as_docx(text, template) if format_name == "docx" else text.encode()
    deliver_output(content, arguments)


def sender(arguments: argparse.Namespace) -> None:
    stored = stored_sender()
    given = {key: value for key in asdict(stored) if (value := getattr(arguments, key)) is not None}
    if "address" in given:
        given["address"] = "\n".join(given["address"])
    if given.get("template"):
        from tosguard.export.word_letter import open_template

        open_template(given["template"])
        given["template"] = str(Path(given["template"]).resolve())
    if given:
        store_sender(replace(stored, **given))
    shown = asdict(stored_sender()).items()
    show(*(f"{key + ':':11}{', '.join(value.splitlines()) or '-'}" for key, value in shown))
