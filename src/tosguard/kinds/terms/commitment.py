"""The least that a contract commits its signer to: the price for the whole minimum term."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tosguard.core.amounts import MONEY, Amount, amounts_in, intervals_in
from tosguard.core.cues import lower_case
from tosguard.core.translation import tr
from tosguard.kinds.terms.facts import value_in, words_for
from tosguard.kinds.terms.result import Fact

_MONTHS = {"month": 1, "quarter": 3, "year": 12}


@dataclass(frozen=True)
class Commitment:
    price: Amount
    term: Amount
    payments: int

    @property
    def total(self) -> float:
        return self.payments * (self.price.size or 0)

    def _money(self, size: float) -> str:
        figure = tr("{sum:,.2f}", sum=size) if size % 1 else tr("{sum:,.0f}", sum=size)
        currency = self.price.unit
        if self.price.written.startswith(currency):
            return f"{currency} {figure}" if currency.isalpha() else f"{currency}{figure}"
        return f"{figure} {currency}"

    def in_words(self) -> str:
        return tr(
            "It commits you to at least {total}: {payments} × {price}. Other fees may come on top.",
            total=self._money(round(self.total, 2)),
            payments=self.payments,
            price=self._money(self.price.size or 0),
        )


def _price(fact: Fact, language: str) -> Amount | None:
    sums = [each for each in amounts_in(fact.quote, language) if each.kind == MONEY]
    recurring, intervals = [each for each in sums if each.per], intervals_in(fact.quote, language)
    if len(recurring) == 1:
        return recurring[0]
    return replace(sums[0], per=intervals.pop()) if len(sums) == len(intervals) == 1 else None


def _term(fact: Fact, language: str) -> Amount | None:
    value = value_in(fact.quote, fact.fact, language)
    # "The minimum term is 12 months for Silver and 24 months for Gold."
    cues = words_for(language, "cues", "notice_period"), words_for(language, "cues", "renewal")
    others = {each.size for each in amounts_in(fact.quote, language) if each.kind != MONEY}
    explained = sum(bool(cue.search(lower_case(fact.quote))) for cue in cues)
    return value if len(others) <= 1 + explained else None


def _only(amounts: Iterable[Amount | None]) -> Amount | None:
    """Where a contract offers several plans, we can't know which one was chosen."""
    kinds = {each and (each.size, each.unit.lower(), each.per): each for each in amounts}
    found = next(iter(kinds.values())) if len(kinds) == 1 else None
    return found if found and found.size else None


def commitment_in(facts: Iterable[Fact], language: str) -> Commitment | None:
    """None unless one price and one term are stated, without ifs, and fit each other."""
    valued = [each for each in facts if each.value and each.fact in ("price", "minimum_term")]
    prices = [
        each for each in valued if each.fact == "price" and intervals_in(each.quote, language)
    ]
    terms = [each for each in valued if each.fact == "minimum_term"]
    if any(words_for(language, "hedge").search(lower_case(e.quote)) for e in (*prices, *terms)):
        return None
    price = _only(_price(each, language) for each in prices)
    term = _only(_term(each, language) for each in terms)
    if not (price and term and term.size):
        return None
    payments = term.size if term.unit == price.per else 0
    if term.unit in _MONTHS and price.per in _MONTHS:
        payments = term.size * _MONTHS[term.unit] / _MONTHS[price.per]
    return Commitment(price, term, int(payments)) if payments >= 1 and not payments % 1 else None
