"""The three ways to ask a language model about clauses: pipeline, multi-prompt, single prompt."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tosguard.kinds.terms.llm.prompts import Prompter, Subject, built_in_subjects

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

MOST_IN_ONE_PROMPT = 10  # categories; more, with their examples, leave no room for the clause


class Pair(NamedTuple):
    wording: str  # of a clause, on one line
    category: str


def says_yes(score: float) -> bool:
    return score > 0.5


def _pipeline(
    model: LanguageModel, prompter: Prompter, subject: Subject, texts: Sequence[str]
) -> Iterator[tuple[str, float]]:
    """A clause scores as its weaker answer, so it is above one half only after two yeses."""
    on_topic: dict[str, float] = {}
    for text, score in zip(
        texts, model.yes_probabilities(prompter.topic(subject), texts), strict=True
    ):
        if says_yes(score):
            on_topic[text] = score
        else:
            yield text, score
    unfair = model.yes_probabilities(prompter.unfairness(subject), list(on_topic))
    for (text, topic_score), score in zip(on_topic.items(), unfair, strict=True):
        yield text, min(topic_score, score)


def _single(
    model: LanguageModel, prompter: Prompter, pairs: Sequence[Pair], subjects: Sequence[Subject]
) -> Iterator[tuple[Pair, float]]:
    listed, wanted = {subject.id for subject in subjects}, set(pairs)
    texts = list(dict.fromkeys(pair.wording for pair in pairs if pair.category in listed))
    rows = model.label_scores(prompter.single(subjects), texts, [s.label for s in subjects])
    for text, row in zip(texts, rows, strict=True):
        for subject, score in zip(subjects, row, strict=True):
            if (pair := Pair(text, subject.id)) in wanted:
                yield pair, score


def judge(
    model: LanguageModel, prompter: Prompter, pairs: Sequence[Pair], subjects: Mapping[str, Subject]
) -> Iterator[tuple[Pair, float]]:
    """A score for each distinct pair, as they come: prompt by prompt, so that each is read once."""
    model.context.forget()
    strategy = prompter.options.strategy
    pairs = list(dict.fromkeys(pairs))
    if strategy == "single":
        listed = [subject for key, subject in built_in_subjects().items() if key in subjects]
        for first in range(0, len(listed), MOST_IN_ONE_PROMPT):
            yield from _single(model, prompter, pairs, listed[first : first + MOST_IN_ONE_PROMPT])
    for subject in subjects.values():
        texts = [pair.wording for pair in pairs if pair.category == subject.id]
        if not texts or (strategy == "single" and subject.label):
            continue
        if strategy == "pipeline" and subject.condition:
            scores = _pipeline(model, prompter, subject, texts)
        else:
            scores = zip(
                texts, model.yes_probabilities(prompter.multi(subject), texts), strict=True
            )
        for text, score in scores:
            yield Pair(text, subject.id), score
