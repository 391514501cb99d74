"""The sums, rates and periods in a sentence. Their words are in each language's amounts.toml."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from tosguard.core.cues import lower_case, pattern
from tosguard.core.language_packs import pack

MONEY, SHARE, PERIOD = "money", "share", "period"
_FIGURE = r"\d{1,3}(?:[.,' ]\d{3}(?!\d)){1,3}(?:[.,]\d{1,2}(?!\d))?|\d{1,9}(?:[.,]\d{1,3}(?!\d))?"
_SIGNS = r"(?:us|au|ca|nz|a|c|r)?\$|[€£]|\b(?:eur|gbp|usd|chf|pln|sek|nok|dkk|czk|aud|cad|mxn|zł)"
_MOST_SHOWN = 4
_SPACES = str.maketrans("\u00a0\u202f\u2009\n\t", "     ")


@dataclass(frozen=True)
class Amount:
    kind: str
    start: int
    end: int
    written: str
    size: float | None  # None: a range, a choice, or so many months' rent
    unit: str  # a currency as it is written; of a period "hour", "day", "week", "month" or "year"
    per: str = ""  # how often a sum is due, where the words after it say so


def _words(language: str) -> dict[str, Mapping[str, str]]:
    return pack(language, "amounts") or pack("en", "amounts")


def _any_of(table: Mapping[str, str]) -> str:
    """The largest numbers come first, or "six" would match the start of "sixty"."""
    return f"(?:{'|'.join(reversed(list(table.values())))})"


def _key_for(words: str, table: Mapping[str, str]) -> str:
    return next((key for key, written in table.items() if re.fullmatch(written, words)), "")


@cache
def _pattern(language: str) -> re.Pattern[str]:
    words = _words(language)
    terms = {name: _any_of(words[name]) for name in ("numbers", "periods", "per")}
    terms |= {**words["terms"], "figure": _FIGURE, "signs": _SIGNS}
    terms["spelt"] = "{numbers}(?:(?:[ -]|{and})?{numbers}){{0,5}}".format_map(terms)
    terms["currency"] = r"(?:{currencies}|{signs})(?![^\W\d])".format_map(terms)
    return pattern(
        r"""(?<!\w)(?<!\d[.,])(?:(?P<before><signs>) ?(?P<sum><figure>)(?:[.,][-–])?
|(?P<choice>(?:\d{1,4}(?: ?[-–/] ?|,? <or> |, )){1,4}(?=\d))?
(?:<spelt> \()?(?P<number><figure>|<spelt>)(?:[.,][-–]|\)| \([\w -]{1,30}\))?(?:[ -]|-?<ending> )?
(?:(?P<share>%|<per_cent>)|(?P<after><currency>(?!\d)|(?:eur|pln|gbp|usd|chf|zł)\b)|(?P<rents><instalments>)\b
|(?:<kind_of_day> )?(?P<period><periods>)\b(?: <kind_of_day>\b)?))
(?(period)|(?:(?: <with_tax>)? ?(?P<per><per>)(?!\w))?)""",
        terms,
    )


def _size(written: str, language: str) -> float:
    if written[0].isdigit():  # both "1,200.50" and "1.200,50"
        plain = written if written[0] == "0" else re.sub(r"[.,' ](?=\d{3}(?!\d))", "", written)
        whole, _, decimals = re.sub("[' ]", "", plain).replace(",", ".").rpartition(".")
        return float(f"{whole.replace('.', '')}.{decimals}" if whole else decimals)
    numbers, total, group = _words(language)["numbers"], 0, 0
    for word in re.findall(_any_of(numbers), written):
        value = int(_key_for(word, numbers))
        if value == 1000:
            total, group = total + max(group, 1) * value, 0
        else:
            group = max(group, 1) * value if value == 100 else group + value
    return total + group or 1  # the "a" of "a month's notice"


def amounts_in(text: str, language: str) -> Iterator[Amount]:
    """In the order of the text."""
    words = _words(language)
    for found in _pattern(language).finditer(lower_case(text).translate(_SPACES)):
        start, end = found.span()
        size = None
        if not (found["choice"] or found["rents"]):
            size = _size(found["sum"] or found["number"], language)
        if found["period"]:
            kind, unit = PERIOD, _key_for(found["period"], words["periods"])
        else:
            kind = SHARE if found["share"] else MONEY
            unit = text[slice(*found.span("before" if found["before"] else "after"))]
        per = _key_for(found["per"], words["per"]) if found["per"] else ""
        yield Amount(kind, start, end, text[start:end], size, unit, per)


def intervals_in(text: str, language: str) -> set[str]:
    """How often something is due, wherever the sentence says it: "the monthly fee is…"."""
    lower, table = lower_case(text), _words(language)["per"]
    return {
        key for key, written in table.items() if re.search(rf"(?<![^\W\d])(?:{written})", lower)
    }


def amounts_in_words(written: Iterable[str]) -> str:
    """Each once, however it is spaced."""
    once = list({"".join(each.split()): " ".join(each.split()) for each in written}.values())
    return " · ".join(once[:_MOST_SHOWN]) + " …" * (len(once) > _MOST_SHOWN)
