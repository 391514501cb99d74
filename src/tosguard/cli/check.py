"""`tosguard check`."""

from __future__ import annotations

import argparse
from pathlib import Path

from tosguard.cli.inputs import asking_for_password, is_folder, sources_for
from tosguard.cli.llm_options import add_llm_arguments, llm_options
from tosguard.cli.outputs import FORMATS, destination_for, format_for
from tosguard.cli.terminal import progress_bar, say
from tosguard.core.casework import Case
from tosguard.core.document import Source
from tosguard.core.errors import InputError, TosGuardError
from tosguard.core.options import CHOICES, Options
from tosguard.core.report import Report
from tosguard.export.folder_outline import Unread
from tosguard.jobs import pdf_tasks, tasks
from tosguard.jobs.fallback import run_with_cpu_fallback
from tosguard.jobs.functions import options_from
from tosguard.jobs.worker import Worker

_FINDINGS_STATUS = 1
_CHOICE_HELP = {
    "kind": "what the document is; auto warns where it is not terms of service",
    "mode": "quick: the encoder; thorough: then a language model on its shortlist; "
    "llm: the language model alone (slow)",
    "sensitivity": "cautious misses less; strict raises fewer false alarms",
    "device": "where the models run; gpu is an error where there is none",
}
_OPTIONS = (*_CHOICE_HELP, "encoder", "language", "password")


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "find the potentially unfair clauses in contracts"
    parser = commands.add_parser("check", help=summary, description=summary.capitalize() + ".")
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    for name, text in _CHOICE_HELP.items():
        add(f"--{name}", choices=CHOICES[name], help=text)
    add("--encoder", help="an installed encoder's name or its folder, in place of the built-in one")
    add("--language", help="the document's language as a two-letter code, if it is misjudged")
    add("--password", help="for a locked PDF; asked for at a terminal")
    add("--format", choices=FORMATS, help="taken from --output's suffix where not given")
    add(
        "--output",
        type=Path,
        help="a file; or, for an html, pdf, docx or marked-pdf file for each document, a folder",
    )
    add(
        "--fail-on-findings",
        action="store_true",
        help="exit with 1 where a clause is flagged or the report has a warning",
    )
    add_llm_arguments(parser)
    parser.set_defaults(run=run)


def _check_one(
    worker: Worker, source: Source, options: Options, format_name: str
) -> tuple[Case, bytes | None]:
    """The result, and the marked copy where that was asked for."""

    def check(options: Options) -> Report:
        with progress_bar() as bar:
            return run_with_cpu_fallback(worker, tasks.check, source, options, on_progress=bar)

    report, options = asking_for_password(source, options, check)
    if format_name == "marked-pdf":
        return Case.of(report), worker.run(pdf_tasks.marked_pdf, source, options.password, report)
    return Case.of(report), None


def run(arguments: argparse.Namespace) -> int:
    given = {name: getattr(arguments, name) for name in _OPTIONS}
    options = options_from(**given, **llm_options(arguments))
    format_name = format_for(arguments.format, arguments.output)
    sources = sources_for(arguments.paths, arguments.output)
    several = len(sources) > 1 or any(map(is_folder, arguments.paths))
    destination = destination_for(format_name, arguments.output, sources, several)
    status = 0
    with Worker() as worker:
        try:
            for source in sources:
                try:
                    case, marked_pdf = _check_one(worker, source, options, format_name)
                except TosGuardError as error:
                    if not isinstance(error, InputError) and error.code != "not_a_pdf":
                        raise
                    named = source.name in error.message
                    say(error.message if named else f"{source.name}: {error.message}")
                    destination.add(Unread(source.name, error.code, error.message))
                    status = max(status, error.exit_status)
                    continue
                destination.add(case, marked_pdf)
                if arguments.fail_on_findings and (case.report.flagged or case.report.warnings):
                    status = max(status, _FINDINGS_STATUS)
        finally:
            destination.finish()
    return status
