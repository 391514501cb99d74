"""The contract's own number for each of its clauses, worked out from the text and its headings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from tosguard.core.language_packs import all_words, any_word
from tosguard.core.list_markers import BULLETS, Place, places

Span = tuple[int, int]

_LONGEST_TITLE = 100  # characters
_NEXT_WORD = re.compile(r"[\s:.–—-]*([^\W\d_]+|[%€$£]|\d)?")
_PRICE = re.compile(r"\d+\.[04-9]\d")
_PAGE_NUMBER = re.compile(r"(?<![\s.…\d])[\s.…\d]+$")


@cache
def _label_pattern() -> re.Pattern[str]:
    number = r"[0-9]{1,3}(?:\.[0-9]{1,3}){0,6}"
    return re.compile(
        rf"""(?: (?P<word>{any_word("sentences", "sections")})\.?\ ?
                 (?P<named>{number}[a-z]?|\b(?-i:[IVX]{{1,6}}|[A-Z]))(?:er|[º°ª])?[.:)]?
               | (?P<dotted>(?:[0-9]{{1,3}}|[a-z])(?:\.[0-9]{{1,3}}){{1,6}})[.)]?
               | (?P<item>\(?(?:[0-9]{{1,3}}|[a-z]|[ivx]{{2,6}})\.?\)|\[[0-9]{{1,3}}\])
               | (?P<simple>[0-9]{{1,3}}|[a-z]|[ivx]{{2,6}})[º°ª]?\.(?!\ [a-z]\.)
               | (?P<bare>[0-9]{{1,2}})[º°ª]?
             )[-–]?(?=[\s(]|$|(?<=[.)-])[^\W\d_]{{2}})""",
        re.IGNORECASE | re.VERBOSE,
    )


@dataclass(frozen=True)
class _Label:
    shown: str
    kind: str  # the group of the pattern that matched
    readings: tuple[Place, ...]
    titled: bool  # it begins a heading

    @property
    def is_minor(self) -> bool:
        """A letter or a small numeral, which counts only the items of one list."""
        return self.kind in ("item", "simple") and self.shown.strip("()").islower()

    def place_after(self, other: _Label) -> Place | None:
        alike = self.kind == other.kind or {self.kind, other.kind} == {"bare", "simple"}
        following = (p for p in self.readings if p.follows(other.readings[0]))
        return next(following, None) if alike and self.is_minor == other.is_minor else None


def _label(text: str, found: re.Match[str], end: int, titled: bool) -> _Label | None:
    """None for an amount, a date or a reference, which may begin a sentence too."""
    kind = found.lastgroup or ""
    number, after = found[kind], _NEXT_WORD.match(text, found.end(), end)
    word = (after and after[1]) or ""
    if not titled:
        unit = word.lower() in all_words("numbering")["units"] and not word.istitle()
        date = word.lower() in all_words("sentences")["months"]
        if kind != "item" and number[0].isdigit() and (unit or date or _PRICE.fullmatch(number)):
            return None
        if kind in ("named", "bare") and word.islower():
            return None
    shown = f"§ {number}" if found["word"] == "§" else number
    if kind == "named" and "." in number:
        kind = "dotted"
    if number.startswith("["):
        kind = "note"
    return _Label(shown, kind, places(number) or (Place(number, 1),), titled)


@dataclass
class _Outline:
    """The labels that are open, the outermost first."""

    levels: list[_Label] = field(default_factory=list)
    shown: int = 0  # how many of them hold for the text that is being read

    def _continued(self, label: _Label) -> tuple[int, Place] | None:
        found = [
            (depth, place)
            for depth, level in enumerate(self.levels)
            if (place := label.place_after(level))
        ]
        # "3." may follow both the heading "2." and that section's second paragraph.
        return max(
            found, key=lambda f: (self.levels[f[0]].titled == label.titled, f[0]), default=None
        )

    def _depth_of_new(self, label: _Label) -> int:
        if label.kind in ("named", "note") or (self.levels and _succeeds(label, self.levels[0])):
            return 0
        if label.kind == "dotted":  # it repeats the numbers above it, unless those are parts
            top = self.levels[0] if self.levels else None
            return int(bool(top and top.kind == "named" and not _extends(label, top)))
        for depth, level in enumerate(self.levels):
            again = level.readings[0].series == label.readings[0].series
            if (again and level.is_minor == label.is_minor and _starts_over(label, level)) or (
                level.is_minor
                and not level.titled
                and label.kind == "simple"
                and not label.is_minor
            ):
                return depth
        return len(self.levels)

    def add(self, label: _Label, begins_line: bool) -> bool | None:
        """Whether it goes on with the open numbering. None if it is no label after all."""
        if continued := self._continued(label):
            depth, place = continued
            label = _Label(label.shown, label.kind, (place,), label.titled)
        elif (label.kind == "bare" and not label.titled) or not (
            begins_line or label.kind == "dotted" or label.readings[0].number == 1
        ):
            return None
        else:
            depth = self._depth_of_new(label)
        goes_on = bool(continued) or any(
            _extends(label, top) or _succeeds(label, top) for top in self.levels[:1]
        )
        self.levels[depth:] = [label]
        self.shown = len(self.levels)
        return goes_on

    def leave_items(self) -> None:
        while self.shown and self.levels[self.shown - 1].is_minor:
            if self.levels[self.shown - 1].titled:
                break
            self.shown -= 1

    def number(self) -> str:
        """Empty for a letter that stands under no number."""
        levels = self.levels[: self.shown]
        if not levels or levels[0].is_minor:
            return ""
        number = levels[0].shown
        for level in levels[1:]:
            if level.kind == "item" or level.is_minor:
                number += f" ({level.shown.strip('().')})"
            elif number.startswith("§") or level.kind == "dotted":
                number += f" ({level.shown})"
            else:
                number += f".{level.shown}"
        return number if number.startswith("(") or len(levels) > 1 else number.rstrip(")")


def _first_number(label: _Label) -> str:
    return label.shown.removeprefix("§ ").split(".")[0]


def _extends(label: _Label, outer: _Label) -> bool:
    return label.kind == "dotted" and _first_number(label) == _first_number(outer)


def _succeeds(label: _Label, outer: _Label) -> bool:
    """As "5." follows "4.4" or "Article 4"."""
    before = _first_number(outer)
    return before.isdecimal() and label.shown == str(int(before) + 1)


def _starts_over(label: _Label, level: _Label) -> bool:
    """Unlike a first paragraph, "1.", under the heading "4." or the name "Article 4"."""
    if level.kind == "named" or (level.titled and not label.titled):
        return level.kind != "named" and label.readings[0].number > 1
    return True


def contents_entries(text: str, clauses: Sequence[Span]) -> set[int]:
    """The starts of a table of contents' lines: a run of short ones that recur further down."""
    titles = [
        (start, _PAGE_NUMBER.sub("", text[start:end].lower()).lstrip(f"{BULLETS}-* "))
        for start, end in clauses
        if end - start < _LONGEST_TITLE and text[start] != "(" and text[end - 1] not in ".;:,"
    ]
    last = {title: start for start, title in titles}
    repeated = {start for start, title in titles if title and last[title] != start}
    pairs = (pair for pair in pairwise(start for start, _ in clauses) if repeated.issuperset(pair))
    return {start for pair in pairs for start in pair}


def _labels(text: str, start: int, end: int, titled: bool) -> Iterator[_Label]:
    """A clause may begin with several, as in "7.2 (a) You…"."""
    while found := _label_pattern().match(text, start, end):
        if not (label := _label(text, found, end, titled)):
            return
        yield label
        start = found.end() + text.startswith(" ", found.end())


def clause_sections(text: str, headings: Sequence[Span], clauses: Sequence[Span]) -> list[str]:
    """For each clause its number, else its heading, else nothing."""
    heading_ends, contents = dict(headings), contents_entries(text, clauses)
    outline, heading = _Outline(), ""
    sections: list[str] = []
    # A heading without a number ends the numbered section, unless the numbers go on after it.
    paused: tuple[int, str] | None = None
    for start, end in clauses:
        begins_line = start == 0 or "\n" in text[max(start - 40, 0) : start].rstrip(" \t")[-1:]
        titled, numbered = start in heading_ends and start not in contents, False
        if titled:
            heading = text[start : heading_ends[start]].rstrip(" :.")
        for label in () if start in contents else _labels(text, start, end, titled):
            trial = _Outline(outline.levels[:], outline.shown)
            if (goes_on := trial.add(label, begins_line)) is None:
                break
            if paused and goes_on:
                sections[paused[0] :] = [paused[1] or s for s in sections[paused[0] :]]
            elif paused and not label.is_minor:
                trial = _Outline([label], 1)
            elif paused:
                break
            outline, paused, numbered = trial, None, True
        if begins_line and not numbered:
            outline.leave_items()
            # "§ 5" may stand alone on the line above its title.
            if titled and not paused and not _is_under_label(text, start):
                paused = len(sections), outline.number()
        sections.append(heading if paused else outline.number() or heading)
    return sections


def _is_under_label(text: str, start: int) -> bool:
    above = text[max(start - _LONGEST_TITLE, 0) : start].rstrip().rpartition("\n")[2]
    return bool(_label_pattern().fullmatch(above.strip()))
