"""The clauses that Polish courts have banned, from the register of UOKiK."""

from __future__ import annotations

import html
from collections.abc import Iterator, Sequence
from pathlib import Path

from tosguard.lab.prepare.files import table_in, tables_in
from tosguard.lab.prepare.labelled import Labelled, Say

REGISTER = "uokik"
_CLAUSE = "postanowienie wzorca umowy uznane za niedozwolone"
_QUOTES = ' "„”“'


def read_register(files: Sequence[Path], say: Say) -> Iterator[Labelled]:
    """Only the clauses: the other columns name the parties."""
    for path in tables_in(files, {_CLAUSE}.issubset):
        clauses = (" ".join(html.unescape(cells[_CLAUSE]).split()) for _, cells in table_in(path))
        rows = [{"text": clause.strip(_QUOTES)} for clause in clauses]
        yield Labelled(REGISTER, path, rows, language="pl")
