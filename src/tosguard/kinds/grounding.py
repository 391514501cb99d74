"""What a language model's text must meet before anyone sees it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from tosguard.core.resources import resource
from tosguard.kinds.quantities import Quantities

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
_NAME = re.compile(r"(?<=[\w,;] )[A-Z][a-z]+|\b[A-Z]{2,}\b")  # a capital that opens no sentence
_NAME_LETTERS = 4  # "English" may stand for "England"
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
    checks_names: bool = False  # only where the text and the contract are in one language

    @cached_property
    def _quantities(self) -> Quantities:
        return Quantities(f"{self.shown} {self.question}")

    def allow(self, text: str) -> bool:
        forbidden, shown = resource("prompts/writing")["forbidden"], _bare(self.shown)
        quoted = [match[1] or match[3] or "" for match in _QUOTATION.finditer(text)]
        laws = [match[0] for pattern in forbidden["law"] for match in re.finditer(pattern, text)]
        cited = [int(n) for match in _CITATION.finditer(text) for n in match[1].split(",")]
        names = _NAME.findall(text) if self.checks_names else []
        return (
            all(_bare(words) in shown for words in quoted if _bare(words).strip())
            and all(law in self.shown or _bare(law) in shown for law in laws)
            and all(1 <= number <= self.citable for number in cited)
            and self._quantities.hold(re.sub(r"(?i)\[[\d, ]*\]?|\bclause \d\b", "", text))
            and all(f" {name[:_NAME_LETTERS].casefold()}" in shown for name in names)
            and (
                self.may_reassure
                or not any(re.search(pattern, text) for pattern in forbidden["reassurance"])
            )
        )


def one_line(text: str) -> str:
    return " ".join(text.split())


class Draft:
    """Watches one text grow. `on_text` sees only what has passed so far."""

    def __init__(self, grounds: Grounds, on_text: OnText) -> None:
        self._grounds, self._on_text, self._shown = grounds, on_text, ""

    def go_on(self, text: str) -> bool:
        if "\n" in text or len(whole_sentences(one_line(text))) >= _MOST_SENTENCES:
            return False
        if (ready := settled(text).lstrip()) != self._shown:
            if not self._grounds.allow(ready):
                return False
            self._shown = ready
            self._on_text(ready)
        return True

    def finished(self, written: str) -> str | None:
        """None where the text breaks a rule."""
        written = one_line(written)
        # A small model repeats itself, and the last sentence may have been cut short.
        text = " ".join(dict.fromkeys(whole_sentences(written)[:_MOST_SENTENCES]))
        sound = self._grounds.allow(settled(written)) and self._grounds.allow(text)
        return text if sound and len(text.split()) >= _FEWEST_WORDS else None


def grounded_text(
    model: LanguageModel, message: str, opening: str, grounds: Grounds, on_text: OnText
) -> str | None:
    if not model.fits(message, REPLY_TOKENS):
        return None  # what a model writes about part of a clause could be the opposite of the truth
    draft = Draft(grounds, on_text)
    return draft.finished(model.write(message, opening, REPLY_TOKENS, draft.go_on))
