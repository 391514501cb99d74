"""How a document is to be checked."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from tosguard.core.errors import UsageError

# The first value of each is the default.
CHOICES: dict[str, tuple[str, ...]] = {
    "kind": ("auto", "terms"),
    "mode": ("quick", "thorough", "llm"),
    "strategy": ("pipeline", "multi", "single"),
    "sensitivity": ("balanced", "cautious", "strict"),
    "device": ("auto", "cpu", "gpu"),
}


@dataclass(frozen=True)
class Options:
    kind: str = "auto"
    mode: str = "quick"
    llm: str | None = None
    strategy: str = "pipeline"
    explain: bool = False
    encoder: str | None = None
    sensitivity: str = "balanced"
    device: str = "auto"
    language: str = "auto"
    password: str | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for name, allowed in CHOICES.items():
            if (value := getattr(self, name)) not in allowed:
                raise UsageError(
                    "bad_option", f"{value!r} is not a {name}; use {' or '.join(allowed)}."
                )
        if not re.fullmatch("auto|[a-z]{2}", str(self.language)):
            raise UsageError(
                "bad_option",
                f"{self.language!r} is not a language; use auto or a two-letter code such as en.",
            )
