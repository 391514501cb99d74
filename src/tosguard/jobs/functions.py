"""The public Python functions. They share one worker, so a model loads once."""

from __future__ import annotations

import atexit
import os
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

from tosguard.core.comparison import Comparison
from tosguard.core.countries import country_code, home_country
from tosguard.core.document import Source
from tosguard.core.errors import UsageError
from tosguard.core.message import Message
from tosguard.core.options import CHOICES, Options
from tosguard.core.report import Report
from tosguard.core.settings import setting
from tosguard.jobs import compare_tasks, tasks
from tosguard.jobs.fallback import run_with_cpu_fallback
from tosguard.jobs.worker import Worker
from tosguard.kinds import registry


def _country(given: object) -> str | None:
    if given is None:
        return home_country()
    if code := country_code(str(given)):
        return code
    raise UsageError("bad_option", f"{given!r} is no country; give a two-letter code, such as IE.")


def options_from(**given: Any) -> Options:
    """The given options, where None means "not given", over the user's device and country."""
    known = [field.name for field in fields(Options)]
    if unknown := sorted(set(given) - set(known)):
        raise UsageError("bad_option", f"{unknown[0]} is not an option; use {', '.join(known)}.")
    chosen = {
        name: os.fspath(value) if isinstance(value, os.PathLike) else value
        for name, value in given.items()
        if value is not None
    }
    for party in ("processor", "controller"):
        if not isinstance(chosen.get(party, ""), str):
            raise UsageError(
                "bad_option", f"{party} takes a str; put commas between several names."
            )
    if chosen.get("checklist") and chosen.get("kind", "auto") not in ("auto", "dpa"):
        raise UsageError(
            "bad_option",
            f"A checklist would go unused with the kind {chosen['kind']}; leave the kind out, and "
            "the checklist is applied to any document.",
        )
    name = chosen.get("processor", "").strip()
    if name and name.casefold() == chosen.get("controller", "").strip().casefold():
        raise UsageError(
            "bad_option",
            Message(
                "{name} can't be both the processor and the controller; give each its own name.",
                name=repr(name),
            ),
        )
    if (device := setting("device")) in CHOICES["device"]:
        chosen.setdefault("device", device)
    chosen["country"] = _country(chosen.get("country"))
    options = Options(**chosen)
    registry.chosen_kinds(options)  # refuses one that is unknown
    return options


@cache
def _worker(process_id: int) -> Worker:
    """By process, since a forked child must not talk to its parent's worker."""
    worker = Worker()
    atexit.register(lambda: worker.close() if os.getpid() == process_id else None)
    return worker


def _check(source: Source, options: dict[str, Any]) -> Report:
    return run_with_cpu_fallback(_worker(os.getpid()), tasks.check, source, options_from(**options))


def check(path: str | os.PathLike[str], **options: Any) -> Report:
    """Check a file. The options are those of `tosguard check`, such as `sensitivity="cautious"`.

    Raises `TosGuardError` where the file can't be read or a model is missing.
    """
    return _check(Source(os.fspath(path), path=Path(path)), options)


def check_text(text: str, **options: Any) -> Report:
    """Check a text as if it were pasted. The options and errors are those of `check`."""
    if not isinstance(text, str):
        raise UsageError("bad_option", "check_text takes a str; give a file to check instead.")
    return _check(Source("text", content=text), options)


def compare(
    old: str | os.PathLike[str] | Report, new: str | os.PathLike[str] | Report, **options: Any
) -> Comparison:
    """Compare two versions of a document, each a file or the report of an earlier check.

    The options and errors are those of `check`.
    """
    reports = [each if isinstance(each, Report) else check(each, **options) for each in (old, new)]
    return _worker(os.getpid()).run(compare_tasks.compare_reports, *reports)
