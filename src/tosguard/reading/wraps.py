"""Joins lines that were broken only because they were full."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from tosguard.core.list_markers import BULLETS, is_reference, leading_marker, same_series
from tosguard.reading.cleaning import join_lines, vocabulary
from tosguard.reading.sentence_words import any_of, of_any_language

_NARROWEST, _WIDEST = 20, 250  # characters in a wrapped line
_LONG_LINE = 40  # longer than most headings
_FEWEST_BROKEN, _BROKEN_SHARE = 3, 0.3  # of the lines of a double-spaced text
_EMPTY_LINE = re.compile(r"\n[ \t]*\n")
_CLOSED = re.compile(r"[.!?:][\"'”’“»)\]]*$")
_ITEM_END = re.compile(rf";(?: {any_of('joiners', 'weak_joiners')})?$", re.IGNORECASE)
_HAS_WORD = re.compile(r"\w")


@dataclass(frozen=True)
class _Margin:
    reach: int  # a line is full if the next word would have taken it this far
    longest: int  # a longer line was not wrapped

    def is_full(self, line: str, following: str) -> bool:
        fits = len(line) <= self.longest or " " not in line  # a long address can't be broken
        return fits and _reach(line, following) >= self.reach


def _reach(line: str, following: str) -> int:
    return len(line) + 1 + len(following.split(maxsplit=1)[0])


def breaks_mid_sentence(line: str, following: str) -> bool:
    """Whether the words alone show that `following` goes on where `line` stops."""
    ending = line[-_NARROWEST:]
    if _CLOSED.search(ending) or _ITEM_END.search(ending) or leading_marker(following):
        return False
    last, first = ending.split()[-1], following.split(maxsplit=1)[0]
    if last.endswith("-") and last[-2:-1].isalpha():
        return True
    if first.islower() and first[0].isalpha() and "://" not in first:
        return True
    if last.lower() not in of_any_language("dangling"):
        return False
    # A heading can end in such a word too: "What we answer for", "Annex A".
    in_capitals = last.isupper() and first.isupper() and min(len(last), len(first)) > 1
    return in_capitals or (last.islower() and len(line) > _LONG_LINE)


def _find_margin(breaks: list[tuple[str, str]], longest_line: int) -> _Margin | None:
    """Where the text was wrapped, judging by the lines that surely were."""
    wrapped = [
        (line, following)
        for line, following in breaks
        if _NARROWEST <= len(line) <= _WIDEST
        and (
            breaks_mid_sentence(line, following)
            # Capitals give fewer signs, but a long line without a full stop is one.
            or (line.isupper() and line[-1].isalpha() and len(line) > max(0.8 * longest_line, 50))
        )
    ]
    if sum(len(line) for line, _ in wrapped) < 1.5 * _LONG_LINE:
        return None
    lengths = sorted(len(line) for line, _ in wrapped)
    usual = lengths[len(lengths) // 2]
    reaches = sorted(r for pair in wrapped if (r := _reach(*pair)) > 0.7 * usual)
    longest = lengths[len(lengths) * 98 // 100]
    margin = _Margin(min(reaches[len(reaches) // 20], longest + 1), int(1.2 * longest))
    full = sum(margin.is_full(*pair) for pair in breaks)
    overlong = sum(len(line) > margin.longest for line, _ in breaks)
    return margin if len(wrapped) >= max(0.2 * full, 0.25 * overlong) else None


def _surely_broken(first_line: str, line: str) -> bool:
    """With no margin to go by, short lines and lines in lower case may be the items of a list."""
    if line.endswith("-") or line.rsplit(maxsplit=1)[-1] in of_any_language("dangling"):
        return True
    return len(line) > _LONG_LINE and not first_line.islower()


def _continues(first_line: str, line: str, following: str, margin: _Margin | None) -> bool:
    """Whether `following` belongs to the paragraph that runs from `first_line` to `line`."""
    marker = leading_marker(following)
    if "\t" in line[8:].strip() and "\t" in following[1:].strip():
        return False  # two rows of a table
    if line is first_line and leading_marker(line) == line.strip():
        return not marker  # a number that stands alone above its text
    if not _HAS_WORD.search(line) or not _HAS_WORD.search(following):
        return False
    if not (margin and margin.is_full(line, following)):
        return _surely_broken(first_line, line) and breaks_mid_sentence(line, following)
    if not marker:
        return True
    if is_reference(line):
        return True
    own = leading_marker(first_line)
    return not (marker in BULLETS or _CLOSED.search(line) or (own and same_series(own, marker)))


def single_spaced(text: str) -> str:
    """Some programs copy a wrapped text with an empty line after every line; take those out."""
    lines = [line.rstrip() for line in text.strip().split("\n")]
    if any(map(all, pairwise(lines))) or text.islower():
        return text
    breaks = list(pairwise(filter(None, lines)))
    broken = sum(len(line) >= _NARROWEST and breaks_mid_sentence(line, to) for line, to in breaks)
    if broken < max(_FEWEST_BROKEN, _BROKEN_SHARE * len(breaks)):
        return text
    return _EMPTY_LINE.sub("\n", text)


def join_wrapped(text: str) -> str:
    """The text with each paragraph on one line. Nothing else changes."""
    lines = text.split("\n")
    # Where all is in lower case, lower case says nothing: judge it as capitals are judged.
    trimmed = [line.rstrip() for line in (text.upper().split("\n") if text.islower() else lines)]
    breaks = [pair for pair in pairwise(trimmed) if all(pair)]
    if not breaks:
        return text
    margin = _find_margin(breaks, max(map(len, trimmed)))
    words = vocabulary(text) if any(line.endswith("-") for line, _ in breaks) else set()
    parts, first = [], 0
    for number, (line, following) in enumerate(pairwise([*trimmed, ""])):
        written = lines[number] if number == first else lines[number].lstrip()
        if line and following and _continues(trimmed[first], line, following, margin):
            parts.append(join_lines(written, following, words))
        else:
            parts += [written, "\n"]
            first = number + 1
    return "".join(parts[:-1])
