"""The three ways to ask a language model about clauses: pipeline, multi-prompt, single prompt."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tosguard.engines.windows import ClauseText
from tosguard.kinds.terms.llm.prompts import Prompter, Subject, built_in_subjects

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel
    from tosguard.engines.llama_tuned import TunedModel

MOST_IN_ONE_PROMPT = 10  # categories; more, with their examples, leave no room for the clause


class Pair(NamedTuple):
    clause: ClauseText
    category: str


_Worded = tuple[str, str]  # a clause's wording and a category: all that a general model is shown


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
    model: LanguageModel, prompter: Prompter, asked: Sequence[_Worded], subjects: Sequence[Subject]
) -> Iterator[tuple[_Worded, float]]:
    listed = {subject.id for subject in subjects}
    texts = list(dict.fromkeys(text for text, category in asked if category in listed))
    rows = model.label_scores(prompter.single(subjects), texts, [s.label for s in subjects])
    for text, row in zip(texts, rows, strict=True):
        for subject, score in zip(subjects, row, strict=True):
            yield (text, subject.id), score


def _by_prompts(
    model: LanguageModel,
    prompter: Prompter,
    asked: Sequence[_Worded],
    subjects: Mapping[str, Subject],
) -> Iterator[tuple[_Worded, float]]:
    """Prompt by prompt, so that each is read once."""
    strategy = prompter.options.strategy
    if strategy == "single":
        listed = [subject for key, subject in built_in_subjects().items() if key in subjects]
        for first in range(0, len(listed), MOST_IN_ONE_PROMPT):
            yield from _single(model, prompter, asked, listed[first : first + MOST_IN_ONE_PROMPT])
    for subject in subjects.values():
        texts = [text for text, category in asked if category == subject.id]
        if not texts or (strategy == "single" and subject.label):
            continue
        if strategy == "pipeline" and subject.condition:
            scores = _pipeline(model, prompter, subject, texts)
        else:
            scores = zip(
                texts, model.yes_probabilities(prompter.multi(subject), texts), strict=True
            )
        for text, score in scores:
            yield (text, subject.id), score


def _as_tuned(
    model: TunedModel, strategy: str, pairs: Sequence[Pair]
) -> Iterator[tuple[Pair, float]]:
    """Clause by clause, so that each is read once."""
    asked: dict[ClauseText, list[str]] = defaultdict(list)
    for clause, category in pairs:
        if category in model.tuning.labels:
            asked[clause].append(category)
    for clause, scores in zip(asked, model.scores(list(asked.items()), strategy), strict=True):
        for category, score in scores.items():
            yield Pair(clause, category), score


def judge(
    model: LanguageModel, prompter: Prompter, pairs: Sequence[Pair], subjects: Mapping[str, Subject]
) -> Iterator[tuple[Pair, float]]:
    """A score for each distinct pair, as they come. A tuned model has its own wording, takes no
    examples, and gives no score in a category that it has not learnt."""
    model.context.forget()
    pairs = list(dict.fromkeys(pairs))
    if model.tuned:
        yield from _as_tuned(model.tuned, prompter.options.strategy, pairs)
        return
    alike: dict[_Worded, list[Pair]] = defaultdict(list)
    for pair in pairs:
        alike[pair.clause.wording, pair.category].append(pair)
    for worded, score in _by_prompts(model, prompter, list(alike), subjects):
        for pair in alike.get(worded, ()):
            yield pair, score
