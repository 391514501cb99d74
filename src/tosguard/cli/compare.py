"""`tosguard compare`."""

from __future__ import annotations

import argparse
from functools import partial
from pathlib import Path

from tosguard.cli.check_options import (
    add_check_options,
    add_notes_option,
    add_report_language_option,
    check_options,
)
from tosguard.cli.inputs import files_read, is_folder, source_for
from tosguard.cli.outputs import destination_for, format_for
from tosguard.cli.running import checked_at_terminal, reported_as_unread
from tosguard.cli.terminal import add_overwrite_option, deliver, json_line, unless_cut_short
from tosguard.core.document import Source
from tosguard.core.errors import InputError, UsageError
from tosguard.core.options import Options
from tosguard.core.own_output import require_replaceable
from tosguard.core.report import Report
from tosguard.core.translation import in_language
from tosguard.export import formats
from tosguard.export.contents import Scope
from tosguard.export.folder_entry import Unread
from tosguard.jobs import compare_tasks
from tosguard.jobs.worker import Worker


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "show what changed between two versions of a contract, the worst first"
    parser = commands.add_parser("compare", help=summary, description=summary.capitalize() + ".")
    for age in ("old", "new"):
        parser.add_argument(age, metavar=age.upper(), help=f"the {age} version's file, or -")
    parser.add_argument(
        "--format",
        choices=("json", *formats.FORMATS),
        help="text, unless --output's suffix names another",
    )
    parser.add_argument("--output", type=Path, help="a file")
    add_overwrite_option(parser.add_argument)
    parser.add_argument(
        "--fail-on-findings",
        action="store_true",
        help="exit with 1 where a change is worse or the comparison has a warning",
    )
    add_report_language_option(parser.add_argument)
    add_notes_option(parser.add_argument)
    add_check_options(parser)
    parser.set_defaults(run=run)


def _sources(old: str, new: str) -> list[Source]:
    if old == new == "-":
        raise UsageError("bad_usage", "Standard input can be only one version; name a file too.")
    for name in filter(is_folder, (old, new)):
        raise UsageError("bad_usage", f"{name} is a folder; name the files of the two versions.")
    return [source_for(old), source_for(new)]


def _read(worker: Worker, source: Source, options: Options) -> Report | Unread:
    try:
        return checked_at_terminal(worker, source, options)[0]
    except InputError as error:
        return reported_as_unread(source, error)


def run(arguments: argparse.Namespace) -> int:
    options = check_options(arguments)
    format_name = format_for(arguments.format, arguments.output)
    sources = _sources(arguments.old, arguments.new)
    require = partial(
        require_replaceable, overwrite=arguments.overwrite, inputs=files_read(sources, options)
    )
    # Made in any case, because it refuses an impossible --output before the work begins.
    error_lines = destination_for("json", arguments.output, sources, False, require)
    with Worker() as worker:
        versions = [_read(worker, source, options) for source in sources]
        if unread := [version for version in versions if isinstance(version, Unread)]:
            for version in unread if format_name == "json" else ():
                error_lines.add(version)
            error_lines.finish()
            return InputError.exit_status
        comparison = worker.run(compare_tasks.compare_reports, *versions)
    if format_name == "json":
        content = json_line(comparison.to_dict())
    else:
        with in_language(arguments.report_language):
            content = formats.render(
                comparison, format_name, scope=Scope(None, arguments.with_notes)
            )
    with unless_cut_short(arguments.fail_on_findings):
        deliver(content, arguments.output)
    return int(arguments.fail_on_findings and (comparison.is_worse or bool(comparison.warnings)))
