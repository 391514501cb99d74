"""PrivacySpy's answers and citations, tied to the clauses of each policy."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tosguard.core.document import Document, Source
from tosguard.core.errors import InputError
from tosguard.core.progress import ignore_progress
from tosguard.engines.words import WORD
from tosguard.kinds.privacy.policy import Policy, read_policy
from tosguard.kinds.privacy.result import questions
from tosguard.reading.documents import read_document

_FEWEST_FOLDS = 3  # one to score, one to calibrate on, one to learn from
_RUN_WORDS = 8  # this many words in a row locate a citation
_FEWEST_WORDS = 3  # of a shorter paragraph, which must occur whole
_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")
_MARKUP = re.compile(r"\[(?:\.\.\.|…)\]|[*_#>]+")


@dataclass(frozen=True)
class Service:
    slug: str
    answers: dict[str, str]
    citations: dict[str, list[str]]  # by question: the paragraphs that the volunteers quoted
    text: str | None = None  # the policy, where the data has it
    fold: int | None = None


@dataclass(frozen=True)
class Labelled:
    """A service's whole policy or, where the data has none, its citations as one text."""

    service: Service
    policy: Policy
    cited: NDArray[np.bool_]  # a row for each clause, a column for each question


def _paragraphs(citations: Sequence[str]) -> list[str]:
    lines = _MARKUP.sub(" ", _LINK.sub(r"\1", "\n".join(citations))).splitlines()
    return [paragraph for line in lines if (paragraph := " ".join(line.split()).strip('"“” '))]


def _services(folder: Path, name: str) -> Iterator[Service]:
    for line in (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        citations = {key: _paragraphs(row["citations"].get(key, [])) for key in questions()}
        path = folder / "policies" / f"{row['slug']}.txt"
        text = path.read_text(encoding="utf-8") if "fold" in row else None
        yield Service(row["slug"], row["answers"], citations, text, row.get("fold"))


def privacy_folder(data: Path) -> Path:
    """`data` is the folder of answers.jsonl, or the one that holds it as privacy/."""
    return data / "privacy" if (data / "privacy").is_dir() else data


def read_services(data: Path) -> list[Service]:
    folder = privacy_folder(data)
    try:
        services = [*_services(folder, "answers"), *_services(folder, "citations_only")]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(
            "bad_data",
            f"{folder} holds no readable privacy data; give --data the folder of answers.jsonl, "
            "citations_only.jsonl and policies/.",
        ) from error
    if len({service.fold for service in services} - {None}) < _FEWEST_FOLDS:
        raise InputError(
            "bad_data",
            f"The policies in {folder} are too few; give at least {_FEWEST_FOLDS} folds.",
        )
    return services


def as_document(text: str, language: str = "en") -> Document:
    return read_document(Source("policy", content=text), None, language, ignore_progress)


def cited_characters(text: str, citations: dict[str, list[str]]) -> dict[str, NDArray[np.bool_]]:
    """For each question, the characters that its citations quote, whatever their punctuation."""
    matches = list(WORD.finditer(text))
    words = [match[0].lower() for match in matches]
    places: dict[tuple[str, ...], list[int]] = {}
    for index in range(len(words)):
        places.setdefault(tuple(words[index : index + _FEWEST_WORDS]), []).append(index)
    marks = {question: np.zeros(len(text), dtype=bool) for question in citations}
    for question, paragraphs in citations.items():
        for paragraph in paragraphs:
            quoted = [word.lower() for word in WORD.findall(paragraph)]
            length = min(max(len(quoted), _FEWEST_WORDS), _RUN_WORDS)
            for first in range(len(quoted) - length + 1):
                run = quoted[first : first + length]
                for at in places.get(tuple(run[:_FEWEST_WORDS]), ()):
                    if words[at : at + length] == run:
                        marks[question][matches[at].start() : matches[at + length - 1].end()] = True
    return marks


def labelled(service: Service) -> Labelled | None:
    """None for a service with neither a policy nor a citation."""
    quoted = dict.fromkeys(line for lines in service.citations.values() for line in lines)
    if not (text := service.text or "\n\n".join(quoted)):
        return None
    document = as_document(text)
    marks = cited_characters(document.text, service.citations).values()
    cited = [[mark[c.start : c.end].mean() > 0.5 for mark in marks] for c in document.clauses]
    return Labelled(service, read_policy(document), np.array(cited))
