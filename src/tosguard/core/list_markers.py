"""The bullets, letters and numbers that begin list items."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from tosguard.core.language_packs import all_words, any_word

BULLETS = "•◦▪▫■□●○‣⁃·∙►▸➢➤✓✔❖◆"
_DASHES = "-*+–—"
_LABEL = r"(?:[0-9]{1,3}|[a-z]|[ivx]{2,6}|aa|bb|cc|dd)"
# German writes "z. B.", "d. h." and "1. Januar".
_NO_MARKER = (
    rf"[duz]\.\ [a-z]\.|i\.\ [dhsv]\.\ [a-z]\.|[0-9]+\.\ {any_word('sentences', 'months')}\b"
)
MARKER = re.compile(
    rf"""(?P<bullet>[{BULLETS}]|[{_DASHES}](?=\s))
       | \(\ ?{_LABEL}\ ?\)
       | \[{_LABEL}\](?=\s|$)
       | (?!{_NO_MARKER}){_LABEL}(?:\.?\)|\.(?=\s|$))
       | [0-9]{{1,3}}(?:\.[0-9]{{1,3}}){{1,6}}\.?(?=\s|$)""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_LAST_LABEL = re.compile(r"([a-z]+|[0-9]+)\W*$")
_NUMERALS = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"),
    (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip
_LARGEST_SPELT = 3_999


def _roman(number: int) -> str:
    numeral = ""
    for value, letters in _NUMERALS:
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral


_ROMAN_VALUES = {_roman(number): number for number in range(1, 40)}


def spell_number(number: int, style: str) -> str:
    """A list's number in the style "a", "A", "i" or "I"; in digits for any other."""
    if style not in ("a", "A", "i", "I") or not 0 < number <= _LARGEST_SPELT:
        return str(number)
    rounds, letter = divmod(number - 1, 26)
    spelt = _roman(number) if style in "iI" else chr(ord("a") + letter) * (rounds + 1)
    return spelt.upper() if style.isupper() else spelt


def bullet_at(depth: int) -> str:
    """Each depth has its own, so that nesting can still be seen in the text."""
    return "•◦▪"[depth % 3]


@dataclass(frozen=True)
class Place:
    """One way to read a marker: "(i)" is the first of "(i)" and the ninth of "(a)"."""

    series: str  # how the series' first marker looks
    number: int  # 0 for a bullet

    def follows(self, other: Place) -> bool:
        # Real lists skip a number now and then.
        steps = (1, 2) if self.number else (0,)
        return self.series == other.series and self.number - other.number in steps


@lru_cache(maxsize=1024)
def places(marker: str) -> tuple[Place, ...]:
    """Every reading of a marker, the earliest in its series first."""
    marker = marker.lower().replace(" ", "")
    found = _LAST_LABEL.search(marker)
    if not found:
        return (Place(marker, 0),)
    label, before = found[1], marker[: found.start()]
    after = marker[found.end(1) :].replace(".", "")
    if label.isdigit():
        return (Place(f"{before}1{after}", int(label)),)
    readings = []
    if label in _ROMAN_VALUES:
        readings.append(Place(f"{before}i{after}", _ROMAN_VALUES[label]))
    if len(set(label)) == 1:
        number = ord(label[0]) - ord("a") + 1 + 26 * (len(label) - 1)
        readings.append(Place(f"{before}a{after}", number))
    return tuple(sorted(readings, key=lambda place: place.number))


def leading_marker(line: str) -> str:
    found = MARKER.match(line.lstrip())
    return found[0] if found else ""


def is_reference(before: str) -> bool:
    """Whether a marker after these words points to an item, as in "see clause (b)"."""
    word = before.rsplit(maxsplit=1)[-1].lower().lstrip("(")
    return word in all_words("sentences")["references"]


def same_series(one: str, other: str) -> bool:
    return any(a.series == b.series for a in places(one) for b in places(other))
