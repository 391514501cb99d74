"""Hakimi Parizi and others (2023) on unfair clauses: one question, put in several ways."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tosguard.core.errors import UsageError
from tosguard.core.options import Options
from tosguard.core.resources import resource
from tosguard.kinds.llm_models import tuning_in
from tosguard.kinds.terms.llm.prompts import Prompter, Subject
from tosguard.lab.bench.exam import Answers
from tosguard.lab.bench.llm import asked, llms_of
from tosguard.lab.bench.prompting import answers_of, scores_by, voted
from tosguard.lab.bench.settings import Chosen
from tosguard.lab.bench.store import Kept
from tosguard.lab.bench.terms_task import TermsTask
from tosguard.lab.bench.tuned import tuned_scores

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

QUESTION, COMPLETION, REASONING = "question", "completion", "chain-of-thought"
Message = Callable[[str], str]

_CLAUSE = "{clause}"
_THOUGHT_TOKENS = 64
_CLOSING_TOKENS = 32  # room for the words around the thought


def any_unfairness() -> Subject:
    return Subject("unfair", **resource("bench/prompts")["subject"])


def binary_prompter(few_shot: bool, wording: int = 0) -> Prompter:
    examples = "short" if few_shot else "none"
    return Prompter(
        Options(strategy="multi", examples=examples, counter_examples=few_shot), wording
    )


def _styled(style: str, prompter: Prompter) -> Message:
    subject, template = any_unfairness(), str(resource("bench/prompts")[style]["message"])
    parts = {"topic": subject.topic, "condition": subject.condition}
    examples = prompter.answered_examples(subject)
    return lambda clause: template.format(clause=clause, examples=examples, **parts)


def own_prompt(path: str) -> Message:
    try:
        template = Path(path).read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeDecodeError):
        template = ""
    if _CLAUSE not in template:
        raise UsageError(
            "bad_option",
            f"{path} is no prompt; give a UTF-8 text file with {_CLAUSE} where the sentence goes.",
        )
    return lambda clause: template.replace(_CLAUSE, clause)


def reasoned(model: LanguageModel, message: Message, texts: Sequence[str]) -> Iterator[float]:
    """The model writes its thoughts first, and its answer is read after them."""
    words, room = resource("bench/prompts")[REASONING], _THOUGHT_TOKENS + _CLOSING_TOKENS
    for text in texts:
        while text and not model.fits(message(text), room):
            text = text[: len(text) * 3 // 4]
        thought = model.write(message(text), words["opening"], _THOUGHT_TOKENS, lambda _: True)
        yield from model.yes_probabilities(message, [text], thought.rstrip() + words["closing"])


def _one_vote(task: TermsTask, path: Path, style: str, message: Message) -> Kept:
    words = resource("bench/prompts").get(style, {})

    def answer(model: LanguageModel, texts: Sequence[str]) -> Iterator[float]:
        if style == REASONING:
            return reasoned(model, message, texts)
        return model.yes_probabilities(message, texts, words.get("opening", ""))

    recipe = [style, message(_CLAUSE), words]
    step = 4 if style == REASONING else 32
    return asked(task.store, task.settings, path, recipe, task.exam.texts, answer, step)


def ask(task: TermsTask, chosen: Chosen) -> Answers:
    [path], subject = llms_of(task.settings, chosen), any_unfairness()
    if tuning_in(path):  # its one question lists the categories
        vote = tuned_scores(task, path, "single")
        return task.from_categories(answers_of([path], [vote], (vote.matrix, vote.matrix > 0.5)))
    style, few_shot = chosen["style"], chosen["shots"] != "0"
    if style == QUESTION:
        prompters = [
            binary_prompter(few_shot, wording) for wording in range(int(chosen["prompts"]))
        ]
        votes = [scores_by(task, path, each, {subject.id: subject}) for each in prompters]
    elif chosen["prompts"] == "1":
        votes = [_one_vote(task, path, style, _styled(style, binary_prompter(few_shot)))]
    else:
        raise UsageError("bad_option", f"The style {style} has one wording; leave out prompts.")
    equal = np.ones((len(task.scored), len(votes)))
    verdicts = voted([each.matrix for each in votes], [subject.id], "majority", equal)
    return answers_of([path], votes, verdicts)


def prompt(task: TermsTask, chosen: Chosen) -> Answers:
    """The user's own wording of the question."""
    message, [path] = own_prompt(chosen["file"]), llms_of(task.settings, chosen)
    vote = _one_vote(task, path, "prompt", message)
    return answers_of([path], [vote], (vote.matrix, vote.matrix > 0.5))
