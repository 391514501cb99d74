"""What an exported encoder's folder says about itself."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from tosguard.core.errors import ModelError
from tosguard.core.files import sha256_of, write_whole
from tosguard.core.message import Message
from tosguard.core.options import CHOICES
from tosguard.engines import heads

FORMAT = 3
MANIFEST_FILE = "manifest.json"
MODEL_FILE = "model.onnx"
CPU_MODEL_FILE = "model-int8.onnx"  # the same network with 8-bit arithmetic
WEIGHTS_FILE = "weights.bin"  # which both of them read
TOKENIZER_FILE = "tokenizer.json"
PHRASES_FILE = "phrases.npz"
DETAILS_FILE = "details.npz"
_FILES = {MODEL_FILE, CPU_MODEL_FILE, WEIGHTS_FILE, TOKENIZER_FILE, PHRASES_FILE, DETAILS_FILE}
THRESHOLD_NAMES = (*CHOICES["sensitivity"], "shortlist")


@dataclass(frozen=True)
class Manifest:
    name: str
    base_model: str
    languages: list[str]
    labels: list[str]  # the categories that it answers for
    heads: list[str]  # the network's outputs
    window_tokens: int
    pad_id: int
    thresholds: dict[str, float]  # on the urgency
    sha256: dict[str, str]  # by file name
    # The labels that it learnt from the built-in encoder, whose own findings therefore stand.
    taught: list[str] = field(default_factory=list)
    reads_context: bool = True
    narrow_weights: bool = False  # small enough for 8-bit sums never to overflow
    phrase_heads: list[str] = field(default_factory=list)  # the phrase model's columns
    detail_heads: list[str] = field(default_factory=list)  # those that the details file answers for
    first_pass: float | None = None  # the network skips a window with a lower margin
    blends: dict[str, dict[str, float]] = field(default_factory=dict)  # by family, then by term
    harm_lift: tuple[float, float] = (0.0, 0.0)  # added to a logit: always, and for certain harm
    partner: str | None = None  # the checksum of a second network, which reads doubtful clauses
    doubt: list[float] = field(default_factory=list)  # the scores between which it is asked
    training: dict[str, Any] = field(default_factory=dict)
    format: int = FORMAT

    @property
    def weights_sha256(self) -> str:
        return self.sha256.get(WEIGHTS_FILE, self.sha256[MODEL_FILE])

    def write(self, folder: Path) -> None:
        write_whole(folder / MANIFEST_FILE, msgspec.json.format(msgspec.json.encode(self)) + b"\n")


def _migrated(stored: dict[str, Any]) -> dict[str, Any]:
    """Formats 1 and 2 have two outputs for each label, and their partner is no longer shipped."""
    labels, (slope, intercept) = stored["labels"], stored["calibration"]
    blend = {"network": slope, "phrases": slope * stored["phrase_weight"], "intercept": intercept}
    own = [heads.on_platform(label) for label in labels]
    return stored | {
        "heads": [*own, *map(heads.clearly, labels)],
        "reads_context": False,
        "phrase_heads": own if PHRASES_FILE in stored["sha256"] else [],
        "blends": {"platform": blend},
        "partner": None,
        "doubt": [],
        "format": FORMAT,
    }


def damaged_encoder(folder: Path, file_name: str) -> ModelError:
    return ModelError(
        "model_corrupt",
        Message(
            "The model file {path} is missing or damaged; copy the model again, or "
            "reinstall ToSGuard if it is the built-in one.",
            path=folder / file_name,
        ),
    )


def read_manifest(folder: Path) -> Manifest:
    if not (folder / MANIFEST_FILE).is_file():
        raise ModelError(
            "model_missing",
            Message(
                "There is no encoder in {path}; choose a folder that `tosguard lab export` wrote, "
                "or reinstall ToSGuard if it is the built-in one.",
                path=folder,
            ),
        )
    try:
        stored = msgspec.json.decode((folder / MANIFEST_FILE).read_bytes())
        if stored["format"] > FORMAT:
            raise ModelError(
                "model_too_new",
                Message(
                    "The encoder in {path} was made by a newer ToSGuard; update ToSGuard to use "
                    "it.",
                    path=folder,
                ),
            )
        current = _migrated(stored) if stored["format"] < FORMAT else stored
        manifest = msgspec.convert(current, Manifest)
        sound = (
            all(0 <= manifest.thresholds[name] <= 1 for name in THRESHOLD_NAMES)
            and len(manifest.doubt) == (2 if manifest.partner else 0)
            and set(manifest.detail_heads) <= set(manifest.heads)
            and {MODEL_FILE, TOKENIZER_FILE} <= set(manifest.sha256) <= _FILES
        )
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise damaged_encoder(folder, MANIFEST_FILE) from error
    if not sound:
        raise damaged_encoder(folder, MANIFEST_FILE)
    return manifest


def verify_files(folder: Path, checksums: dict[str, str]) -> None:
    """Damaged weights still load, and would quietly find nothing: compare every checksum."""
    for file_name, expected in checksums.items():
        try:
            actual = sha256_of(folder / file_name)
        except OSError as error:
            raise damaged_encoder(folder, file_name) from error
        if actual != expected:
            raise damaged_encoder(folder, file_name)


def verify_encoder(folder: Path) -> Manifest:
    manifest = read_manifest(folder)
    verify_files(folder, manifest.sha256)
    return manifest
