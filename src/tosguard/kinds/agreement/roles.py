"""An agreement's words with "processor" and "controller" in place of the parties' names."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from tosguard.core.language_packs import pack
from tosguard.kinds.agreement.result import Parties

PROCESSOR, CONTROLLER, SUBPROCESSOR = "processor", "controller", "subprocessor"
# Each pronoun as a subject, an object and a possessive.
PRONOUNS = {"we": ("we", "us", "our"), "you": ("you", "you", "your")}

_ROLE = re.compile(r"\b(?:the )?(?:data )?(processor|controller)\b")
_SUB = re.compile(r"\bsub[- ]{1,2}(?=process|contract)")
_PLAIN = str.maketrans("’‘“”–—‐‑", "''\"\"----")


@cache
def party_words(name: str, language: str = "en") -> frozenset[str]:
    """The language's own beside the English ones."""
    lists = (pack(code, "agreements").get("words", {}) for code in ("en", language))
    return frozenset(word for each in lists for word in each.get(name, "").split())


@cache
def role_words(role: str, language: str) -> re.Pattern[str]:
    """What the language itself calls that role."""
    written = pack(language, "agreements").get("roles", {}).get(role, "(?!)")
    return re.compile(rf"\b(?:{written})\b", re.IGNORECASE | re.MULTILINE)


def with_roles(text: str, language: str, *roles: str) -> str:
    for role in roles:
        text = role_words(role, language).sub(role, text)
    return text


def without_articles(text: str) -> str:
    return _ROLE.sub(r"\1", text)


@cache
def company_form() -> str:
    """A pattern for what follows a company's name, such as ", Inc."."""
    forms = sorted(party_words("company_forms"), key=len, reverse=True)
    return rf",? (?:{'|'.join(map(re.escape, forms))})\b\.?"


def _spellings(name: str, role: str) -> dict[str, str]:
    if name.lower() in PRONOUNS:
        forms = zip(PRONOUNS[name.lower()], (role, role, f"{role}'s"), strict=True)
        # Not in capitals, where "us" is a country.
        return {each: word for form, word in forms for each in (form, form.title())}
    return dict.fromkeys((name, name.upper(), name[0].upper() + name[1:]), role)


def role_wording(parties: Parties, language: str = "en") -> Callable[[str], str]:
    """The form in which the model reads a sentence: the same whatever the parties are called."""
    roles = {
        spelling.translate(_PLAIN): word
        for role, names in ((CONTROLLER, parties.controller), (PROCESSOR, parties.processor))
        for name in names
        for spelling, word in _spellings(name, role).items()
    }
    choices = (
        re.escape(name) + (r"\b" if name.lower() in (*PRONOUNS, "us", "our", "your") else "")
        for name in sorted(roles, key=len, reverse=True)
    )
    # A name that was put in by search and replace also turns up as "subAcme" and "Acmes".
    names = re.compile(
        rf"(?:(?<!\w)|(?<=\b[Ss]ub))({'|'.join(choices) or '(?!)'})"
        rf"(?:{company_form()})?(?=s?(?!\w))"
    )

    def worded(text: str) -> str:
        text = with_roles(" ".join(text.translate(_PLAIN).split()), language, SUBPROCESSOR)
        # The user's word on who is who goes before what the language suggests.
        if not parties.given:
            text = with_roles(text, language, CONTROLLER, PROCESSOR)
        text = names.sub(lambda match: roles[match[1]], text)
        text = with_roles(text, language, CONTROLLER, PROCESSOR)
        return without_articles(_SUB.sub("sub", text.lower()))

    return worded
