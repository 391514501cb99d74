"""Fine-tune an encoder, alone or guided by a teacher, from a base model or from where it stands."""

from __future__ import annotations

import json
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score

from tosguard.core.errors import InputError, ModelError
from tosguard.engines import heads
from tosguard.engines.blending import Matrix, sigmoid
from tosguard.engines.manifest import MANIFEST_FILE, read_manifest
from tosguard.engines.windows import Window
from tosguard.lab.data import contract_key_of
from tosguard.lab.encoder import sampling, teaching
from tosguard.lab.encoder.adapters import add_adapters, without_adapters
from tosguard.lab.encoder.examples import (
    EDITED,
    EXTRA,
    Example,
    split_examples,
    training_examples,
    unlabelled_examples,
)
from tosguard.lab.encoder.loss import Loss
from tosguard.lab.encoder.network import ClauseNetwork, batches_of, load_network
from tosguard.lab.encoder.onnx_files import read_onnx
from tosguard.lab.encoder.steps import Stepper, freeze, usual_rate, working_copy
from tosguard.lab.encoder.targets import target_matrix
from tosguard.lab.encoder.vocabulary import trim_vocabulary
from tosguard.lab.torch_device import training_device

RECORD_FILE = "training.json"
EXTRA_FILE = "extra.json"  # where the further sentences are, for the export to learn them too
Say = Callable[[str], None]
_STEP_TOKENS, _FEWEST_STEPS = 1600, 3  # an epoch of a small data set still takes several steps
_BATCHES_A_STEP = 2  # each of one length, so a step mixes short sentences with long ones
_USUAL_TOKENS = 55  # of an example; the loss is divided by a step's usual number of examples
# Of `hard_fair`. Only what could be mistaken for unfair can tell two epochs apart.
_HARD_VALIDATION = 1 / 3
_TAUGHT_QUOTES = 1000  # the unlabelled quotes that look most unfair
_JUDGING = (heads.ANY, "category", "platform")


@dataclass(frozen=True)
class Recipe:
    base: str
    epochs: int = 4
    learning_rate: float | None = None  # None: by the model's size
    max_steps: int | None = None
    minutes: float | None = None
    teacher: str | None = None
    extra: tuple[str, ...] = ()
    seed: int = 0
    languages: tuple[str, ...] = ("en",)
    vocabulary: int | None = None  # how many of the base model's tokens to keep; None: all
    layers: int | None = None  # how many of its layers to keep, from the bottom
    frozen_layers: int = 0
    rank: int | None = None  # of the adapters that learn; None: whole layers do
    hard_fair: int = 6000  # the fair sentences that look most unfair to an SVM are in every epoch
    easy_share: float = 0.05  # of the other fair sentences, a fresh sample each epoch
    taught_share: float = sampling.TAUGHT_SHARE  # of the sentences on a taught category
    swap_names: bool = False
    device: str = "cpu"


def require_unfair(*splits: Sequence[Example]) -> None:
    if not all(any(example.holds(*_JUDGING) for example in split) for split in splits):
        raise InputError(
            "bad_data",
            "The train or validation split has no unfair sentence in the chosen languages; add "
            "some.",
        )


def _model_name(name_or_folder: str) -> str:
    """A hub name whole, but of a folder only its last part: the rest is this computer's."""
    return Path(name_or_folder).name if Path(name_or_folder).is_dir() else name_or_folder


def _opened(model: str, layers: int | None = None) -> tuple[ClauseNetwork, dict[str, Any]]:
    """The network, and the record of the training that it has had."""
    folder = Path(model)
    if (folder / MANIFEST_FILE).is_file():
        return read_onnx(folder), read_manifest(folder).training
    record = {"base": _model_name(model), "contracts": [], "runs": []}
    if (folder / RECORD_FILE).is_file():
        record = json.loads((folder / RECORD_FILE).read_text(encoding="utf-8"))
    return load_network(model, layers), record


def _predicted(network: ClauseNetwork, examples: Sequence[Example]) -> NDArray[np.float32]:
    return working_copy(network).predict(network.first_windows([e.clause for e in examples]))


def _taught(
    teacher: str, examples: Sequence[Example], device: torch.device, say: Say
) -> tuple[list[str], Matrix]:
    """The teacher's heads, and its probabilities for the examples."""
    network, opinions = _opened(teacher)[0], teaching.kept_opinions(Path(teacher))
    if new := [example for example in examples if teaching.key_of(example) not in opinions]:
        say(f"Sentences for the teacher to read: {len(new):,}.")
        opinions |= teaching.keyed(new, _predicted(network.to(device), new))
    return network.heads, sigmoid(np.stack([opinions[teaching.key_of(e)] for e in examples]))


def _merits(network: ClauseNetwork, validation: Sequence[Example]) -> dict[str, float]:
    """The average precision of each family of heads."""
    logits = _predicted(network, validation)
    sure = [{} if example.row.get("doubtful") else example.targets for example in validation]
    targets = target_matrix(sure, network.heads)
    families = np.array([heads.family(name) for name in network.heads])
    merits = {}
    for family in dict.fromkeys(families.tolist()):
        judged = ~np.isnan(targets) & (families == family)
        if (truth := targets[judged] > 0.5).any():
            merits[family] = round(float(average_precision_score(truth, logits[judged])), 4)
    return merits


def _priors(examples: Sequence[Example], chances: NDArray[np.float64]) -> dict[str, float]:
    """Only the heads that hold somewhere: an encoder must not claim what it never learnt."""
    names = sorted({name for e in examples for name, value in e.targets.items() if value})
    targets = target_matrix([example.targets for example in examples], names)
    shares = chances @ np.nan_to_num(targets) / np.maximum(chances @ ~np.isnan(targets), 1e-9)
    return dict(zip(names, shares.tolist(), strict=True))


def _steps(
    windows: Sequence[Window], random: np.random.Generator
) -> Iterator[tuple[list[NDArray[np.intp]], float]]:
    """Each step's batches of similar length, and the share of the epoch that is then done."""
    lengths = np.array([len(window.ids) for window in windows])
    order = np.argsort(lengths * random.uniform(0.97, 1.03, len(lengths)))
    tokens = min(_STEP_TOKENS, lengths.sum() // _FEWEST_STEPS) // _BATCHES_A_STEP
    batches = batches_of(order, lengths, max(tokens, 1))
    count = math.ceil(len(batches) / _BATCHES_A_STEP)
    for done, step in enumerate(np.array_split(random.permutation(len(batches)), count), 1):
        yield [batches[index] for index in step], done / count


def train(recipe: Recipe, data: Path, run: Path, say: Say) -> None:
    """Write the best epoch on validation to `run`. A stopped run leaves its best epoch so far."""
    device = training_device(recipe.device)
    try:
        _train(replace(recipe, device=device.type), device, data, run, say)
    except torch.OutOfMemoryError as error:
        raise ModelError(
            "out_of_memory",
            "The GPU has too little memory for this model; raise --frozen-layers, or use "
            "--device cpu.",
        ) from error


def _train(recipe: Recipe, device: torch.device, data: Path, run: Path, say: Say) -> None:
    torch.manual_seed(recipe.seed)
    random = np.random.default_rng(recipe.seed)
    examples = training_examples(data, recipe.extra, recipe.languages)
    validation = split_examples(data, "validation", recipe.languages)
    require_unfair(examples, validation)
    network, record = _opened(recipe.base, recipe.layers)
    if recipe.vocabulary:
        trim_vocabulary(network, [example.clause.text for example in examples], recipe.vocabulary)
    suspicion = sampling.fitted_suspicion(examples)
    hard = sampling.most_suspect(validation, suspicion, round(_HARD_VALIDATION * recipe.hard_fair))
    validation = [validation[row] for row in np.flatnonzero(hard)]
    chances = sampling.chances(
        examples, suspicion, recipe.hard_fair, recipe.easy_share, recipe.taught_share
    )
    network.add_heads(_priors(examples, chances))
    freeze(network, recipe.frozen_layers)
    network.to(device)
    if recipe.rank:
        add_adapters(network, recipe.rank)

    if recipe.teacher and (quotes := unlabelled_examples(data)):
        examples += [quotes[row] for row in np.argsort(-suspicion(quotes))[:_TAUGHT_QUOTES]]
        chances = np.pad(chances, (0, len(examples) - len(chances)), constant_values=1)
    epochs = [np.flatnonzero(random.random(len(examples)) < chances) for _ in range(recipe.epochs)]
    loss = Loss(examples, network.heads)
    if recipe.teacher:
        # Pairs were made for what networks get wrong, so a teacher would only blur them.
        real = [row for row, each in enumerate(examples) if each.source not in (EXTRA, EDITED)]
        asked = np.intersect1d(np.concatenate(epochs), real)
        answers = _taught(recipe.teacher, [examples[row] for row in asked], device, say)
        loss.add_teacher(asked, *answers)

    names = sampling.company_names(examples) if recipe.swap_names else []
    stepper = Stepper(network, recipe.learning_rate or usual_rate(network))
    say(f"Training on {device.type.upper()}, with about {len(epochs[0]):,} sentences an epoch.")
    best, progress, began = -1.0, 0.0, time.monotonic()
    for epoch, rows in enumerate(epochs):
        windows = network.first_windows([sampling.varied(examples[r], names, random) for r in rows])
        opinions: teaching.Opinions = {}
        for batches, done in _steps(windows, random):
            for batch in batches:
                logits = stepper.working.logits([windows[index] for index in batch])
                losses = loss.by_example(logits, rows[batch])
                (losses * _USUAL_TOKENS / _STEP_TOKENS).sum().backward()
                opinions |= teaching.keyed(
                    [examples[r] for r in rows[batch]], logits.detach().cpu().numpy()
                )
            minutes = (time.monotonic() - began) / 60
            progress = max(
                (epoch + done) / recipe.epochs,
                (stepper.steps + 1) / (recipe.max_steps or math.inf),
                min(minutes / (recipe.minutes or math.inf), 1),
            )
            stepper.step(progress)
            if stepper.steps % 50 == 0:
                say(f"Step {stepper.steps}, about {minutes / progress - minutes:.0f} min left.")
            if progress >= 1:
                break
        merits = _merits(network, validation)
        say(f"Epoch {epoch + 1}, average precision on validation: {merits}")
        if (merit := sum(merits.get(family, 0) for family in _JUDGING)) > best:
            best = merit
            without_adapters(network).save(run)
            teaching.save_opinions(run, opinions)
            _write_record(
                run, record, recipe, examples, {"steps": stepper.steps, "validation": merits}
            )
        if progress >= 1:
            break


def _write_record(
    run: Path,
    before: dict[str, Any],
    recipe: Recipe,
    examples: Sequence[Example],
    outcome: dict[str, Any],
) -> None:
    """It goes into the manifest, so it names no folder of this computer and no contract."""
    rows = [example.row for example in examples]
    contracts = {contract_key_of(row.get("service") or row.get("document", "")) for row in rows}
    taught = {category for row in rows for category in row.get("taught", ())}
    this = asdict(recipe) | outcome
    this["base"] = _model_name(recipe.base)
    this["teacher"] = recipe.teacher and Path(recipe.teacher).name
    this["extra"] = [Path(path).name for path in recipe.extra]
    record = before | {
        "contracts": sorted((contracts | set(before["contracts"])) - {""}),
        "taught": sorted(taught.union(before.get("taught", ()))),
        "runs": [*before["runs"], this],
    }
    (run / RECORD_FILE).write_text(json.dumps(record, indent=2), encoding="utf-8")
    (run / EXTRA_FILE).write_text(json.dumps(recipe.extra), encoding="utf-8")
