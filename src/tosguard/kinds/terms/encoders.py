"""Which encoder reads which clause."""

from __future__ import annotations

from pathlib import Path

from tosguard.catalogue.installed import find_encoder
from tosguard.core.document import Document
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.languages import UNKNOWN, languages_in_turn
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.engines.encoder import Encoder
from tosguard.engines.loaded import encoder_in
from tosguard.engines.manifest import read_manifest
from tosguard.kinds.terms.scored import Scored, judgeable_clauses, scored_by


def _loaded(folder: Path, options: Options, on_progress: OnProgress) -> Encoder:
    on_progress(Progress(Stage.LOADING))
    encoder = encoder_in(folder, options.device)
    encoder.network.open()  # now, so that loading is not timed as checking
    return encoder


def loaded_encoder(options: Options, on_progress: OnProgress) -> Encoder:
    """The one that the user chose, or the built-in one."""
    return _loaded(find_encoder(options.encoder), options, on_progress)


def encoder_languages(options: Options) -> list[str]:
    folders = (shipped_encoder_folder(), find_encoder(options.encoder))
    return sorted({language for folder in folders for language in read_manifest(folder).languages})


def scored_by_built_in(document: Document, options: Options, on_progress: OnProgress) -> Scored:
    encoder = _loaded(shipped_encoder_folder(), options, on_progress)
    return scored_by(encoder, document, judgeable_clauses(document), on_progress)


def scored_by_chosen(built_in: Scored, options: Options, on_progress: OnProgress) -> Scored | None:
    """The user's own encoder reads its languages, and those that the built-in one can't read."""
    if find_encoder(options.encoder) == shipped_encoder_folder():
        return None
    document, encoder = built_in.document, loaded_encoder(options, on_progress)
    main = "en" if document.language == UNKNOWN else document.language
    languages = languages_in_turn([document.wording(clause) for clause in built_in.clauses], main)
    others = set(built_in.encoder.manifest.languages) - set(encoder.manifest.languages)
    clauses = [c for c, code in zip(built_in.clauses, languages, strict=True) if code not in others]
    return scored_by(encoder, document, clauses, on_progress) if clauses else None
