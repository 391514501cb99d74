"""Turn a training run into the folder that the product loads."""

from __future__ import annotations

import json
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from tosguard.core.categories import categories
from tosguard.core.errors import ModelError, UsageError
from tosguard.core.files import cannot_write, make_folder, sha256_of
from tosguard.engines import heads
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import (
    DETAILS_FILE,
    MANIFEST_FILE,
    PHRASES_FILE,
    THRESHOLD_NAMES,
    TOKENIZER_FILE,
    Manifest,
    verify_encoder,
)
from tosguard.lab.encoder import calibration
from tosguard.lab.encoder.detail_fitting import fit_details
from tosguard.lab.encoder.examples import Example, contracts_of, split_examples, training_examples
from tosguard.lab.encoder.network import WINDOW_TOKENS, ClauseNetwork, load_network
from tosguard.lab.encoder.phrase_fitting import SHOWN, fit_phrases
from tosguard.lab.encoder.rounding import write_rounded
from tosguard.lab.encoder.train import EXTRA_FILE, RECORD_FILE, Say, require_unfair

_COMPARED_SENTENCES = 100


def _copy(folder: Path, output: Path) -> Manifest:
    manifest = verify_encoder(folder)
    try:
        for name in (*manifest.sha256, MANIFEST_FILE):
            shutil.copyfile(folder / name, output / name)
    except OSError as error:
        raise cannot_write(output, error) from error
    return manifest


def _fit(
    folder: Path,
    train: Sequence[Example],
    validation: Sequence[Example],
    partner: Encoder | None,
    say: Say,
) -> None:
    """Rewrites the linear models and the manifest of the encoder in `folder`."""
    require_unfair(train, validation)
    encoder = Encoder(folder, "cpu")
    encoder.phrases, names = fit_phrases(encoder.network.cutter, train, encoder.manifest.heads)
    encoder.phrases.save(folder / PHRASES_FILE)
    encoder.manifest = replace(
        encoder.manifest,
        phrase_heads=names,
        first_pass=calibration.first_pass_cut(encoder, validation),
        partner=None,
        doubt=[],
        sha256=encoder.manifest.sha256 | {PHRASES_FILE: sha256_of(folder / PHRASES_FILE)},
    )
    if details := fit_details(encoder, train):
        encoder.details, names = details
        encoder.details.save(folder / DETAILS_FILE)
        checksums = encoder.manifest.sha256 | {DETAILS_FILE: sha256_of(folder / DETAILS_FILE)}
        encoder.manifest = replace(encoder.manifest, detail_heads=names, sha256=checksums)
    readings = [
        calibration.Reading(contract, encoder.evidence([each.clause for each in contract]))
        for contract in contracts_of(validation)
    ]
    skipped = ~np.concatenate([reading.evidence.read for reading in readings])
    shown = np.array([example.holds(*SHOWN) for example in validation])
    languages = np.array([example.language for example in validation])
    lost = (
        f"{code} {(skipped & own).sum()} of {own.sum()}"
        for code in sorted(set(languages))
        if (own := shown & (languages == code)).any()
    )
    say(f"The first pass skips {skipped.mean():.0%} of the sentences, and loses {', '.join(lost)}.")
    manifest = calibration.with_thresholds(readings, encoder.manifest, say)
    if partner:
        manifest = calibration.with_partner(readings, manifest, partner, say)
    manifest.write(folder)


def _record_of(run: Path) -> dict[str, Any]:
    if not (run / RECORD_FILE).is_file():
        raise ModelError(
            "model_missing",
            f"{run} holds no trained model; give the folder that `tosguard lab train` wrote.",
        )
    record: dict[str, Any] = json.loads((run / RECORD_FILE).read_bytes())
    return record


def _trained(run: Path, earlier: Path | None) -> tuple[ClauseNetwork, dict[str, Any]]:
    """Halfway back to an earlier run, a network often errs less than at either end."""
    record = _record_of(run)
    network = load_network(str(run))
    if not earlier:
        return network, record
    runs, other = _record_of(earlier)["runs"], load_network(str(earlier))
    own, theirs = network.state_dict(), other.state_dict()
    alike = [each.shape for each in own.values()] == [each.shape for each in theirs.values()]
    if record["runs"][: len(runs)] != runs or not alike:
        raise UsageError(
            "bad_usage",
            f"{run} did not go on from {earlier} with the same layers and heads; name a run that "
            "it did, or drop --average-with.",
        )
    network.load_state_dict({name: (own[name] + theirs[name]) / 2 for name in own})
    return network, record | {"averaged_with_run": len(runs)}


def _write_network(
    network: ClauseNetwork,
    record: dict[str, Any],
    folder: Path,
    validation: Sequence[Example],
    languages: Sequence[str],
    say: Say,
) -> None:
    # Unfair sentences: their probabilities are the ones that rounding can move.
    telling = [example.clause for example in validation if example.telling]
    windows = network.first_windows(telling[:: len(telling) // (2 * _COMPARED_SENTENCES) + 1])
    trimmed = any(each["vocabulary"] for each in record["runs"])
    narrow = write_rounded(network, windows, trimmed, folder, say)
    network.cutter.tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
    labels = [key for key in categories() if {key, heads.on_platform(key)} & {*network.heads}]
    cut = next((each["layers"] for each in record["runs"] if each["layers"]), None)
    Manifest(
        name=f"{Path(record['base']).name} ({f'{cut} layers, ' if cut else ''}fine-tuned)",
        base_model=record["base"],
        languages=list(languages),
        labels=labels,
        taught=[key for key in labels if key in record.get("taught", ())],
        heads=network.heads,
        window_tokens=WINDOW_TOKENS,
        pad_id=0,
        narrow_weights=narrow,
        thresholds=dict.fromkeys(THRESHOLD_NAMES, 0.5),
        sha256={path.name: sha256_of(path) for path in sorted(folder.iterdir())},
        training=record,
    ).write(folder)


def _say_coverage(manifest: Manifest, say: Say) -> None:
    if manifest.taught:
        say(f"The built-in encoder taught it {', '.join(manifest.taught)}; there, both answer.")
    if unknown := [key for key in categories() if key not in manifest.labels]:
        say(f"It has not learnt {', '.join(unknown)}; there, the built-in encoder answers.")


def export(
    run: Path,
    data: Path,
    output: Path,
    say: Say,
    languages: Sequence[str] | None = None,
    partner: Encoder | None = None,
    as_partner: bool = False,
    average_with: Path | None = None,
) -> Manifest:
    """Nothing reaches `output` unless the exported model agrees with PyTorch."""
    network, record = _trained(run, average_with)
    languages = languages or record["runs"][-1]["languages"]
    validation = split_examples(data, "validation", languages)
    require_unfair(validation)
    make_folder(output)
    with tempfile.TemporaryDirectory() as scratch:
        _write_network(network, record, Path(scratch), validation, languages, say)
        if not as_partner:
            train = training_examples(data, json.loads((run / EXTRA_FILE).read_bytes()), languages)
            _fit(Path(scratch), train, validation, partner, say)
        manifest = _copy(Path(scratch), output)
    _say_coverage(manifest, say)
    return manifest


def refit(
    encoder: Path,
    data: Path,
    extra: Sequence[str],
    output: Path,
    say: Say,
    partner: Encoder | None = None,
) -> Manifest:
    """Keeps an exported encoder's network, and fits everything around it anew."""
    make_folder(output)
    with tempfile.TemporaryDirectory() as scratch:
        languages = _copy(encoder, Path(scratch)).languages
        train = training_examples(data, extra, languages)
        _fit(Path(scratch), train, split_examples(data, "validation", languages), partner, say)
        return _copy(Path(scratch), output)
