"""The labelled agreements as whole texts, with or without company names."""

from __future__ import annotations

import json
import re
import zlib
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from tosguard.core.document import Document, Source
from tosguard.core.errors import InputError
from tosguard.core.files import sha256_of
from tosguard.core.folders import resources_folder
from tosguard.core.progress import ignore_progress
from tosguard.core.resources import resource
from tosguard.reading.documents import read_document

UNPUBLISHED_RULE = "R47"  # the published labels know nothing of it
_GAP = "\n\n"
# Invented. The pairs differ in the ways that real names do.
_NAMES = (
    ("Veltrix", "Customer"),
    ("Harbourline Cloud", "Client"),
    ("Quillon Data Services", "Marlow & Finch"),
    ("Provider", "Company"),
    ("9lantern", "Ostrava Mills Ltd"),
    ("Brightwater Systems GmbH", "Tamarind"),
    ("Company", "Subscriber"),
)


@dataclass(frozen=True)
class Agreement:
    name: str
    split: str
    sentences: tuple[str, ...]
    labels: tuple[frozenset[str], ...]  # the rules that each sentence satisfies, as published
    model_labels: tuple[frozenset[str], ...] = ()  # the project's own, for the one file it knows

    @property
    def text(self) -> str:
        return _GAP.join(self.sentences)

    @property
    def best_labels(self) -> tuple[frozenset[str], ...]:
        return self.model_labels or self.labels

    def read(self) -> Document:
        return read_document(Source(self.name, content=self.text), None, "auto", ignore_progress)

    def rows_of(self, document: Document) -> list[range]:
        """The labelled sentences that each clause of the text, as it was read, overlaps.

        Reading changes white space and marks, so places are counted in letters.
        """
        row_of_letter = [
            row for row, each in enumerate(self.sentences) for c in each if c.isalpha()
        ]
        before = [0, *accumulate(c.isalpha() for c in document.text)]
        last = len(row_of_letter) - 1
        return [
            range(
                row_of_letter[min(before[clause.start], last)],
                row_of_letter[min(before[clause.end] - 1, last)] + 1,
            )
            for clause in document.clauses
        ]


def _model_labels(path: Path) -> dict[int, frozenset[str]]:
    """By row. Empty for any file but the one that was labelled."""
    if resource("training/shared_files")["dpa/sentences.jsonl"] != sha256_of(path):
        return {}
    lines = (resources_folder() / "training" / "agreement_labels.jsonl").read_text("utf-8")
    return {row["row"]: frozenset(row["rules"]) for row in map(json.loads, lines.splitlines())}


def read_agreements(folder: Path) -> list[Agreement]:
    """`folder` holds sentences.jsonl, or a folder dpa/ that does."""
    path = (folder / "dpa" if (folder / "dpa").is_dir() else folder) / "sentences.jsonl"
    rows = defaultdict(list)
    try:
        for number, line in enumerate(filter(None, path.read_text(encoding="utf-8").split("\n"))):
            row = json.loads(line)
            sentence = " ".join(row["text"].split())
            rows[row["document"], row["split"]].append((sentence, frozenset(row["rules"]), number))
    except (OSError, ValueError, TypeError, KeyError, AttributeError) as error:
        raise InputError(
            "bad_data",
            f"{path} is missing or damaged; give --data a folder whose sentences.jsonl has a "
            "document, split, text and rules on each line.",
        ) from error
    own, agreements = _model_labels(path), []
    for (name, split), each in rows.items():
        sentences, published, numbers = zip(*each, strict=True)
        ours = tuple(own.get(number, frozenset()) for number in numbers) if own else ()
        agreements.append(Agreement(name, split, sentences, published, ours))
    return agreements


def invented_names(agreement: Agreement) -> tuple[str, str]:
    """A processor's and a controller's, always the same for one agreement."""
    return _NAMES[zlib.crc32(agreement.name.encode()) % len(_NAMES)]


def named(text: str, processor: str, controller: str) -> str:
    """Every role word is replaced, so nothing in the text says who is who."""
    return re.sub(r"(?i)\bcontroller\b", controller, re.sub(r"(?i)\bprocessor\b", processor, text))


def in_other_names(text: str, choice: int) -> str:
    return named(text, *_NAMES[choice % len(_NAMES)])


def with_names(agreement: Agreement) -> Agreement:
    names = invented_names(agreement)
    return replace(agreement, sentences=tuple(named(each, *names) for each in agreement.sentences))
