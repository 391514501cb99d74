"""What a language model's text must meet before anyone sees it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tosguard.core.resources import resource

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

OnText = Callable[[str], None]
_MOST_SENTENCES, _FEWEST_WORDS = 3, 8
REPLY_TOKENS = 130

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


def one_line(text: str) -> str:
    return " ".join(text.split())


def grounded_text(
    model: LanguageModel, message: str, opening: str, grounds: Grounds, on_text: OnText
) -> str | None:
    """None where the text breaks a rule. `on_text` sees only what has passed so far."""
    if not model.fits(message, REPLY_TOKENS):
        return None  # what a model writes about part of a clause could be the opposite of the truth
    shown = ""

    def go_on(text: str) -> bool:
        nonlocal shown
        if "\n" in text or len(whole_sentences(one_line(text))) >= _MOST_SENTENCES:
            return False
        if (ready := settled(text)) != shown:
            if not grounds.allow(ready):
                return False
            on_text(shown := ready)
        return True

    written = one_line(model.write(message, opening, REPLY_TOKENS, go_on))
    # A small model repeats itself, and the last sentence may have been cut short.
    text = " ".join(dict.fromkeys(whole_sentences(written)[:_MOST_SENTENCES]))
    sound = grounds.allow(settled(written)) and grounds.allow(text)
    return text if sound and len(text.split()) >= _FEWEST_WORDS else None
