"""Which encoder reads which clause. They stay loaded between checks."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from pathlib import Path

from tosguard.catalogue.installed import find_encoder
from tosguard.core.document import Clause, Document
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.languages import UNKNOWN, languages_in_turn
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import EngineRun
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import read_manifest
from tosguard.engines.shipped import MULTILINGUAL
from tosguard.kinds.terms.quick import judgeable_clauses


def multilingual_folder() -> Path:
    return shipped_encoder_folder() / MULTILINGUAL


@lru_cache(maxsize=2)
def _cached(folder: Path, device: str, manifest: str, partner: Encoder | None) -> Encoder:
    return Encoder(folder, device, partner)


def _encoder(folder: Path, device: str) -> Encoder:
    manifest, second = read_manifest(folder), multilingual_folder()
    partner = _encoder(second, device) if manifest.partner and folder != second else None
    # With the manifest in the cache's key, a model that was replaced on disk is loaded anew.
    return _cached(folder, device, repr(manifest), partner)


def _loaded(folder: Path, options: Options, on_progress: OnProgress) -> Encoder:
    on_progress(Progress(Stage.LOADING))
    encoder = _encoder(folder, options.device)
    encoder.network.open()  # now, so that loading is not timed as checking
    return encoder


def loaded_encoder(options: Options, on_progress: OnProgress) -> Encoder:
    """The one that the user chose, or the built-in English one."""
    return _loaded(find_encoder(options.encoder), options, on_progress)


def encoders_by_language(options: Options) -> dict[str, Path]:
    """The chosen encoder reads its own languages, and the built-in multilingual one the rest."""
    folders = (multilingual_folder(), find_encoder(options.encoder))
    return {language: folder for folder in folders for language in read_manifest(folder).languages}


def readers_of(
    document: Document, options: Options, on_progress: OnProgress
) -> dict[Encoder, list[Clause]]:
    """The chosen encoder also gets what none can read; the report warns of that."""
    chosen, folders = find_encoder(options.encoder), encoders_by_language(options)
    clauses = judgeable_clauses(document)
    main = "en" if document.language == UNKNOWN else document.language
    shares: dict[Path, list[Clause]] = defaultdict(list)
    languages = languages_in_turn([document.wording(clause) for clause in clauses], main)
    for clause, language in zip(clauses, languages, strict=True):
        shares[folders.get(language, chosen)].append(clause)
    largest_first = sorted(shares, key=lambda folder: -len(shares[folder])) or [chosen]
    return {_loaded(folder, options, on_progress): shares[folder] for folder in largest_first}


def encoder_run(encoder: Encoder, seconds: float) -> EngineRun:
    session = encoder.network.open()
    return EngineRun("encoder", encoder.name, session.device, round(seconds, 2), session.note)
