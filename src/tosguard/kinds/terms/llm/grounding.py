"""What a language model's text must meet before anyone sees it."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

from tosguard.core.resources import resource

_QUOTATION = re.compile(
    r"""["“„«`]([^"“”«»`]*)(["”“»`]|$)"""
    # An apostrophe inside a word neither opens nor closes a quotation.
    r"""|(?<!\w)['‘]((?:[^'’]|(?<=\w)['’](?=\w))*)(['’]|$)"""
)
_CITATION = re.compile(r"\[(\d+(?:, ?\d+)*)\]")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_SENTENCE_END = re.compile(
    r"""(?<!\b[A-Za-z])(?<!\bInc)(?<!\bLtd)[.!?]["”’']?(?: ?\[[\d, ]+\])*(?= [A-Z"“]|$)"""
)


def _bare(text: str) -> str:
    """Words alone: a quotation may differ from the contract in case, spacing and punctuation."""
    words = re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())
    return f" {' '.join(words)} "


def whole_sentences(text: str) -> list[str]:
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    return [text[start:end].strip() for start, end in zip([0, *ends], ends, strict=False)]


def settled(text: str) -> str:
    """The part of a growing text that can be judged: no half word, no open quotation."""
    text = text.rpartition(" ")[0]
    unclosed = (m.start() for m in _QUOTATION.finditer(text) if not (m[2] or m[4]))
    return text[: next(unclosed, None)].rstrip()


@dataclass(frozen=True)
class Grounds:
    shown: str  # the contract's words that the model was given
    citable: int = 0  # how many numbered clauses those were
    question: str = ""  # the user's own numbers may be repeated
    may_reassure: bool = False

    def allow(self, text: str) -> bool:
        forbidden, shown = resource("prompts/writing")["forbidden"], _bare(self.shown)
        quoted = [match[1] or match[3] or "" for match in _QUOTATION.finditer(text)]
        laws = [match[0] for pattern in forbidden["law"] for match in re.finditer(pattern, text)]
        cited = [int(n) for match in _CITATION.finditer(text) for n in match[1].split(",")]
        numbers = set(_NUMBER.findall(re.sub(r"(?i)\[[\d, ]*\]?|\bclause \d\b", "", text)))
        return (
            all(_bare(words) in shown for words in quoted if _bare(words).strip())
            and all(law in self.shown or _bare(law) in shown for law in laws)
            and all(1 <= number <= self.citable for number in cited)
            and numbers <= set(_NUMBER.findall(f"{self.shown} {self.question}"))
            and (
                self.may_reassure
                or not any(re.search(pattern, text) for pattern in forbidden["reassurance"])
            )
        )
