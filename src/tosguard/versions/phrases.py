"""The safeguards and burdens that a rewording gains or loses, by each language's changes.toml."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from tosguard.core.comparison import BETTER, WORSE
from tosguard.core.cues import lower_case, pattern
from tosguard.core.language_packs import pack
from tosguard.core.message import Message

_LONGEST = 3_000  # characters; the patterns are for sentences, and some take quadratic time
_NEGATION_REACH = 3  # words
_NAMES = {
    "notice": Message("notice to you"),
    "consent": Message("your consent"),
    "refund": Message("a refund"),
    "reason": Message("a reason that they must have"),
    "statutory": Message("your rights under the law"),
    "leaving": Message("your right to leave"),
    "opting_out": Message("your right to opt out"),
    "no_notice": Message("acting without notice"),
    "no_consent": Message("acting without your consent"),
    "no_reason": Message("acting for any reason"),
    "no_refund": Message("a refusal of refunds"),
    "no_liability": Message("an exclusion of liability"),
    "arbitration": Message("compulsory arbitration"),
    "selling_data": Message("selling your data"),
    "renewal": Message("automatic renewal"),
    "no_fault": Message("paying for what is not your fault"),
    "hard_form": Message("notice by registered post"),
}
_BURDENS_ON_THE_CONSUMER = ("renewal", "no_fault", "hard_form")  # whoever the sentence is about


class Verdict(NamedTuple):
    effect: str
    reason: str


def rules_for(language: str) -> dict[str, Any]:
    return pack(language, "changes") or pack("en", "changes")


@cache
def _pattern(language: str, key: str, table: str = "") -> re.Pattern[str]:
    rules = rules_for(language)
    return pattern((rules[table] if table else rules)[key], rules["terms"])


def plain(text: str) -> str:
    """As the patterns expect it."""
    return " ".join(lower_case(text[:_LONGEST]).replace("\t", " | ").split())


def negations(text: str, language: str) -> int:
    return len(_pattern(language, "negation").findall(plain(text)))


def excludes(heading: str, language: str) -> bool:
    """Whether it turns round what stands below it: "What is not covered"."""
    return any(_pattern(language, key).search(plain(heading)) for key in ("negation", "exclusion"))


def _held(table: str, text: str, language: str) -> list[str]:
    """The ids of that table's phrases which the text holds, and does not negate."""
    text, rules = plain(text), rules_for(language)

    def negated(found: re.Match[str]) -> bool:
        before = re.split(f"[.,;:]| {rules['and']} ", text[: found.start()])[-1].split()
        # "We will never do this or that without notice" is a promise.
        if not found[0].startswith(rules["without"]):
            if table == "burdens" and negations(found[0], language):
                return False  # "ne … pas" and "no … ningún" are one negation, the phrase's own
            before = before[-_NEGATION_REACH:]
        words = " ".join([*before, found[0] if table != "burdens" else ""])
        return negations(_pattern(language, "not_negating").sub("", words), language) > 0

    return [
        key
        for key in rules[table]
        if not all(map(negated, _pattern(language, key, table).finditer(text)))
    ]


def _only_in(table: str, text: str, other: str, language: str) -> list[Message]:
    kept = _held(table, other, language)
    found = [key for key in _held(table, text, language) if key not in kept]
    if table != "rights" and _pattern(language, "consumer_acts").search(plain(text)):
        found = [key for key in found if key in _BURDENS_ON_THE_CONSUMER]
    return [_NAMES[key] for key in found]


def _protections_only_in(text: str, other: str, language: str) -> list[Message]:
    return _only_in("safeguards", text, other, language) + _only_in("rights", text, other, language)


def _gained(effect: str, names: list[Message]) -> list[Verdict]:
    return [Verdict(effect, Message("It now provides for {what}.", what=x)) for x in names]


def _lost(effect: str, names: list[Message]) -> list[Verdict]:
    return [Verdict(effect, Message("It no longer provides for {what}.", what=x)) for x in names]


def lost_safeguards(old: str, around_new: str, language: str) -> list[Verdict]:
    return _lost(WORSE, _protections_only_in(old, around_new, language))


def gained_burdens(new: str, around_old: str, language: str) -> list[Verdict]:
    return _gained(WORSE, _only_in("burdens", new, around_old, language))


def phrase_verdicts(
    old: str, new: str, around_old: str, around_new: str, language: str
) -> Iterator[Verdict]:
    """A phrase is neither lost nor gained if it is in the changed text around the other wording."""
    yield from lost_safeguards(old, around_new, language)
    yield from gained_burdens(new, around_old, language)
    yield from _gained(BETTER, _protections_only_in(new, around_old, language))
    yield from _lost(BETTER, _only_in("burdens", old, around_new, language))
