"""Whether a sum, a rate or a period changed against the consumer."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from tosguard.core.categories import category_files
from tosguard.core.comparison import BETTER, WORSE
from tosguard.core.cues import Cue, cue
from tosguard.core.message import Message
from tosguard.versions.phrases import Verdict, plain, rules_for

_MONEY, _PERIOD = "money", "period"  # a percentage counts as money
_FIGURE = r"(?<![\d.,])\d+(?:[.,' ]\d{3}(?!\d))*(?:[.,]\d+)?"
_SIGNS = {"€": "€|eur", "$": r"\$|usd", "£": "£|gbp", "zł": "zł|pln", "chf": "chf", "%": "%"}


class _Amount(NamedTuple):
    measure: str  # a currency, "%" or "days"
    size: float


class _Rule(NamedTuple):
    name: Message
    unit: str
    more: str  # the effect of a larger amount


# The first whose cue both wordings show decides. The cues are in the language packs.
_RULES = {
    "cancelling_ahead": _Rule(Message("How early you must cancel"), _PERIOD, WORSE),
    "notice_given": _Rule(Message("The notice that you must give"), _PERIOD, WORSE),
    "notice_received": _Rule(Message("The notice that you get"), _PERIOD, BETTER),
    "wait_for_refund": _Rule(Message("The wait for your money"), _PERIOD, WORSE),
    "time_allowed": _Rule(Message("The time that you have"), _PERIOD, BETTER),
    "time_bound": _Rule(Message("The time for which you are bound"), _PERIOD, WORSE),
    "liability_cap": _Rule(Message("The most that they will pay you"), _MONEY, BETTER),
    "payment": _Rule(Message("What you pay"), _MONEY, WORSE),
}
_UNNAMED = {_MONEY: Message("The amount"), _PERIOD: Message("The period")}


def _size(figure: str, measure: str) -> float:
    """Both "1,200.50" and "1.200,50", but a rate has no thousands."""
    if measure != "%" and not figure.startswith("0"):
        figure = re.sub(r"[.,' ](?=\d{3}(?!\d))", "", figure)
    whole, _, decimals = re.sub("[' ]", "", figure).replace(",", ".").rpartition(".")
    return float(f"{whole.replace('.', '')}.{decimals}" if whole else decimals)


@cache
def _patterns(language: str, unit: str) -> list[tuple[str, float, re.Pattern[str]]]:
    """For each currency or length of time: its measure, how many of that it is, and its wording."""
    rules = rules_for(language)
    if unit == _PERIOD:
        number = rf"(?<![\w.,-])(?:[\w-]+ \((?=\d))?(\d+|{'|'.join(rules['numbers'])})\)?[ -]"
        return [
            ("days", days, re.compile(rf"{number}(?:(?:{rules['kinds_of_day']}) )?(?:{words})\b"))
            for words, days in rules["periods"].items()
        ]
    found = []
    for measure, signs in _SIGNS.items():
        sign = rf"(?<![a-z])(?:{signs}|{rules['currencies'].get(measure, signs)})(?![a-z])"
        before = "" if measure == "%" else rf"|{sign} ?({_FIGURE})"
        found.append((measure, 1.0, re.compile(rf"({_FIGURE})(?:[.,][-–])? ?{sign}{before}")))
    return found


def _amounts(text: str, language: str, unit: str) -> dict[_Amount, str]:
    """In the order of the text, each as it is written."""
    spelt, placed = rules_for(language)["numbers"], []
    for measure, factor, pattern in _patterns(language, unit):
        for found in pattern.finditer(text):
            figure = found[found.lastindex or 0]
            size = factor * (spelt.get(figure) or _size(figure, measure))
            placed.append((found.start(), _Amount(measure, size), found[0]))
    return {amount: written for _, amount, written in sorted(placed)}


@cache
def _cues(language: str) -> dict[str, Cue]:
    rules = rules_for(language)
    return {key: cue(written, rules["terms"]) for key, written in rules["amounts"].items()}


def _rule_for(unit: str, wordings: Collection[str], language: str) -> _Rule | None:
    cues = _cues(language)
    fitting = (r for key, r in _RULES.items() if all(map(cues[key].shown_by, wordings)))
    return next((rule for rule in fitting if rule.unit == unit), None)


def amount_verdicts(
    old: str, new: str, categories: Collection[str], language: str
) -> Iterator[Verdict]:
    """The wordings come with their lead-ins. Where their words don't tell what an amount is, a
    category that was found in them can still show that it got worse."""
    old, new = plain(old), plain(new)
    known = [file for key, file in category_files().items() if key in categories]
    for unit in (_PERIOD, _MONEY):
        before, after = (_amounts(text, language, unit) for text in (old, new))
        gone, come = [a for a in before if a not in after], [a for a in after if a not in before]
        if unit == _MONEY and come and not before and _cues(language)["payment"].shown_by(new):
            yield Verdict(WORSE, Message("It now names a charge: {sum}.", sum=after[come[0]]))
        rule = _rule_for(unit, (old, new), language)
        by_category = {file.get("more_is", {}).get(unit) for file in known} - {None}
        for was, now in zip(gone, come, strict=True) if len(gone) == len(come) else ():
            if was.measure != now.measure:
                continue
            name = rule.name if rule else _UNNAMED[unit]
            reason = Message(
                "{what} went from {detail} to {name}.",
                what=name,
                detail=before[was],
                name=after[now],
            )
            harmful = WORSE if now.size > was.size else BETTER  # where more is this
            if (rule.more == harmful) if rule else by_category == {harmful}:
                yield Verdict(WORSE, reason)
            elif rule and len(before) == 1:  # one rule may not fit each of several amounts
                yield Verdict(BETTER, reason)
