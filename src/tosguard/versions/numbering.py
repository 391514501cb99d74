"""A document's own numbers: those of its sections and list items, and references to them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tosguard.core.document import Document
from tosguard.core.language_packs import all_words, any_word

_LETTER = r"(?:[a-z]|[ivx]{2,6}|aa|bb|cc|dd)"
_BRACKETED = rf"\( ?(?:\d{{1,2}}|{_LETTER}) ?\)"
_WORD = re.compile(r"[^\W\d_]+(?:\.[^\W\d_]\b)*|[%€$£]")
_LEVEL = re.compile(r"\d+|[a-z]+")
# No contract has a section 4.99, 4.50 or 4.00.
_PRICE = re.compile(r"\d+\.[04-9]\d")
_INNER_LABEL = re.compile(rf"(?<![^\s:;,])(?:{_BRACKETED}|\[\d{{1,2}}\])", re.IGNORECASE)
_PAGE_IN_CONTENTS = re.compile(r"(?:\. ?\. ?\.|…)[ \t]*\d{1,3}$", re.MULTILINE)
# After a number and a unit with a capital: "1.5 GB" and "1. Januar 2026", but "4. Business Use".
_AMOUNT_OR_DATE = re.compile(r"\w{1,3}\b|\w+,? \d{4}")
_LOOSE_LABEL = re.compile(r"(?<!\S)(?:\d{1,3}(?:\.\d{1,3})*\.?|[a-zA-Z]\.|[ivxIVX]{2,6}\.)(?=\s)")
_CONTEXT = 60  # characters


class Number(NamedTuple):
    start: int
    end: int
    levels: tuple[str, ...]  # "4.2(b)" has three


def _any_of(name: str) -> str:
    return any_word("numbering", name)


@cache
def _label_pattern() -> re.Pattern[str]:
    return re.compile(
        rf"""(?: (?P<part>{_any_of("parts")})\.?\ ?
                 (?P<named>(?:\d{{1,3}}|\b{_LETTER})(?:\.\d{{1,3}}){{0,6}})[.:]?
               | \d{{1,3}}(?:\.(?:\d{{1,3}}|[a-z]\b)){{1,6}}[.)]?
               | [a-z](?:\.\d{{1,2}}){{1,6}}\.?
               | (?:\d{{1,3}}|{_LETTER})(?:\.?\)|\.)
               | (?P<bare>\d{{1,2}})
             )(?=\s|$)""",
        re.IGNORECASE | re.VERBOSE,
    )


@cache
def _reference_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For a reference's first number, and for each further one."""
    number = (
        rf"(?P<number>(?:\d{{1,2}}(?:\.?[a-z])?|(?-i:[A-Z]|[IVX]{{2,6}}))(?:\.(?:\d{{1,2}}|[a-z]))*"
        rf"(?![.,]?\d|\w)(?: ?{_BRACKETED})*)"
    )
    return (
        re.compile(rf"(?<!\w)(?:{_any_of('parts')})(?:\.? +|(?<=§)){number}", re.IGNORECASE),
        re.compile(rf"\.?(?:,? (?:{_any_of('joiners')}) |, | ?[-–] ?){number}", re.IGNORECASE),
    )


def _number(text: str, start: int, end: int) -> Number:
    return Number(start, end, tuple(_LEVEL.findall(text[start:end].lower())))


def _words_after(text: str, offset: int) -> list[str]:
    return _WORD.findall(text[offset : offset + _CONTEXT].lower())


def _words_before(text: str, offset: int) -> list[str]:
    return _WORD.findall(text[max(offset - _CONTEXT, 0) : offset].lower())


def _has_unit(text: str, end: int) -> bool:
    following = _WORD.match(text[end : end + _CONTEXT].lstrip(" ").lower())
    return bool(following and following[0] in all_words("numbering")["units"])


def _is_label(text: str, found: re.Match[str], end: int, in_heading: bool) -> bool:
    """`end` is its clause's. An amount, a date or a reference may begin a clause too."""
    rest = text[found.end() : min(found.end() + _CONTEXT, end)].lstrip(" \t-–—")
    titled = in_heading or rest[:1].isupper()
    if _PRICE.fullmatch(found[0]) or (found["bare"] and not (titled and rest)):
        return False
    if found[0][0].isdigit() and _has_unit(text, found.end()):
        return titled and not found["bare"] and not _AMOUNT_OR_DATE.match(rest)
    if found["part"] and rest and not in_heading:
        return titled and not (rest[:2].isupper() and found[0][-1].isalnum())
    return True


def _section_labels(document: Document) -> list[Number]:
    """The numbers and letters that begin its headings, paragraphs and list items."""
    text, headings = document.text, dict(document.headings)
    labels: dict[Number, bool] = {}
    for clause in document.clauses:
        start = clause.start
        while found := _label_pattern().match(text, start, clause.end):
            if not _is_label(text, found, clause.end, clause.start in headings):
                break
            number = _number(text, *found.span("named" if found["part"] else 0))
            labels[number._replace(start=start)] = bool(found["bare"])
            start = found.end() + 1
    # Without a full stop, "3 Devices" is a section only where there is a second or a fourth.
    firsts = {int(label.levels[0]) for label in labels if label.levels[0].isdecimal()}
    return [
        label
        for label, bare in labels.items()
        if not bare or firsts & {int(label.levels[0]) - 1, int(label.levels[0]) + 1}
    ]


def _other_marks(text: str) -> Iterator[tuple[int, int]]:
    """Labels inside a sentence, marks of footnotes, and the pages in a table of contents."""
    for found in _INNER_LABEL.finditer(text):
        spelt = all_words("numbering")["spelt_numbers"] & {*_words_before(text, found.start())[-1:]}
        if not (found[0][-2].isdigit() and (spelt or _has_unit(text, found.end()))):
            yield found.span()
    yield from (found.span() for found in _PAGE_IN_CONTENTS.finditer(text))


def _references(text: str) -> Iterator[Number]:
    """Each number that points to a part of this document, as the 11 of "see Section 11" does."""
    first, further = _reference_patterns()
    for opening in first.finditer(text):
        numbers: list[Number] = []
        found: re.Match[str] | None = opening
        while found and not _has_unit(text, found.end()):
            numbers.append(_number(text, *found.span("number")))
            found = further.match(text, found.end())
        if numbers:
            end = numbers[-1].end
            rest = re.split(r"[.,;:]\s|\n", text[end : end + _CONTEXT], maxsplit=1)[0]
            around = _words_before(text, opening.start())[-1:] + _words_after(rest, 0)[:6]
            if all_words("numbering")["statutes"].isdisjoint(around):
                yield from numbers


def _title(text: str, label: Number) -> str:
    return " ".join([word for word in _words_after(text, label.end) if len(word) > 3][:2])


class Numbering:
    """Of two versions together: each helps to tell the other's numbers apart."""

    def __init__(self, old: Document, new: Document) -> None:
        self._labels = {each.text: _section_labels(each) for each in (old, new)}
        self._titles: list[dict[tuple[str, ...], set[str]]] = [defaultdict(set), defaultdict(set)]
        for titles, each in zip(self._titles, (old, new), strict=True):
            for label in self._labels[each.text]:
                titles[label.levels].add(_title(each.text, label))

    def _lasting_part(self, levels: tuple[str, ...]) -> str:
        """A reference's number counts only as far as its target has kept that number."""
        before, after = self._titles
        while levels and not (levels in before and before[levels] == after.get(levels)):
            levels = levels[:-1]
        return ".".join(levels)

    def _labels_within_lines(self, text: str) -> Iterator[Number]:
        """Where a version has lost its line breaks, the other shows what was a label."""
        for found in _LOOSE_LABEL.finditer(text):
            label = _number(text, *found.span())
            known = (titles.get(label.levels, ()) for titles in self._titles)
            if "." in found[0] and any(_title(text, label) in titles for titles in known):
                yield label

    def marks(self, text: str) -> list[tuple[int, int, str | None]]:
        """Where a version's own numbers are, in order. A reference comes with what counts of it."""
        references = {
            start: (start, end, self._lasting_part(levels))
            for start, end, levels in _references(text)
        }
        loose = (label[:2] for label in self._labels_within_lines(text))
        others = {start: (start, end, None) for start, end in (*loose, *_other_marks(text))}
        labels = {start: (start, end, None) for start, end, _ in self._labels[text]}
        marks = {**others, **references, **labels}
        return [marks[start] for start in sorted(marks)]
