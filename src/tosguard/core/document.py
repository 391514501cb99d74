"""A document on its way from a file to clauses. Offsets count code points."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from tosguard.core.geometry import Geometry


@dataclass(frozen=True)
class Source:
    """What the user brought: a file, or content that is on no disk."""

    name: str  # as the user gave it
    path: Path | None = None
    # `str` is pasted text. `bytes` are read like a file: standard input, or the clipboard's HTML.
    content: str | bytes | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Caution:
    """A reason to distrust a result; `warnings` in a report."""

    code: str
    message: str


@dataclass(frozen=True)
class Pages:
    starts: tuple[int, ...]  # the offset at which each page's text begins
    by_ocr: tuple[int, ...] = ()  # page numbers, from 1
    unread: tuple[int, ...] = ()
    geometry: Geometry | None = field(default=None, repr=False, compare=False)  # PDFs only


@dataclass(frozen=True)
class Extraction:
    """A reader's result. The text is final, and each line break in it ends a block: a
    paragraph, heading, list item or table row."""

    text: str
    headings: tuple[tuple[int, int], ...] = ()  # start and end, where the format marks them
    pages: Pages | None = None
    warnings: tuple[Caution, ...] = ()


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    page: int | None = None
    lead_in: str = ""  # for a list item, the words that introduce the list


@dataclass(frozen=True)
class Document:
    source: str
    text: str = field(repr=False)
    clauses: tuple[Clause, ...] = field(repr=False)  # in order, never overlapping
    language: str = "en"  # ISO 639-1, or "und" where it can't be told
    headings: tuple[tuple[int, int], ...] = field(default=(), repr=False)
    pages: Pages | None = None
    warnings: tuple[Caution, ...] = ()
    sha256: str = ""  # of the source's bytes; of pasted text, as UTF-8

    def quote(self, clause: Clause) -> str:
        return self.text[clause.start : clause.end]

    def wording(self, clause: Clause) -> str:
        """What a model judges: the clause after its lead-in, with single spaces."""
        return " ".join(f"{clause.lead_in} {self.quote(clause)}".split())
