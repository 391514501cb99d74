"""Privacy policies on the bench: Frasheri and others (2024), Quick, and two baselines."""

from __future__ import annotations

import json
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from tosguard.core.errors import InputError
from tosguard.core.files import sha256_of, write_whole
from tosguard.core.folders import resources_folder
from tosguard.core.language_packs import pack
from tosguard.core.llm_records import digest
from tosguard.core.passage import Passage
from tosguard.core.resources import resource
from tosguard.kinds.privacy import asking
from tosguard.kinds.privacy.answering import answers_to_review
from tosguard.kinds.privacy.asking import Choices
from tosguard.kinds.privacy.model import NAME
from tosguard.kinds.privacy.policy import read_policy
from tosguard.kinds.privacy.result import Chance, PolicyAnswer, questions
from tosguard.lab.bench.exam import Answers, Exam, shuffled
from tosguard.lab.bench.llm import asked, llms_of
from tosguard.lab.bench.settings import Chosen, Settings
from tosguard.lab.bench.store import Store, hardware
from tosguard.lab.privacy.data import Labelled, Service, as_document, labelled, read_services
from tosguard.lab.privacy.train import train

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

_ANSWERS_FILE = "answers.json"


def _columns() -> list[tuple[str, str]]:
    return [(key, option.id) for key, each in questions().items() for option in each.options]


def _flat(choices: Choices) -> list[float]:
    return [choices[key].get(option, 0.0) for key, option in _columns()]


def _shown(service: Service, key: str) -> str:
    cited = " ".join(service.citations[key])
    return f"{questions()[key].text} {f'Cited: {cited}' if cited else 'Nothing is cited.'}"


def _revived(stored: Mapping[str, Any]) -> PolicyAnswer:
    return replace(
        PolicyAnswer(**stored),
        evidence=tuple(Passage(**each) for each in stored["evidence"]),
        chances=tuple(Chance(**each) for each in stored["chances"]),
    )


class PolicyTask:
    """A row for each policy and question. What learns is trained without the policy's fold."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.services = read_services(settings.data)
        self.whole = [each for each in self.services if each.text]
        rows = shuffled(len(self.whole), settings.sample, settings.seed)
        self.scored = [self.whole[row] for row in rows]
        for each, key in ((each, key) for each in self.whole for key in questions()):
            if (key, each.answers.get(key)) not in _columns():
                raise InputError(
                    "bad_data", f"{each.slug} has no known answer to {key}; correct answers.jsonl."
                )
        pairs = [(each, key) for each in self.scored for key in questions()]
        self.exam = Exam(
            kind="privacy",
            subject="Privacy policies, cross-validated: the twelve questions",
            measures=("accuracy",),
            unit="answer",
            labels=tuple(f"{key}: {option}" for key, option in _columns()),
            texts=tuple(_shown(*pair) for pair in pairs),
            contracts=tuple(each.slug for each, _ in pairs),
            truth=np.array([[(k, s.answers[k]) == c for c in _columns()] for s, k in pairs]),
            judged=np.array([[k == key for key, _ in _columns()] for _, k in pairs]),
            weights=np.full(len(pairs), len(self.whole) / len(self.scored)),
        )

    def answers(self, model: str, rows: Sequence[Any], seconds: float, **facts: Any) -> Answers:
        """From a row of chances for each policy, and the seconds for them all."""
        chances = np.repeat(np.array(rows, dtype=np.float32), len(questions()), axis=0)
        best = np.where(self.exam.judged, chances, -1).argmax(axis=1)
        predicted = np.arange(chances.shape[1]) == best[:, None]
        facts = {"hardware": hardware(), "seconds_a_policy": seconds / len(rows), **facts}
        return Answers(model, chances * self.exam.judged, predicted, seconds / len(chances), facts)

    @cached_property
    def _labelled(self) -> list[Labelled]:
        self.store.say(f"Reading {len(self.services)} services.")
        return [each for service in self.services if (each := labelled(service))]

    def _answer_fold(self, fold: int | None, folder: Path) -> None:
        others = [each for each in self._labelled if each.service.fold != fold]
        self.store.say(f"Training without fold {fold}.")
        model, found = train(others), {}
        for service in (each for each in self.whole if each.fold == fold):
            began = time.perf_counter()
            answers = answers_to_review(read_policy(as_document(service.text or "")), model)
            found[service.slug] = time.perf_counter() - began, list(map(asdict, answers))
        write_whole(folder / _ANSWERS_FILE, json.dumps(found).encode())

    @cached_property
    def quick(self) -> tuple[list[list[PolicyAnswer]], float]:
        """Quick's answers for each scored policy, and the seconds for them all."""
        rules = map(sha256_of, sorted((resources_folder() / "privacy").glob("*.toml")))
        key = digest(self.services, pack("en", "privacy"), *rules)
        found: dict[str, Any] = {}
        for fold in dict.fromkeys(each.fold for each in self.scored):
            folder, _ = self.store.made(["privacy", key, fold], partial(self._answer_fold, fold))
            found |= json.loads((folder / _ANSWERS_FILE).read_bytes())
        seconds, stored = zip(*(found[each.slug] for each in self.scored), strict=True)
        return [list(map(_revived, each)) for each in stored], sum(seconds)


def shipped(task: PolicyTask, chosen: Chosen) -> Answers:
    held_out, seconds = task.quick
    choices = [
        {each.question: {c.answer: c.probability for c in each.chances} for each in answers}
        for answers in held_out
    ]
    note = (
        "The shipped weights have seen every fold, so their recipe is trained again without each."
    )
    return replace(task.answers(NAME, list(map(_flat, choices)), seconds), notes=(note,))


def random_answers(task: PolicyTask, chosen: Chosen) -> Answers:
    draws = np.random.default_rng(task.settings.seed).random((len(task.scored), len(_columns())))
    expected = float(np.mean([1 / len(each.options) for each in questions().values()]))
    answers = task.answers("a random option", list(draws), 0.0, expected_accuracy=expected)
    return replace(answers, are_probabilities=False)


def commonest(task: PolicyTask, chosen: Chosen) -> Answers:
    def shares(service: Service) -> list[float]:
        others = [each for each in task.whole if each.fold != service.fold]
        counts = Counter(pair for each in others for pair in each.answers.items())
        return [counts[column] / len(others) for column in _columns()]

    return task.answers("the other folds' commonest answer", list(map(shares, task.scored)), 0.0)


def _by_llm(
    task: PolicyTask,
    chosen: Chosen,
    way: str,
    items: Sequence[str],
    choose: Callable[[LanguageModel, str], Choices],
    earlier_seconds: float = 0.0,
) -> Answers:
    def ask(model: LanguageModel, batch: Sequence[str]) -> Iterator[list[float]]:
        return (_flat(choose(model, item)) for item in batch)

    [path], recipe = (
        llms_of(task.settings, chosen),
        [way, resource("privacy/prompts"), questions()],
    )
    kept = asked(task.store, task.settings, path, recipe, items, ask, step=1)
    return task.answers(path.stem, kept.vectors, kept.seconds + earlier_seconds, **kept.facts)


def whole_policy(task: PolicyTask, chosen: Chosen) -> Answers:
    def choose(model: LanguageModel, text: str) -> Choices:
        return asking.choices_from_policy(model, as_document(text).text)

    return _by_llm(task, chosen, "whole policy", [each.text or "" for each in task.scored], choose)


def passages(task: PolicyTask, chosen: Chosen) -> Answers:
    held_out, seconds = task.quick
    items = [repr([each.evidence for each in answers]) for answers in held_out]
    by_item = dict(zip(items, held_out, strict=True))

    def choose(model: LanguageModel, item: str) -> Choices:
        return asking.choices_from_passages(model, by_item[item])

    return _by_llm(task, chosen, "passages", items, choose, seconds)
