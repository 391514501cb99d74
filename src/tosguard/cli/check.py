"""`tosguard check`."""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tosguard.cli.check_options import (
    add_check_options,
    add_contents_options,
    add_country_option,
    add_report_language_option,
    check_options,
)
from tosguard.cli.inputs import files_read, is_folder, sources_for
from tosguard.cli.outputs import (
    FORMATS,
    STREAMS,
    Destination,
    destination_for,
    format_for,
    scope_from,
)
from tosguard.cli.running import (
    answered_at_terminal,
    checked_at_terminal,
    marked_at_terminal,
    reported_as_unread,
)
from tosguard.cli.terminal import add_overwrite_option, say, unless_cut_short
from tosguard.core.answer import tidied_question
from tosguard.core.casework import Case
from tosguard.core.document import Source
from tosguard.core.errors import TosGuardError, is_the_files_fault
from tosguard.core.options import Options
from tosguard.core.own_output import require_replaceable
from tosguard.core.report import Report
from tosguard.jobs.folder_files import matching
from tosguard.jobs.worker import Worker
from tosguard.kinds import registry

if TYPE_CHECKING:
    from tosguard.jobs.folder_queue import FolderQueue

_FINDINGS_STATUS = 1


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "check terms of service, privacy policies and data processing agreements"
    parser = commands.add_parser("check", help=summary, description=summary.capitalize() + ".")
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    add(
        "--format",
        choices=FORMATS,
        help="taken from --output's suffix where not given; left-out lists the parts of a "
        "file that were not checked",
    )
    add(
        "--output",
        help="a file; or, for an html, pdf, docx or marked-pdf file for each document, a folder",
    )
    add_overwrite_option(add)
    add("--save", action="store_true", help="also keep each report in the library")
    add(
        "--fail-on-findings",
        action="store_true",
        help="exit with 1 where a clause is flagged, a mandatory requirement is missing, or the "
        "report has a warning",
    )
    add(
        "--ask",
        action="append",
        default=[],
        metavar="QUESTION",
        help="put this question and the clauses that answer it into the report; can be repeated",
    )
    add_contents_options(add)
    add_country_option(add)
    add_report_language_option(add)
    add_check_options(parser)
    parser.set_defaults(run=run)


def _queue(paths: Sequence[str], options: Options, sources: Sequence[Source]) -> FolderQueue:
    # Only --save loads the library.
    from tosguard.jobs.folder_queue import FolderQueue

    queue = FolderQueue.start(paths, options, sources)
    if queue.notice:
        say(queue.notice)
    return queue


def _saved(queue: FolderQueue, source: Source, check: Callable[[], Report]) -> Case:
    from tosguard.jobs.superseding import likely_last_version

    saved = queue.take(source, check)
    if saved.notice:
        say(saved.notice)
    verb = "Saved" if saved.is_new else "The library already has"
    progress = f" ({queue.progress.sentence})" if queue.batch_id else ""
    say(f"{verb} {source.name} as document {saved.case.id}{progress}.")
    if saved.is_new and (older := likely_last_version(saved.case)):
        say(
            f"It looks like a new version of document {older.id}; to carry its reviews over: "
            f"tosguard library edit {saved.case.id} --supersedes {older.id}"
        )
    return saved.case


def _check_one(
    worker: Worker,
    source: Source,
    options: Options,
    questions: Sequence[str],
    destination: Destination,
    queue: FolderQueue | None,
) -> tuple[Case, bytes | None]:
    """The result, and the marked copy where that was asked for."""

    def check() -> Report:
        nonlocal options  # a password that was typed also opens the marked copy
        report, options = checked_at_terminal(worker, source, options)
        return answered_at_terminal(worker, report, questions, options)

    case = _saved(queue, source, check) if queue else Case.of(check())
    # The library may have given a report without checking the file again.
    case = replace(case, report=answered_at_terminal(worker, case.report, questions, options))
    if destination.format_name == "marked-pdf":
        return case, marked_at_terminal(
            worker, source, options, case, destination.home, destination.language, destination.scope
        )
    return case, None


def run(arguments: argparse.Namespace) -> int:
    options, questions = check_options(arguments), list(map(tidied_question, arguments.ask))
    output = Path(arguments.output) if arguments.output else None
    format_name = format_for(arguments.format, output)
    paths = [path for name in arguments.paths for path in matching(name)]
    sources = sources_for(paths, output)
    into_folder = (arguments.output or "").endswith(("/", os.sep))  # which `Path` forgets
    if output and into_folder and format_name in STREAMS and not output.is_dir():
        say(
            f"All {format_name} goes into one file, so {output} becomes a file; for a folder of "
            "reports, give --format html, pdf or docx."
        )
    several = len(sources) > 1 or any(map(is_folder, paths)) or into_folder
    require = partial(
        require_replaceable, overwrite=arguments.overwrite, inputs=files_read(sources, options)
    )
    destination = destination_for(format_name, output, sources, several, require)
    destination.home, destination.language = arguments.country, arguments.report_language
    destination.scope = scope_from(arguments, format_name)
    queue = _queue(paths, options, sources) if arguments.save else None
    status, goes_on = 0, unless_cut_short(arguments.fail_on_findings or arguments.save)
    with Worker() as worker:
        try:
            for source in sources:
                try:
                    case, marked_pdf = _check_one(
                        worker, source, options, questions, destination, queue
                    )
                except TosGuardError as error:
                    if not is_the_files_fault(error):
                        raise
                    with goes_on:
                        destination.add(reported_as_unread(source, error))
                    status = max(status, error.exit_status)
                    continue
                with goes_on:
                    destination.add(case, marked_pdf)
                if arguments.fail_on_findings and registry.fails(case.report):
                    status = max(status, _FINDINGS_STATUS)
        finally:
            with goes_on:
                destination.finish()
    return status
