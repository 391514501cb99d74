"""Fine-tune an encoder on the nine categories, alone or guided by a teacher."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.errors import InputError
from tosguard.lab import data
from tosguard.lab.baseline import SvmBaseline
from tosguard.lab.company_names import with_other_names
from tosguard.lab.data import Sentence
from tosguard.lab.frozen_layers import FrozenLayers
from tosguard.lab.network import ClauseNetwork, Reader, load_network, mixed_precision
from tosguard.lab.vocabulary import trim_vocabulary

RECORD_FILE = "training.json"
_EXTRA = "extra"
_BATCH = 16
_TAUGHT_QUOTES = 3000  # the unlabelled quotes that look most unfair to an SVM
_TEACHER_WEIGHT = 0.5
_SEVERITY_WEIGHT = 0.3


@dataclass(frozen=True)
class Recipe:
    base: str
    epochs: int = 4
    learning_rate: float | None = None  # None: by the model's size
    max_steps: int | None = None
    teacher: str | None = None
    extra: tuple[str, ...] = ()
    seed: int = 0
    languages: tuple[str, ...] = ("en",)
    vocabulary: int | None = None  # how many of the base model's tokens to keep; None: all
    frozen_layers: int = 0
    hard_fair: int = 2500  # the fair sentences that look most unfair to an SVM are in every epoch
    easy_share: float = 0.1  # of the other fair sentences, a fresh sample each epoch
    swap_names: bool = False


@dataclass(frozen=True)
class _Targets:
    unfair: torch.Tensor
    judged: torch.Tensor
    one_of: torch.Tensor
    clearly: torch.Tensor
    graded: torch.Tensor

    def loss(self, logits: torch.Tensor, rows: NDArray[np.int64]) -> torch.Tensor:
        unfair, clearly = logits.split(len(EXPERTS_NINE), dim=1)
        total = cross_entropy(unfair, self.unfair[rows], self.judged[rows], reduction="sum")
        total = total + _SEVERITY_WEIGHT * cross_entropy(
            clearly, self.clearly[rows], self.graded[rows], reduction="sum"
        )
        group = self.one_of[rows]
        any_of_group = unfair.masked_fill(~group, -1e4).logsumexp(dim=1)[group.any(dim=1)]
        return (total - torch.nn.functional.logsigmoid(any_of_group).sum()) / len(rows)


def _targets(sentences: Sequence[Sentence], taught: dict[int, NDArray[np.float32]]) -> _Targets:
    unfair = data.unfair_matrix(sentences).astype(np.float32)
    judged = data.judged_matrix(sentences).astype(np.float32)
    for row, opinion in taught.items():
        share = np.where(judged[row], _TEACHER_WEIGHT, 1.0)
        unfair[row] = share * opinion + (1 - share) * unfair[row]
        judged[row] = 1
    levels = torch.tensor([[s.levels.get(key, 0) for key in EXPERTS_NINE] for s in sentences])
    return _Targets(
        unfair=torch.from_numpy(unfair),
        judged=torch.from_numpy(judged),
        one_of=torch.from_numpy(data.category_matrix([s.one_of for s in sentences])),
        clearly=(levels == 3).float(),
        graded=(levels >= 2).float(),
    )


def _most_suspect(sentences: Sequence[Sentence], svm: SvmBaseline) -> NDArray[np.int64]:
    return np.argsort(-svm.margins([sentence.text for sentence in sentences]).max(axis=1))


def _always_trained(
    sentences: Sequence[Sentence], svm: SvmBaseline, hard: int
) -> NDArray[np.bool_]:
    """Nine sentences in ten are plainly harmless; leaving most out makes an epoch affordable."""
    always = np.array(
        [bool(s.unfair or s.one_of or s.levels) or s.source == _EXTRA for s in sentences]
    )
    order = _most_suspect(sentences, svm)
    always[order[~always[order]][:hard]] = True
    return always


def _epoch_batches(
    always: NDArray[np.bool_],
    lengths: NDArray[np.int64],
    easy_share: float,
    random: np.random.Generator,
) -> list[NDArray[np.int64]]:
    rows = np.flatnonzero(always | (random.random(len(always)) < easy_share))
    return even_batches(rows, lengths, random)


def even_batches(
    rows: NDArray[np.int64], lengths: NDArray[np.int64], random: np.random.Generator
) -> list[NDArray[np.int64]]:
    """Batches of similar length waste little on padding; the noise varies their members."""
    rows = rows[np.argsort(lengths[rows] * random.uniform(0.92, 1.08, len(rows)))]
    batches = [rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)]
    return [batches[index] for index in random.permutation(len(batches))]


def _average_precision(
    network: ClauseNetwork, validation: Sequence[Sentence], read: Reader
) -> float:
    logits = network.predict([sentence.text for sentence in validation], read=read)
    logits = logits[:, : len(EXPERTS_NINE)]
    judged = data.judged_matrix(validation)
    return float(average_precision_score(data.unfair_matrix(validation)[judged], logits[judged]))


def usual_rate(network: ClauseNetwork) -> float:
    return 1e-4 if network.encoder.config.hidden_size < 512 else 4e-5


def _optimiser(network: ClauseNetwork, recipe: Recipe) -> torch.optim.AdamW:
    # Frozen word vectors train faster and keep their meaning for words that the data lacks.
    network.encoder.get_input_embeddings().requires_grad_(False)
    rate = recipe.learning_rate or usual_rate(network)
    body = [parameter for parameter in network.encoder.parameters() if parameter.requires_grad]
    groups = [{"params": body}, {"params": network.head.parameters(), "lr": 2e-3}]
    return torch.optim.AdamW(groups, lr=rate, weight_decay=0.01, fused=True)


def no_unfair_sentence() -> InputError:
    return InputError(
        "bad_data",
        "The train or validation split has no unfair sentence in the chosen languages; add some.",
    )


def read_training_sentences(
    data_folder: Path, extra: Sequence[str], languages: Sequence[str] = ("en",)
) -> list[Sentence]:
    sentences = data.read_split(data_folder, "train", languages)
    for path in extra:
        sentences += [replace(s, source=_EXTRA) for s in data.read_sentences(Path(path), languages)]
    return data.without_duplicates(sentences)


def train(recipe: Recipe, data_folder: Path, run: Path, say: Callable[[str], None]) -> None:
    """Write the best epoch on validation to `run`. A stopped run leaves its best epoch so far."""
    torch.manual_seed(recipe.seed)
    random = np.random.default_rng(recipe.seed)
    sentences = read_training_sentences(data_folder, recipe.extra, recipe.languages)
    validation = data.without_duplicates(
        data.read_split(data_folder, "validation", recipe.languages)
    )
    if not any(s.unfair for s in sentences) or not any(s.unfair for s in validation):
        raise no_unfair_sentence()
    network = ClauseNetwork(recipe.base)
    if recipe.vocabulary:
        trim_vocabulary(network, [sentence.text for sentence in sentences], recipe.vocabulary)
    read: Reader = ClauseNetwork.logits
    if recipe.frozen_layers:
        read = FrozenLayers(network, recipe.frozen_layers).logits
    svm = SvmBaseline(sentences)
    always = _always_trained(sentences, svm, recipe.hard_fair)
    # Only the sentences that could be mistaken for unfair can tell two epochs apart.
    telling = set(_most_suspect(validation, svm)[:1000].tolist())
    validation = [s for row, s in enumerate(validation) if s.unfair or row in telling]

    taught: dict[int, NDArray[np.float32]] = {}
    if recipe.teacher:
        if quotes := data.read_unlabelled_quotes(data_folder):
            sentences += [quotes[row] for row in _most_suspect(quotes, svm)[:_TAUGHT_QUOTES]]
            always = np.pad(always, (0, len(sentences) - len(always)), constant_values=True)
        asked = np.flatnonzero(always).tolist()
        say(f"The teacher reads {len(asked):,} sentences.")
        logits = load_network(Path(recipe.teacher)).predict([sentences[row].text for row in asked])
        taught = dict(zip(asked, 1 / (1 + np.exp(-logits[:, : len(EXPERTS_NINE)])), strict=True))

    targets = _targets(sentences, taught)
    texts = (
        with_other_names(sentences, random) if recipe.swap_names else [s.text for s in sentences]
    )
    tokens = network.tokenise(texts)
    lengths = np.array([len(row) for row in tokens])
    epochs = [
        _epoch_batches(always, lengths, recipe.easy_share, random) for _ in range(recipe.epochs)
    ]
    steps = min(sum(map(len, epochs)), recipe.max_steps or 10**9)
    optimiser = _optimiser(network, recipe)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.06 * steps), 1 - 0.9 * step / steps)
    )
    # A running average of the weights over about a tenth of the run is steadier than the last ones.
    decay = max(0.0, 1 - 40 / steps)
    averaged = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(decay))
    steady = averaged.module
    assert isinstance(steady, ClauseNetwork)

    best, step, began = -1.0, 0, time.monotonic()
    for epoch, batches in enumerate(epochs, 1):
        network.train()
        for rows in batches[: steps - step]:
            with mixed_precision():
                output = read(network, [tokens[row] for row in rows])
            targets.loss(output, rows).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            step += 1
            if step % 4 == 0 or step == steps:
                averaged.update_parameters(network)
            if step % 50 == 0:
                left = (time.monotonic() - began) / step * (steps - step) / 60
                say(f"Step {step} of {steps}, about {left:.0f} min left.")
        score = _average_precision(steady, validation, read)
        say(f"Epoch {epoch}: average precision {score:.3f} on validation.")
        if score > best:
            best = score
            steady.save(run)
            record = {**asdict(recipe), "steps": step, "validation_average_precision": score}
            (run / RECORD_FILE).write_text(json.dumps(record, indent=2), encoding="utf-8")
        if step == steps:
            break
