"""A document's own numbers: those of its sections and list items, and references to them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tosguard.core.document import Document
from tosguard.core.word_lists import word_lists

_LETTER = r"(?:[a-z]|[ivx]{2,6}|aa|bb|cc|dd)"
_BRACKETED = rf"\( ?(?:\d{{1,2}}|{_LETTER}) ?\)"
_WORD = re.compile(r"[^\W\d_]+(?:\.[^\W\d_]\b)*|[%€$£]")
_LEVEL = re.compile(r"\d+|[a-z]+")
# No contract has a section 4.99, 4.50 or 4.00.
_PRICE = re.compile(r"\d+\.[04-9]\d")
_INNER_LABEL = re.compile(rf"(?<![^\s:;,])(?:{_BRACKETED}|\[\d{{1,2}}\])", re.IGNORECASE)
_PAGE_IN_CONTENTS = re.compile(r"(?:\. ?\. ?\.|…)[ \t]*\d{1,3}$", re.MULTILINE)
_CONTEXT = 60  # characters


class Number(NamedTuple):
    start: int
    end: int
    levels: tuple[str, ...]  # "4.2(b)" has three


def _any_of(name: str) -> str:
    return "|".join(map(re.escape, sorted(word_lists("numbering")[name], key=len, reverse=True)))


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
        re.compile(rf"(?:,? (?:{_any_of('joiners')}) |, | ?[-–] ?){number}", re.IGNORECASE),
    )


def _number(text: str, start: int, end: int) -> Number:
    return Number(start, end, tuple(_LEVEL.findall(text[start:end].lower())))


def _words_after(text: str, offset: int) -> list[str]:
    return _WORD.findall(text[offset : offset + _CONTEXT].lower())


def _words_before(text: str, offset: int) -> list[str]:
    return _WORD.findall(text[max(offset - _CONTEXT, 0) : offset].lower())


def _has_unit(text: str, end: int) -> bool:
    following = _WORD.match(text[end : end + _CONTEXT].lstrip(" "))
    # With a capital it opens a title, as in "4. Business Accounts", unless it is a currency.
    word = following[0] if following else ""
    return (word.lower() if len(word) <= 3 else word) in word_lists("numbering")["units"]


def _is_date(text: str, end: int) -> bool:
    """As in "1. Januar 2026"."""
    month = re.match(r" (\w+),? \d{4}", text[end : end + _CONTEXT])
    return bool(month and month[1].lower() in word_lists("numbering")["units"])


def section_labels(document: Document) -> list[Number]:
    """The numbers and letters that begin its headings, paragraphs and list items."""
    text, headings, labels = document.text, dict(document.headings), []
    for clause in document.clauses:
        found = _label_pattern().match(text, clause.start, clause.end)
        if not found or _PRICE.fullmatch(found[0]):
            continue
        if found[0][0].isdigit() and (_has_unit(text, found.end()) or _is_date(text, found.end())):
            continue
        rest = text[found.end() : min(found.end() + _CONTEXT, clause.end)].lstrip(" \t-–—")
        titled = clause.start in headings or rest[:1].isupper()
        if (found["bare"] and not (titled and rest)) or (found["part"] and rest and not titled):
            continue
        numbered = _number(text, *found.span("named" if found["part"] else 0))
        labels.append(numbered._replace(start=clause.start))
    return labels


def other_marks(text: str) -> Iterator[tuple[int, int]]:
    """Labels inside a sentence, marks of footnotes, and the pages in a table of contents."""
    for found in _INNER_LABEL.finditer(text):
        spelt = word_lists("numbering")["spelt_numbers"] & {
            *_words_before(text, found.start())[-1:]
        }
        if not (found[0][-2].isdigit() and (spelt or _has_unit(text, found.end()))):
            yield found.span()
    yield from (found.span() for found in _PAGE_IN_CONTENTS.finditer(text))


def references(text: str) -> Iterator[Number]:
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
            if word_lists("numbering")["statutes"].isdisjoint(around):
                yield from numbers


def _titles(text: str, labels: Iterable[Number]) -> dict[tuple[str, ...], set[str]]:
    titles = defaultdict(set)
    for label in labels:
        titles[label.levels].add(" ".join(_words_after(text, label.end)[:2]))
    return titles


def unmoved_labels(old: Document, new: Document) -> frozenset[tuple[str, ...]]:
    """The labels that stand before the same words in both versions."""
    before, after = (_titles(each.text, section_labels(each)) for each in (old, new))
    return frozenset(label for label, titles in before.items() if after.get(label) == titles)
