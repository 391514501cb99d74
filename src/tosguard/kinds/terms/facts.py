"""The key facts: which sentence states each one best, and the value that it gives."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import log
from typing import Any

from tosguard.core.amounts import Amount, amounts_in
from tosguard.core.cues import lower_case, pattern
from tosguard.core.document import Clause, Document
from tosguard.core.language_packs import pack
from tosguard.core.resources import resource
from tosguard.kinds.terms.result import Fact

_MOST_QUOTES = 4  # a scale of cancellation fees has several steps
_LEAST_CHANCE = 0.01
# What each piece of evidence adds to the encoder's log-odds, and what a quotation must reach.
_HOLDS_VALUE, _NAMES_VALUE, _STATES_IT, _LOOKS_ALIKE = 0.5, 0.5, 2.3, -5.5
_ENOUGH, _ENOUGH_FOR_MORE = -0.8, 1.5
_CAN_BE_DENIED = ("minimum_term", "renewal", "deposit", "withdrawal")
_BEFORE_CUE = 2.0  # a value mostly follows the word for it, so one before it counts as further off


@cache
def words_for(language: str, *keys: str) -> re.Pattern[str]:
    """A pattern of the language's facts.toml. One that it lacks matches nothing."""
    written: Any = pack(language, "facts") or pack("en", "facts")
    terms = written["terms"]
    for key in keys:
        written = written.get(key)
    return pattern(written or "(?!)", terms)


def is_refund(quote: str, language: str) -> bool:
    """Whether its amounts are what comes back, which would mislead if shown as a cost."""
    refund, charge = (
        words_for(language, k).search(lower_case(quote)) for k in ("refund", "charge")
    )
    return bool(refund and not charge)


def value_in(quote: str, fact: str, language: str, lead_in: str = "") -> Amount | None:
    """Of the amounts of the right kind, the one nearest to the word for the fact."""
    lower, kinds = lower_case(quote), resource("facts")[fact]["values"]
    if fact in _CAN_BE_DENIED and words_for(language, "denial").search(
        f"{lower_case(lead_in)} {lower}"
    ):
        return None
    if fact == "exit_charge" and is_refund(quote, language):
        return None

    def distance(amount: Amount, to: str) -> float:
        gaps = (
            max(amount.start - cue.end(), (cue.start() - amount.end) * _BEFORE_CUE, 0)
            for cue in words_for(language, "cues", to).finditer(lower)
        )
        return min(gaps, default=len(quote))

    amounts = [each for each in amounts_in(quote, language) if each.kind in kinds]
    if fact in ("minimum_term", "renewal"):  # "It renews unless you give 30 days' notice."
        amounts = [
            each
            for each in amounts
            if each.unit != "hour"
            and distance(each, "notice_period") > min(distance(each, fact), 15)
        ]
    elif fact == "price":
        amounts = [each for each in amounts if each.per] or amounts
    if fact == "exit_charge" and amounts:
        alike = (each for each in amounts if each.unit == amounts[0].unit)
        return max(alike, key=lambda each: each.size or 0)  # of a scale, the dearest step
    return min(amounts, key=lambda each: distance(each, fact), default=None)


def _weighed(
    document: Document, clause: Clause, fact: str, chance: float, runs_on: bool
) -> tuple[float, Fact]:
    quote, wording = document.quote(clause), lower_case(document.wording(clause))
    value, chance = value_in(quote, fact, document.language, clause.lead_in), min(chance, 0.999)

    def has(table: str) -> bool:
        return bool(words_for(document.language, table, fact).search(wording))

    of_one_booking = runs_on and bool(value and value.unit == "hour")
    by_trader = bool(words_for(document.language, "by_trader").search(wording))
    other_notice = fact == "notice_period" and (of_one_booking or by_trader)
    weight = (
        log(chance / (1 - chance))
        + _HOLDS_VALUE * bool(value)
        + _NAMES_VALUE * bool(value and has("cues"))
        + _STATES_IT * has("statements")
        + _LOOKS_ALIKE * (has("lookalikes") or other_notice)
    )
    place = clause.start, clause.end, clause.page, document.section_at(clause.start)
    return weight, Fact(fact, value.written if value else None, *place, quote)


def _best(weighed: Iterable[tuple[float, Fact]]) -> Iterator[Fact]:
    seen: set[str] = set()
    for weight, fact in sorted(weighed, key=lambda pair: -pair[0]):
        if weight < (_ENOUGH_FOR_MORE if seen else _ENOUGH) or len(seen) == _MOST_QUOTES:
            return
        if fact.quote not in seen:
            seen.add(fact.quote)
            yield fact


def facts_in(
    document: Document,
    clauses: Sequence[Clause],
    chances: Mapping[str, Iterable[float]],
    sector: str = "other",
) -> tuple[Fact, ...]:
    """`chances` has, for each fact, the encoder's for every clause."""
    heading_ends = {end for _, end in document.headings}
    runs_on = resource("sectors").get(sector, {}).get("runs_on", False)
    facts: list[Fact] = []
    for fact in resource("facts"):
        facts += _best(
            _weighed(document, clause, fact, float(chance), runs_on)
            for clause, chance in zip(clauses, chances.get(fact, ()), strict=False)
            if chance >= _LEAST_CHANCE and clause.end not in heading_ends
        )
    return tuple(facts)
