"""Which files a result may replace. A slip on the command line must not cost a contract."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tosguard.core.errors import OutputError, UsageError
from tosguard.core.files import refuse_read_only
from tosguard.core.folders import library_folder
from tosguard.core.message import Message

# Each writer puts one of these in its file's start or metadata.
MAKER = "ToSGuard"
TEXT_MARK = f"{MAKER} · "
PDF_MARK = f"\n%{MAKER}"  # a comment, which can be read in a locked PDF too
BUNDLE_MANIFEST, BUNDLE_CONTENT = "manifest.json", f"{MAKER} library"

_START_BYTES = 65_536
_OWN_STARTS = (
    re.escape(TEXT_MARK),
    rf"%PDF-\d\.\d{PDF_MARK}\n",
    rf"<!doctype html>\n<html [^\n]*\n(<meta [^\n]*\n)*<title>{MAKER}: ",
    r'\{"schema": \d+, "(source|old)": ',
    r'\{"text": "[^\n]*", "source": "reviews", "document": "',
    "\ufeff(source,company,category,category_name|change,effect,categories,old_page),",
    r"\[\[Your name or organisation\]\]\r?\n",  # a letter that nobody has filled in
)


def _zip_member(path: Path, name: str) -> bytes:
    import zipfile

    # A stranger's archive can fail in many ways, and each means that it is not ours.
    with suppress(Exception), zipfile.ZipFile(path) as archive, archive.open(name) as member:
        return member.read(_START_BYTES)
    return b""


def is_own_report(path: Path) -> bool:
    if not holds_something(path):
        return False
    try:
        with path.open("rb") as file:
            start = file.read(_START_BYTES).decode(errors="replace")
            if re.match(r"%PDF-.*\s+%.* ReportLab Generated", start):
                return f"/Creator ({MAKER})".encode() in path.read_bytes()
    except OSError:
        return False
    if any(re.match(own, start) for own in _OWN_STARTS):
        return True
    # Word puts its user's name there, so a report or a letter that was edited is theirs.
    return f"lastModifiedBy>{MAKER}<".encode() in _zip_member(path, "docProps/core.xml")


def is_own_bundle(path: Path) -> bool:
    return f'"content": "{BUNDLE_CONTENT}"'.encode() in _zip_member(path, BUNDLE_MANIFEST)


def is_one_of(path: Path, others: Iterable[Path]) -> bool:
    """Under any name: through a link, or in other capitals."""
    for other in others:
        with suppress(OSError, ValueError):
            if path.samefile(other):
                return True
    return False


def refuse_library(path: Path) -> None:
    folder = library_folder()
    within = path.resolve().is_relative_to(folder.resolve())
    if within or is_one_of(path, folder.glob("*")) or is_one_of(path.parent, [folder]):
        raise OutputError(
            "cannot_write",
            Message(
                "{path} is in the library's own folder; name a file somewhere else.", path=path
            ),
        )


def refuse_input(path: Path, inputs: Iterable[Path]) -> None:
    if path.is_file() and is_one_of(path, inputs):
        raise UsageError(
            "bad_usage",
            Message("{path} is being checked; give --output another name to keep it.", path=path),
        )


def holds_something(path: Path) -> bool:
    """False for a device or a pipe too."""
    with suppress(OSError):
        return path.is_file() and path.stat().st_size > 0
    return False


def not_replaced(path: Path) -> OutputError:
    return OutputError(
        "would_overwrite",
        Message(
            "{path} exists and is not ToSGuard's own output of this kind, so it was left as it "
            "is; name another file, or give --overwrite to replace it.",
            path=path,
        ),
    )


def require_replaceable(path: Path, overwrite: bool, inputs: Iterable[Path] = ()) -> None:
    """Where a report is to go. Not even `overwrite` gives up an input or the library."""
    refuse_library(path)
    refuse_input(path, inputs)
    if path.is_file():
        refuse_read_only(path)
    if not overwrite and holds_something(path) and not is_own_report(path):
        raise not_replaced(path)
