"""One pass over a sample of the lessons, and the adapter that comes of it."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers.utils import logging as transformers_logging

from tosguard.catalogue.converter.adapter import (
    Adapter,
    base_checksums,
    read_adapter,
    write_adapter,
)
from tosguard.catalogue.converter.convert import described, understanding
from tosguard.core.errors import InputError
from tosguard.core.files import make_folder
from tosguard.core.resources import resource
from tosguard.engines.blending import Matrix
from tosguard.engines.tuning import Tuning, Wording
from tosguard.kinds.terms.llm.prompts import built_in_subjects
from tosguard.lab.encoder.network import batches_of
from tosguard.lab.encoder.train import Say
from tosguard.lab.torch_device import training_device
from tosguard.lab.tuning.calibration import calibrated
from tosguard.lab.tuning.lessons import LANGUAGES, Lesson, read_lessons, sample
from tosguard.lab.tuning.sheets import Sheet, SheetMaker, worth_asking
from tosguard.lab.tuning.student import QUESTIONS, Student

_BATCH_TOKENS, _BATCHES_A_STEP = 400, 2  # a batch is of one length, so a step mixes two
_QUESTION_WEIGHTS = (0.5, 0.7, 1.0)
_WRITING_WEIGHT = 0.12  # of each token, so that an explanation counts like a few verdicts
_OFFSET_RATE = 0.01
_WARM_UP, _COOL_DOWN = 0.03, 0.6  # shares of the run
_CENTRING_SHEETS = 16
_FEWEST_UNFAIR = 20  # sentences, for a category to count as learnt
_SAVED_EVERY = 50  # steps


@dataclass(frozen=True)
class Recipe:
    base: str
    adapter: Path | None
    sentences: int
    validation: int
    max_steps: int | None
    minutes: float | None
    learning_rate: float
    device: str
    seed: int


def _batches(sheets: Sequence[Sheet], order: Sequence[int]) -> list[list[Sheet]]:
    lengths = np.array([len(sheet.tokens) for sheet in sheets])
    batches = batches_of(np.array(order), lengths, _BATCH_TOKENS)
    return [[sheets[row] for row in batch] for batch in batches]


def _targets(sheets: Sequence[Sheet]) -> torch.Tensor:
    lessons = (sheet.lesson for sheet in sheets)
    return torch.from_numpy(
        np.array([[each.on_topic, each.unfair, each.unfair] for each in lessons])
    )


@torch.no_grad()  # type: ignore[untyped-decorator]
def _answers(student: Student, sheets: Sequence[Sheet]) -> Matrix:
    order = np.argsort([len(sheet.tokens) for sheet in sheets])
    odds = torch.cat([student(batch)[0] for batch in _batches(sheets, order.tolist())])
    return np.asarray(odds.cpu().numpy()[np.argsort(order)])


def _centre(student: Student, some: Sequence[Sheet], sheets: Sequence[Sheet]) -> None:
    """Some labels are likelier words than others, which the first steps would go to undoing."""
    targets = _targets(sheets).numpy()
    shares = (np.nansum(targets, 0) + 1) / ((~np.isnan(targets)).sum(0) + 2)
    offsets = np.log(shares / (1 - shares)) - _answers(student, some).mean(0)
    student.offsets.data.copy_(torch.from_numpy(offsets))


def _learn(
    student: Student, sheets: Sequence[Sheet], recipe: Recipe, random: np.random.Generator
) -> Iterator[str]:
    """Says how far it is, whenever the adapter is worth saving."""
    lengths = [len(sheet.tokens) * random.uniform(0.97, 1.03) for sheet in sheets]
    batches = _batches(sheets, np.argsort(lengths).tolist())
    steps = np.array_split(random.permutation(len(batches)), -(-len(batches) // _BATCHES_A_STEP))
    factors = [each for each in student.model.parameters() if each.requires_grad]
    groups = [{"params": factors}, {"params": [student.offsets]}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0, fused=True)
    weights = student.offsets.new_tensor(_QUESTION_WEIGHTS)[:, None]
    began, losses = time.monotonic(), []
    for done, step in enumerate(steps, 1):
        for batch in (batches[index] for index in step):
            odds, surprise = student(batch)
            targets = _targets(batch).to(odds.device)
            known = ~(odds.isnan() | targets.isnan())
            judging = torch.nn.functional.binary_cross_entropy_with_logits(
                odds[known], targets[known], weights.expand_as(odds)[known], reduction="sum"
            )
            (judging + _WRITING_WEIGHT * surprise).backward()
            written = sum(len(sheet.written_at) for sheet in batch)
            losses.append((judging.item(), len(batch), surprise.item(), written))
        minutes = (time.monotonic() - began) / 60
        last_step = min(len(steps), recipe.max_steps or math.inf)
        progress = max(done / last_step, min(minutes / (recipe.minutes or math.inf), 1))
        factor = min(progress / _WARM_UP, 1, 0.02 + (1 - progress) / _COOL_DOWN)
        for group, rate in zip(groups, (recipe.learning_rate, _OFFSET_RATE), strict=True):
            group["lr"] = factor * rate  # type: ignore[assignment]
        torch.nn.utils.clip_grad_norm_([*factors, student.offsets], 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if done % _SAVED_EVERY == 0 or progress >= 1:
            verdicts, sentences, words, tokens = np.sum(losses, 0)
            losses.clear()
            yield (
                f"Step {done} of {len(steps)}, about {minutes / progress - minutes:.0f} min left. "
                f"Loss: {verdicts / sentences:.2f} judging, {words / max(tokens, 1):.2f} writing."
            )
        if progress >= 1:
            return


def _learnt(train: Sequence[Lesson], labels: dict[str, str]) -> set[str]:
    """A model that was asked about any other category would report it as checked and clean."""
    counts = np.sum([lesson.unfair > 0.5 for lesson in train], axis=0)
    return {key for key, count in zip(labels, counts, strict=True) if count >= _FEWEST_UNFAIR}


def tune(recipe: Recipe, folder: Path, data: Path, output: Path, say: Say) -> dict[str, Any]:
    """Gives the scores on validation. A stopped run leaves its adapter so far, uncalibrated."""
    make_folder(output.parent)
    device = training_device(recipe.device)
    labels = {key: subject.label for key, subject in built_in_subjects().items()}
    earlier = read_adapter(recipe.adapter) if recipe.adapter else None
    if earlier:
        earlier.require_base(folder)
        labels |= {key: word for key, word in earlier.tuning.labels.items() if key in labels}
    wording = earlier.tuning.wording if earlier else Wording(**resource("prompts/tuned"))
    torch.manual_seed(recipe.seed)
    transformers_logging.disable_progress_bar()
    with understanding(folder):
        llama, header = described(folder)
        maker = SheetMaker(folder, header, wording, labels)
        student = Student(folder, llama, maker, device)

    random = np.random.default_rng(recipe.seed)
    train, validation = read_lessons(data)
    if len({lesson.is_unfair for lesson in validation}) < 2:
        raise InputError(
            "bad_data", "The validation split needs fair and unfair English sentences; add some."
        )
    train = sample(train, recipe.sentences, random)
    validation = sample(validation, recipe.validation, random)
    sheets = [maker.sheet(lesson, worth_asking(lesson, random)) for lesson in train]
    exam = [maker.sheet(lesson, range(len(labels))) for lesson in validation]
    some = [maker.sheet(lesson, range(len(labels))) for lesson in train[:_CENTRING_SHEETS]]
    _centre(student, some, sheets)
    learnt, explains = _learnt(train, labels), any(lesson.explanation for lesson in train)
    if earlier:
        student.load(earlier, list(labels))
        learnt |= earlier.tuning.labels.keys()
        explains |= earlier.tuning.explains
    if not learnt:
        raise InputError(
            "bad_data",
            f"No category has {_FEWEST_UNFAIR} unfair English sentences to learn from; add some, "
            "or raise --sentences.",
        )
    base = folder.resolve().name if folder == Path(recipe.base) else recipe.base
    kept = {key: word for key, word in labels.items() if key in learnt}
    tuning = Tuning(base, base_checksums(folder), LANGUAGES, wording, kept, {}, explains)

    def save() -> None:
        offsets = student.offsets.detach().cpu().double().numpy().round(3)
        by_question = zip(QUESTIONS, offsets[:, [k in kept for k in labels]].tolist(), strict=True)
        write_adapter(
            Adapter(replace(tuning, offsets=dict(by_question)), student.factors()), output
        )

    say(f"Sentences: {len(sheets):,}; tokens: {sum(len(sheet.tokens) for sheet in sheets):,}.")
    for report in _learn(student, sheets, recipe, random):
        save()
        say(report)
    shifts, figures = calibrated(validation, _answers(student, exam))
    student.offsets.data += student.offsets.new_tensor(shifts)
    save()
    return {"validation_sentences": len(validation), **figures}
