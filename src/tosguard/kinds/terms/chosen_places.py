"""Which of the places that a clause names are those whose law or courts it chooses."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise

from tosguard.core.countries import CHOOSES
from tosguard.core.cues import pattern
from tosguard.core.language_packs import pack
from tosguard.core.report import Place
from tosguard.kinds.terms.place_names import Mention, folded, mentions_in

_ROLES = ("law", "courts")
_REACH = 150  # characters from a sign, or from the last chosen place, to a name
_ADJECTIVE_REACH = 22
_ADDRESS_GAP = re.compile(r"(?: county)?\s*[,(]?\s*")
_LIST_GAP = r"\W*(?:(?:<and>|<or>) (?:the )?)?"
_JOINED_SIGNS = r" <and>(?: \w+){0,2} "  # "the laws and courts of"
_FILLER = r"(?:<between> ){0,5}"


@cache
def _pattern(written: str, language: str) -> re.Pattern[str]:
    """Each `<name>` stands for that sign, in English and in the language."""
    english, own = (pack(each, "places").get("signs", {}) for each in ("en", language))
    return pattern(written, english | {name: f"{english[name]}|{own[name]}" for name in own})


def _sign(name: str, language: str) -> re.Pattern[str]:
    return _pattern(rf"\b<{name}>\w*", language)


def _located(text: str, mentions: list[Mention]) -> list[Mention]:
    """London is in Canada where "Ontario" follows, and Georgia a country after "Tbilisi"."""
    located = list(mentions)
    for index, (first, second) in enumerate(pairwise(mentions)):
        one, other = first.meaning, second.meaning
        if not (one.movable and _ADDRESS_GAP.fullmatch(text, first.end, second.start)):
            continue
        if other.region == "Georgia" and one.country == "GE":
            located[index + 1] = replace(second, meaning=replace(one, region=""))
        elif not other.adjective and (not other.movable or other.region == "Georgia"):
            located[index] = replace(first, meaning=replace(one, country=other.country))
    return located


def _roles_after(text: str, end: int, language: str) -> set[str]:
    """As in "Irish law" or "Berlin is the place of jurisdiction"."""
    gap = re.compile(r"(?:\.|[’']s)?[\s-]+").match(text, end)
    if not gap:
        return set()
    filler = _pattern(_FILLER, language).match(text, gap.end())
    starts = (gap.end(), filler.end() if filler else gap.end())
    return {role for role in _ROLES for start in starts if _sign(role, language).match(text, start)}


def _roles_before(text: str, start: int, reach: int, language: str) -> set[str] | None:
    """The nearest sign decides. None where it says that the place describes somebody."""
    signs = sorted(
        (match.end(), name == "describes", match.start(), name)
        for name in (*_ROLES, "describes")
        for match in _sign(name, language).finditer(text, max(0, start - reach), start)
    )
    if not signs:
        return set()
    _, describes, sign_start, name = signs[-1]
    if describes:
        return None
    joins = _pattern(_JOINED_SIGNS, language)
    joined = (n for end, _, _, n in signs[:-1] if joins.fullmatch(text, end, sign_start))
    return {name, *joined} - {"describes"}


def _roles(text: str, mentions: list[Mention], language: str) -> list[set[str]]:
    """For each mention, whether it is chosen for its law, for its courts, or not at all."""
    roles: list[set[str]] = []
    spent = 0  # a sign that follows one name, as in "Irish law", doesn't lead on to the next
    for index, mention in enumerate(mentions):
        reach = _ADJECTIVE_REACH if mention.meaning.adjective else _REACH
        before = _roles_before(text, mention.start, min(reach, mention.start - spent), language)
        after = _roles_after(text, mention.end, language)
        gap = _pattern(_LIST_GAP, language)
        listed = index and gap.fullmatch(text, mentions[index - 1].end, mention.start)
        if _sign("describes_after", language).match(text, mention.end + 1):
            roles.append(set())
        elif after and (before is not None or not _is_home(text, mention)):
            roles.append(after)
            spent = text.find(" ", mention.end + 1) % (len(text) + 1)
            if listed and mention.meaning.adjective and mentions[index - 1].meaning.adjective:
                roles[index - 1] |= after  # "the Scottish or English courts"
        else:
            roles.append(set(roles[-1]) if listed and roles[-1] else before or set())
    return roles


def _is_home(text: str, mention: Mention) -> bool:
    """As in "if you live in Germany courts in Dublin decide", which lacks its comma."""
    lead = text[max(0, mention.start - 30) : mention.start]
    return bool(re.search(r"\b(?:live|reside|resident|located|based) in (?:the )?$", lead))


def chosen_places(wording: str, category: str, language: str) -> tuple[Place, ...]:
    """In reading order. A country is left out where a part of it is named."""
    if category not in CHOOSES:
        return ()
    text = folded(wording)
    mentions = _located(text, mentions_in(wording, language))
    roles = list(zip(mentions, _roles(text, mentions, language), strict=True))
    chosen = [mention for mention, role in roles if CHOOSES[category] in role]
    if not chosen and _sign("refers_back", language).search(text):
        chosen = [mention for mention, role in roles if role]
    with_region = {m.meaning.country for m in chosen if m.meaning.region}
    places: dict[tuple[str, str], Place] = {}
    for mention in chosen:
        country, region = mention.meaning.country, mention.meaning.region
        if region or country not in with_region:
            name = wording[mention.start : mention.end]
            places.setdefault((country, region), Place(name, country, region))
    return tuple(places.values())
