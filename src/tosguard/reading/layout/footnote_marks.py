"""Sets raised marks apart from the word or amount before them: "EUR 50[1]", never "EUR 501"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tosguard.reading.layout.page import Line, Rows

MARK = re.compile(r"\d{1,3}(?:, ?\d{1,3})*\)?|[a-z]\)?")
_MEASURE = re.compile(r"(?<![^\W\d_])(?:[kcdm]?m|ft)$")
_POWERS = {"2": "²", "3": "³"}


def is_raised(rise: float, size: float) -> bool:
    """Both are given in the size of the text around."""
    return 0.15 < rise < 0.75 and size < (1.05 if rise > 0.25 else 0.9)


def _written(mark: str, before: str) -> str:
    if mark in _POWERS and _MEASURE.search(before[-4:]):
        return _POWERS[mark]
    ending = mark.isalpha() and (before[-1:].isalpha() or (before[-1:].isdigit() and mark in "eo"))
    return mark if ending else f"[{mark.rstrip(')')}]"  # as in the French "2e" and "no"


def with_mark(line: Line, start: int, end: int, before: str = "") -> Line:
    """`line`, whose characters from `start` to `end` are raised. `before` precedes the line."""
    mark, text = line.text[start:end], line.text
    if not MARK.fullmatch(mark):
        return line
    written = _written(mark, before + text[:start])
    if written != mark and text[end : end + 1].isalnum():
        written += " "
    edges = np.linspace(line.edges[start], line.edges[end], len(written), endpoint=False)
    return replace(
        line,
        text=text[:start] + written + text[end:],
        edges=np.concatenate([line.edges[:start], edges, line.edges[end:]]),
    )


def _lowered(piece: Line, rows: Rows) -> Line:
    for host in sorted(rows.near(piece, 0.15, 1.3), key=lambda host: host.left):
        after = -0.2 < (piece.left - host.right) / host.size < 0.35
        touches = after or -0.2 < (host.left - piece.right) / host.size < 0.35
        if touches and is_raised(
            (host.baseline - piece.baseline) / host.size, piece.size / host.size
        ):
            piece = with_mark(piece, 0, len(piece.text), host.text if after else "")
            return replace(piece, baseline=host.baseline, size=host.size, order=host.order)
    return piece


def with_marks_lowered(pieces: Sequence[Line]) -> list[Line]:
    """For marks that were drawn apart from their line, or far above it."""
    rows = Rows(pieces)
    return [_lowered(piece, rows) if MARK.fullmatch(piece.text) else piece for piece in pieces]
