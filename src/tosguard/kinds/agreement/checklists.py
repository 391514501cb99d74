"""Rule sets as files: the GDPR's in resources/dpa/rules.toml, and a user's own checklists."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tosguard.core.errors import UsageError
from tosguard.core.folders import resources_folder
from tosguard.core.message import Message
from tosguard.core.resources import read_toml

FORMAT = 1
MOST_RULES, LONGEST_TEXT, LONGEST_NAME = 100, 600, 120
_LARGEST_FILE = 1_000_000
_RULE_KEYS = ("id", "title", "text", "group", "mandatory", "law", "request")


@dataclass(frozen=True)
class Rule:
    id: str
    title: str
    text: str  # what a document must say; the language model reads this
    group: str = ""
    mandatory: bool = True
    law: tuple[str, ...] = ()
    request: str = ""  # what to ask the other party to add


@dataclass(frozen=True)
class Checklist:
    name: str
    rules: tuple[Rule, ...]


def _words(value: object, what: str, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError(
            Message(
                "{what} must be text in quotation marks, of at most {longest} characters",
                what=what,
                longest=longest,
            )
        )
    return " ".join("".join(c if c.isprintable() else " " for c in value).split())


def _rule(number: int, entry: object) -> Rule:
    if not isinstance(entry, dict):
        raise ValueError(Message("each rule must begin with a line [[rule]]"))
    if unknown := [key for key in entry if key not in _RULE_KEYS]:
        raise ValueError(
            Message("rule {number} has the unknown key {key}", number=number, key=repr(unknown[0]))
        )

    def named(key: str) -> str:
        return Message("the {key} of rule {number}", key=key, number=number)

    def field(key: str, longest: int) -> str:
        return _words(entry.get(key, ""), named(key), longest)

    if not (text := field("text", LONGEST_TEXT)):
        raise ValueError(Message("rule {number} has no text", number=number))
    if not isinstance(mandatory := entry.get("mandatory", True), bool):
        raise ValueError(Message("mandatory must be true or false in rule {number}", number=number))
    law = entry.get("law", [])
    return Rule(
        field("id", LONGEST_NAME) or f"C{number}",
        field("title", LONGEST_NAME) or text,
        text,
        field("group", LONGEST_NAME),
        mandatory,
        tuple(
            _words(each, named("law"), LONGEST_NAME)
            for each in (law if isinstance(law, list) else [law])
        ),
        field("request", LONGEST_TEXT),
    )


def _checklist(table: dict[str, Any], default_name: str) -> Checklist:
    if table.get("format") != FORMAT:
        raise ValueError(
            Message(
                "it must begin with format = {number}, the one that this ToSGuard reads",
                number=FORMAT,
            )
        )
    if unknown := [key for key in table if key not in ("format", "name", "rule")]:
        raise ValueError(Message("it has the unknown key {key}", key=repr(unknown[0])))
    entries = table.get("rule")
    if not isinstance(entries, list) or not 0 < len(entries) <= MOST_RULES:
        raise ValueError(
            Message("it must hold 1 to {most} rules, each under a line [[rule]]", most=MOST_RULES)
        )
    rules = tuple(_rule(number, entry) for number, entry in enumerate(entries, 1))
    ids = [rule.id for rule in rules]
    if repeated := [each for each in ids if ids.count(each) > 1]:
        raise ValueError(Message("two rules have the id {id}", id=repeated[0]))
    name = _words(table.get("name", ""), Message("the name"), LONGEST_NAME)
    return Checklist(name or default_name, rules)


def read_checklist(path: str | Path) -> Checklist:
    path = Path(path)
    try:
        if not path.is_file():
            raise FileNotFoundError(path)
        if path.stat().st_size > _LARGEST_FILE:
            raise ValueError(Message("it is too large"))
        return _checklist(read_toml(path), path.stem)
    except OSError as error:
        raise UsageError(
            "checklist_unreadable",
            Message(
                "The checklist {path} could not be opened; check its name and that you may "
                "read it.",
                path=path,
            ),
        ) from error
    except (ValueError, RecursionError) as error:
        if isinstance(error, tomllib.TOMLDecodeError):
            fault = Message("it is not a TOML file ({detail})", detail=error)
        elif isinstance(error, UnicodeError | RecursionError):
            fault = Message("it is not a TOML file in UTF-8")
        else:
            fault = error.args[0]
        raise UsageError(
            "bad_checklist",
            Message(
                "The checklist {name} can't be used: {fault}; correct the file.",
                name=path.name,
                fault=fault,
            ),
        ) from error


@cache
def gdpr_rules() -> Checklist:
    return read_checklist(resources_folder() / "dpa" / "rules.toml")
