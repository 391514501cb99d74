"""The questions in resources/training/questions/, with the contracts that they are about."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Any

from tosguard.core.document import Document, Source
from tosguard.core.errors import InputError
from tosguard.core.files import sha256_of
from tosguard.core.folders import resources_folder
from tosguard.core.progress import ignore_progress
from tosguard.core.resources import resource
from tosguard.lab.data import letters_of, read_rows
from tosguard.reading.documents import read_document

_SENTENCES = "everyday/sentences.jsonl"
_UNRELATED = "unrelated"  # the subject of questions that no contract answers


@dataclass(frozen=True)
class Question:
    text: str
    language: str
    answers: frozenset[int]  # indexes of clauses; empty where the contract does not say
    subject: str = ""  # of a common question, which is put to many contracts


@dataclass(frozen=True)
class Contract:
    document: Document
    questions: list[Question]


def written(name: str) -> list[dict[str, Any]]:
    path = resources_folder() / "training" / "questions" / f"{name}.jsonl"
    return list(read_rows(path, "document" if name == "subject_rows" else "question"))


def sentence_rows(data: Path) -> list[dict[str, Any]]:
    path = data / _SENTENCES
    if not path.is_file() or sha256_of(path) != resource("training/shared_files")[_SENTENCES]:
        raise InputError(
            "bad_data",
            f"{path} is missing, or is not the file that the questions point into; give --data "
            "the folder that holds everyday/.",
        )
    return list(read_rows(path, "text"))


def _with_clauses(data: Path, name: str, sentences: list[str]) -> tuple[Document, list[range]]:
    """The contract as the product reads it, less what is not labelled; and each row's clauses."""
    text = (data / "everyday" / "contracts" / f"{name}.txt").read_text("utf-8")
    document = read_document(Source(name, content=text), None, name[:2], ignore_progress)
    pieces = [letters_of(document.quote(clause)) for clause in document.clauses]
    whole, ends, at = "".join(pieces), list(accumulate(map(len, pieces))), 0
    covered = []
    for wording in map(letters_of, sentences):
        if not wording or (found := whole.find(wording, at)) < 0:
            covered.append(range(0))
            continue
        at = found + len(wording)
        covered.append(range(bisect_right(ends, found), bisect_right(ends, at - 1) + 1))
    first = min(each.start for each in covered if each)
    clauses = document.clauses[first : max(each.stop for each in covered)]
    shifted = [range(each.start - first, each.stop - first) for each in covered]
    return replace(document, clauses=clauses), shifted


def contracts(data: Path, split: str) -> list[Contract]:
    sentences, asked, common = defaultdict(list), defaultdict(list), defaultdict(list)
    for row in sentence_rows(data):
        sentences[row["document"]].append(row["text"])
    for row in written(split):
        asked[row["document"]].append(row)
    for row in written("common"):
        common[row["subject"]].append(row)
    for labelled in written("subject_rows") if split == "train" else ():
        for subject, rows in {**labelled["rows"], _UNRELATED: []}.items():
            asked[labelled["document"]] += [{**row, "rows": rows} for row in common[subject]]
    found = []
    for name, rows in asked.items():
        document, clauses_of = _with_clauses(data, name, sentences[name])
        questions = [
            Question(row["question"], row["language"], answers, row.get("subject", ""))
            for row in rows
            if (answers := frozenset(at for number in row["rows"] for at in clauses_of[number]))
            or not row["rows"]
        ]
        found.append(Contract(document, questions))
    return found
