"""Runs methods on their exams, each beside the method that it is tested against."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from tosguard.core.errors import UsageError
from tosguard.core.version import VERSION
from tosguard.lab.bench import scoring
from tosguard.lab.bench.agreements import AgreementTask
from tosguard.lab.bench.exam import Answers, Exam
from tosguard.lab.bench.llm import llms_of
from tosguard.lab.bench.methods import METHODS
from tosguard.lab.bench.policies import PolicyTask
from tosguard.lab.bench.settings import NOTHING, SHIPPED, Request, Settings, parse_request
from tosguard.lab.bench.store import Store
from tosguard.lab.bench.terms_task import AT_RANDOM, BY_CONTRACT, CATEGORIES, TermsTask

Task = TermsTask | PolicyTask | AgreementTask
_RECORDED = ("kind", "split", "language", "source", "sample", "train_sample", "seed")


@dataclass(frozen=True)
class Result:
    request: Request
    settings: Settings
    exam: Exam
    answers: Answers
    against: scoring.Paired | None

    @cached_property
    def record(self) -> dict[str, Any]:
        """Everything about it but the answers themselves, as JSON."""
        exam, answers = self.exam, self.answers
        figures, by_label = scoring.figures_of(exam, answers)
        return {
            "method": self.request.text,
            "options": {name: value for name, value in self.request.chosen.items() if value},
            "model": answers.model,
            "subject": exam.subject,
            "extent": exam.extent,
            "data_hash": exam.data_hash,
            "settings": {name: getattr(self.settings, name) for name in _RECORDED},
            "figures": figures,
            "intervals": scoring.intervals_of(exam, answers),
            "trivial": scoring.trivial_figure(exam),
            "against": self.against and asdict(self.against),
            "f1_by_label": by_label,
            "confusions": [asdict(each) for each in scoring.confusions_of(exam, answers)],
            "seconds_each": answers.seconds_each,
            "unit": exam.unit,
            "facts": answers.facts,
            "notes": [*exam.notes, *answers.notes],
            "tosguard": VERSION,
            "date": datetime.now(UTC).isoformat(timespec="seconds"),
        }


def requests_of(settings: Settings, methods: Sequence[str]) -> list[Request]:
    """Whatever can be wrong with them is found now, and not after hours of other methods."""
    requests = [parse_request(text, METHODS[settings.kind]) for text in dict.fromkeys(methods)]
    for request in requests:
        if "llm" in request.chosen:
            llms_of(settings, request.chosen)
    return requests


def _shape(request: Request) -> tuple[str, str]:
    return request.chosen.get("task", CATEGORIES), request.chosen.get("split", BY_CONTRACT)


def _task(settings: Settings, store: Store, question: str, division: str) -> Task:
    if settings.kind == "terms":
        return TermsTask(settings, store, question, division)
    return (PolicyTask if settings.kind == "privacy" else AgreementTask)(settings, store)


def _reference(settings: Settings, question: str, division: str) -> Request | None:
    """None at a random split: a model trained elsewhere has seen those sentences."""
    if settings.against == NOTHING or division == AT_RANDOM:
        return None
    text = settings.against or SHIPPED
    [request] = requests_of(settings, [text])
    if _shape(request)[1] == AT_RANDOM:
        raise UsageError("bad_usage", "--against can't split at random; leave out its split.")
    if _shape(request)[0] != question:
        [request] = requests_of(settings, [f"{text}:task={question}"])
    return request


def check_methods(settings: Settings, methods: Sequence[str]) -> None:
    """Them, and the methods that they are tested against."""
    for request in requests_of(settings, methods):
        _reference(settings, *_shape(request))


def run_methods(
    settings: Settings, methods: Sequence[str], say: Callable[[str], None]
) -> Iterator[Result]:
    requests = requests_of(settings, methods)
    references = {shape: _reference(settings, *shape) for shape in map(_shape, requests)}
    store = Store(settings.output / "cache", say)
    for shape, reference in references.items():
        task = _task(settings, store, *shape)
        own = [request for request in requests if _shape(request) == shape]
        if reference:
            same = [r for r in own if (r.name, r.chosen) == (reference.name, reference.chosen)]
            own = [*(same[:1] or [reference]), *(r for r in own if r not in same[:1])]
        first: Result | None = None
        for request in own:
            say(f"Running {request.text} on {task.exam.extent}.")
            answers, against = request.method.run(task, request.chosen), None
            if reference and first:
                against = scoring.paired(task.exam, answers, first.request.text, first.answers)
            result = Result(request, settings, task.exam, answers, against)
            first = first or result
            yield result
