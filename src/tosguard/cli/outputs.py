"""Where `check` puts its reports."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tosguard.cli.terminal import emit, say
from tosguard.core.document import Source
from tosguard.core.errors import OutputError, UsageError
from tosguard.core.files import make_folder, write_whole

FORMATS = ("text", "json", "html", "marked-pdf")
_FORMAT_BY_SUFFIX = {".json": "json", ".jsonl": "json", ".html": "html", ".htm": "html"}
_UNWRITTEN_SUFFIXES = (".pdf", ".csv", ".docx")
# These hold one document each; text and JSON reports follow one another in one stream.
_DOCUMENT_ENDINGS = {"html": ".report.html", "marked-pdf": ".marked.pdf"}


def format_for(chosen: str | None, output: Path | None) -> str:
    suffix = output.suffix.lower() if output else ""
    if not chosen and suffix in _UNWRITTEN_SUFFIXES:
        raise UsageError(
            "bad_usage",
            f"The suffix {suffix} names no report format; give --format with one of "
            f"{', '.join(FORMATS)}.",
        )
    return chosen or _FORMAT_BY_SUFFIX.get(suffix, "text")


class Destination:
    """Standard output, one file, or a folder with a file for each document."""

    def __init__(
        self, format_name: str, output: Path | None, sources: Sequence[Source], several: bool
    ) -> None:
        self._output = output
        self._ending = _DOCUMENT_ENDINGS.get(format_name)
        self._is_folder = bool(self._ending and output and (several or output.is_dir()))
        self._inputs = {source.path.resolve() for source in sources if source.path}
        self._written: set[str] = set()
        self._parts: list[bytes] = []
        if self._ending and several and not output:
            raise UsageError(
                "bad_usage", f"Several {format_name} reports need a folder; name one with --output."
            )
        if output and output.resolve() in self._inputs:
            raise UsageError(
                "bad_usage", f"{output} is being checked; give --output another name to keep it."
            )
        # Refuse now what would otherwise fail only after a long check.
        if output and self._is_folder:
            make_folder(output)
        elif output and (output.is_dir() or not output.parent.is_dir()):
            raise OutputError(
                "cannot_write",
                f"{output} is not a file in an existing folder; give --output one that is.",
            )

    def _free_path(self, folder: Path, source: Source) -> Path:
        stem = source.path.stem if source.path else "input"
        path, copy = folder / f"{stem}{self._ending}", 1
        while path.name.lower() in self._written or path.resolve() in self._inputs:
            copy += 1
            path = folder / f"{stem}-{copy}{self._ending}"
        self._written.add(path.name.lower())
        return path

    def add(self, source: Source, content: bytes) -> None:
        if not self._output:
            emit(content)
        elif self._is_folder:
            path = self._free_path(self._output, source)
            write_whole(path, content)
            say(f"Wrote {path}")
        else:
            self._parts.append(content)

    def finish(self) -> None:
        if self._output and self._parts:
            write_whole(self._output, b"".join(self._parts))
