"""What comes along when text is copied from printed pages: line numbers and running heads."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from tosguard.core.document import FURNITURE
from tosguard.reading.left_out import Omissions, might_hold_terms
from tosguard.reading.wraps import breaks_mid_sentence

_IN_LEFT_MARGIN = re.compile(r"^[ \t]*([0-9]{1,4})(?:[ \t]+|$)")
_IN_RIGHT_MARGIN = re.compile(r"(?<![ \t])(?:^|[ \t]+)([0-9]{1,4})[ \t]*$")
_PAGE_NUMBER = re.compile(r"(?:[-–] ?\d{1,3} ?[-–]|\w{3,7}\.? \d{1,3} ?(?:/|\w{1,3}) ?\d{1,3})")
_STEPS = (1, 5, 10)
_FEWEST_NUMBERS = 4
_BROKEN_SHARE = 0.25  # of numbered lines; the numbers of clauses never interrupt a sentence
_LONG_LINE, _LONGEST_HEAD = 40, 100  # characters
_MOST_HEAD_LINES = 4


def _interrupted(before: str, after: str) -> bool:
    before = before.rstrip()
    return len(before) >= _LONG_LINE and bool(after.strip()) and breaks_mid_sentence(before, after)


def _counted(numbers: dict[int, int], step: int) -> list[int]:
    """The lines whose numbers go up by `step`, as the lines themselves do."""
    pairs = (
        (line, line + step)
        for line, number in numbers.items()
        if numbers.get(line + step) == number + step and number % step == 0
    )
    return sorted({line for pair in pairs for line in pair})


def _without_numbers(lines: list[str], margin: re.Pattern[str]) -> tuple[list[str], list[str]]:
    found = {at: number for at, line in enumerate(lines) if (number := margin.search(line))}
    numbers = {at: int(number[1]) for at, number in found.items()}
    for step in _STEPS:
        counted = _counted(numbers, step)
        bare = {at: margin.sub("", lines[at], count=1) for at in counted}
        rest = [bare.get(at, line) for at, line in enumerate(lines)] if counted else lines
        broken = sum(_interrupted(rest[at - 1], rest[at]) for at in counted if at)
        if len(counted) >= _FEWEST_NUMBERS and broken >= _BROKEN_SHARE * len(counted):
            return rest, [found[at][1] for at in counted]
    return lines, []


def _running_heads(lines: list[str]) -> list[int]:
    """Page numbers, and short lines that recur, where they stand in the middle of a sentence."""
    forms = [
        re.sub(r"\d+", "0", s) if len(s := line.strip()) < _LONGEST_HEAD else "" for line in lines
    ]
    counts = Counter(forms)

    def may_be_head(at: int) -> bool:
        form = forms[at]
        recurs = counts[form] > 1 and form[:1].isupper() and form[-1] not in ".,;:"
        return recurs or bool(_PAGE_NUMBER.fullmatch(form))

    heads: list[int] = []
    runs = [(head, list(run)) for head, run in groupby(range(len(lines)), key=may_be_head)]
    for (_, above), (head, run) in pairwise(runs):
        if head and len(run) <= _MOST_HEAD_LINES and run[-1] + 1 < len(lines):
            before, after = lines[above[-1]], lines[run[-1] + 1]
            # A wrapped line of a paragraph that recurs is as long as its neighbour.
            short = all("\t" in lines[at] or len(lines[at]) < 0.7 * len(before) for at in run)
            sure = short and after.lstrip()[:1].islower() and _interrupted(before, after)
            if sure and not might_hold_terms("\n".join(lines[at] for at in run)):
                heads += run
    return heads


def without_print_furniture(lines: Sequence[str], omissions: Omissions) -> list[str | None]:
    """The same lines without their margin numbers. A running head becomes None."""
    places = [at for at, line in enumerate(lines) if line.strip()]
    filled = [lines[at] for at in places]
    for margin in (_IN_LEFT_MARGIN, _IN_RIGHT_MARGIN):
        filled, numbers = _without_numbers(filled, margin)
        if numbers:
            omissions.add(FURNITURE, f"{' '.join(numbers)}\n")
    kept: list[str | None] = list(lines)
    for at, line in zip(places, filled, strict=True):
        kept[at] = line
    for head in _running_heads(filled):
        omissions.add(FURNITURE, f"{filled[head]}\n")
        # The blank lines around it would still cut the sentence.
        for at in range(places[head - 1] + 1, places[head + 1]):
            kept[at] = None
    return kept
