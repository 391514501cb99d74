"""A text's words, and which entries of the packs' contracts.toml are among them."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from tosguard.core.language_packs import pack_words

_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")


@cache
def _pattern(language: str, name: str) -> re.Pattern[str]:
    by_initial: dict[str, list[str]] = {}
    for entry in sorted(pack_words(language, "contracts")[name], key=lambda e: (-len(e), e)):
        rest = re.escape(entry[1:]).replace("_", r"\ ").replace(r"\*", r"\S*")
        by_initial.setdefault(entry[0], []).append(rest)
    # Grouped by initial, the search is several times as fast.
    choices = "|".join(f"{initial}(?:{'|'.join(rests)})" for initial, rests in by_initial.items())
    return re.compile(f" ({choices})(?= )")


@dataclass(frozen=True)
class Words:
    """A text in lower case, in a language that has a pack."""

    language: str
    words: list[str]

    @classmethod
    def of(cls, text: str, language: str) -> Words:
        # "l'utente" is two words.
        apostrophe = " " if pack_words(language, "sentences")["elided"] else "'"
        plain = text.lower().replace("’", "'").replace("'", apostrophe)
        return cls(language, _WORD.findall(plain))

    def __len__(self) -> int:
        return len(self.words)

    def first(self, count: int) -> Words:
        return Words(self.language, self.words[:count])

    def found(self, name: str) -> Counter[str]:
        """The entries of a list that occur in it."""
        return Counter(_pattern(self.language, name).findall(f" {' '.join(self.words)} "))

    def passages(self, length: int) -> list[Words]:
        """Equal parts of about this many words."""
        count = max(round(len(self) / length), 1)
        bounds = (len(self) * number // count for number in range(count + 1))
        return [Words(self.language, self.words[start:end]) for start, end in pairwise(bounds)]
