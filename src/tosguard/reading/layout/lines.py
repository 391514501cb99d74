"""Makes lines that stay within one column or table cell, however the page drew them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from tosguard.reading.layout.footnote_marks import with_marks_lowered
from tosguard.reading.layout.page import Line, Rows

_MARKER = re.compile(r"[^\w\s]|\(?(?:\d{1,3}(?:\.\d{1,3})*|[a-zA-Z]|[ivxIVX]{1,5})[.)]?")
# All in em.
_WORD_GAP = 0.12
_NARROWEST_GUTTER = 0.6
_PLAIN_GUTTER = 1.4
_WIDEST_TAB = 6
_WIDEST_GAP = 10


def _pieces(run: Line) -> Iterator[Line]:
    """`run`, cut at each space that is wide enough to be a gutter."""
    start = 0
    widths = run.edges[1:] - run.edges[:-1]
    wide = np.flatnonzero(widths > _NARROWEST_GUTTER * run.size).tolist()
    if wide := [index for index in wide if run.text[index] == " "]:
        spaces = sorted(widths[i] for i, character in enumerate(run.text) if character == " ")
        # In a justified line, every space is wide.
        usual = min(spaces[len(spaces) // 2], 2 * run.size) if len(spaces) > 2 else 0
        for index in wide:
            if widths[index] > 1.5 * usual:
                yield run.part(start, index)
                start = index + 1
    yield run.part(start, len(run.text)) if start else run


def _stays_clear(left: Line, right: Line, neighbours: Iterable[Line]) -> bool:
    clear_from, widest = left.right, 0.0
    for line in sorted(neighbours, key=lambda line: line.left):
        widest = max(widest, min(line.left, right.left) - clear_from)
        clear_from = max(clear_from, line.right)
    return max(widest, right.left - clear_from) > 0.3 * right.size


def _is_gutter(left: Line, right: Line, rows: Rows) -> bool:
    """Whether the gap between two pieces goes on, upwards or downwards."""
    sides = (rows.near(right, -3, -0.5), rows.near(right, 0.5, 3))
    clear = [side for side in sides if _stays_clear(left, right, side)]
    beyond = [line for side in clear for line in side if left.right < line.left < right.right]
    # The wide spaces of a narrow justified column also stand above one another, but only by
    # chance do the words after them line up, and they are single words.
    if beyond and (
        not 0 <= right.order - left.order <= 1
        or any(abs(line.left - right.left) < _WORD_GAP * right.size for line in beyond)
        or any(line.text.count(" ") > 1 for line in (left, right))
    ):
        return True
    # With nothing close by to confirm it, only a wide gap counts.
    plain = _WIDEST_TAB if right.starts_lower and left.order == right.order else _PLAIN_GUTTER
    return len(clear) == 2 and right.left - left.right > plain * right.size


def _lines_up(piece: Line, rows: Rows) -> bool:
    return any(
        abs(other.order - piece.order) == 1
        and abs(other.left - piece.left) < _WORD_GAP * piece.size
        for other in (*rows.near(piece, -2, -0.5), *rows.near(piece, 0.5, 2))
    )


def _belong_together(pieces: list[Line], following: Line, rows: Rows) -> bool:
    gap = (following.left - pieces[-1].right) / following.size
    if len(pieces) == 1 and gap < _WIDEST_TAB and _MARKER.fullmatch(pieces[0].text):
        return True
    if not 0 <= following.order - pieces[-1].order <= 1 and _lines_up(following, rows):
        return False  # drawn with the text below or above it, however narrow the gutter
    if gap > _WIDEST_GAP and not following.starts_lower:
        return False
    return gap < 0.3 or not _is_gutter(pieces[-1], following, rows)


def _joined(pieces: list[Line]) -> Line:
    if len(pieces) == 1:
        return pieces[0]
    text, edges = "", []
    for piece, following in pairwise(pieces):
        spaced = following.left - piece.right > _WORD_GAP * piece.size
        text += f"{piece.text} " if spaced else piece.text
        edges.append(piece.edges if spaced else piece.edges[:-1])
    last = pieces[-1]
    return replace(
        max(pieces, key=lambda piece: len(piece.text)),
        text=text + last.text,
        edges=np.concatenate([*edges, last.edges]),
        left=pieces[0].left,
        right=last.right,
    )


def _without_overprint(pieces: Iterable[Line]) -> list[Line]:
    """Shadows and imitation bold draw the same words twice, nearly in the same place."""
    kept: dict[str, list[Line]] = {}
    for piece in pieces:
        same = kept.setdefault(piece.text, [])
        reach = 0.15 * piece.size
        if not any(
            abs(other.left - piece.left) < reach and abs(other.baseline - piece.baseline) < reach
            for other in same
        ):
            same.append(piece)
    return [piece for same in kept.values() for piece in same]


def pieces_of(runs: Iterable[Line]) -> list[Line]:
    """Cuts `runs`, which all have one angle. No character is lost but overprint."""
    return with_marks_lowered(_without_overprint(piece for run in runs for piece in _pieces(run)))


def whole_lines(parts: Iterable[Line]) -> list[Line]:
    """Joins pieces that all have one angle."""
    rows = Rows(parts)
    taken: set[Line] = set()
    lines = []
    for first in sorted(rows.lines, key=lambda piece: piece.left):
        pieces: list[Line] = []
        following: Line | None = first
        while following and following not in taken:
            if pieces and not _belong_together(pieces, following, rows):
                break
            pieces.append(following)
            taken.add(following)
            after = max(following.left, following.right - 0.7 * following.size)
            beside = [piece for piece in rows.near(following, -0.45, 0.45) if piece.left > after]
            following = min(beside, key=lambda piece: piece.left, default=None)
        if pieces:
            lines.append(_joined(pieces))
    return lines
