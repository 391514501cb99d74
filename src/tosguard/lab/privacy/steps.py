"""What the lab's commands do for privacy policies."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from tosguard.core.errors import OutputError
from tosguard.core.progress import ignore_progress
from tosguard.kinds.llm_models import loaded_llm, usable_llm
from tosguard.kinds.privacy.answering import answers_to_review
from tosguard.kinds.privacy.model import save_model
from tosguard.lab.privacy.comparison import commonest_answers, compare_ways, sample_of
from tosguard.lab.privacy.data import Labelled, labelled, read_services
from tosguard.lab.privacy.evaluate import Figures, cross_validated, figures_of
from tosguard.lab.privacy.languages import language_figures, translated
from tosguard.lab.privacy.train import train

Say = Callable[[str], None]


def _read(data: Path, say: Say) -> list[Labelled]:
    services = read_services(data)
    say(f"Reading {len(services)} services.")
    return [each for service in services if (each := labelled(service))]


def train_privacy(data: Path, output: Path, say: Say) -> None:
    model = train(_read(data, say))
    try:
        save_model(model, output)
    except OSError as error:
        raise OutputError(
            "cannot_write", f"The model could not be written to {output}; choose another folder."
        ) from error
    say(f"The model is in {output}.")


def evaluate_privacy(data: Path, say: Say) -> Figures:
    services = _read(data, say)
    whole = [each for each in services if each.service.text]
    results = cross_validated(services, [*whole, *translated(data, whole)], say)
    by_language = language_figures(results[len(whole) :], commonest_answers(services))
    return figures_of(results[: len(whole)]) | by_language


def compare_privacy(data: Path, llm: str | None, size: int, seed: int, say: Say) -> Figures:
    path = usable_llm(llm)
    services = _read(data, say)
    results = cross_validated(services, sample_of(services, size, seed), say, answers_to_review)
    model = loaded_llm(path, "auto", ignore_progress)
    return compare_ways(results, commonest_answers(services), model, say)
