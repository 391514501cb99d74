"""Groups a page's lines into paragraphs, headings, list items and table cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from tosguard.core.list_markers import BULLETS, leading_marker, same_series
from tosguard.reading.layout.page import Line, Rows
from tosguard.reading.layout.tables import row_starts

_WIDEST_LEADING = 2.7  # em: double spacing, generously
_ITEM_ENDINGS = (";", ",", " and", " or")
_ABBREVIATION = re.compile(r"\b(?:art|arts|sec|para|no|nr|abs|ust|pkt|cl)\.$", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Paragraph:
    lines: tuple[Line, ...]
    left: float
    right: float
    margin: float  # where the lines of its column or cell wrap
    heads_stack: bool  # no line of the same column stands closely above it
    ends_stack: bool
    in_table: bool = False
    row: Line | None = None  # for a cell that surely begins a row, the first line of that row

    @property
    def top(self) -> float:
        return self.lines[0].top

    @property
    def bottom(self) -> float:
        return self.lines[-1].bottom


@dataclass(frozen=True)
class _Habits:
    """How this page sets lines that surely belong together."""

    leading: float  # em
    drawn_in_order: bool


def _stacks(lines: Iterable[Line]) -> list[list[Line]]:
    """Runs of lines in which each stands directly below the last, and no other does."""
    rows = Rows(lines)
    below: dict[Line, list[Line]] = {}
    for line in rows.lines:
        near = rows.near(line, 0.5, _WIDEST_LEADING)
        under = [other for other in near if other.left < line.right and line.left < other.right]
        # A short last line may end before an indented one begins.
        under = under or [other for other in near if 0 <= other.left - line.right < line.size / 2]
        below[line] = [other for other in under if other.top < under[0].baseline - other.size / 4]
    above = Counter(other for under in below.values() for other in under)
    stacks: list[list[Line]] = []
    awaited: dict[Line, list[Line]] = {}
    for line in rows.lines:
        stack = awaited.pop(line, [])
        if not stack:
            stacks.append(stack)
        stack.append(line)
        if len(below[line]) == 1 and above[below[line][0]] == 1:
            awaited[below[line][0]] = stack
    return stacks


def _leading(line: Line, following: Line) -> float:
    return (following.baseline - line.baseline) / max(line.size, following.size)


def _drawn_next(line: Line, following: Line) -> bool:
    return 0 <= following.order - line.order <= 1


def _reads_on(line: Line, following: Line) -> bool:
    return following.starts_lower and not line.ends_sentence and not leading_marker(following.text)


def _habits(stacks: list[list[Line]]) -> _Habits:
    pairs = [pair for stack in stacks for pair in pairwise(stack)]
    sure = [pair for pair in pairs if _reads_on(*pair)]
    if not sure:  # capitals, or paragraphs of one line
        unfinished = [_leading(*pair) for pair in pairs if not pair[0].ends_sentence]
        return _Habits(min(unfinished, default=1.3), drawn_in_order=False)
    in_order = sum(_drawn_next(*pair) for pair in sure) > 0.8 * len(sure)
    return _Habits(median(_leading(*pair) for pair in sure), in_order)


def ends_early(line: Line, following: Line, margin: float) -> bool:
    """Whether the first word of `following` would easily have fitted on `line`."""
    word = following.edges[len(following.text.split(" ", 1)[0])] - following.left
    return bool(margin - line.right > word + 1.5 * line.size)


def is_short(line: Line, following: Line, margin: float) -> bool:
    """Too short for a wrapped line, even one that was wrapped by counting characters."""
    return ends_early(line, following, margin) and line.width < 0.62 * (margin - line.left)


def starts_item(so_far: Sequence[Line], following: Line, margin: float) -> bool:
    """A wrapped line can begin like a list item: "… as section / 4.2 says"."""
    marker = leading_marker(following.text)
    if not marker or following.text[len(marker) :].startswith((",", ";", ")", ".")):
        return False
    first, line = so_far[0], so_far[-1]
    early = ends_early(line, following, margin)
    if marker in BULLETS or is_short(line, following, margin) or _tabbed(following, len(marker)):
        return True
    if line.text.endswith(":") or (line.ends_sentence and not _ABBREVIATION.search(line.text)):
        return True
    earlier = leading_marker(first.text)
    capital = following.text[len(marker) :].lstrip()[:1].isupper()
    if len(so_far) == 1 and (early or (earlier and capital)):  # below a heading
        return True
    if earlier and same_series(earlier, marker) and following.left < first.left + line.size / 2:
        hanging = line.left > first.left + line.size / 2
        return early or hanging or len(so_far) == 1 or line.text.endswith(_ITEM_ENDINGS)
    return line.text.endswith(_ITEM_ENDINGS) and (early or following.left > line.left + line.size)


def _tabbed(line: Line, space: int) -> bool:
    """Whether the space at that index is clearly wider than the next one."""
    second = line.text.find(" ", space + 1)
    if second < 0 or line.text[space] != " ":
        return False
    widths = [line.edges[index + 1] - line.edges[index] for index in (space, second)]
    return bool(widths[0] > widths[1] + 0.4 * line.size)


def _heading_ends(so_far: Sequence[Line], following: Line, early: bool) -> bool:
    """For a heading that nearly fills its last line, and has no space below it."""
    bold = all(line.bold for line in so_far) and not following.bold
    capitals = all(line.text.isupper() for line in so_far) and not following.text[:2].isupper()
    return len(so_far) <= 3 and bold + capitals + early >= 2


def _breaks(
    so_far: list[Line], following: Line, margin: float, justified: bool, habits: _Habits
) -> bool:
    line = so_far[-1]
    if len(so_far) > 1 and not justified:  # this paragraph may be narrower than its column
        margin = min(margin, max(each.right for each in (*so_far[-4:], following)))
    spaced = _leading(line, following) > 1.12 * habits.leading + 0.1
    early = ends_early(line, following, margin)
    if starts_item(so_far, following, margin):
        return True
    if _reads_on(line, following):
        return is_short(line, following, margin) and (spaced or not line.sized_like(following))
    if spaced or not line.sized_like(following):
        return True
    if following.starts_lower:  # after an abbreviation
        return is_short(line, following, margin)
    indented = len(so_far) > 1 and 0.8 < (following.left - line.left) / line.size < 5
    if (indented and (early or line.ends_sentence)) or (justified and early):
        return True
    if habits.drawn_in_order and not _drawn_next(line, following) and line.ends_sentence:
        return True  # the table's other cells were drawn in between
    if line.text.endswith(":") or line.ends_sentence:
        return early or (following.bold and not line.bold)
    return is_short(line, following, margin) or _heading_ends(so_far, following, early)


def _margin(stack: list[Line]) -> float:
    rights = sorted(line.right for line in stack)
    return rights[len(rights) * 9 // 10]  # a stray long line does not count


def paragraphs_of(lines: Sequence[Line]) -> list[Paragraph]:
    """In no particular order. All `lines` have one angle."""
    stacks, rows = _stacks(lines), row_starts(lines)
    habits = _habits(stacks)
    paragraphs = []
    for stack in stacks:
        margin = _margin(stack)
        justified = (
            sum(abs(margin - line.right) < line.size / 5 for line in stack) > 3 + len(stack) / 3
        )
        groups = [[stack[0]]]
        for line in stack[1:]:
            if line in rows or _breaks(groups[-1], line, margin, justified, habits):
                groups.append([])
            groups[-1].append(line)
        paragraphs += [
            Paragraph(
                tuple(group),
                left=min(line.left for line in group),
                right=max(line.right for line in group),
                margin=margin,
                heads_stack=group is groups[0],
                ends_stack=group is groups[-1],
                row=rows.get(group[0]),
            )
            for group in groups
        ]
    return paragraphs
