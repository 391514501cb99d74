"""Asks a tuned model as it was taught: a clause is read once, and each question branches off it."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from tosguard.engines.llama_context import Context, Dialogue, Logits
from tosguard.engines.llama_text import (
    FEWEST_TEXT_TOKENS,
    GoOn,
    likeliest_reply,
    overlapping_halves,
)
from tosguard.engines.llama_vocabulary import Vocabulary
from tosguard.engines.tuning import (
    NO,
    NONE,
    PASSAGE_TOKENS,
    SINGLE,
    STEPS,
    TOPIC,
    UNFAIRNESS,
    YES,
    Tuning,
    damaged_tuning,
    step_odds,
)
from tosguard.engines.windows import ClauseText

Asked = tuple[ClauseText, Sequence[str]]  # a clause, and categories that the model has learnt
Odds = dict[str, dict[str, float]]  # log-odds, by question and category

# With so few, the second step is cheap even off the topic. It can't change the verdict there, but
# it grades the "no" better than the lenient first step does.
_FEW_CATEGORIES = 8
_QUESTION_TOKENS, _EXPLANATION_TOKENS = 32, 80


class TunedModel:
    def __init__(self, tuning: Tuning, vocabulary: Vocabulary, context: Context) -> None:
        self.tuning, self._vocabulary, self._context = tuning, vocabulary, context
        wording, labels, plain = tuning.wording, tuning.labels, vocabulary.plain
        try:  # a header is a stranger's text
            self._labels = {key: plain(f" {word}")[0] for key, word in labels.items()}
            self._single = plain(wording.single)
            self._unfairness, self._explanation = (
                {key: plain(question.format(label=word)) for key, word in labels.items()}
                for question in (wording.unfairness, wording.explanation)
            )
            self._offsets = {
                question: dict(zip(labels, tuning.offsets[question], strict=True))
                for question in (TOPIC, SINGLE, UNFAIRNESS)
            }
            frame = self._passage(ClauseText("a", "a", "a", "a"))
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise damaged_tuning() from error
        self._none, self._yes, self._no = (plain(word)[0] for word in (NONE, YES, NO))
        questions = (self._single, *self._unfairness.values(), *self._explanation.values())
        if (
            len({*self._labels.values(), self._none}) <= len(labels)
            or not all(0 < len(question) <= _QUESTION_TOKENS for question in questions)
            or len(frame) + FEWEST_TEXT_TOKENS > PASSAGE_TOKENS
            or context.size <= PASSAGE_TOKENS + _QUESTION_TOKENS + _EXPLANATION_TOKENS
            or vocabulary.bos < 0
        ):
            raise damaged_tuning()

    def _passage(self, clause: ClauseText) -> list[int]:
        return self._vocabulary.plain(self.tuning.wording.passage(clause))

    def passages(self, clause: ClauseText) -> list[list[int]]:
        """One, or for a clause longer than any that it was taught one for each overlapping part."""
        if len(tokens := self._passage(clause)) <= PASSAGE_TOKENS:
            return [[self._vocabulary.bos, *tokens]]
        if len(self._passage(replace(clause, text="a"))) + FEWEST_TEXT_TOKENS > PASSAGE_TOKENS:
            return self.passages(ClauseText(clause.wording))  # its neighbours leave no room
        halves = (replace(clause, text=half) for half in overlapping_halves(clause.text))
        return [passage for half in halves for passage in self.passages(half)]

    def _listed(self, question: str, logits: Logits, keys: Sequence[str]) -> dict[str, float]:
        offsets, none = self._offsets[question], logits[self._none]
        return {key: float(logits[self._labels[key]] - none) + offsets[key] for key in keys}

    def _ask_single(self, keys: Sequence[str], odds: Odds) -> Dialogue[None]:
        odds[SINGLE] = self._listed(SINGLE, (yield self._single), keys)

    def _ask_unfairness(self, key: str, odds: Odds) -> Dialogue[None]:
        logits = yield self._unfairness[key]
        said = float(logits[self._yes] - logits[self._no])
        odds[UNFAIRNESS][key] = said + self._offsets[UNFAIRNESS][key]

    def _by_part(
        self, asked: Sequence[Asked], questions: Collection[str], *, only_on_topic: bool
    ) -> Iterator[list[Odds]]:
        parts = [self.passages(clause) for clause, _ in asked]
        wanted = [keys for (_, keys), own in zip(asked, parts, strict=True) for _ in own]
        answers: dict[int, Odds] = {}

        def branches(index: int, logits: Logits | None) -> Iterator[Dialogue[None]]:
            keys, odds = wanted[index], answers.setdefault(index, {q: {} for q in questions})
            if logits is not None:
                odds[TOPIC] = self._listed(TOPIC, logits, keys)
            if only_on_topic and len(keys) > _FEW_CATEGORIES:
                keys = [key for key in keys if odds[TOPIC][key] > 0]
            if SINGLE in questions and keys:
                yield self._ask_single(keys, odds)
            for key in keys if UNFAIRNESS in questions else ():
                yield self._ask_unfairness(key, odds)

        passages = [passage for own in parts for passage in own]
        read = self._context.branch_out(passages, branches, answered=TOPIC in questions)
        answered = (answers.pop(index) for index, _ in enumerate(read))
        return (list(islice(answered, len(own))) for own in parts)

    def log_odds(self, asked: Sequence[Asked], questions: Collection[str]) -> Iterator[Odds]:
        """For each clause, the answers to these questions. Each is that of its worst part."""
        read = self._by_part(asked, questions, only_on_topic=False)
        for (_, keys), parts in zip(asked, read, strict=True):
            yield {q: {key: max(odds[q][key] for odds in parts) for key in keys} for q in questions}

    def scores(self, asked: Sequence[Asked], strategy: str) -> Iterator[dict[str, float]]:
        """For each clause, how likely it is unfair in each category: by its worst part."""

        def weakest(odds: Odds, key: str) -> float:
            return min(step_odds(strategy, {q: own[key] for q, own in odds.items() if key in own}))

        questions = [question for step in STEPS[strategy] for question in step]
        read = self._by_part(asked, questions, only_on_topic=TOPIC in questions)
        for (_, keys), parts in zip(asked, read, strict=True):
            worst = {key: max(weakest(odds, key) for odds in parts) for key in keys}
            yield {key: 0.5 + 0.5 * math.tanh(odds / 2) for key, odds in worst.items()}

    def explanations(self, asked: Sequence[tuple[ClauseText, str, GoOn]]) -> Iterator[str]:
        """For each clause and category, written side by side. Empty for a clause that is read in
        parts: what a model writes about a part could be the opposite of the truth."""
        parts = [self.passages(clause) for clause, _, _ in asked]
        whole = [index for index, own in enumerate(parts) if len(own) == 1]

        def branches(index: int, logits: Logits | None) -> Iterator[Dialogue[str]]:
            _, key, go_on = asked[whole[index]]
            question = self._explanation[key]
            yield likeliest_reply(self._vocabulary, question, "", _EXPLANATION_TOKENS, go_on)

        written = self._context.branch_out(
            [parts[index][0] for index in whole], branches, reply_tokens=_EXPLANATION_TOKENS
        )
        return (next(written)[0] if len(own) == 1 else "" for own in parts)
