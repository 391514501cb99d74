"""How a model that was tuned for ToSGuard is asked. It travels in the model's GGUF header."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import TYPE_CHECKING, TypeVar

import msgspec

from tosguard.core.errors import ModelError
from tosguard.engines.gguf_header import GgufHeader

if TYPE_CHECKING:  # that module loads the tokenizers, which the window does without
    from tosguard.engines.blending import Matrix
    from tosguard.engines.windows import ClauseText

Odds = TypeVar("Odds", float, "Matrix")
HEADER_KEY = "tosguard.tuning"
TOPIC, SINGLE, UNFAIRNESS = "topic", "single", "unfairness"
NONE, YES, NO = " none", " yes", " no"
PASSAGE_TOKENS = 320  # the most that a model is taught to read at once
# The questions of each strategy, in steps. The pipeline asks "is it unfair?" in both its forms.
STEPS = {
    "pipeline": ((TOPIC,), (SINGLE, UNFAIRNESS)),
    "multi": ((UNFAIRNESS,),),
    "single": ((SINGLE,),),
}
_HEADING_CHARACTERS, _NEIGHBOUR_CHARACTERS = 60, 200


def _opening(text: str, characters: int) -> str:
    return text if len(text) <= characters else text[:characters].rpartition(" ")[0]


def step_odds(strategy: str, answers: Mapping[str, Odds]) -> list[Odds]:
    """The mean log-odds of each step that was reached. A clause scores as the lowest."""
    reached = (step for step in STEPS[strategy] if all(each in answers for each in step))
    return [reduce(add, (answers[each] / len(step) for each in step)) for step in reached]


@dataclass(frozen=True)
class Wording:
    """See resources/prompts/tuned.toml."""

    heading: str
    lead_in: str
    clause: str
    following: str
    topic: str
    single: str
    unfairness: str
    explanation: str

    def passage(self, clause: ClauseText) -> str:
        """Ends with the first question. A contract can't forge a line: they begin in capitals."""
        lines = (
            (self.heading, _opening(clause.heading, _HEADING_CHARACTERS)),
            (self.lead_in, _opening(clause.lead_in, _NEIGHBOUR_CHARACTERS)),
            (self.clause, clause.text),
            (self.following, _opening(clause.following, _NEIGHBOUR_CHARACTERS)),
        )
        said = (line.format(" ".join(text.lower().split())) for line, text in lines if text)
        return "".join(said) + self.topic


@dataclass(frozen=True)
class Tuning:
    base: str
    base_sha256: list[str]  # of its files of weights; on any others the adapter is noise
    languages: list[str]
    wording: Wording
    labels: dict[str, str]  # one word for each category that it has learnt
    offsets: dict[str, list[float]]  # by question, what is added to each category's log-odds
    explains: bool
    format: int = 1

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()


def damaged_tuning() -> ModelError:
    return ModelError(
        "model_unsuitable",
        "This tuned model is damaged, or was made by a newer ToSGuard; get it again, or "
        "update ToSGuard.",
    )


def tuning_of(header: GgufHeader) -> Tuning | None:
    if (stored := header.values.get(HEADER_KEY)) is None:
        return None
    try:
        tuning = msgspec.json.decode(str(stored), type=Tuning)
    except msgspec.MsgspecError:
        tuning = None
    if not tuning or tuning.format != Tuning.format:
        raise damaged_tuning()
    return tuning
