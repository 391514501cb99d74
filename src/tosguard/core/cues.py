"""Cues: the wordings that resource files look for in a clause, all written in one way.

A pattern is a regular expression for text in `lower_case`. A line break in it is ignored, and
`<name>` stands for the pattern of that name among the file's `[terms]`. A cue is one pattern or a
list of them. A text shows the cue if it matches every pattern, and none that begins with `!`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_TERM = re.compile(r"(?<!\?P)<(\w+)>")


def lower_case(text: str) -> str:
    """With straight apostrophes. Every character stays at its offset."""
    return text.replace("İ", "I").replace("’", "'").lower()


def pattern(written: str, terms: Mapping[str, str] | None = None) -> re.Pattern[str]:
    """For a caller that needs to know where the words are."""
    spelt_out = _TERM.sub(lambda term: f"(?:{(terms or {})[term[1]]})", written)
    return re.compile(spelt_out.replace("\n", ""))


@dataclass(frozen=True)
class Cue:
    wanted: tuple[re.Pattern[str], ...]
    unwanted: tuple[re.Pattern[str], ...]

    def shown_by(self, text: str) -> bool:
        """`text` is in `lower_case`. No text shows an empty cue."""
        return (
            bool(self.wanted or self.unwanted)
            and all(each.search(text) for each in self.wanted)
            and not any(each.search(text) for each in self.unwanted)
        )


def cue(written: str | Sequence[str], terms: Mapping[str, str] | None = None) -> Cue:
    """Compiles it, so the caller keeps the result."""
    patterns = [written] if isinstance(written, str) else written
    return Cue(
        tuple(pattern(each, terms) for each in patterns if each and each[0] != "!"),
        tuple(pattern(each[1:], terms) for each in patterns if each.startswith("!")),
    )
