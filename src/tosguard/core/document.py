"""A document on its way from a file to clauses. Offsets count code points."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from tosguard.core.geometry import Geometry
from tosguard.core.sections import clause_sections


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


# Why something is not in a document's text. The words of the first four are known.
FURNITURE = "furniture"  # menus, cookie banners, running titles, line numbers
STRUCK = "struck"  # struck out, or deleted as a tracked change
COMMENT = "comment"
HIDDEN = "hidden"
PICTURE = "picture"  # large enough to hold sentences
EMBEDDED = "embedded"  # a file or a frame inside the document
ATTACHMENT = "attachment"


@dataclass(frozen=True)
class LeftOut:
    """A part of the file that a reader passed over, or could not read."""

    kind: str
    text: str = ""  # its words, where they are known
    page: int | None = None
    name: str = ""  # of an attachment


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
    left_out: tuple[LeftOut, ...] = ()  # `read_document` warns of those that might hold terms
    # Start and end of each table that has column heads. Its first line holds the heads, and every
    # line is a row with a tab between its cells, empty ones included.
    tables: tuple[tuple[int, int], ...] = ()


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
    left_out: tuple[LeftOut, ...] = field(default=(), repr=False)

    def quote(self, clause: Clause) -> str:
        return self.text[clause.start : clause.end]

    def wording(self, clause: Clause) -> str:
        """What a model judges: the clause after its lead-in, with single spaces."""
        return " ".join(f"{clause.lead_in} {self.quote(clause)}".split())

    def lead_in_clause(self, item: Clause) -> Clause | None:
        """The clause that introduces a list item. A table's column heads are none."""
        return self._lead_in_clauses.get(item.start)

    @cached_property
    def _lead_in_clauses(self) -> dict[int, Clause]:
        latest: dict[str, Clause] = {}  # by the words with which it would lead in
        found = {}
        for before, item in pairwise(self.clauses):
            wording, lead_in = self.wording(before), item.lead_in
            latest[wording] = before
            # A long lead-in is kept only by its end.
            if lead_in and lead_in != before.lead_in and wording.endswith(lead_in):
                latest[lead_in] = before
            if lead_in and lead_in in latest:
                found[item.start] = latest[lead_in]
        return found

    def section_at(self, offset: int) -> str | None:
        """The contract's own number there, such as "7.2" or "§ 5 (2)"; else its heading."""
        index = bisect_right(self.clauses, offset, key=lambda clause: clause.start) - 1
        return (self._sections[index] or None) if index >= 0 else None

    @cached_property
    def _sections(self) -> list[str]:
        spans = [(clause.start, clause.end) for clause in self.clauses]
        return clause_sections(self.text, self.headings, spans)
