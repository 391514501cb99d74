"""`tosguard lab evaluate-sentences`: where clauses end, against the experts' sentences."""

from __future__ import annotations

import argparse
from collections import Counter
from itertools import accumulate
from pathlib import Path

from tosguard.core.document import Source
from tosguard.core.progress import ignore_progress

_LANGUAGES = ("en", "de", "it", "pl")


def boundary_counts(data: Path, split: str, language: str) -> Counter[str]:
    """Ends are counted in letters, so a number such as "1." is no sentence on either side."""
    from tosguard.lab.contracts import contract_sets
    from tosguard.lab.matching import sentence_spans
    from tosguard.reading.documents import read_document

    counts: Counter[str] = Counter()
    for contract in contract_sets(data, split, language).get("tagged", []):
        document = read_document(Source("", content=contract.text), None, "auto", ignore_progress)
        letters_before = [0, *accumulate(character.isalpha() for character in document.text)]
        ours = {letters_before[clause.end] for clause in document.clauses}
        theirs = {end for _, end in sentence_spans(contract, document.text)}
        counts.update(ours=len(ours), theirs=len(theirs), shared=len(ours & theirs))
    return counts


def _run(arguments: argparse.Namespace) -> int:
    for language in _LANGUAGES:
        if counts := +boundary_counts(arguments.data, arguments.split, language):
            precision, recall = (counts["shared"] / counts[side] for side in ("ours", "theirs"))
            print(f"{language}  precision {precision:.3f}  recall {recall:.3f}")
    return 0


def add_parser(steps: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "score where clauses end against the experts' sentences, in four languages"
    parser = steps.add_parser("evaluate-sentences", help=summary, description=summary)
    parser.add_argument("--data", required=True, type=Path, metavar="DIR", help="the data folder")
    parser.add_argument("--split", choices=("validation", "test"), default="validation")
    parser.set_defaults(run=_run)
