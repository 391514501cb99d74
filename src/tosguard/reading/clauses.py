"""A document's text, cut into clauses: sentences and list items."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from tosguard.core.document import Clause, Extraction
from tosguard.core.word_lists import word_lists
from tosguard.reading.headings import looks_like_heading
from tosguard.reading.lists import ListReader
from tosguard.reading.sentences import Span, sentence_spans

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_WORD = re.compile(r"\w")
# A capital in the middle of a sentence, before a word in lower case.
_SUDDEN_CAPITAL = re.compile(r"(?<=[^\W\d_][\w)]) +(?=([A-Z][a-z]*),? [a-z])")
_ENDLESS = 300  # characters in a document's only line


def _lines(text: str) -> list[Span]:
    lines = [line.span() for line in _LINE.finditer(text)]
    if len(lines) == 1 and len(text) > _ENDLESS:
        return list(_lost_lines(text, *lines[0]))
    return lines


def _lost_lines(text: str, start: int, end: int) -> Iterator[Span]:
    """In one endless paragraph, a sentence's capital still shows where a heading ended."""
    lists = word_lists("sentences")
    gaps = list(_SUDDEN_CAPITAL.finditer(text, start, end))
    words_before = [text[max(g.start() - 20, 0) : g.start()].split()[-1] for g in gaps]
    # Some contracts write "You" and "We" everywhere.
    habits = Counter(
        gap[1] for gap, word in zip(gaps, words_before, strict=True) if word in lists["dangling"]
    )
    for gap, word in zip(gaps, words_before, strict=True):
        if gap[1].lower() in lists["openers"] and not habits[gap[1]] and word.lower() != "and":
            yield start, gap.start()
            start = gap.end()
    yield start, end


def split_clauses(extraction: Extraction) -> tuple[tuple[Clause, ...], tuple[Span, ...]]:
    """The clauses, and the headings: those that the format marks and those that are evident."""
    text, pages = extraction.text, extraction.pages
    marked = dict(extraction.headings)
    headings, clauses = [], []
    lists = ListReader(text)
    for (start, end), following in pairwise([*_lines(text), (0, 0)]):
        if not _WORD.search(text, start, end):
            continue
        line = text[start:end]
        if marked.get(start, start) >= end and not line.endswith(":"):
            lists.close_lists()
        indent = len(text[max(start - 40, 0) : start].rpartition("\n")[2].expandtabs(4))
        found = [
            clause
            for begin, stop in sentence_spans(text, start, end)
            for clause in lists.clauses(begin, stop, indent if begin == start else None)
            if _WORD.search(text, clause.start, clause.end)
        ]
        clauses += found
        evident = not found[0].lead_in and looks_like_heading(line, text[slice(*following)])
        if evident and not marked:
            headings.append((start, end))
    if pages:
        clauses = [replace(c, page=max(bisect_right(pages.starts, c.start), 1)) for c in clauses]
    return tuple(clauses), extraction.headings or tuple(headings)
