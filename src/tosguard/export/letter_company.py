"""The company as every letter names and addresses it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tosguard.core.casework import Case
from tosguard.core.message import Message
from tosguard.core.naming import guess_company
from tosguard.core.report import document_of
from tosguard.core.trader import trader_in
from tosguard.core.translation import tr


class Company(NamedTuple):
    name: str
    address: str
    caution: str = ""

    @property
    def as_recipient(self) -> str:
        return "\n".join(filter(None, self))


def company_of(case: Case, say: Callable[[str], str] = tr) -> Company:
    """`say` translates the placeholders. A guessed name is often only a part of the real one, so
    it is offered inside a placeholder and never printed as the name."""
    trader = trader_in(case.report.text, case.company)
    address = trader.address or say(Message("[[The company's address]]"))
    if trader.name:
        check = Message("[[Check in the register that this is the right company.]]")
        return Company(trader.name, address, say(check))
    known, names = case.company, trader.others
    if known == guess_company(document_of(case.report)):
        if known and known in case.report.text and not any(known in name for name in names):
            names = (known, *names)
        known = ""
    gap = Message("[[The company's legal name]]")
    if names:
        gap = Message(
            "[[The company's legal name; the contract mentions {names}]]", names="; ".join(names)
        )
    return Company(f"{known} {say(gap)}".strip(), address)
