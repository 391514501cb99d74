"""Who is the processor and who the controller, from what each name does in the text."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from tosguard.core.document import Caution
from tosguard.core.language_packs import pack
from tosguard.core.message import Message
from tosguard.kinds.agreement.result import Parties
from tosguard.kinds.agreement.roles import (
    CONTROLLER,
    PROCESSOR,
    PRONOUNS,
    SUBPROCESSOR,
    company_form,
    party_words,
    role_words,
    with_roles,
)

_LONGEST_NAME, _MOST_NAMES = 5, 4  # words; names for one role
_REACH = 90  # characters beside a cue
_SAME_NAME = 0.7  # a longer name with this share of the votes for its part is the whole name
_CLEAR_MAJORITY = 0.7
_LESSER_NAME, _FEWEST_LESSER_VOTES = 0.15, 3  # what a second name for one role needs
_FEWEST_PLAIN_WORD_VOTES = 5  # for a name in small letters
_TOKEN = re.compile(r"[^\W_](?:[\w&.+-]|['’](?!s\b))*(?<![.'’-])|\S")
_POSSESSIVE = re.compile(r"\b([Yy]ou)r\b|\b[Oo]ur\b")
_FORMS = {form: pronoun for pronoun, forms in PRONOUNS.items() for form in forms}


@dataclass(frozen=True)
class _Vote:
    role: str
    cue: int
    names: frozenset[str]  # where a name begins or ends is not known, so each reading has the vote


@cache
def _cues(language: str) -> list[tuple[str, bool, re.Pattern[str]]]:
    """Each cue's role, whether the name comes before it, and the rest of its pattern."""
    table = pack(language, "agreements")["cues"]
    return [
        (
            role,
            cue.startswith("NAME"),
            re.compile(cue.replace("NAME", "").replace("MUST", table["must"]), re.IGNORECASE),
        )
        for role in (PROCESSOR, CONTROLLER)
        for cue in table[role]
    ]


def _is_capitalised(word: str) -> bool:
    """Also "eBay", "3scale" and "example.com"."""
    return (
        word == "&" or word != word.lower() or bool(re.match(r"\d+[a-z]{3}|\w\w+\.[a-z]{2}", word))
    )


def _may_be_name(words: list[str], language: str) -> bool:
    plain = [word.lower() for word in words]
    return not (
        plain[0] in party_words("openers", language)
        or plain[-1].replace("-", "") in party_words("others", language)
        or plain[0].startswith("sub-")
        or not all(word[0].isalnum() and not word.isdigit() for word in (plain[0], plain[-1]))
        or set(plain) <= party_words("terms", language) | party_words("openers", language)
        or words[0] in party_words("company_forms")
    )


def _names_beside(text: str, match: re.Match[str], before: bool, language: str) -> frozenset[str]:
    if before:
        near = text[max(match.start() - _REACH, 0) : match.start()].rpartition("\n")[2]
        outward = _TOKEN.findall(re.sub(f"(?:{company_form()})+$", "", near))[::-1]
    else:
        near = text[match.end() : match.end() + _REACH].partition("\n")[0]
        near = re.sub(company_form(), ",", near)
        outward = _TOKEN.findall(re.sub(r"(?i)^(?:the )?(?:data )?", "", near))
    if outward and outward[0] != "US" and outward[0].lower() in _FORMS:
        return frozenset([_FORMS[outward[0].lower()]])
    run = list(takewhile(_is_capitalised, outward[:_LONGEST_NAME])) or outward[:1]
    readings = (run[:count][:: -1 if before else 1] for count in range(1, len(run) + 1))
    return frozenset(" ".join(words) for words in readings if _may_be_name(words, language))


def _votes(text: str, language: str) -> list[_Vote]:
    text = _POSSESSIVE.sub(lambda match: f"{match[1] or 'we'}'s", text)
    return [
        _Vote(role, cue, names)
        for cue, (role, before, pattern) in enumerate(_cues(language))
        for match in pattern.finditer(text)
        if (names := _names_beside(text, match, before, language))
    ]


def _suggested_role(name: str) -> str | None:
    last = name.split()[-1].lower()
    return next((role for role in (PROCESSOR, CONTROLLER) if last in party_words(role)), None)


def _candidates(votes: list[_Vote]) -> Iterator[tuple[str, list[_Vote]]]:
    """The name with the most votes first. A vote counts for one name only."""
    while votes:
        counts = Counter(name for vote in votes for name in sorted(vote.names))
        part, most = counts.most_common(1)[0]
        whole = (n for n, c in counts.items() if f" {part} " in f" {n} " and c >= _SAME_NAME * most)
        name = max(whole, key=len)
        yield name, [vote for vote in votes if vote.names & {name, part}]
        votes = [vote for vote in votes if not vote.names & {name, part}]


def _names_by_role(text: str) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {PROCESSOR: [], CONTROLLER: []}
    most: dict[str, int] = {}
    for name, votes in _candidates(_votes(text, "en")):
        suggested = _suggested_role(name)
        tally = Counter([*(vote.role for vote in votes), *([suggested] if suggested else [])])
        role, count = tally.most_common(1)[0]
        role = name.lower() if name.lower() in names else role
        cues, clear = len({vote.cue for vote in votes}), count >= _CLEAR_MAJORITY * tally.total()
        if suggested == role or name in PRONOUNS:
            accepted = role not in most or (clear and count > 2)
        elif not (suggested or _is_capitalised(name)):
            accepted = role not in most and cues > 1 and count >= _FEWEST_PLAIN_WORD_VOTES
        else:
            enough = max(_FEWEST_LESSER_VOTES, _LESSER_NAME * most.get(role, 0))
            accepted = role not in most or (clear and count >= enough and cues > 1)
        if accepted:
            most.setdefault(role, count)
            names[role].append(name)
    # Beside a party's own name, the word for its role says nothing.
    return {
        role: [*found[:1], *(name for name in found[1:_MOST_NAMES] if name.lower() != role)]
        for role, found in names.items()
    }


def _names_in_other_language(text: str, language: str) -> dict[str, list[str]]:
    """A proper name needs several votes here, since German gives every noun a capital."""
    names: dict[str, list[str]] = {PROCESSOR: [], CONTROLLER: []}
    text = with_roles(text, language, SUBPROCESSOR)
    for name, votes in _candidates(
        _votes(with_roles(text, language, CONTROLLER, PROCESSOR), language)
    ):
        [(role, count)] = Counter(vote.role for vote in votes).most_common(1)
        clear = count >= max(_FEWEST_LESSER_VOTES, _CLEAR_MAJORITY * len(votes))
        varied = len({vote.cue for vote in votes}) > 1
        if clear and varied and _is_capitalised(name) and not names[role]:
            names[role].append(name)
    for role, found in names.items():
        words = Counter(match[0] for match in role_words(role, language).finditer(text))
        for commonest, _ in words.most_common(1):  # without its ending, where that occurs too
            found.append(min(filter(commonest.startswith, words), key=len))
    return names


def _companies_called(name: str, text: str) -> Iterator[str]:
    """From 'Acme Ltd, of Leeds (the "Supplier")'."""
    defined = re.compile(
        rf"""\([^()\n]{{0,60}}["“‘'](?i:(?:the )?(?:data )?{re.escape(name)})["”’']"""
    )
    company = re.compile(rf"(?:[A-Z\d][\w&-]* ){{0,3}}[A-Z\d][\w&-]*{company_form()}")
    for match in defined.finditer(text):
        before = re.split(r"[)\n]", text[max(match.start() - 2 * _REACH, 0) : match.start()])[-1]
        if found := company.findall(before):
            words = found[-1].split()
            while words[0].lower() in party_words("openers") | {"between"}:
                words.pop(0)
            yield " ".join(words)


def _once(names: list[str]) -> tuple[str, ...]:
    """A name in small letters stands for the capitalised one too."""
    kept = (name for name in names if name.islower() or name.lower() not in names)
    return tuple(dict.fromkeys(kept))


def _listed(names: str | None) -> list[str]:
    parts = (" ".join(part.split()) for part in (names or "").split(","))
    return [name for name in parts if name and name.rstrip(".") not in party_words("company_forms")]


def find_parties(
    text: str, processor: str | None = None, controller: str | None = None, language: str = "en"
) -> Parties:
    """The user's names, separated by commas, take the place of those found for that role."""
    given = {PROCESSOR: _listed(processor), CONTROLLER: _listed(controller)}
    spaced = re.sub(r"[^\S\n]+", " ", text)
    has_roles = pack(language, "agreements").get("roles")
    found = _names_in_other_language(spaced, language) if has_roles else _names_by_role(spaced)
    for names in found.values():
        names += [company for name in names for company in _companies_called(name, text)][:1]
    taken = {name.lower() for names in given.values() for name in names}
    # Someone who gives one side the name that was found for the other means to swap them.
    if any(
        name.lower() in map(str.lower, found[other]) and not given[other]
        for role, other in ((PROCESSOR, CONTROLLER), (CONTROLLER, PROCESSOR))
        for name in given[role]
    ):
        found = {PROCESSOR: found[CONTROLLER], CONTROLLER: found[PROCESSOR]}
    names_of = {
        role: _once(given[role] or [name for name in found[role] if name.lower() not in taken])
        for role in found
    }
    return Parties(names_of[PROCESSOR], names_of[CONTROLLER], given=bool(taken))


def party_warnings(text: str, parties: Parties) -> tuple[Caution, ...]:
    words, doubts = " ".join(text.lower().split()), []
    for role, names in ((PROCESSOR, parties.processor), (CONTROLLER, parties.controller)):
        if not any(name.lower() in words for name in names):
            party = Message("processor") if role == PROCESSOR else Message("controller")
            fault = (
                Message("The name given for the {party} is not in this text", party=party)
                if names
                else Message("No {party} was found in this text", party=party)
            )
            message = Message(
                "{fault}, so a duty may be misjudged; give that party's name as the text writes "
                "it (--{role} NAME).",
                fault=fault,
                role=role,
            )
            doubts.append(Caution(f"unknown_{role}", message))
    return tuple(doubts)
