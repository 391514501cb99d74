"""What a run of the bench is told. Quick to import: the command line's help needs it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tosguard.core.errors import UsageError

SHIPPED, NOTHING, EVERYTHING = "shipped", "none", "all"
DEFAULT_BASE = "distilbert/distilbert-base-uncased"
DEFAULT_OUTPUT = Path("runs/bench")
# An option's choices with the default first, or the default of a whole number or of a free text.
Allowed = tuple[str, ...] | int | str
Chosen = Mapping[str, str]


@dataclass(frozen=True)
class Settings:
    data: Path
    kind: str = "terms"
    split: str = "validation"
    language: str = "en"
    source: str | None = None  # of terms; None or EVERYTHING: whatever their source
    train_data: Path | None = None
    sample: int | None = None  # None: everything
    train_sample: int | None = None
    seed: int = 0
    against: str = ""  # empty: the plan's choice, or else the shipped model
    llms: tuple[str, ...] = ()
    encoder: str | None = None
    base: str = DEFAULT_BASE
    sensitivity: str = "balanced"
    device: str = "auto"
    output: Path = DEFAULT_OUTPUT


@dataclass(frozen=True)
class Method:
    run: Callable[[Any, Chosen], Any]  # from the task of its kind of document to its Answers
    options: Mapping[str, Allowed]


@dataclass(frozen=True)
class Request:
    """A method with a value for each of its options."""

    text: str  # as the user wrote it
    name: str
    method: Method
    chosen: Chosen


def _default(allowed: Allowed) -> str:
    return allowed[0] if isinstance(allowed, tuple) else str(allowed)


def _check(name: str, option: str, value: str, options: Mapping[str, Allowed]) -> None:
    if option not in options:
        remedy = f"its options are {', '.join(options)}" if options else "it takes none"
        raise UsageError("bad_option", f"The method {name} has no option {option!r}; {remedy}.")
    allowed = options[option]
    if isinstance(allowed, tuple) and value not in allowed:
        remedy = " or ".join(allowed)
    elif isinstance(allowed, int) and not (value.isdecimal() and int(value)):
        remedy = "a whole number above zero"
    elif not value:
        remedy = "a name or a path"
    else:
        return
    raise UsageError("bad_option", f"{value!r} is not a value for {option}; use {remedy}.")


def option_parts(text: str) -> list[str]:
    """The name, then each option=value. A colon that no option follows is part of a path."""
    return re.split(r":(?=[a-z-]+=)", text)


def parse_request(text: str, methods: Mapping[str, Method]) -> Request:
    """From NAME[:option=value…]."""
    name, *parts = option_parts(text)
    if name not in methods:
        raise UsageError(
            "bad_option",
            f"{name!r} is not a method for this kind of document; write NAME or "
            f"NAME:option=value, with one of {', '.join(methods)}.",
        )
    options = methods[name].options
    chosen = {option: _default(allowed) for option, allowed in options.items()}
    for option, _, value in (part.partition("=") for part in parts):
        _check(name, option, value, options)
        chosen[option] = value
    return Request(text, name, methods[name], chosen)
