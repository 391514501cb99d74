"""Work on one document as a terminal shows it: a progress bar, a password prompt, a message."""

from __future__ import annotations

import getpass
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from tosguard.cli.terminal import is_terminal, progress_bar, say
from tosguard.core.casework import Case
from tosguard.core.document import Source
from tosguard.core.errors import InputError, TosGuardError
from tosguard.core.options import Options
from tosguard.core.report import Report
from tosguard.export.contents import Scope
from tosguard.export.folder_entry import Unread
from tosguard.export.text import printable
from tosguard.jobs import pdf_tasks, tasks
from tosguard.jobs.export_tasks import write_in
from tosguard.jobs.fallback import run_with_cpu_fallback
from tosguard.jobs.worker import Worker

Result = TypeVar("Result")
_PASSWORD_TRIES = 3
_LOCKED = ("password_needed", "wrong_password")


def asking_for_password(
    source: Source, options: Options, work: Callable[[Options], Result]
) -> tuple[Result, Options]:
    """Do the work, asking at a terminal for a locked file's password; give the options used."""
    for _ in range(_PASSWORD_TRIES):
        try:
            return work(options), options
        except InputError as error:
            if error.code not in _LOCKED or not is_terminal(sys.stdin):
                raise
            wrong = "Wrong password. " if error.code == "wrong_password" else ""
            try:
                password = getpass.getpass(printable(f"{wrong}Password for {source.name}: "))
            except EOFError:
                password = ""
            if not password:
                raise
            options = replace(options, password=password)
    return work(options), options


def checked_at_terminal(worker: Worker, source: Source, options: Options) -> tuple[Report, Options]:
    def check(options: Options) -> Report:
        with progress_bar() as bar:
            return run_with_cpu_fallback(worker, tasks.check, source, options, on_progress=bar)

    return asking_for_password(source, options, check)


def answered_at_terminal(
    worker: Worker, report: Report, questions: Sequence[str], options: Options
) -> Report:
    known = {answer.question for answer in report.questions}
    if not (new := [question for question in questions if question not in known]):
        return report
    with progress_bar() as bar:
        return run_with_cpu_fallback(
            worker, tasks.with_answers, report, new, options, on_progress=bar
        )


def marked_at_terminal(
    worker: Worker,
    source: Source,
    options: Options,
    case: Case,
    home: str | None,
    code: str,
    scope: Scope,
) -> bytes:
    def mark(options: Options) -> bytes:
        return worker.run(
            write_in, code, pdf_tasks.marked_pdf, source, options.password, case, home, scope
        )

    return asking_for_password(source, options, mark)[0]


def reported_as_unread(source: Source, error: TosGuardError) -> Unread:
    say(error.message if source.name in error.message else f"{source.name}: {error.message}")
    return Unread(source.name, error.code, error.message)
