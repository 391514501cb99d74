"""Turn a training run into the folder that the product loads."""

from __future__ import annotations

import json
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.errors import ModelError
from tosguard.core.files import cannot_write, make_folder, sha256_of
from tosguard.engines.encoder import Encoder, sigmoid
from tosguard.engines.manifest import (
    MANIFEST_FILE,
    MODEL_FILE,
    THRESHOLD_NAMES,
    TOKENIZER_FILE,
    Manifest,
    read_manifest,
    verify_encoder,
)
from tosguard.lab import data
from tosguard.lab.fitting import fit
from tosguard.lab.network import WINDOW_TOKENS, ClauseNetwork, load_network
from tosguard.lab.onnx_graph import write_onnx
from tosguard.lab.train import RECORD_FILE, no_unfair_sentence, read_training_sentences

_LARGEST_DIFFERENCE = 0.05  # between PyTorch's probabilities and the exported model's
_COMPARED_SENTENCES = 100


def _difference_from_pytorch(network: ClauseNetwork, encoder: Encoder, texts: list[str]) -> float:
    exported = encoder.network.outputs(network.tokenise(texts))
    return float(np.abs(sigmoid(exported) - sigmoid(network.predict(texts, exact=True))).max())


def _checksums(folder: Path, *names: str) -> dict[str, str]:
    return {name: sha256_of(folder / name) for name in names}


def _model_name(name_or_folder: str) -> str:
    """A hub name whole, but of a folder only its last part: the rest is this computer's."""
    return Path(name_or_folder).name if Path(name_or_folder).is_dir() else name_or_folder


def _provenance(record: dict[str, Any]) -> dict[str, Any]:
    return {
        **record,
        "base": _model_name(record["base"]),
        "teacher": record["teacher"] and Path(record["teacher"]).name,
        "extra": [Path(path).name for path in record["extra"]],
    }


def _fit_into(
    output: Path,
    folder: Path,
    data_folder: Path,
    extra: Sequence[str],
    cache: Path,
    say: Callable[[str], None],
    partner: Encoder | None = None,
) -> Manifest:
    manifest = read_manifest(folder)
    train = read_training_sentences(data_folder, extra, manifest.languages)
    validation = data.read_split(data_folder, "validation", manifest.languages)
    if not any(s.unfair for s in train) or not any(s.unfair for s in validation):
        raise no_unfair_sentence()
    known = {
        *manifest.training.get("contracts", ()),
        *_contract_keys(data_folder, manifest.languages),
    }
    training = {"contracts": sorted(known), "phrases_extra": [Path(path).name for path in extra]}
    replace(manifest, training=manifest.training | training).write(folder)
    manifest = fit(folder, train, data.without_duplicates(validation), cache, say, partner)
    try:
        for name in (*manifest.sha256, MANIFEST_FILE):
            shutil.copyfile(folder / name, output / name)
    except OSError as error:
        raise cannot_write(output, error) from error
    return manifest


def _contract_keys(data_folder: Path, languages: Sequence[str]) -> set[str]:
    return set(map(data.contract_key, data.read_split(data_folder, "train", languages))) - {""}


def export(
    run: Path,
    data_folder: Path,
    output: Path,
    say: Callable[[str], None],
    languages: Sequence[str] | None = None,
) -> Manifest:
    """Nothing reaches `output` unless the exported model agrees with PyTorch."""
    network = load_network(run, attention="eager")
    record = json.loads((run / RECORD_FILE).read_text(encoding="utf-8"))
    trained_on = record.get("languages", ["en"])
    languages = list(languages or trained_on)
    make_folder(output)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_onnx(network, folder / MODEL_FILE)
        network.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
        contracts = sorted(_contract_keys(data_folder, trained_on))
        Manifest(
            name=f"{Path(record['base']).name} (fine-tuned)",
            base_model=_model_name(record["base"]),
            languages=languages,
            labels=list(EXPERTS_NINE),
            window_tokens=WINDOW_TOKENS,
            pad_id=network.tokenizer.pad_token_id,
            phrase_weight=0.0,
            calibration=[1.0, 0.0],
            thresholds=dict.fromkeys(THRESHOLD_NAMES, 0.5),
            sha256=_checksums(folder, MODEL_FILE, TOKENIZER_FILE),
            training=_provenance(record) | {"contracts": contracts},
        ).write(folder)

        # Unfair sentences first: their probabilities are the ones that rounding can move.
        validation = data.read_split(data_folder, "validation", languages)
        if not (compared := sorted(validation, key=lambda s: not s.unfair)[:_COMPARED_SENTENCES]):
            raise no_unfair_sentence()
        texts = [sentence.text for sentence in compared]
        difference = _difference_from_pytorch(network, Encoder(folder, "cpu"), texts)
        if not difference <= _LARGEST_DIFFERENCE:
            raise ModelError(
                "export_mismatch",
                f"The exported model's probabilities differ from PyTorch's by {difference:.2f}, "
                "so it was not written; train another base model.",
            )
        say(f"Probabilities are within {difference:.4f} of PyTorch's on {len(compared)} sentences.")
        return _fit_into(output, folder, data_folder, record["extra"], run, say)


def refit(
    encoder: Path,
    data_folder: Path,
    extra: Sequence[str],
    output: Path,
    cache: Path,
    say: Callable[[str], None],
    partner: Encoder | None = None,
) -> Manifest:
    """Keeps an exported encoder's network, and fits everything around it anew."""
    make_folder(output)
    with tempfile.TemporaryDirectory() as scratch:
        for name in (*verify_encoder(encoder).sha256, MANIFEST_FILE):
            shutil.copyfile(encoder / name, Path(scratch, name))
        return _fit_into(output, Path(scratch), data_folder, extra, cache, say, partner)
