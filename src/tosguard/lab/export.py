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
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score

from tosguard.core.categories import CATEGORY_IDS
from tosguard.core.errors import ModelError
from tosguard.core.files import cannot_write, make_folder, sha256_of
from tosguard.engines.encoder import Encoder, sigmoid, worst_windows
from tosguard.engines.manifest import (
    MANIFEST_FILE,
    MODEL_FILE,
    PHRASES_FILE,
    THRESHOLD_NAMES,
    TOKENIZER_FILE,
    Manifest,
)
from tosguard.engines.phrases import PhraseModel, phrase_keys
from tosguard.lab import data
from tosguard.lab.baseline import fit_linear
from tosguard.lab.network import WINDOW_TOKENS, ClauseNetwork, load_network
from tosguard.lab.onnx_graph import write_onnx
from tosguard.lab.scores import best_threshold, threshold_for_recall
from tosguard.lab.train import RECORD_FILE, read_training_sentences

_LARGEST_DIFFERENCE = 0.05  # between PyTorch's probabilities and the exported model's
_COMPARED_SENTENCES = 200
_PHRASE_WEIGHTS = (0.0, 0.5, 1.0, 1.5, 2.0, 3.0)
_CAUTIOUS_RECALL, _SHORTLIST_RECALL = 0.93, 0.97


def _fit_phrases(tokens: Sequence[list[int]], train: Sequence[data.Sentence]) -> PhraseModel:
    present = np.concatenate([np.unique(phrase_keys(row)) for row in tokens])
    keys, counts = np.unique(present, return_counts=True)
    rarity = np.log((1 + len(tokens)) / (1 + counts[counts >= 2])) + 1
    model = PhraseModel(keys[counts >= 2], rarity.astype(np.float32), np.zeros(0, np.float32))
    columns, values = zip(*map(model.features, tokens), strict=True)
    ends = np.cumsum([0, *map(len, columns)])
    features = csr_matrix(
        (np.concatenate(values), np.concatenate(columns), ends), (len(tokens), len(model.keys))
    )
    return replace(model, weights=fit_linear(features, train))


def _difference_from_pytorch(network: ClauseNetwork, encoder: Encoder, texts: list[str]) -> float:
    exported = encoder.logits(network.tokenise(texts))
    return float(np.abs(sigmoid(exported) - sigmoid(network.predict(texts, exact=True))).max())


def _thresholds(truth: NDArray[np.bool_], confidence: NDArray[np.float32]) -> dict[str, float]:
    balanced = best_threshold(truth, confidence)
    cautious = min(balanced, threshold_for_recall(truth, confidence, _CAUTIOUS_RECALL))
    thresholds = {
        "strict": max(balanced, best_threshold(truth, confidence, beta=0.5)),
        "balanced": balanced,
        "cautious": cautious,
        "shortlist": min(cautious, threshold_for_recall(truth, confidence, _SHORTLIST_RECALL)),
    }
    return {name: round(value, 5) for name, value in thresholds.items()}


def _fitted(
    encoder: Encoder,
    phrases: PhraseModel,
    validation: Sequence[data.Sentence],
    say: Callable[[str], None],
) -> Manifest:
    """The manifest with the phrase weight, calibration and thresholds that validation favours."""
    windows, owners = encoder.windows([sentence.text for sentence in validation])
    logits = encoder.logits(windows)[:, : len(CATEGORY_IDS)]
    margins = np.array([phrases.margins(window) for window in windows])
    judged = data.judged_matrix(validation)
    truth = data.unfair_matrix(validation)[judged]
    summed = {w: worst_windows(logits + w * margins, owners)[judged] for w in _PHRASE_WEIGHTS}
    precision = {w: float(average_precision_score(truth, summed[w])) for w in summed}
    weight = max(precision, key=precision.__getitem__)
    say(
        f"Average precision on validation: {precision[0]:.3f} alone, {precision[weight]:.3f} "
        f"with the phrase model at weight {weight}."
    )
    platt = LogisticRegression().fit(summed[weight][:, None], truth)
    slope, intercept = float(platt.coef_[0, 0]), float(platt.intercept_[0])
    return replace(
        encoder.manifest,
        phrase_weight=weight,
        calibration=[round(slope, 5), round(intercept, 5)],
        thresholds=_thresholds(truth, sigmoid(slope * summed[weight] + intercept)),
    )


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


def export(run: Path, data_folder: Path, output: Path, say: Callable[[str], None]) -> Manifest:
    """Nothing reaches `output` unless the exported model agrees with PyTorch."""
    network = load_network(run, attention="eager")
    record = json.loads((run / RECORD_FILE).read_text(encoding="utf-8"))
    train = read_training_sentences(data_folder, record["extra"])
    validation = data.without_duplicates(data.read_split(data_folder, "validation"))
    make_folder(output)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_onnx(network, folder / MODEL_FILE)
        network.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
        Manifest(
            name=f"{Path(record['base']).name} (fine-tuned)",
            base_model=_model_name(record["base"]),
            languages=["en"],
            labels=list(CATEGORY_IDS),
            window_tokens=WINDOW_TOKENS,
            pad_id=network.tokenizer.pad_token_id,
            phrase_weight=0.0,
            calibration=[1.0, 0.0],
            thresholds=dict.fromkeys(THRESHOLD_NAMES, 0.5),
            sha256=_checksums(folder, MODEL_FILE, TOKENIZER_FILE),
            training=_provenance(record),
        ).write(folder)
        encoder = Encoder(folder, "cpu")

        # Unfair sentences first: their probabilities are the ones that rounding can move.
        compared = sorted(validation, key=lambda s: not s.unfair)[:_COMPARED_SENTENCES]
        difference = _difference_from_pytorch(network, encoder, [s.text for s in compared])
        if not difference <= _LARGEST_DIFFERENCE:
            raise ModelError(
                "export_mismatch",
                f"The exported model's probabilities differ from PyTorch's by {difference:.2f}, "
                "so it was not written; train another base model.",
            )
        say(f"Probabilities are within {difference:.4f} of PyTorch's on {len(compared)} sentences.")

        phrases = _fit_phrases(network.tokenise([sentence.text for sentence in train]), train)
        manifest = _fitted(encoder, phrases, validation, say)
        if manifest.phrase_weight:
            phrases.save(folder / PHRASES_FILE)
            manifest = replace(manifest, sha256=manifest.sha256 | _checksums(folder, PHRASES_FILE))
        manifest.write(folder)
        try:
            for name in (*manifest.sha256, MANIFEST_FILE):
                shutil.copyfile(folder / name, output / name)
        except OSError as error:
            raise cannot_write(output, error) from error
    return manifest
