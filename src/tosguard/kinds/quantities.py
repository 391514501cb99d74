"""Whether the numbers, sums and periods of an English text are those of the contract."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tosguard.core.amounts import MONEY, PERIOD, Amount, amounts_in, intervals_in
from tosguard.core.cues import lower_case
from tosguard.core.language_packs import pack
from tosguard.core.languages import main_language
from tosguard.core.resources import resource

_WHOLE = r"(?<![^\W\d])(?:{})(?![^\W\d])"  # figures may touch it, letters may not
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")


def _named(table: dict[str, str], text: str) -> set[str]:
    """The keys whose words are in the text."""
    return {key for key, words in table.items() if re.search(_WHOLE.format(words), text)}


def _units(text: str) -> set[str]:
    return _named(resource("prompts/writing")["units"], text)


def _spelt(text: str, language: str) -> set[str]:
    """As figures. "One" is more often no number, and counts only within an amount."""
    return _named(pack(language, "amounts").get("numbers", {}), text) - {"1"}


class _Quantity(NamedTuple):
    kind: str
    unit: frozenset[str]
    size: str


def _quantities(amount: Amount) -> Iterator[_Quantity]:
    """A range or a choice stands for each of its figures."""
    written = lower_case(amount.written)
    unit = frozenset({amount.unit} if amount.kind == PERIOD else _units(written) - {amount.per})
    if amount.size is not None:
        yield _Quantity(amount.kind, unit, f"{amount.size:.12g}")
        return
    kind = PERIOD if amount.kind == MONEY and not amount.unit else amount.kind  # "2 months' rent"
    for figure in {*_FIGURE.findall(written), *_spelt(written, "en")} or {"1"}:
        yield _Quantity(kind, unit, figure)


class Quantities:
    """Those of a passage, which may be in any language that has a pack."""

    def __init__(self, passage: str) -> None:
        lower, languages = lower_case(passage), {"en", main_language(passage)}
        amounts = [amount for code in languages for amount in amounts_in(passage, code)]
        self._intervals = {each for code in languages for each in intervals_in(passage, code)}
        self._due: dict[_Quantity, set[str]] = defaultdict(set)  # how often each may be
        for amount in amounts:
            for each in _quantities(amount):
                self._due[each] |= {"", *([amount.per] if amount.per else self._intervals)}
        self._figures = {
            *_FIGURE.findall(passage),
            *(f for c in languages for f in _spelt(lower, c)),
        }
        self._units = _units(lower) | self._intervals
        for code in languages:
            self._units |= _named(pack(code, "amounts").get("periods", {}), lower)

    def hold(self, text: str) -> bool:
        """Whether `text` has only these, in figures or in words, each with its own unit."""
        rest = lower = lower_case(text)
        for amount in amounts_in(text, "en"):
            if any(amount.per not in self._due.get(each, ()) for each in _quantities(amount)):
                return False
            rest = rest[: amount.start] + " " * len(amount.written) + rest[amount.end :]
        figures = {*_FIGURE.findall(rest), *_spelt(rest, "en")}
        return figures <= self._figures and _units(lower) <= self._units
