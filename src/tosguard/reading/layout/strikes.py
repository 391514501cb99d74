"""Takes out the words that a line is drawn through."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tosguard.reading.layout.page import Line, Page, Rows, Stroke, Tool, turned

Mask = NDArray[np.bool_]
# In em. An underline lies below the baseline, and that of the line above over 0.7 higher.
_LOWEST, _HIGHEST = 0.12, 0.52
_THICKEST = {Tool.RULER: 0.25, Tool.LINE: 0.6, Tool.HAND: 0.9}
_OVERSHOOT = 1.2
_MOST_STROKES = 4  # through one letter; more are the stripes of a background
_CROSSED_PASSAGE = 60  # characters under one slanting line


@dataclass(frozen=True)
class Strikes:
    struck: dict[Line, Mask]  # for each character of a line
    doubtful: bool  # a line crosses words, but may not be meant to strike them


def _as_seen(stroke: Stroke, angle: float) -> Stroke:
    (left, right), (top, bottom) = map(
        sorted,
        turned(np.array([stroke.left, stroke.right]), np.array([stroke.top, stroke.bottom]), angle),
    )
    return replace(stroke, left=left, top=top, right=right, bottom=bottom)


def _covered(line: Line, stroke: Stroke) -> Mask:
    middles = (line.edges[1:] + line.edges[:-1]) / 2
    for index in np.flatnonzero(np.diff(line.edges[:-1]) < 0.01 * line.size)[::-1]:
        middles[index] = middles[index + 1]  # the letters of a ligature have one place
    return (stroke.left <= middles) & (middles <= stroke.right)


def _runs_through(line: Line, stroke: Stroke) -> bool:
    if stroke.tool is Tool.SELECTION:
        return stroke.top < line.baseline - 0.3 * line.size < stroke.bottom
    height = (line.baseline - (stroke.top + stroke.bottom) / 2) / line.size
    thickness = (stroke.bottom - stroke.top + stroke.pen) / line.size
    return _LOWEST < height < _HIGHEST and thickness < _THICKEST[stroke.tool]


def _ends_with_the_text(lines: Sequence[Line], stroke: Stroke) -> bool:
    """A table's rule, or a blank that was filled in too low, goes on beyond the words."""
    reach = _OVERSHOOT * lines[0].size
    return (
        stroke.left > min(line.left for line in lines) - reach
        and stroke.right < max(line.right for line in lines) + reach
    )


def _letters_under(lines: Iterable[Line], stroke: Stroke) -> int:
    return sum(
        line.text[index].isalnum()
        for line in lines
        for index in np.flatnonzero(_covered(line, stroke))
    )


def strikes_on(page: Page) -> Strikes:
    counts: dict[Line, NDArray[np.intp]] = {}
    doubtful = False
    for angle in {line.angle for line in page.lines} if page.strokes else ():
        rows = Rows(line for line in page.lines if line.angle == angle)
        tallest = max(line.size for line in rows.lines)
        for stroke in (_as_seen(each, angle) for each in set(page.strokes)):
            near = rows.between(stroke.top, stroke.bottom + tallest)
            near = [line for line in near if line.left < stroke.right and stroke.left < line.right]
            crossed = [line for line in near if _runs_through(line, stroke)]
            if not crossed:
                if stroke.tool in (Tool.LINE, Tool.HAND):
                    under = (line for line in near if line.baseline < stroke.bottom - line.size / 2)
                    doubtful |= _letters_under(under, stroke) >= _CROSSED_PASSAGE
            elif stroke.tool is Tool.SELECTION or (
                stroke.tool is not Tool.HAND and _ends_with_the_text(crossed, stroke)
            ):
                for line in crossed:
                    counts[line] = counts.get(line, 0) + _covered(line, stroke).astype(np.intp)
            else:
                doubtful |= _letters_under(crossed, stroke) > 1
    struck = {line: (count > 0) & (count <= _MOST_STROKES) for line, count in counts.items()}
    return Strikes({line: mask for line, mask in struck.items() if mask.any()}, doubtful)


def standing_part(line: Line, struck: Mask | None) -> Line | None:
    if struck is None:
        return line
    kept: list[int] = []
    for index in np.flatnonzero(~struck).tolist():
        if not kept or kept[-1] == index - 1:
            kept.append(index)
        elif line.text[kept[-1]] == " " and line.text[index] in " .,;:":
            kept[-1] = index
        elif " " not in (line.text[kept[-1]], line.text[index]) and line.text[index].isalnum():
            # The spaces on both sides may be struck along with a word.
            space = line.text.find(" ", kept[-1], index)
            kept += [index] if space < 0 else [space, index]
        else:
            kept.append(index)
    printing = [place for place, index in enumerate(kept) if line.text[index] != " "]
    if not printing:
        return None
    kept = kept[printing[0] : printing[-1] + 1]
    edges = line.edges[[*kept, kept[-1] + 1]]
    text = "".join(line.text[index] for index in kept)
    return replace(line, text=text, edges=edges, left=float(edges[0]), right=float(edges[-1]))


def struck_passages(lines: Sequence[Line], struck: dict[Line, Mask]) -> list[str]:
    """Of one paragraph. A passage may go on over several lines."""
    masked = " ".join(
        "".join(c if out or c == " " else "\n" for c, out in zip(line.text, mask, strict=True))
        if (mask := struck.get(line)) is not None
        else "\n"
        for line in lines
    )
    return [passage.strip() for passage in masked.split("\n") if passage.strip()]
