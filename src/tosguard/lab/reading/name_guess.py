"""`tosguard lab evaluate-names`: how often the guess of a contract's company is right."""

from __future__ import annotations

import argparse
import re
import unicodedata
from collections import Counter
from pathlib import Path

from tosguard.core.document import Document
from tosguard.core.errors import InputError
from tosguard.core.naming import guess_company, guess_title
from tosguard.reading.cleaning import clean_characters

_SCAN = "scan0001"
_SHORTEST = 3  # letters


def _letters(name: str) -> str:
    return re.sub(r"[^a-z\d]", "", unicodedata.normalize("NFKD", name).casefold())


def _verdict(guess: str, name: str) -> str:
    """A file is named after its trader, in short: "ocado" for "Ocado Retail"."""
    said, first = _letters(guess), name.split("-")[0]
    known = _letters(first if len(first) > _SHORTEST else name)
    right = known in said or (len(said) >= _SHORTEST and _letters(name).startswith(said))
    return "right" if right else "another name" if guess else "none"


def _run(arguments: argparse.Namespace) -> int:
    files = sorted((arguments.data / "everyday" / "contracts").glob("*/*.txt"))
    if not files:
        raise InputError("not_found", f"{arguments.data} has no everyday/contracts; give --data.")
    # The rules were written without a look at every third contract.
    for part, held_out in (("chosen on", False), ("held out", True)):
        counts: Counter[str] = Counter()
        for path in (each for n, each in enumerate(files) if (n % 3 == 2) == held_out):
            text = clean_characters(path.read_text(encoding="utf-8"))
            document = Document(f"{_SCAN}.txt", text, ())
            verdict = _verdict(guess_company(document), path.stem.partition("-")[2])
            counts.update(["contracts", f"company {verdict}"])
            counts["title found"] += guess_title(document) != _SCAN
        print(f"{part}: {', '.join(f'{name} {n}' for name, n in sorted(counts.items()))}")
    return 0


def add_parser(steps: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = steps.add_parser(
        "evaluate-names", help="measure the guess of title and company, from the text alone"
    )
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds everyday/")
    parser.set_defaults(run=_run)
