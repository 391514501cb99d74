"""Which of two versions is the older, as far as their names tell."""

from __future__ import annotations

import re
from pathlib import PureWindowsPath


def age_order(name: str) -> tuple[bool, bool, list[int], list[int]]:
    """Sorts the older first: by "old" and "new", then by the year, then by any numbers."""
    stem = PureWindowsPath(name).stem.casefold()  # which knows either kind of slash
    words, numbers = re.findall(r"[^\W\d_]+", stem), [*map(int, re.findall(r"\d+", stem))]
    years = [number for number in numbers if 1990 <= number < 2100]
    if years and len(numbers) == 3 and numbers[-1] == years[0] and numbers[1] <= 12:
        numbers.reverse()  # day, month, year
    return "old" not in words, "new" in words, years, numbers
