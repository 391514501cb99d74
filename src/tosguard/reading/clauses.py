"""A document's text, cut into clauses: sentences and list items."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from tosguard.core.document import Clause, Extraction, Pages
from tosguard.core.languages import languages_in_turn
from tosguard.core.sections import contents_entries
from tosguard.reading.headings import looks_like_heading, restore_line_breaks
from tosguard.reading.lists import ListReader
from tosguard.reading.run_on_text import clause_sized, is_unpunctuated
from tosguard.reading.sentences import Span, sentence_spans
from tosguard.reading.tables import cell_lead_ins, column_heads, joined_heads

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_WORD = re.compile(r"\w")
_LONGEST_ROW = 300  # characters
_ENDLESS = 300  # characters in a document's only line
_TELLING = 200  # characters of a paragraph that suffice to tell its language
_FEWEST_MARKED_HEADINGS = 3  # with fewer, the author set them by hand


def _lines(text: str) -> list[Span]:
    if len(text) > _ENDLESS and "\n" not in text.strip():
        text = restore_line_breaks(text)
    return [line.span() for line in _LINE.finditer(text)]


def _page_at(pages: Pages, offset: int) -> int:
    # Where two cells of a table row go on overleaf, the text returns to the earlier page.
    if pages.geometry and (printed := pages.geometry.rectangles(offset, offset + 1)):
        return printed[0].page
    return max(bisect_right(pages.starts, offset), 1)


def _row_clauses(text: str, row: Span, heads: list[str], language: str) -> Iterator[Clause]:
    """A short row is one clause. A longer one is read cell by cell."""
    if row[1] - row[0] <= _LONGEST_ROW and len(list(sentence_spans(text, *row, language))) == 1:
        yield Clause(*row, lead_in=joined_heads(heads))
        return
    for start, end, lead_in in cell_lead_ins(text, row, heads):
        lists = ListReader(text)
        lists.language = language
        for sentence in sentence_spans(text, start, end, language):
            for clause in lists.clauses(*sentence, None):
                yield replace(clause, lead_in=f"{lead_in} {clause.lead_in}".strip())


def _indent(text: str, start: int) -> int:
    return len(text[max(start - 40, 0) : start].rpartition("\n")[2].expandtabs(4))


def split_clauses(
    extraction: Extraction, language: str = "en"
) -> tuple[tuple[Clause, ...], tuple[Span, ...]]:
    """The clauses, and the headings: those that the format marks and those that are evident."""
    text, pages = extraction.text, extraction.pages
    marked = dict(extraction.headings)
    headings, heading_end = dict(marked), -1
    clauses: list[Clause] = []
    lines, lists, bare_text = _lines(text), ListReader(text), is_unpunctuated(text)
    heads = column_heads(text, lines, extraction.tables)
    contents = contents_entries(text, lines)
    languages = languages_in_turn([text[start:end][:_TELLING] for start, end in lines], language)
    for ((start, end), following), spoken in zip(
        pairwise([*lines, (0, 0)]), languages, strict=True
    ):
        if not _WORD.search(text, start, end):
            continue
        line, next_line, lists.language = text[start:end], text[slice(*following)], spoken
        is_heading = marked.get(start, start) >= end
        if start in heads or (is_heading and not line.endswith(":")):
            lists.close_lists()
        if start in heads:
            found = list(_row_clauses(text, (start, end), heads[start], spoken))
        else:
            if clauses and not is_heading and start not in contents:
                lists.offer_lead_in(line, next_line, titled=clauses[-1].end == heading_end)
            found = [
                clause
                for sentence in sentence_spans(text, start, end, spoken)
                for begin, stop in clause_sized(text, sentence, spoken, bare_text)
                for clause in lists.clauses(
                    begin, stop, _indent(text, start) if begin == start else None
                )
            ]
        found = [clause for clause in found if _WORD.search(text, clause.start, clause.end)]
        clauses += found
        guessing = len(marked) < _FEWEST_MARKED_HEADINGS and not found[0].lead_in
        if is_heading or (guessing and looks_like_heading(line, next_line, spoken)):
            heading_end = headings.setdefault(start, end)
    if pages:
        clauses = [replace(c, page=_page_at(pages, c.start)) for c in clauses]
    return tuple(clauses), tuple(sorted(headings.items()))
