"""A clause with what a reader sees around it, and the token windows in which a network reads it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from tokenizers import Tokenizer

_HEADING_TOKENS, _LEAD_IN_TOKENS, _FOLLOWING_TOKENS = 14, 40, 40
_FRAGMENT_TOKENS = 8  # so short an item says too little for its context to show in it


@dataclass(frozen=True)
class ClauseText:
    text: str
    heading: str = ""
    lead_in: str = ""  # the words that introduce a list, or a table's column heads
    following: str = ""  # the next sentence, where that may hold an exception

    @property
    def wording(self) -> str:
        """For a model that takes no context: the clause after its lead-in."""
        return f"{self.lead_in} {self.text}".strip()


@dataclass(frozen=True)
class Window:
    ids: tuple[int, ...]
    start: int  # the tokens from here to `end` are judged; the others are their context
    end: int

    @property
    def judged(self) -> tuple[int, ...]:
        return self.ids[self.start : self.end]


class WindowCutter:
    def __init__(self, tokenizer: Tokenizer, window_tokens: int, with_context: bool = True) -> None:
        """Without context, the lead-in and the clause are judged as one text."""
        tokenizer.no_padding()
        tokenizer.no_truncation()
        # "[SEP]" in a contract is a word, not an instruction to the model.
        tokenizer.encode_special_tokens = True
        self.tokenizer, self._room, self._with_context = tokenizer, window_tokens - 2, with_context
        self._opening, self._closing = tokenizer.encode("").ids

    def _ids(self, text: str) -> list[int]:
        """A SentencePiece vocabulary holds the marks as words too; text may not set them."""
        ids = self.tokenizer.encode(text, add_special_tokens=False).ids if text else []
        return [each for each in ids if each not in (self._opening, self._closing)]

    def _closed(self, ids: list[int]) -> list[int]:
        return [*ids, self._closing] if ids else []

    def of_clause(self, clause: ClauseText) -> list[Window]:
        """A long clause is covered by windows that overlap by half, each with the whole context.
        A fragment in a list is also read as one sentence with its lead-in."""
        before, after = [self._opening], [self._closing]
        if self._with_context:
            ids = self._ids(clause.text)
            before += self._closed(self._ids(clause.heading)[:_HEADING_TOKENS])
            before += self._ids(clause.lead_in)[-_LEAD_IN_TOKENS:]
            after += self._closed(self._ids(clause.following)[:_FOLLOWING_TOKENS])
        else:
            ids = self._ids(clause.wording)
        last = max(len(ids) - self._room, 0)
        pieces = (ids[at : at + self._room] for at in (*range(0, last, self._room // 2), last))
        # The closing token is judged too, so that even an empty clause has one.
        start = len(before) if self._with_context else 0
        windows = [
            Window((*before, *piece, *after), start, len(before) + len(piece) + 1)
            for piece in pieces
        ]
        if self._with_context and clause.lead_in and len(ids) <= _FRAGMENT_TOKENS:
            windows += self.of_clause(ClauseText(clause.wording))
        return windows

    def of_clauses(self, clauses: Sequence[ClauseText]) -> tuple[list[Window], list[int]]:
        """Every window, and the index of the clause that it is from."""
        cut = [self.of_clause(clause) for clause in clauses]
        owners = [owner for owner, windows in enumerate(cut) for _ in windows]
        return [window for windows in cut for window in windows], owners
