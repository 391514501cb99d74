"""An agreement's words with "processor" and "controller" in place of the parties' names."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from tosguard.core.resources import resource
from tosguard.kinds.agreement.result import Parties

PROCESSOR, CONTROLLER = "processor", "controller"
# Each pronoun as a subject, an object and a possessive.
PRONOUNS = {"we": ("we", "us", "our"), "you": ("you", "you", "your")}

_ROLE = re.compile(r"\b(?:the )?(?:data )?(processor|controller)\b")
_SUB = re.compile(r"\bsub[- ]{1,2}(?=process|contract)")
_PLAIN = str.maketrans("’‘“”–—‐‑", "''\"\"----")


@cache
def party_words(name: str) -> frozenset[str]:
    return frozenset(resource("dpa/parties")["words"][name].split())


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


def role_wording(parties: Parties) -> Callable[[str], str]:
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
        text = names.sub(lambda match: roles[match[1]], " ".join(text.translate(_PLAIN).split()))
        return _ROLE.sub(r"\1", _SUB.sub("sub", text.lower()))

    return worded
