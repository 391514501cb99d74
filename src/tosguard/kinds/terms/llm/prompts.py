"""The papers' prompts, put together from resources/prompts and resources/categories."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from tosguard.core.categories import category_files
from tosguard.core.custom_categories import CustomCategory
from tosguard.core.options import Options
from tosguard.core.resources import resource


@dataclass(frozen=True)
class Subject:
    """What a language model is told about one category."""

    id: str
    topic: str
    condition: str  # when a clause on the topic is unfair; empty for the user's own categories
    label: str = ""  # its one word in the single prompt's list
    short: Sequence[str] = ()
    long: Sequence[str] = ()
    fair: Sequence[str] = ()


@cache
def built_in_subjects() -> dict[str, Subject]:
    return {key: Subject(key, **file["prompt"]) for key, file in category_files().items()}


def custom_subject(category: CustomCategory) -> Subject:
    topic = f"{category.name}. {category.definition}"
    return Subject(category.id, topic, "", short=category.examples, long=category.examples)


@dataclass(frozen=True)
class Prompter:
    """Makes prompts in one wording. Each is a function from a clause to the whole message."""

    options: Options
    wording: int = 0

    def _message(self, name: str, **values: str) -> Callable[[str], str]:
        template = resource("prompts/questions")["wordings"][self.wording][name]
        # One pass of formatting: braces in a clause or a user's definition stay what they are.
        return lambda clause: str(template).format(clause=clause, **values)

    def _examples(self, subject: Subject, default: str) -> Sequence[str]:
        length = default if self.options.examples == "auto" else self.options.examples
        return {"short": subject.short, "long": subject.long, "none": ()}[length]

    def _counter_examples(self, subject: Subject) -> Sequence[str]:
        return subject.fair if self.options.counter_examples else ()

    def answered_examples(self, subject: Subject) -> str:
        examples = _listed("yes", self._examples(subject, "short"))
        return examples + _listed("no", self._counter_examples(subject))

    def _yes_or_no(self, name: str, subject: Subject) -> Callable[[str], str]:
        examples = self.answered_examples(subject)
        return self._message(
            name, topic=subject.topic, condition=subject.condition, examples=examples
        )

    def topic(self, subject: Subject) -> Callable[[str], str]:
        """The pipeline's first step, always without examples."""
        return self._message("topic", topic=subject.topic)

    def unfairness(self, subject: Subject) -> Callable[[str], str]:
        """The pipeline's second step."""
        return self._yes_or_no("unfairness", subject)

    def multi(self, subject: Subject) -> Callable[[str], str]:
        return self._yes_or_no("multi" if subject.condition else "custom", subject)

    def single(self, subjects: Sequence[Subject]) -> Callable[[str], str]:
        """Has room for one example of each category, where the others have eight."""
        definitions = "".join(f"{s.label}: {s.topic} {s.condition}\n" for s in subjects)
        examples = "".join(_listed(s.label, self._examples(s, "none")[:1]) for s in subjects)
        examples += _listed("none", [t for s in subjects for t in self._counter_examples(s)[:1]])
        return self._message("single", definitions=definitions, examples=examples)


def _listed(answer: str, examples: Sequence[str]) -> str:
    if not examples:
        return ""
    heading: str = resource("prompts/questions")["examples_heading"].format(answer=answer)
    return "".join(f"{line}\n" for line in (heading, *(f"- {text}" for text in examples)))
