"""`tosguard lab evaluate-kinds`: how often the guess of a document's kind is right."""

from __future__ import annotations

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tosguard.core.document import Clause, Document, Source
from tosguard.core.errors import InputError
from tosguard.core.options import Options
from tosguard.jobs.checking import planned_report
from tosguard.kinds.agreement.result import DPA
from tosguard.kinds.privacy.result import PRIVACY
from tosguard.kinds.registry import guessed_kinds
from tosguard.kinds.terms.result import TERMS

CHOSEN_ON, HELD_OUT = "chosen on", "held out"
_HELD_OUT_FOLDS = (3, 4)
_TITLE_WORDS = 60  # a title, a date and an opening sentence that repeats the title
_OWN_NAME = re.compile(
    r"(?:this|these|our) (?:privacy|data|terms|dpa)[\w ]{0,30}?"
    r"(?:policy|notice|statement|agreement|addendum|service|use|conditions)\b|\bdpa\b",
    re.IGNORECASE,
)
_KIND_WARNINGS = ("not_a_contract", "not_a_policy", "not_an_agreement")


@dataclass(frozen=True)
class Sample:
    name: str
    kind: str
    part: str
    text: str


def _untitled(text: str) -> str:
    return _OWN_NAME.sub("this document", text.split(maxsplit=_TITLE_WORDS)[-1])


def _with_names(text: str) -> str:
    text = re.sub(r"(?i)(?<!sub-)(?<!sub )\b(?:data )?processor", "Acme", text)
    return re.sub(r"(?i)\b(?:data )?controller", "Customer", text)


VARIANTS: dict[str, Callable[[str], str]] = {
    "as published": str,
    "without titles": _untitled,
    "in lower case": str.lower,
    "with party names": _with_names,
    "all three": lambda text: _with_names(_untitled(text)).lower(),
}


def _rows(path: Path) -> list[dict[str, Any]]:
    try:
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    except (OSError, ValueError) as error:
        raise InputError(
            "bad_data", f"{path} could not be read; give the folder of terms/, privacy/ and dpa/."
        ) from error


def _joined(rows: list[dict[str, Any]], kind: str) -> Iterator[Sample]:
    texts: dict[tuple[str, str], list[str]] = defaultdict(list)
    for row in rows:
        texts[f"{row.get('source', kind)}/{row['document']}", row["split"]].append(row["text"])
    for (name, split), sentences in texts.items():
        yield Sample(name, kind, HELD_OUT if split == "test" else CHOSEN_ON, "\n".join(sentences))


def _files(folder: Path) -> Iterator[Sample]:
    """Their names tell their kinds. Those that need OCR are left out."""
    from tosguard.reading.documents import read_document

    for path in sorted(folder.glob("*/*")):
        if "text-layer" not in path.name:
            kind = DPA if "dpa" in path.name else PRIVACY if "privacy" in path.name else TERMS
            document = read_document(Source(path.name, path), None, "auto", lambda _: None)
            yield Sample(path.name, kind, HELD_OUT, document.text)


def _labelled(data: Path, language: str) -> Iterator[Sample]:
    for split in ("train", "validation", "test"):
        rows = _rows(data / "terms" / f"{split}.jsonl")
        yield from _joined([r | {"split": split} for r in rows if r["language"] == language], TERMS)
    if language != "en":
        return
    for row in _rows(data / "privacy" / "answers.jsonl"):
        text = (data / "privacy" / "policies" / f"{row['slug']}.txt").read_text(encoding="utf-8")
        part = HELD_OUT if row["fold"] in _HELD_OUT_FOLDS else CHOSEN_ON
        yield Sample(row["slug"], PRIVACY, part, text)
    yield from _joined(_rows(data / "dpa" / "sentences.jsonl"), DPA)


def samples(data: Path, language: str = "en") -> Iterator[Sample]:
    yield from _labelled(data, language)
    if language == "en":
        yield from _files(data / "documents")


def outcomes(kind: str, text: str, language: str, *, warnings: bool) -> Iterator[str]:
    document = Document("", text, (Clause(0, len(text)),), language)
    guess, _ = guessed_kinds(document)
    yield "documents"
    exact = guess[0] == kind and set(guess) == {kind, TERMS}  # terms are always looked for
    yield "exact" if exact else "as both" if kind in guess else "wrong"
    if warnings:
        doubts = planned_report(document, Options(kind=kind))[0].warnings
        yield from ("warned" for doubt in doubts if doubt.code in _KIND_WARNINGS)


def evaluate_kinds(data: Path) -> Iterator[dict[str, Any]]:
    """ "Warned": checked as what it is, it is told that it does not read like one."""
    tallies: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for language in ("en", "de", "it", "pl"):
        variants = VARIANTS if language == "en" else {f"in {language}": str}
        for sample in samples(data, language):
            for name, variant in variants.items():
                found = outcomes(
                    sample.kind, variant(sample.text), language, warnings=variant is str
                )
                tallies[sample.part, name, sample.kind].update(found)
    for (part, form, kind), tally in sorted(tallies.items()):
        counts = {key: tally[key] for key in ("documents", "exact", "as both", "wrong")}
        warned = tally["warned"] if VARIANTS.get(form, str) is str else None  # not measured
        yield {"part": part, "form": form, "kind": kind, **counts, "warned": warned}


def evaluate_flags(data: Path, count: int) -> Iterator[dict[str, Any]]:
    """On the first `count` held-out policies and agreements, and the validation contracts."""
    from tosguard.lab.reading.stray_flags import flags_in, terms_toned_down

    contracts: dict[tuple[str, str], list[tuple[str, bool]]] = defaultdict(list)
    for path in (data / "terms" / "validation.jsonl", data / "everyday" / "sentences.jsonl"):
        for row in _rows(path):
            if row["language"] == "en" and row.get("split") != "train":
                sentence = row["text"], bool(row["unfair"])
                contracts[row.get("source", ""), row["document"]].append(sentence)
    held_out = [each for each in _labelled(data, "en") if each.part == HELD_OUT]
    for kind in (PRIVACY, DPA):
        texts = [each.text for each in held_out if each.kind == kind]
        joined = terms_toned_down(list(contracts.values()), texts)
        yield {"kind": kind, **flags_in(texts[:count]), **joined}


def _run(arguments: argparse.Namespace) -> int:
    if arguments.flags:
        for row in evaluate_flags(arguments.data, arguments.flags):
            plain = ", ".join(f"{name.replace('_', ' ')}: {value}" for name, value in row.items())
            print(json.dumps(row) if arguments.format == "json" else plain, flush=True)
        return 0
    for number, row in enumerate(evaluate_kinds(arguments.data)):
        if arguments.format == "json":
            print(json.dumps(row))
            continue
        for cells in (row, row.values())[bool(number) :]:
            texts = ("–" if cell is None else cell for cell in cells)
            print("{:11}{:18}{:9}{:>10}{:>9}{:>9}{:>9}{:>9}".format(*texts))
    return 0


def add_parser(steps: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "score the guess between terms, privacy policy and processing agreement"
    parser = steps.add_parser("evaluate-kinds", help=summary, description=summary)
    parser.add_argument("--data", required=True, type=Path, metavar="DIR", help="the data folder")
    parser.add_argument("--format", choices=("text", "json"), default="text")
    parser.add_argument(
        "--flags",
        type=int,
        metavar="N",
        help="instead, count the clauses that are flagged in N policies and N agreements",
    )
    parser.set_defaults(run=_run)
