"""The `tosguard library` actions that need the reports or the worker.

Each imports those itself, so that listing and searching start at once.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from tosguard.cli.terminal import (
    deliver,
    is_terminal,
    json_line,
    progress_bar,
    say,
    show,
    show_json,
    unless_cut_short,
)
from tosguard.core.casework import OTHER, Case
from tosguard.core.categories import categories
from tosguard.core.custom_categories import ID_PREFIX
from tosguard.core.errors import InputError, TosGuardError, UsageError
from tosguard.core.options import Options
from tosguard.core.own_output import holds_something, require_replaceable
from tosguard.core.rechecks import Difference
from tosguard.core.translation import in_language
from tosguard.core.wording import counted
from tosguard.jobs.superseding import since_last_version
from tosguard.kinds import registry
from tosguard.kinds.registry import KINDS, summary
from tosguard.library import batches, cases, listing
from tosguard.library.reviewing import training_rows
from tosguard.library.similar import similar_clauses

if TYPE_CHECKING:
    from tosguard.export.contents import Scope

REPORT_FORMATS = ("text", "html", "pdf", "docx", "csv")
_FORMAT_BY_SUFFIX = {"": "text", "txt": "text", "htm": "html", "jsonl": "json"}
_BINARY = ("pdf", "docx", "marked-pdf")
_RECHECK_OPTIONS = (
    *("mode", "sensitivity", "device", "encoder", "llm", "language", "password"),
    *("processor", "controller", "checklist"),
)


def filter_from(arguments: argparse.Namespace) -> listing.Filter:
    category = arguments.category
    if (
        category
        and category not in (*categories(), OTHER.id)
        and not category.startswith(ID_PREFIX)
    ):
        raise UsageError(
            "bad_usage", f"{category} is not a category; use one of {', '.join(categories())}."
        )
    if arguments.kind not in (None, *KINDS):
        say(f"No document is of the kind {arguments.kind}; use {' or '.join(KINDS)}.")
    parts = (arguments.kind, arguments.company, arguments.tag, arguments.state, arguments.folder)
    return listing.Filter(" ".join(arguments.words), category, *parts)


def selected_ids(arguments: argparse.Namespace) -> list[int]:
    cases.require_cases(arguments.ids)
    allowed = listing.list_ids(filter_from(arguments))
    return sorted(set(arguments.ids).intersection(allowed)) if arguments.ids else allowed


def output_format(arguments: argparse.Namespace, allowed: Sequence[str]) -> str:
    suffix = arguments.output.suffix.lower()[1:] if arguments.output else ""
    chosen: str = arguments.format or _FORMAT_BY_SUFFIX.get(suffix, suffix)
    if not arguments.format and chosen not in allowed:
        raise UsageError(
            "bad_usage",
            f"The suffix .{suffix} names no format; give --format with {', '.join(allowed)}.",
        )
    if chosen in _BINARY and not arguments.output and is_terminal(sys.stdout):
        raise UsageError("bad_usage", f"{chosen} can't be shown here; name a file with --output.")
    return chosen


def deliver_output(content: bytes, arguments: argparse.Namespace) -> None:
    if path := arguments.output:
        # A letter as plain text has no place for a mark of ToSGuard's.
        same = holds_something(path) and path.stat().st_size == len(content)
        require_replaceable(path, arguments.overwrite or (same and path.read_bytes() == content))
    deliver(content, path)


def said_left_out(errors: Sequence[TosGuardError]) -> int:
    """Gives the exit status."""
    for error in errors:
        say(f"Left out: {error.message}")
    return InputError.exit_status if errors else 0


def _marked_pdf(case: Case, arguments: argparse.Namespace, scope: Scope) -> bytes:
    from tosguard.cli.running import marked_at_terminal
    from tosguard.jobs.worker import Worker

    source, options = cases.original_source(arguments.id), Options(password=arguments.password)
    with Worker() as worker:
        return marked_at_terminal(
            worker, source, options, case, arguments.country, arguments.report_language, scope
        )


def show_case(arguments: argparse.Namespace) -> None:
    from tosguard.cli.outputs import rendered, scope_from

    format_name = output_format(arguments, ("json", *REPORT_FORMATS))
    case, scope = cases.load_case(arguments.id), scope_from(arguments, format_name)
    if format_name == "json":
        content = json_line(registry.for_country(case.report, arguments.country).to_dict())
    elif format_name == "marked-pdf":
        content = _marked_pdf(case, arguments, scope)
    else:
        with in_language(arguments.report_language):
            content = rendered(case, format_name, arguments.country, scope)
    deliver_output(content, arguments)


def report(arguments: argparse.Namespace) -> int:
    from tosguard.cli.outputs import scope_from
    from tosguard.jobs.export_tasks import report_on
    from tosguard.jobs.folder_tasks import documents_of

    format_name = output_format(arguments, REPORT_FORMATS)
    files = batches.batch_files(arguments.folder) if arguments.folder else []
    if not (documents := documents_of(selected_ids(arguments), files)):
        raise InputError(
            "not_in_library", "No saved document matches; `tosguard library list` shows them all."
        )
    with in_language(arguments.report_language):
        scope = scope_from(arguments, format_name)
        deliver_output(report_on(documents, format_name, scope, arguments.country), arguments)
    unread = (each for each in documents if not isinstance(each, Case))
    return said_left_out(
        [InputError(u.code, u.message) for u in unread if u.code == "case_damaged"]
    )


def reviews(arguments: argparse.Namespace) -> int:
    left_out: list[TosGuardError] = []
    readable = cases.readable_cases(selected_ids(arguments), left_out.append)
    lines = [json_line(row) for case in readable for row in training_rows(case)]
    deliver_output(b"".join(lines), arguments)
    say(f"Wrote {counted(len(lines), 'reviewed clause')}.")
    return said_left_out(left_out)


def similar(arguments: argparse.Namespace) -> None:
    found = similar_clauses(" ".join(arguments.words), except_in=arguments.except_in)
    if not found:
        say("No saved document has a clause worded like this.")
    for clause in found:
        if arguments.format == "json":
            show_json(asdict(clause))
        else:
            page = f"page {clause.page}" if clause.page else ""
            facts = filter(
                None, [clause.title, clause.company, page, f"{clause.likeness:.0%} alike"]
            )
            show(f"{clause.case_id:>5}  {' · '.join(facts)}", f'       "{clause.quote}"')


def changes(arguments: argparse.Namespace) -> None:
    from tosguard.export.formats import render

    format_name = output_format(arguments, ("json", *REPORT_FORMATS))
    if not (since := since_last_version(cases.load_case(arguments.id))):
        raise InputError(
            "not_in_library",
            f"Document {arguments.id} supersedes no saved document; say which with `tosguard "
            "library edit ID --supersedes OLDER_ID`.",
        )
    with in_language(arguments.report_language):
        plain = format_name == "json"
        deliver_output(
            json_line(since[1].to_dict()) if plain else render(since[1], format_name), arguments
        )


def _difference_line(each: Difference) -> str:
    return (
        f'       {each.label} ({each.finding.category}): "{" ".join(each.finding.quote.split())}"'
    )


def recheck(arguments: argparse.Namespace) -> int:
    from tosguard.cli.running import asking_for_password
    from tosguard.jobs.functions import options_from
    from tosguard.jobs.saving import check_again
    from tosguard.jobs.worker import Worker

    chosen = {name: getattr(arguments, name) for name in _RECHECK_OPTIONS}
    given = options_from(kind=arguments.as_kind, **chosen)
    status = 0
    with Worker() as worker:
        for case_id in selected_ids(arguments):

            def again(options: Options, case_id: int = case_id) -> tuple[Case, list[Difference]]:
                with progress_bar() as bar:
                    return check_again(worker, case_id, options, on_progress=bar)

            try:
                (case, found), _ = asking_for_password(cases.original_source(case_id), given, again)
                with unless_cut_short(must_go_on=True):
                    show(f"{case_id:>5}  {case.title}: {summary(case.report)}")
                    show(*map(_difference_line, found))
            except InputError as error:
                say(f"Document {case_id}: {error.message}")
                status = error.exit_status
    return status
