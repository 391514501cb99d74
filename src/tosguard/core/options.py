"""How a document is to be checked."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from tosguard.core.errors import UsageError
from tosguard.core.message import Message

# The first value of each is the default.
CHOICES: dict[str, tuple[str, ...]] = {
    "mode": ("quick", "thorough", "llm"),
    "strategy": ("pipeline", "multi", "single"),
    "sensitivity": ("balanced", "cautious", "strict"),
    "device": ("auto", "cpu", "gpu"),
    "examples": ("auto", "short", "long", "none"),
    "voting": ("majority", "weighted", "softmax"),
}
SENSITIVITY_NAMES = {
    "balanced": Message("Balanced"),
    "cautious": Message("Miss less"),
    "strict": Message("Fewer false alarms"),
}
MOST_PROMPTS = 3  # the wordings in resources/prompts/questions.toml


def bad_choice(name: str, value: object, allowed: Sequence[str]) -> UsageError:
    choices = " or ".join(allowed)
    return UsageError("bad_option", f"{value!r} is not a choice for {name}; use {choices}.")


@dataclass(frozen=True)
class Options:
    kind: str = "auto"  # or one of `kinds.registry.kind_choices`
    mode: str = "quick"
    llm: str | None = None
    strategy: str = "pipeline"
    explain: bool = False
    encoder: str | None = None
    sensitivity: str = "balanced"
    device: str = "auto"
    language: str = "auto"
    password: str | None = field(default=None, repr=False)
    more_llms: tuple[str, ...] = ()  # further language models that vote beside `llm`
    examples: str = "auto"  # auto: short ones, but none in the single prompt
    counter_examples: bool = False
    prompts: int = 1  # how many wordings of each question vote
    voting: str = "majority"
    processor: str | None = None  # what an agreement calls that party; commas separate names
    controller: str | None = None
    checklist: str | None = None  # a file of the user's own rules, in place of the GDPR's
    country: str | None = None  # the reader's, as an ISO 3166-1 code

    @property
    def asks_llm(self) -> bool:
        return self.mode != "quick" or self.explain

    def __post_init__(self) -> None:
        for name, allowed in CHOICES.items():
            if (value := getattr(self, name)) not in allowed:
                raise bad_choice(name, value, allowed)
        if not re.fullmatch("auto|[a-z]{2}", str(self.language)):
            raise UsageError(
                "bad_option",
                f"{self.language!r} is not a language; use auto or a two-letter code such as en.",
            )
        if not isinstance(self.prompts, int) or not 1 <= self.prompts <= MOST_PROMPTS:
            raise UsageError(
                "bad_option",
                f"{self.prompts!r} is not a number of prompts; use 1 to {MOST_PROMPTS}.",
            )
        if isinstance(self.more_llms, str):
            raise UsageError("bad_option", "more_llms is one name; give a list of names.")
