"""Where `check` puts its reports."""

from __future__ import annotations

import argparse
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tosguard.cli.terminal import emit, is_terminal, json_line, say
from tosguard.core.casework import Case
from tosguard.core.document import Source
from tosguard.core.errors import OutputError, TosGuardError, UsageError
from tosguard.core.files import make_folder, write_whole
from tosguard.core.message import Message
from tosguard.core.report import SCHEMA
from tosguard.core.translation import ENGLISH, in_language
from tosguard.export import csv_table, formats
from tosguard.export.contents import SUMMARY, USUAL, Scope
from tosguard.export.folder_entry import Entry, Unread, entry_of
from tosguard.export.left_out import left_out_outline
from tosguard.jobs.export_tasks import report_on

LEFT_OUT = "left-out"  # plain text: the parts of each file that were not checked
FORMATS = ("text", "json", "csv", "html", "pdf", "docx", "marked-pdf", LEFT_OUT)
_FORMAT_BY_SUFFIX = {
    **{known.suffix: name for name, known in formats.FORMATS.items()},
    ".json": "json",
    ".jsonl": "json",
    ".htm": "html",
}
STREAMS = ("text", "json", "csv", LEFT_OUT)  # in these, one document can follow another
_BINARY = ("pdf", "docx", "marked-pdf")
_LONGEST_STEM = 230  # bytes; with a number and an ending, what every file system allows
Require = Callable[[Path], None]  # raises where that file must not be replaced
_STOPPED = Message("The check ended before this document; check it again.")


def format_for(chosen: str | None, output: Path | None) -> str:
    suffix = output.suffix.lower() if output else ""
    format_name = chosen or _FORMAT_BY_SUFFIX.get(suffix, "text")
    if suffix and not chosen and suffix not in _FORMAT_BY_SUFFIX:
        say(
            f"The suffix {suffix} names no format, so this is plain text; --format chooses another."
        )
    if format_name in _BINARY and not output and is_terminal(sys.stdout):
        raise UsageError(
            "bad_usage", f"A {format_name} file can't be shown here; name a file with --output."
        )
    return format_name


def scope_from(arguments: argparse.Namespace, format_name: str) -> Scope:
    if arguments.contents and format_name in ("json", LEFT_OUT):
        say(f"--contents does not shorten {format_name}, which is always whole.")
    return Scope(arguments.contents, arguments.with_notes)


def _json_object(document: Case | Unread) -> dict[str, Any]:
    if isinstance(document, Case):
        with in_language(ENGLISH.code):
            return document.report.to_dict()
    error = {"code": document.code, "message": document.message}
    return {"schema": SCHEMA, "source": document.source, "error": error}


def rendered(case: Case, format_name: str, home: str | None, scope: Scope) -> bytes:
    if format_name == LEFT_OUT:
        return formats.render_outline(left_out_outline(case.report), "text")
    return report_on(case, format_name, scope, home)


class Destination(ABC):
    """Takes the result of each source in turn."""

    def __init__(self, format_name: str, output: Path | None, sources: Sequence[Source]) -> None:
        self.format_name, self._output, self._sources = format_name, output, sources
        self.home: str | None = None  # the reader's country, where it is not the settings'
        self.language, self.scope = ENGLISH.code, USUAL
        self._added = 0

    def add(self, document: Case | Unread, marked_pdf: bytes | None = None) -> None:
        with in_language(self.language):
            self._take(document, marked_pdf)
        self._added += 1

    def finish(self) -> None:
        """After a failure or Ctrl+C too: keeps what was checked, and names what was not."""
        if not self._added:
            return
        if self.format_name != "json":
            for source in self._sources[self._added :]:
                self.add(Unread(source.name, "stopped", _STOPPED))
        with in_language(self.language):
            self._close()

    def _rendered(self, case: Case) -> bytes:
        return rendered(case, self.format_name, self.home, self.scope)

    @abstractmethod
    def _take(self, document: Case | Unread, marked_pdf: bytes | None) -> None: ...

    @abstractmethod
    def _close(self) -> None: ...


class _Stream(Destination):
    """One report after another, on standard output or in a file."""

    def __init__(self, format_name: str, output: Path | None, sources: Sequence[Source]) -> None:
        super().__init__(format_name, output, sources)
        self._parts: list[bytes] = []
        self._entries: list[Entry] = []

    def _write(self, content: bytes) -> None:
        if self._output:
            self._parts.append(content)
        else:
            emit(content)

    def _take(self, document: Case | Unread, marked_pdf: bytes | None) -> None:
        overview = self.format_name == "text" and len(self._sources) > 1
        if self.format_name == "json":
            self._write(json_line(_json_object(document)))
        elif self.format_name == "csv":
            header = b"" if self._added else csv_table.findings_header()
            self._write(header + csv_table.finding_lines(document, self.home, self.scope.contents))
        elif isinstance(document, Case) and not (overview and self.scope.contents == SUMMARY):
            gap = b"\n" if self.format_name in STREAMS else b""
            self._write(marked_pdf or self._rendered(document) + gap)
        if overview:
            self._entries.append(entry_of(document, self.home, self.scope, findings=False))

    def _close(self) -> None:
        if any(entry.kinds for entry in self._entries):
            self._write(
                formats.render_outline(
                    formats.overview(self._entries, self.scope, sections=False), "text"
                )
            )
        if self._output and self._parts:
            write_whole(self._output, b"".join(self._parts))


class _FolderReport(Destination):
    """Several documents in one report."""

    def __init__(self, format_name: str, output: Path, sources: Sequence[Source]) -> None:
        super().__init__(format_name, output, sources)
        self._path = output
        self._entries: list[Entry] = []

    def _take(self, document: Case | Unread, marked_pdf: bytes | None) -> None:
        self._entries.append(entry_of(document, self.home, self.scope))

    def _close(self) -> None:
        write_whole(
            self._path,
            formats.render_outline(formats.overview(self._entries, self.scope), self.format_name),
        )


class _Files(Destination):
    """A folder with a file for each document, and an overview of them."""

    def __init__(
        self, format_name: str, output: Path, sources: Sequence[Source], require: Require
    ) -> None:
        super().__init__(format_name, output, sources)
        make_folder(output)
        self._folder = output
        self._entries: list[Entry] = []
        self._require = require
        self._written: set[str] = set()

    def _is_free(self, path: Path) -> bool:
        try:
            self._require(path)
        except TosGuardError:
            return False
        return path.name.lower() not in self._written

    def _write(self, stem: str, ending: str, content: bytes) -> None:
        while len(os.fsencode(stem)) > _LONGEST_STEM:
            stem = stem[:-1]
        path, copy = self._folder / f"{stem}{ending}", 1
        while not self._is_free(path):
            copy += 1
            path = self._folder / f"{stem}-{copy}{ending}"
        self._written.add(path.name.lower())
        write_whole(path, content)
        say(f"Wrote {path}")

    def _take(self, document: Case | Unread, marked_pdf: bytes | None) -> None:
        path = self._sources[self._added].path
        stem = path.stem if path else "input"
        if marked_pdf:
            self._write(stem, ".marked.pdf", marked_pdf)
        elif isinstance(document, Case):
            self._write(stem, f".report.{self.format_name}", self._rendered(document))
        self._entries.append(entry_of(document, self.home, self.scope, findings=False))

    def _close(self) -> None:
        if len(self._entries) > 1:
            name = self.format_name.removeprefix("marked-")
            overview = formats.render_outline(formats.overview(self._entries, self.scope), name)
            self._write("_overview", f".report.{name}", overview)


def destination_for(
    format_name: str,
    output: Path | None,
    sources: Sequence[Source],
    several: bool,
    require: Require,
) -> Destination:
    """Refuses now what would otherwise fail only after a long check."""
    if output:
        require(output)
    one_each = format_name not in STREAMS
    if not output:
        if one_each and several:
            raise UsageError(
                "bad_usage", f"Several {format_name} reports need a folder; name one with --output."
            )
        return _Stream(format_name, None, sources)
    names_a_file = _FORMAT_BY_SUFFIX.get(output.suffix.lower()) == format_name
    if one_each and (output.is_dir() or (several and not names_a_file)):
        return _Files(format_name, output, sources, require)
    if output.is_dir() or not output.parent.is_dir():
        raise OutputError(
            "cannot_write",
            f"{output} is not a file in an existing folder; give --output one that is.",
        )
    return (_FolderReport if one_each and several else _Stream)(format_name, output, sources)
