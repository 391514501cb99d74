"""What has been measured about each language model on this computer. Loads no model."""

from __future__ import annotations

import hashlib
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

from tosguard.core.categories import category_files
from tosguard.core.folders import home_folder, resources_folder
from tosguard.core.options import Options
from tosguard.core.probe import UNTESTED, ProbeResult
from tosguard.core.versioned import read_versioned, write_versioned

FORMAT = 1
_SAMPLES, _SAMPLE_BYTES = 32, 16 * 1024


@dataclass(frozen=True)
class Fusion:
    """A logistic model over both engines' logits, which beat the encoder on validation."""

    encoder_weight: float
    llm_weight: float
    intercept: float
    threshold: float


Record = TypeVar("Record", ProbeResult, Fusion)


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


@cache
def _prompts_digest() -> str:
    questions = (resources_folder() / "prompts" / "questions.toml").read_text(encoding="utf-8")
    return digest(questions, [(f["prompt"], f["model_test"]) for f in category_files().values()])


def model_key(model: Path) -> str:
    """Stands for these weights with these prompts, whatever the file is called.

    Samples from all over the file tell two models apart without reading gigabytes.
    """
    size = model.stat().st_size
    samples = hashlib.sha256()
    with model.open("rb") as file:
        for index in range(_SAMPLES):
            file.seek(size * index // _SAMPLES)
            samples.update(file.read(_SAMPLE_BYTES))
    return digest(size, samples.hexdigest(), _prompts_digest())


def asking_key(model: Path, options: Options) -> str:
    """Stands for everything that decides the model's score for a clause."""
    way = (options.strategy, options.examples, options.counter_examples, options.prompts)
    return digest(model_key(model), *way)


def fusion_key(model: Path, encoder_checksums: dict[str, str], options: Options) -> str:
    encoder = sorted(encoder_checksums.items())
    return digest(asking_key(model, options), encoder, options.sensitivity)


def _path(kind: type[Record], key: str) -> Path:
    return home_folder() / "measurements" / f"{kind.__name__.lower()}-{key}.json"


def _stored(kind: type[Record], key: str) -> Record | None:
    try:
        return kind(**read_versioned(_path(kind, key), FORMAT))
    except (OSError, ValueError, TypeError):
        return None  # a measurement that can't be read was never made


def store(record: Record, key: str) -> None:
    write_versioned(_path(type(record), key), FORMAT, asdict(record))


def stored_fusion(key: str) -> Fusion | None:
    return _stored(Fusion, key)


def stored_probe(model: Path) -> ProbeResult | None:
    try:
        return _stored(ProbeResult, model_key(model))
    except OSError:
        return None


def reliability_of(model: Path) -> str:
    probe = stored_probe(model)
    return probe.reliability if probe else UNTESTED
