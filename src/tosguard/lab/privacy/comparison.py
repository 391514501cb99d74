"""Quick, Thorough and the paper's way, on the same sample of policies."""

from __future__ import annotations

import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tosguard.kinds.privacy import asking
from tosguard.kinds.privacy.result import questions
from tosguard.lab.privacy.data import Labelled
from tosguard.lab.privacy.evaluate import Figures, Results

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel


def sample_of(services: Sequence[Labelled], size: int, seed: int) -> list[Labelled]:
    whole = [each for each in services if each.service.text]
    return random.Random(seed).sample(whole, min(size, len(whole)))


def commonest_answers(services: Sequence[Labelled]) -> dict[str, str]:
    answers = [each.service.answers for each in services if each.service.text]
    return {key: Counter(each[key] for each in answers).most_common(1)[0][0] for key in questions()}


def compare_ways(
    results: Results, commonest: dict[str, str], model: LanguageModel, say: Callable[[str], None]
) -> Figures:
    """`results` holds Quick's held-out answers, whose passages Thorough reads."""
    figures: Figures = {}

    def record(way: str, each: Labelled, chosen: dict[str, str], **costs: float) -> None:
        right = sum(each.service.answers[key] == chosen[key] for key in chosen) / len(chosen)
        own = figures.setdefault(way, {})
        for name, value in {"accuracy": right, **costs}.items():
            own[name] = own.get(name, 0) + value / len(results)

    for each, answers in results:
        say(f"Asking about {each.service.slug}.")
        record("commonest_answer", each, commonest)
        record("quick", each, {answer.question: answer.answer for answer in answers})
        for way in ("thorough", "whole_policy"):
            model.context.forget()
            began, read = time.perf_counter(), model.context.tokens_read
            if way == "thorough":
                choices = asking.choices_from_passages(model, answers)
            else:
                choices = asking.choices_from_policy(model, each.policy.document.text)
            seconds, tokens = time.perf_counter() - began, model.context.tokens_read - read
            chosen = asking.likeliest([choices])
            record(way, each, chosen, seconds_a_policy=seconds, tokens_a_policy=tokens)
    return figures
