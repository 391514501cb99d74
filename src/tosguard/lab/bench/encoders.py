"""Exported encoders, read as Quick reads them: the shipped one, another, or one trained here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import numpy as np

from tosguard.catalogue.installed import find_encoder
from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.document import Clause, Document
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.engines.manifest import read_manifest
from tosguard.engines.shipped import partner_folder
from tosguard.kinds.terms.encoders import loaded_encoder
from tosguard.kinds.terms.quick import shortlist
from tosguard.kinds.terms.scored import judgeable_clauses, scored_by
from tosguard.lab.bench import leaks
from tosguard.lab.bench.exam import Answers
from tosguard.lab.bench.settings import Chosen
from tosguard.lab.bench.store import Floats, Reader
from tosguard.lab.bench.terms_task import TermsTask


def document_of_lines(name: str, lines: Sequence[str]) -> Document:
    """Each line is one clause, as whoever labelled them cut it."""
    starts = accumulate((len(line) + 1 for line in lines), initial=0)
    clauses = (Clause(start, start + len(line)) for start, line in zip(starts, lines, strict=False))
    return Document(name, "\n".join(lines), tuple(clauses))


def _reader(folder: Path, sensitivity: str, device: str) -> Reader:
    encoder = loaded_encoder(Options(encoder=str(folder), device=device), ignore_progress)

    def read(texts: Sequence[str]) -> Floats:
        """For each text: its confidences, zero off the shortlist, then whether each is flagged."""
        document = document_of_lines("bench", texts)
        rows = {clause: row for row, clause in enumerate(document.clauses)}
        votes = np.zeros((len(texts), 2, len(EXPERTS_NINE)), dtype=np.float32)
        scored = scored_by(encoder, document, judgeable_clauses(document))
        for found in shortlist(scored, sensitivity):
            if found.category.id in EXPERTS_NINE:
                column = EXPERTS_NINE.index(found.category.id)
                votes[rows[found.clause], :, column] = found.vote.score, found.vote.agrees
        return votes

    return Reader(read, {"device": encoder.network.open().device, "model": encoder.name})


def encoder_answers(task: TermsTask, folder: Path, chosen: Chosen) -> Answers:
    manifest, device = read_manifest(folder), task.settings.device
    sensitivity = (
        task.settings.sensitivity if chosen["sensitivity"] == "auto" else chosen["sensitivity"]
    )
    kept = task.store.vectors(
        ["encoder", manifest, sensitivity, device],
        task.exam.texts,
        lambda: _reader(folder, sensitivity, device),
        step=64,
    )
    scores, flagged = np.split(kept.matrix, 2, axis=1)
    facts = {**kept.facts, "sensitivity": sensitivity, "weights": manifest.sha256}
    return task.from_categories(
        Answers(facts.pop("model"), scores, flagged > 0, kept.seconds_each, facts)
    )


def _trained_elsewhere(task: TermsTask, name: str | None, chosen: Chosen) -> Answers:
    language = task.settings.language
    folder = find_encoder(name)
    manifest = read_manifest(folder)
    partners = [read_manifest(partner_folder())] if manifest.partner else []
    notes: tuple[str, ...] = ()
    for each in (manifest, *partners):
        notes += leaks.check_unseen(each.name, each.training.get("contracts"), task.scored)
    if language not in manifest.languages:
        notes += (f"{manifest.name} was not trained on the language {language}.",)
    if task.has_splits and task.settings.split == "validation":
        notes += ("If its thresholds were chosen on this validation split, it scores too well.",)
    return replace(encoder_answers(task, folder, chosen), notes=notes)


def shipped(task: TermsTask, chosen: Chosen) -> Answers:
    return _trained_elsewhere(task, None, chosen)


def encoder(task: TermsTask, chosen: Chosen) -> Answers:
    return _trained_elsewhere(task, chosen["encoder"] or task.settings.encoder, chosen)
