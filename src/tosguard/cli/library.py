"""`tosguard library`: finding, editing, exchanging and deleting saved documents."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from tosguard.cli import letters, library_review
from tosguard.cli import library_work as work
from tosguard.cli.check_options import (
    add_agreement_options,
    add_contents_options,
    add_country_option,
    add_report_language_option,
    kinds_help,
)
from tosguard.cli.terminal import (
    add_overwrite_option,
    emit,
    json_line,
    progress_bar,
    say,
    show,
    show_json,
)
from tosguard.core.casework import REVIEW_STATES, REVIEWER
from tosguard.core.errors import InputError, UsageError
from tosguard.core.options import CHOICES
from tosguard.core.own_output import holds_something, is_own_bundle, not_replaced, refuse_library
from tosguard.core.settings import save_setting, setting
from tosguard.core.wording import counted
from tosguard.jobs.superseding import stop_superseding, supersede
from tosguard.kinds import registry
from tosguard.library import batches, cases, listing, merging
from tosguard.library.bundle import export_bundle
from tosguard.library.importing import import_cases

_FOUND_AT_ONCE = 200
Add = Callable[..., object]


def _number(word: str) -> int:
    if not word.isdecimal() or len(word) > 18:
        raise argparse.ArgumentTypeError("give a whole number, such as an id from `library list`")
    return int(word)


def _add_filters(add: Add) -> None:
    add("--category", metavar="ID", help="only those with such a finding, after the review")
    add("--kind", help=kinds_help(registry.KINDS))
    add("--company")
    add("--tag")
    add("--state", choices=REVIEW_STATES, help="how far the review has come")
    add("--folder", type=_number, metavar="ID", help="an id from `library folders`")


def _add_selection(add: Add) -> None:
    add("ids", nargs="*", type=_number, metavar="ID", help="default: all that the filters allow")
    _add_filters(add)


def _add_text_or_json(add: Add) -> None:
    add("--format", choices=("text", "json"), default="text")


def _add_listing(add: Add, limit: int) -> None:
    _add_filters(add)
    add("--limit", type=_number, default=limit, help="0 for all; default: %(default)s")
    add("--offset", type=_number, default=0, help="how many to pass over first")
    _add_text_or_json(add)


def _add_output(add: Add, formats: Sequence[str], language: str | None = "en") -> None:
    add("--format", choices=formats, help="taken from --output's suffix where not given")
    add("--output", type=Path, metavar="FILE")
    add_overwrite_option(add)
    add_report_language_option(add, language)


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "search, report on and exchange the documents that were saved"
    parser = commands.add_parser("library", help=summary, description=summary.capitalize() + ".")
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    def action(name: str, run: Callable[[argparse.Namespace], int | None], text: str) -> Add:
        chosen = actions.add_parser(name, help=text, description=f"{text[0].upper()}{text[1:]}.")
        chosen.set_defaults(run=lambda arguments: run(arguments) or 0, words=[])
        return chosen.add_argument

    _add_listing(action("list", _list, "list the saved documents, the newest first"), limit=0)

    add = action("search", _list, "find the documents that hold all these words")
    add("words", nargs="+", metavar="WORDS", help='"in double quotes" for a phrase')
    _add_listing(add, _FOUND_AT_ONCE)

    add = action("show", work.show_case, "print a saved report")
    add("id", type=_number, metavar="ID")
    _add_output(add, ("json", *work.REPORT_FORMATS, "marked-pdf", "left-out"))
    add("--password", help="of a locked PDF, for marked-pdf")
    add_contents_options(add)
    add_country_option(add)

    add = action("edit", _edit, "change a document's title, company, tags or notes")
    add("id", type=_number, metavar="ID")
    for name in ("--title", "--company", "--notes"):
        add(name)
    add("--tags", help='with commas between them; "" for none')
    add(
        "--supersedes",
        type=lambda word: _number(word) if word else 0,
        metavar="OLDER_ID",
        help='it is the next version of that one, whose reviews carry over; "" to undo the link',
    )

    add = action("tag", _tag, "add tags to several documents, or take tags off")
    _add_selection(add)
    for name in ("--add", "--remove"):
        add(name, default="", metavar="TAGS", help="with commas between them")

    add = action("review", library_review.review, "confirm or dismiss the findings of a passage")
    add("id", type=_number, metavar="ID")
    library_review.add_review_options(add)

    add = action("history", library_review.history, "show who decided what, and when")
    add("id", type=_number, metavar="ID")
    _add_text_or_json(add)

    add = action("reviewer", _reviewer, "show or set the name that your reviews bear")
    add("name", nargs="?", metavar="NAME", help='"" for none')

    add = action("changes", work.changes, "compare a document with the version that it supersedes")
    add("id", type=_number, metavar="ID")
    _add_output(add, ("json", *work.REPORT_FORMATS))

    add = action("delete", _delete, "remove documents, their files and their reviews for good")
    add("ids", nargs="+", type=_number, metavar="ID")

    add = action("export", _export, "write documents with their files and reviews as one file")
    add("file", type=Path, metavar="FILE")
    add_overwrite_option(add)
    _add_selection(add)

    add = action("import", _import, "merge an export, a backup or a damaged library into this one")
    add("file", type=Path, metavar="FILE")
    _add_text_or_json(add)

    add = action("conflicts", _conflicts, "show where an import differed from this library")
    add("--all", action="store_true", help="also those that are resolved")
    _add_text_or_json(add)

    add = action("resolve", _resolve, "choose a side; the other stays stored")
    add("keep", choices=(merging.MINE, merging.THEIRS))
    add("ids", nargs="*", type=_number, metavar="CONFLICT")
    add("--all", action="store_true", help="every conflict that is not resolved")

    _add_text_or_json(action("folders", _folders, "list the folders that were checked and saved"))

    add = action("report", work.report, "write one report on several documents")
    _add_selection(add)
    _add_output(add, work.REPORT_FORMATS)
    add_contents_options(add)
    add_country_option(add)

    add = action(
        "letter", letters.letter, "draft a letter on confirmed findings, or an agreement's gaps"
    )
    add("id", type=_number, metavar="ID")
    letters.add_letter_options(add)
    _add_output(add, letters.FORMATS, language=None)
    add_country_option(add)

    letters.add_sender_options(action("sender", letters.sender, "show or set who sends letters"))

    add = action("reviews", work.reviews, "write the reviews as lines for `lab train --extra`")
    _add_selection(add)
    add("--output", type=Path, metavar="FILE")
    add_overwrite_option(add)

    add = action("similar", work.similar, "find the same wording in the saved documents")
    add("words", nargs="+", metavar="CLAUSE")
    add("--except", dest="except_in", type=_number, metavar="ID", help="the clause's own document")
    _add_text_or_json(add)

    add = action("recheck", work.recheck, "check saved documents again, keeping every review")
    _add_selection(add)
    for name in ("mode", "sensitivity", "device"):
        add(f"--{name}", choices=CHOICES[name], help="as for check")
    for name in ("--encoder", "--llm", "--language", "--password"):
        add(name, help="as for check")
    # --kind chooses among the saved documents.
    add(
        "--as",
        dest="as_kind",
        choices=list(registry.kind_choices()),
        help="check them as this kind",
    )
    add_agreement_options(add)


def _entry_lines(entry: listing.Entry) -> list[str]:
    found = entry.concerns
    facts = [
        entry.company,
        counted(found, "finding") if entry.shows_count else "",
        entry.result,
        counted(entry.warnings, "warning") if entry.warnings else "",
        f"superseded by {newer}"
        if (newer := entry.superseded_by)
        else entry.state.replace("_", " "),
        f"{entry.checked.astimezone():%Y-%m-%d}",
        *(f"#{tag}" for tag in entry.tags),
    ]
    details = filter(None, [entry.source, " · ".join(filter(None, facts)), entry.excerpt])
    return [f"{entry.id:>5}  {entry.title}", *(f"       {line}" for line in details)]


def _list(arguments: argparse.Namespace) -> None:
    wanted, limit = work.filter_from(arguments), arguments.limit
    if arguments.words and not wanted.words.strip():
        raise UsageError("bad_usage", "There is nothing to search for; give at least one word.")
    # One more than the page shows whether there is another, without counting them all.
    entries = listing.list_entries(
        wanted, limit=limit + 1 if limit else None, offset=arguments.offset
    )
    page = entries[: limit or None]
    if arguments.format == "json":
        emit(b"".join(json_line(entry.to_dict()) for entry in page))
    else:
        show(*(line for entry in page for line in _entry_lines(entry)))
    if limit and entries[limit:]:
        say(f"There are more; go on with --offset {arguments.offset + limit}, or give --limit 0.")
    elif not entries and wanted == listing.EVERYTHING and not arguments.offset:
        say("The library is empty; `tosguard check FILE --save` keeps a report in it.")
    elif not entries:
        say("No saved document matches.")


def _edit(arguments: argparse.Namespace) -> None:
    changes = {name: getattr(arguments, name) for name in ("title", "company", "notes")}
    changes["tags"] = None if arguments.tags is None else arguments.tags.split(",")
    older = arguments.supersedes
    if older is None and all(value is None for value in changes.values()):
        raise UsageError(
            "bad_usage",
            "There is nothing to change; give --title, --company, --tags, --notes or --supersedes.",
        )
    if older:
        say(supersede(arguments.id, older))
    elif older == 0:
        stop_superseding(arguments.id)
    say(f"Saved {cases.edit_case(arguments.id, **changes).title}.")


def _tag(arguments: argparse.Namespace) -> None:
    if not (arguments.add or arguments.remove):
        raise UsageError("bad_usage", "There is nothing to change; give --add or --remove.")
    case_ids = work.selected_ids(arguments)
    cases.tag_cases(case_ids, arguments.add.split(","), arguments.remove.split(","))
    say(f"Changed the tags of {counted(len(case_ids), 'document')}.")


def _reviewer(arguments: argparse.Namespace) -> None:
    if arguments.name is not None:
        save_setting(REVIEWER, " ".join(arguments.name.split()) or None)
    if name := setting(REVIEWER):
        show(name)
    else:
        say("Your reviews bear no name; set one with `tosguard library reviewer NAME`.")


def _delete(arguments: argparse.Namespace) -> None:
    notice = cases.delete_cases(arguments.ids)
    say(f"Deleted {counted(len(set(arguments.ids)), 'document')}. {notice}".strip())


def _export(arguments: argparse.Namespace) -> int:
    path = arguments.file
    refuse_library(path)
    if not arguments.overwrite and holds_something(path) and not is_own_bundle(path):
        raise not_replaced(path)
    with progress_bar() as bar:
        exported = export_bundle(path, work.selected_ids(arguments), bar)
    say(f"Wrote {counted(exported.count, 'document')} to {path}.")
    return work.said_left_out(exported.left_out)


def _show_conflicts(conflicts: Sequence[merging.Conflict]) -> None:
    for each in conflicts:
        kept = f" (kept: {each.kept})" if each.kept else ""
        show(f"Conflict {each.id}: the {each.subject} of {each.title} (id {each.case_id}){kept}")
        show(*[f'  "{each.quote}"'] * bool(each.quote))
        show(f"  mine:   {each.mine}", f"  theirs: {each.theirs}")
    if any(not each.kept for each in conflicts):
        say("Choose with: tosguard library resolve mine|theirs CONFLICT")


def _import(arguments: argparse.Namespace) -> int:
    with progress_bar() as bar:
        imported = import_cases(arguments.file, bar)
    say(imported.sentence)
    if arguments.format == "json":
        show_json(asdict(imported))
    else:
        _show_conflicts(imported.conflicts)
    return InputError.exit_status if imported.unreadable else 0


def _conflicts(arguments: argparse.Namespace) -> None:
    conflicts = merging.list_conflicts(resolved_too=arguments.all)
    if not conflicts:
        say("There are no conflicts.")
    elif arguments.format == "text":
        _show_conflicts(conflicts)
    else:
        for conflict in conflicts:
            show_json(asdict(conflict))


def _resolve(arguments: argparse.Namespace) -> None:
    if arguments.all == bool(arguments.ids):
        raise UsageError("bad_usage", "Name the conflicts to resolve by number, or give --all.")
    chosen = arguments.ids or [conflict.id for conflict in merging.list_conflicts()]
    for conflict_id in chosen:
        merging.resolve_conflict(conflict_id, arguments.keep)
    say(f"Resolved {counted(len(chosen), 'conflict')}.")


def _folders(arguments: argparse.Namespace) -> None:
    for batch in batches.list_batches():
        counts = {"saved": batch.saved, "failed": batch.failed, "waiting": batch.waiting}
        failed = [(f.source.name, f.error) for f in batches.batch_files(batch.id) if f.error]
        if arguments.format == "json":
            errors = [{"source": name, "error": error.to_dict()} for name, error in failed]
            show_json({"id": batch.id, "name": batch.name, **counts, "errors": errors})
        else:
            state = ", ".join(f"{number:,} {name}" for name, number in counts.items())
            show(f"{batch.id:>5}  {batch.name}: {state}")
            show(*(f"       {name}: {error.message}" for name, error in failed))
