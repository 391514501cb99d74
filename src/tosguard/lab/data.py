"""Labelled sentences, read from JSON Lines."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tosguard.core.categories import EXPERTS_NINE, categories
from tosguard.core.errors import InputError

SPLITS = ("train", "validation", "test")
EXPERTS_TAGS = {  # CLAUDETTE's names for the categories
    "a": "arbitration",
    "ch": "unilateral_change",
    "cr": "content_removal",
    "j": "jurisdiction",
    "law": "choice_of_law",
    "ltd": "limitation_of_liability",
    "ter": "unilateral_termination",
    "use": "contract_by_using",
    "pinc": "privacy_included",
}
_SHORTEST_QUOTE, _LONGEST_QUOTE = 40, 700


@dataclass(frozen=True)
class Sentence:
    text: str
    source: str = ""
    document: str = ""
    service: str = ""
    unfair: frozenset[str] = frozenset()
    unlabelled: frozenset[str] = frozenset()  # nobody judged these categories
    one_of: frozenset[str] = frozenset()  # unfair in at least one, not known which
    levels: dict[str, int] = field(default_factory=dict)
    language: str = "en"


def terms_folder(data: Path) -> Path:
    """`--data` may name the folder of the splits, or its parent."""
    return data / "terms" if (data / "terms").is_dir() else data


def read_rows(path: Path, required: str) -> Iterator[dict[str, Any]]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(
            "bad_data",
            f"{path} could not be read; give --data a folder with train.jsonl, "
            "validation.jsonl and test.jsonl in UTF-8.",
        ) from error
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except ValueError:
            row = None
        if not isinstance(row, dict) or not isinstance(row.get(required), str):
            raise InputError(
                "bad_data",
                f'Line {number} of {path} is not a JSON object with a "{required}"; '
                "correct or remove it.",
            )
        if unknown := {*row.get("unfair", ()), *row.get("taught", ())} - set(categories()):
            raise InputError(
                "bad_data",
                f"Line {number} of {path} names the unknown category {min(unknown)}; "
                f"use one of {', '.join(categories())}.",
            )
        yield row


def read_sentences(path: Path, languages: Sequence[str] = ("en",)) -> list[Sentence]:
    """In document order."""
    return [
        Sentence(
            text=row["text"],
            source=row.get("source", path.stem),
            document=row.get("document", ""),
            service=row.get("service", ""),
            unfair=frozenset(row.get("unfair", ())),
            unlabelled=frozenset(row.get("unlabelled", ())),
            one_of=frozenset(row.get("one_of", ())),
            levels=row.get("levels", {}),
            language=row.get("language", "en"),
        )
        for row in read_rows(path, "text")
        if row.get("language", "en") in languages
    ]


def read_split(data: Path, split: str, languages: Sequence[str] = ("en",)) -> list[Sentence]:
    return read_sentences(terms_folder(data) / f"{split}.jsonl", languages)


def letters_of(text: str) -> str:
    return re.sub(r"[\W\d_]+", "", text.lower())


def contract_key_of(name: str) -> str:
    """Tells contracts apart without naming them. Empty where the data names none."""
    name = re.sub(r"[\W_]+", "", name.lower())
    return name and hashlib.sha256(name.encode()).hexdigest()[:8]


def contract_key(sentence: Sentence) -> str:
    return contract_key_of(sentence.service or sentence.document)


def without_duplicates(sentences: Iterable[Sentence]) -> list[Sentence]:
    """One sentence for each wording, with everything that its copies say about it."""
    merged: dict[str, Sentence] = {}
    for sentence in sentences:
        key = letters_of(sentence.text)
        first = merged.setdefault(key, sentence)
        merged[key] = replace(
            first,
            unfair=first.unfair | sentence.unfair,
            unlabelled=first.unlabelled & sentence.unlabelled,
            # The coarse label adds nothing once a copy has exact ones.
            one_of=first.one_of & sentence.one_of,
            levels=sentence.levels | first.levels,
        )
    merged.pop("", None)
    return list(merged.values())


def read_unlabelled_quotes(data: Path) -> list[Sentence]:
    """ToS;DR quotes for a teacher to label, without the services that are held out for scoring."""
    path = terms_folder(data) / "tosdr_points.jsonl"
    if not path.exists():
        return []
    held_out = read_split(data, "validation") + read_split(data, "test")
    services = {letters_of(sentence.service) for sentence in held_out} - {""}
    wordings = {letters_of(sentence.text) for sentence in held_out}
    quotes: list[Sentence] = []
    for row in read_rows(path, "quote"):
        service = letters_of(row.get("service") or "")
        if any(name in service for name in services):
            continue
        plain = " ".join(re.sub(r"<[^>]*>", " ", row["quote"]).split())
        quotes += [
            Sentence(text, source="tosdr", unlabelled=frozenset(EXPERTS_NINE))
            for text in re.split(r"(?<=[a-z]{3}[.!?]) (?=[A-Z])|(?<=[A-Z]{4}\.) (?=[A-Z])", plain)
            if _SHORTEST_QUOTE <= len(text) <= _LONGEST_QUOTE and letters_of(text) not in wordings
        ]
    return without_duplicates(quotes)


def category_matrix(rows: Sequence[Iterable[str]]) -> NDArray[np.bool_]:
    """One row for each set of category ids, one column for each of the experts' nine."""
    matrix = np.zeros((len(rows), len(EXPERTS_NINE)), dtype=bool)
    for index, row in enumerate(rows):
        known = set(row).intersection(EXPERTS_NINE)
        matrix[index, [EXPERTS_NINE.index(category) for category in known]] = True
    return matrix


def unfair_matrix(sentences: Sequence[Sentence]) -> NDArray[np.bool_]:
    return category_matrix([sentence.unfair for sentence in sentences])


def judged_matrix(sentences: Sequence[Sentence]) -> NDArray[np.bool_]:
    return ~category_matrix([sentence.unlabelled for sentence in sentences])
