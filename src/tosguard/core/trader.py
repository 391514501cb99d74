"""The legal entity and the address that a contract gives for its company.

A contract also names banks, mediators and credit agencies, so a name counts only where it fits the
company that the user knows, or is the only one in the opening. What is in doubt stays empty.
"""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from tosguard.core.language_packs import all_words, any_word, pack, pack_languages

_REACH, _LONGEST_ADDRESS = 320, 130  # characters: after a name, and of an address
_MOST_SMALL_WORDS = 3  # as in "rue de la Paix"; more make a sentence
_MOST_OTHERS = 3
_OPENING = 1000  # characters, in which a contract names its parties
_NAME_WORD = r"(?:[A-Z]\.){2,}|[A-ZÀ-ÞĄĆĘŁŃŚŹŻ][\w&'’-]*(?:\.\w+)*|\d*[a-z]?[A-Z][\w-]*|&"
_TOWN = (
    r"[A-ZÀ-ÞĆŁŚŹŻ][\w'’-]+(?:(?: am| an der| de)? (?!Tel\b)[A-ZÀ-ÞĆŁŚŹŻ][a-zà-ż][\w'’-]*\b(?!:))?"
)
# Where an address ends: on the continent, in the United Kingdom, the United States and Ireland.
_POSTCODE = re.compile(
    rf"\b(?:\d{{5}}|\d\d-\d{{3}}|(?<=[,-])\s?\d{{4}}(?: [A-Z]{{2}})?),? (?:{_TOWN}|\({_TOWN}\))"
    r"|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"
    r"|(?<=, )[A-Z]\w+(?: [A-Z]\w+)?,? \d{5}(?:-\d{4})?\b(?! [A-Z])"
    r"|\b[A-Z]\d\d ?[A-Z][A-Z\d]{3}\b|\bDublin \d\d?\b"
)


@dataclass(frozen=True)
class Trader:
    name: str = ""  # with its legal form
    address: str = ""  # on one line
    others: tuple[str, ...] = ()  # entities that may be meant instead


@cache
def _entities() -> re.Pattern[str]:
    forms = rf"(?i:sp\. ?z[ .]?o\. ?o\.?|{any_word('names', 'legal_forms')})"
    form = rf"(?:(?<=[a-z] )SE|{forms})(?![\w-]| to\b)"  # "SE" is a word in Spanish capitals
    word = rf"(?:{_NAME_WORD})"
    return re.compile(
        rf"(?<![\w.'’-])((?:{word} ){{0,5}}?{word}),? (?=[A-Z]|sp\. |s\.|plc)"
        rf"({form}(?:(?<=\.\w)\.|(?<=Inc)\.| & Co\. KG| Limited| Ltd)?)"
    )


@cache
def _cues(name: str) -> re.Pattern[str]:
    written = (pack(code, "addresses").get(name) for code in pack_languages())
    return re.compile("|".join(filter(None, written)), re.IGNORECASE)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())


def _trimmed(match: re.Match[str], company: str) -> str:
    """Without the capitalised words before it, as in "These Terms Of Acme Ltd"."""
    lists, words, own = all_words("names"), match[1].split(), _words(company)[:1]
    ordinary = lists["titles"] | lists["joining"] | lists["articles"]
    cut = max((n for n, word in enumerate(words, 1) if word.lower() in ordinary), default=0)
    first = next((n for n, word in enumerate(words) if _words(word)[:1] == own), cut)
    start = first if all(word.isupper() for word in words) else min(cut, first)
    kept = " ".join(words[start:])
    return kept and kept + match[0][len(match[1]) :]


def _beginning(before: str) -> str:
    """Words such as "Bank of", with which the name after them may begin."""
    lists = all_words("names")
    joining = any_word("addresses", "inside_names")
    found = re.search(rf"(?<![\w.'’-])(?:(?:{_NAME_WORD}) ){{1,3}}(?i:{joining}) $", before)
    ordinary = lists["titles"] | lists["joining"] | lists["articles"] | lists["generic"]
    words = found[0].split() if found else [""]
    cut = max((n for n, word in enumerate(words[:-1], 1) if word.lower() in ordinary), default=0)
    return " ".join(words[cut:]) if words[cut:-1] else ""


def _whole(name: str, text: str, company: str) -> str:
    """It takes in the "Bank of" before "Alder plc", but not a "Members of"."""
    starts = (found.start() for found in re.finditer(re.escape(name), text))
    beginnings = [_beginning(text[max(start - _LONGEST_ADDRESS, 0) : start]) for start in starts]
    always = len(beginnings) > 1 and len(set(beginnings)) == 1
    for words in filter(None, beginnings):
        known = company.casefold().startswith(words.casefold())
        if always or known or _cues("institution").search(words):
            return f"{words} {name}"
    return name


def _fits(name: str, after: str, company: str) -> bool:
    """By its name, or by what the contract goes on to call it."""
    forms = all_words("names")["legal_forms"] | all_words("names")["joining"]
    wanted = "".join(word for word in _words(company) if word not in forms)
    words = _words(name)
    called = re.match(r"[^.(]{0,40}?(?:\(|trading as|t/a)([^).]{0,80})", after)
    if _cues("sibling").search(name) and not _cues("sibling").search(company):
        return False
    return bool(wanted) and (
        any("".join(words[n:]).startswith(wanted) for n in range(len(words)))
        or bool(called and wanted in "".join(_words(called[1])))
    )


def _address_in(after: str) -> str:
    after = re.sub(r"\([^()]*[\"“„«][^()]*\)", "", after).lstrip(" .,:–-\n")
    if not (end := _POSTCODE.search(after)):
        return ""
    stretch = after[: end.end()]
    seats = [*_cues("seat").finditer(stretch[: end.start()])]
    stretch = stretch[seats[-1].end() :] if seats else stretch
    parts = [part.strip(" :–-") for part in re.split(r"[,\n]", stretch)]
    address = ", ".join(filter(None, parts))
    doubtful = (
        len(address) > _LONGEST_ADDRESS
        or sum(word.isalpha() and word.islower() for word in address.split()) > _MOST_SMALL_WORDS
        or _cues("register").search(address)
        or _entities().search(address)
        or re.search(r"[\[@;:]", address)
        or address == end[0].strip()  # no street
    )
    return "" if doubtful else address


def trader_in(text: str, company: str) -> Trader:
    """`company` is the name under which the user knows it."""
    mentions: dict[str, list[tuple[str, str]]] = defaultdict(list)
    opening: set[str] = set()
    for match in _entities().finditer(text):
        if name := _trimmed(match, company):
            key = "".join(_words(name)).replace("limited", "ltd")
            mentions[key].append((name, text[match.end() : match.end() + _REACH]))
            opening |= {key} if match.start() < _OPENING else set()
    named = sorted(mentions.values(), key=len, reverse=True)
    fitting = [each for each in named if any(_fits(*mention, company) for mention in each)]
    if not fitting:
        fitting = [mentions[key] for key in sorted(opening)]
    if len(fitting) != 1:
        return Trader(others=tuple(each[0][0] for each in (fitting or named)[:_MOST_OTHERS]))
    addresses = (_address_in(after) for _, after in fitting[0])
    return Trader(_whole(fitting[0][0][0], text, company), next(filter(None, addresses), ""))
