"""What a rewording's own words say about its effect. The rules are in resources/changes.toml."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from tosguard.core.comparison import BETTER, WORSE
from tosguard.core.folders import resources_folder

_LONGEST = 3_000  # characters; the patterns are for sentences, and some take quadratic time
_NEGATION_REACH = 3  # words
_FIGURE = r"\d+(?:,\d{3})*(?:[.,]\d\d?)?"
_CURRENCY = r"[€$£]|\b(?:eur|euros?|usd|dollars?|gbp|pounds?)\b"
_MONEY = re.compile(rf"({_CURRENCY}) ?({_FIGURE})|({_FIGURE}) ?({_CURRENCY})")
_CURRENCY_SIGNS = {"e": "€", "u": "$", "d": "$", "g": "£", "p": "£"}


class Verdict(NamedTuple):
    effect: str
    reason: str


class _Amount(NamedTuple):
    measure: str  # a currency, or "days"
    size: float


@cache
def _rules() -> dict[str, Any]:
    return tomllib.loads((resources_folder() / "changes.toml").read_text(encoding="utf-8"))


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source.replace("\n", ""))


def _plain(text: str) -> str:
    return " ".join(text[:_LONGEST].lower().replace("’", "'").split())


def negations(text: str) -> int:
    return len(_pattern(_rules()["negation"]).findall(_plain(text)))


def _held(table: str, text: str) -> list[str]:
    """The names of that table's phrases which the text holds, and does not negate."""
    text = _plain(text)

    def negated(found: re.Match[str]) -> bool:
        before = re.split("[.,;:]| and ", text[: found.start()])[-1].split()
        # "We will never do this or that without notice" is a promise.
        before = before if found[0].startswith("without") else before[-_NEGATION_REACH:]
        words = " ".join([*before, found[0] if table == "safeguards" else ""])
        return negations(re.sub(r"\b(?:unless|except|not? (?:less|fewer) than)\b", "", words)) > 0

    return [
        name
        for name, source in _rules()[table].items()
        if not all(map(negated, _pattern(source).finditer(text)))
    ]


def _only_in(table: str, text: str, other: str) -> list[str]:
    if table != "rights" and _pattern(_rules()["consumer_acts"]).search(_plain(text)):
        return []
    kept = _held(table, other)
    return [name for name in _held(table, text) if name not in kept]


def _protections_only_in(text: str, other: str) -> list[str]:
    return _only_in("safeguards", text, other) + _only_in("rights", text, other)


def lost_safeguards(old: str, around_new: str) -> Iterator[Verdict]:
    for name in _protections_only_in(old, around_new):
        yield Verdict(WORSE, f"It no longer provides for {name}.")


def gained_burdens(new: str, around_old: str) -> Iterator[Verdict]:
    for name in _only_in("burdens", new, around_old):
        yield Verdict(WORSE, f"It now provides for {name}.")


def phrase_verdicts(old: str, new: str, around_old: str, around_new: str) -> Iterator[Verdict]:
    """A phrase is neither lost nor gained if it is in the changed text around the other wording."""
    yield from lost_safeguards(old, around_new)
    yield from gained_burdens(new, around_old)
    for name in _protections_only_in(new, around_old):
        yield Verdict(BETTER, f"It now provides for {name}.")
    for name in _only_in("burdens", old, around_new):
        yield Verdict(BETTER, f"It no longer provides for {name}.")


def _periods(text: str) -> dict[_Amount, str]:
    numbers, days = _rules()["numbers"], _rules()["periods"]
    period = _pattern(
        rf"(?<![\w.,-])(?:[a-z-]+ \((?=\d))?(\d+|{'|'.join(numbers)})\)?[ -]"
        rf"(?:(?:business|calendar|working) )?({'|'.join(days)})s?\b"
    )
    return {
        _Amount("days", (numbers.get(found[1]) or float(found[1])) * days[found[2]]): found[0]
        for found in period.finditer(text)
    }


def _sums(text: str) -> dict[_Amount, str]:
    sums = {}
    for found in _MONEY.finditer(text):
        currency, figure = found[1] or found[4], found[2] or found[3]
        size = float(re.sub(r",(?=\d{3})", "", figure).replace(",", "."))
        sums[_Amount(_CURRENCY_SIGNS.get(currency[0], currency), size)] = found[0]
    return sums


def amount_verdicts(old: str, new: str) -> Iterator[Verdict]:
    old, new = _plain(old), _plain(new)
    for unit, amounts_in in (("period", _periods), ("money", _sums)):
        before, after = amounts_in(old), amounts_in(new)
        gone, come = [a for a in before if a not in after], [a for a in after if a not in before]
        if not (len(gone) == len(come) == 1 and gone[0].measure == come[0].measure):
            continue
        for rule in _rules()["amounts"]:
            if rule["unit"] == unit and all(map(_pattern(rule["about"]).search, (old, new))):
                worse = (come[0].size > gone[0].size) == (rule["more"] == WORSE)
                reason = f"{rule['name']} went from {before[gone[0]]} to {after[come[0]]}."
                yield Verdict(WORSE if worse else BETTER, reason)
                break
