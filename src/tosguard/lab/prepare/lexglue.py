"""UNFAIR-ToS: CLAUDETTE's 50 contracts, in its own folders or in LexGLUE's JSON Lines."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from tosguard.lab.data import EXPERTS_TAGS
from tosguard.lab.encoder.targets import Row
from tosguard.lab.prepare.files import (
    damaged,
    head_of,
    is_marked,
    lines_beside,
    sentences_in,
    text_in,
)
from tosguard.lab.prepare.labelled import Labelled, Say, service_of
from tosguard.lab.prepare.treebank import as_written

SOURCE = "lexglue"
_TAGS = ("ltd", "ter", "ch", "cr", "use", "law", "j", "a")  # in the order of LexGLUE's numbers
_CATEGORIES = [EXPERTS_TAGS[tag] for tag in _TAGS]
_BY_LABEL = {str(number): key for number, key in enumerate(_CATEGORIES)} | {
    key.replace("_", " "): key for key in _CATEGORIES
}
_UNLABELLED = sorted(set(EXPERTS_TAGS.values()) - set(_CATEGORIES))
_SPLITS = {"train": "train", "val": "validation", "dev": "validation", "test": "test"}
_NAME = re.compile(r"unfair.?to[sc]", re.IGNORECASE)


def _row(tokenised: str, unfair: Sequence[str]) -> Row:
    return {"text": as_written(tokenised), "unfair": sorted(unfair), "unlabelled": _UNLABELLED}


def _contract(path: Path, label_folders: dict[str, Path], say: Say) -> Labelled:
    sentences = sentences_in(path)
    unfair: list[list[str]] = [[] for _ in sentences]
    for category, folder in label_folders.items():
        if not (labels := folder / path.name).is_file():
            say(f"{labels} is missing, so as in LexGLUE, that contract has no such clause.")
            continue
        for at, line in enumerate(lines_beside(labels, sentences)):
            if is_marked(line, f"Line {at + 1} of {labels}"):
                unfair[at].append(category)
    return Labelled(SOURCE, path.parent.parent, list(map(_row, sentences, unfair)), path.stem)


def _from_folders(files: Sequence[Path], say: Say) -> Iterator[Labelled]:
    folders = {(path.parent.parent, path.parent.name.lower()): path.parent for path in files}
    for path in files:
        if path.parent.name.lower() != "sentences" or path.suffix.lower() != ".txt":
            continue
        corpus = path.parent.parent
        found = {tag: own for tag in _TAGS if (own := folders.get((corpus, f"labels_{tag}")))}
        if missing := found and [tag for tag in _TAGS if tag not in found]:
            raise damaged(f"{corpus} lacks the folder Labels_{missing[0].upper()}")
        if found:
            yield _contract(path, {EXPERTS_TAGS[tag]: own for tag, own in found.items()}, say)


def _is_unfair_tos(path: Path) -> bool:
    """LexGLUE's other tasks have the same fields, but for the company."""
    if path.suffix.lower() not in (".jsonl", ".json") or not (head := head_of(path)):
        return False
    fields = set(re.findall(r'"(\w+)"\s*:', head.partition("\n")[0]))
    named = "company" in fields or _NAME.search(f"{path.parent.name}/{path.name}")
    return head.startswith("{") and {"text", "labels"} <= fields and bool(named)


def _split_named(words: str) -> str | None:
    return next((split for word, split in _SPLITS.items() if word in words.lower()), None)


def _from_lines(path: Path) -> Iterator[Labelled]:
    """The `datasets` library writes a file for each split, with numbers and without companies."""
    contracts: dict[tuple[str, str | None], list[Row]] = defaultdict(list)
    for number, line in enumerate(text_in(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            stored = json.loads(line)
            unfair = [_BY_LABEL[str(label).lower()] for label in stored["labels"]]
            split = _split_named(stored.get("data_type", path.stem))
            company = str(stored.get("company", "")) if split else str(stored["company"])
            contracts[service_of(company), split].append(_row(stored["text"], unfair))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise damaged(
                f"Line {number} of {path} is not a sentence with LexGLUE's labels and split"
            ) from error
    for (company, split), rows in contracts.items():
        yield Labelled(SOURCE, path, rows, company, split=split)


def read_lexglue(files: Sequence[Path], say: Say) -> list[Labelled]:
    found = [each for path in filter(_is_unfair_tos, files) for each in _from_lines(path)]
    found += _from_folders(files, say)
    return [each for each in found if each.document] or found
