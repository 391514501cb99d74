"""A lesson as tokens: the passage once, and each question as a branch that sees only that."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch
from gguf import GGUFWriter, Keys
from tokenizers import Tokenizer

from tosguard.catalogue.converter.vocabulary import TOKENIZER_FILE
from tosguard.core.errors import ModelError
from tosguard.engines.tuning import NO, NONE, PASSAGE_TOKENS, YES, Wording
from tosguard.lab.tuning.lessons import Lesson

_PASSAGE, _PADDING = 0, -1  # in place of a branch's number


@dataclass
class Sheet:
    lesson: Lesson
    tokens: list[int]
    positions: list[int]
    branches: list[int]
    topic_at: int
    single_at: int = 0
    unfairness_at: dict[int, int] = field(default_factory=dict)  # by the category's column
    written_at: range = range(0)  # the tokens whose successors are the explanation

    def branch(self, tokens: list[int]) -> int:
        """Gives the place of its last token, where the answer is read."""
        self.branches += [self.branches[-1] + 1] * len(tokens)
        self.positions += range(self.topic_at + 1, self.topic_at + 1 + len(tokens))
        self.tokens += tokens
        return len(self.tokens) - 1


class SheetMaker:
    def __init__(
        self, folder: Path, header: GGUFWriter, wording: Wording, labels: dict[str, str]
    ) -> None:
        """`header` is what the converter makes of the folder, so that both mean the same tokens."""
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.encode_special_tokens = True  # in a contract, they are text
        self._wording, self._labels = wording, labels
        self._unfairness = [
            self._plain(wording.unfairness.format(label=w)) for w in labels.values()
        ]
        # A label is known by its first token.
        self.label_tokens = [self._plain(f" {word}")[0] for word in labels.values()]
        self.none, self.yes, self.no = (self._plain(word)[0] for word in (NONE, YES, NO))
        ends = [
            header.kv_data[0].get(key) for key in (Keys.Tokenizer.BOS_ID, Keys.Tokenizer.EOS_ID)
        ]
        answers = [*self.label_tokens, self.none, self.yes, self.no]
        if not all(ends) or len(set(answers)) < len(answers):
            raise ModelError(
                "model_unsuitable",
                "This model's vocabulary can't tell the answers apart, or marks no beginning and "
                "end of a text; choose another --base.",
            )
        self._first, self._last = (int(end.value) for end in ends if end)

    def _plain(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def sheet(self, lesson: Lesson, asked: Iterable[int]) -> Sheet:
        passage = self._plain(self._wording.passage(lesson.clause))[-PASSAGE_TOKENS:]
        tokens = [self._first, *passage]
        count = len(tokens)
        sheet = Sheet(lesson, tokens, list(range(count)), [_PASSAGE] * count, count - 1)
        sheet.single_at = sheet.branch(self._plain(self._wording.single))
        sheet.unfairness_at = {column: sheet.branch(self._unfairness[column]) for column in asked}
        if lesson.explanation:
            category, text = lesson.explanation
            question = self._plain(self._wording.explanation.format(label=self._labels[category]))
            reply = [*self._plain(f" {text}"), self._last]
            last = sheet.branch(question + reply)
            sheet.written_at = range(last - len(reply), last)
        return sheet


def worth_asking(lesson: Lesson, random: np.random.Generator) -> list[int]:
    """Its own categories, the likeliest other one, and any one more."""
    assert lesson.suspicion is not None
    own = np.flatnonzero(lesson.on_topic > 0).tolist()
    others = [int(c) for c in np.argsort(-lesson.suspicion) if lesson.on_topic[c] == 0]
    return [*own, *others[:1], *random.permutation(others[1:])[:1].tolist()]


def inputs(sheets: Sequence[Sheet], device: torch.device) -> dict[str, torch.Tensor]:
    length = max(len(sheet.tokens) for sheet in sheets)

    def padded(rows: Iterable[list[int]], filler: int) -> torch.Tensor:
        return torch.tensor([row + [filler] * (length - len(row)) for row in rows], device=device)

    branches = padded((sheet.branches for sheet in sheets), _PADDING)
    seen = (branches[:, None, :] == branches[:, :, None]) | (branches[:, None, :] == _PASSAGE)
    return {
        "input_ids": padded((sheet.tokens for sheet in sheets), 0),
        "position_ids": padded((sheet.positions for sheet in sheets), 0),
        "attention_mask": seen.tril()[:, None],
    }
