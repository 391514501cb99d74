"""Finds running headers, footers and page numbers."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from string import digits, punctuation

from tosguard.core.cues import lower_case
from tosguard.core.language_packs import any_word
from tosguard.reading.layout.page import Line, Page, turned
from tosguard.reading.layout.tables import AMOUNT
from tosguard.reading.left_out import might_hold_terms

_MARGIN = 0.16  # of the page's height, at its top and at its bottom
_MOST_ROWS = 5
_NUMBER = r"(?:\d{1,4}|[ivx]{1,5})"
_PAGE_NUMBER = re.compile(
    rf"[-–—\[( ]*(?:(?:page|seite|pagina|página|strona|str\.|pag\.|p\.|s\.) ?)?{_NUMBER}"
    rf"(?: ?(?:/|\||of|von|di|de|sur|z) ?{_NUMBER})?[-–—\]) ]*",
    re.IGNORECASE,
)
_DIGITS = re.compile(r"\d+")
_NOT_WORDS = f" {digits}{punctuation}".encode()


@dataclass(frozen=True)
class _Marginal:
    line: Line
    page: int
    at_top: bool
    depth: float  # from that edge of the page
    apart: bool  # whether more than a line's spacing separates it from the next line inwards


def _from_edge(page: Page, number: int, angle: float, at_top: bool) -> Iterator[_Marginal]:
    """The outermost lines at one edge, going inwards."""
    corners = [turned(x, y, angle)[1] for x in (0.0, page.width) for y in (0.0, page.height)]
    top, bottom = min(corners), max(corners)
    depths = {
        line: line.top - top if at_top else bottom - line.bottom
        for line in page.lines
        if line.angle == angle
    }
    lines = sorted(depths, key=depths.__getitem__)
    rows = 0
    for line, inner in zip(lines, [*lines[1:], None], strict=True):
        if depths[line] > _MARGIN * max(page.width, page.height) or rows == _MOST_ROWS:
            return
        gap = (depths[inner] if inner else bottom - top) - depths[line] - line.size
        rows += gap > -line.size / 2
        yield _Marginal(line, number, at_top, depths[line], gap > 0.6 * line.size)


def _wording(text: str) -> bytes:
    return text.encode().translate(None, _NOT_WORDS).lower()


def _is_prose(line: Line) -> bool:
    """It may be a term of the contract, even if it stands at the foot of every page."""
    words = line.text.split()
    if sum(word.islower() for word in words) > 0.6 * len(words):
        return len(words) > (3 if line.ends_sentence else 6)
    return line.ends_sentence and len(words) > 8


def _repeats(one: _Marginal, other: _Marginal) -> bool:
    """Whether two lines with the same words are one header: in the same place, and with numbers
    that stay the same or count the pages."""
    if one.page == other.page or abs(one.depth - other.depth) > 1.5 * one.line.size:
        return False
    ours, theirs = (_DIGITS.findall(marginal.line.text[:200]) for marginal in (one, other))
    steps = {int(a) - int(b) for a, b in zip(ours, theirs, strict=False)}
    if _is_prose(one.line) and ours != theirs and one.line.ends_sentence:
        return False
    return steps <= {0, one.page - other.page}


def _repeated(marginals: Sequence[_Marginal], page_count: int) -> dict[_Marginal, _Marginal]:
    """Each line that is repeated from page to page, with its first appearance."""
    alike = defaultdict(list)
    for marginal in marginals:
        alike[marginal.at_top, _wording(marginal.line.text)].append(marginal)
    repeated: dict[_Marginal, _Marginal] = {}
    for group in alike.values():
        if len(group) < 3 < page_count and _is_prose(group[0].line):
            continue
        for index, marginal in enumerate(group):
            for earlier in group[max(0, index - 6) : index]:
                if marginal.page - earlier.page <= 4 and _repeats(marginal, earlier):
                    repeated[marginal] = repeated.setdefault(earlier, earlier)
    return repeated


def _running_passages(
    edge: Sequence[_Marginal], repeated: Container[_Marginal]
) -> Iterator[list[_Marginal]]:
    """From the edge inwards, as far as the first line of the page's own."""
    passage = []
    for marginal in edge:
        numbered = _PAGE_NUMBER.fullmatch(marginal.line.text) and not _is_a_cell(marginal, edge)
        if marginal in repeated or numbered:
            passage.append(marginal)
        elif abs(marginal.depth - edge[0].depth) > marginal.line.size:
            return
        if marginal.apart and passage:
            yield passage
            passage = []


def _is_a_cell(marginal: _Marginal, edge: Sequence[_Marginal]) -> bool:
    """For a number that stands beside other text and is not the page's own, such as a fee."""
    return marginal.line.text.isdecimal() and (
        int(marginal.line.text) != marginal.page + 1
        and any(abs(o.depth - marginal.depth) < o.line.size for o in edge if o is not marginal)
    )


def may_be_a_term(line: Line) -> bool:
    """Anything else in a header, a footer or a watermark is a title, a date or a page number."""
    words = lower_case(line.text).split()
    return len(words) > 1 and (
        _is_prose(line)
        or (line.ends_sentence and might_hold_terms(line.text))
        or AMOUNT.search(line.text) is not None
        or re.search(rf"\b{any_word('pages', 'terms')}\b", " ".join(words)) is not None
    )


@dataclass(frozen=True)
class Margins:
    running: set[Line]  # no part of the running text
    once: list[
        tuple[int, Line]
    ]  # those of them that are read all the same, with their page's index
    furniture: list[tuple[int, Line]]  # the first appearance of each of the others


def margins_of(pages: Sequence[Page]) -> Margins:
    edges = [
        list(_from_edge(page, number, angle, at_top))
        for number, page in enumerate(pages)
        for angle in {line.angle for line in page.lines}
        for at_top in (True, False)
    ]
    repeated = _repeated([marginal for edge in edges for marginal in edge], len(pages))
    running: set[Line] = set()
    once = []
    dropped: dict[bytes, tuple[int, Line]] = {}
    wordings = [_wording(" ".join(line.text for line in page.lines)) for page in pages]
    copies = Counter(wordings)
    for edge in edges:
        for passage in _running_passages(edge, repeated):
            lines = [marginal.line for marginal in passage]
            terms = any(map(may_be_a_term, lines))
            if terms and copies[wordings[passage[0].page]] > 1:  # the page's body repeats as well
                continue
            running.update(lines)
            for each in passage:
                if not terms or _PAGE_NUMBER.fullmatch(each.line.text):
                    dropped.setdefault(_wording(each.line.text), (each.page, each.line))
                elif repeated.get(each) is each:
                    once.append((each.page, each.line))
    marks = {
        line.text: (n, line) for n, page in [*enumerate(pages)][::-1] for line in page.watermarks
    }
    once += [mark for mark in marks.values() if may_be_a_term(mark[1])]
    return Margins(
        running, once, [*dropped.values(), *(m for m in marks.values() if m not in once)]
    )
