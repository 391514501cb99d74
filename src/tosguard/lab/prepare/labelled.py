"""What every source is read into."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tosguard.core.resources import resource
from tosguard.lab.encoder.targets import Row

Say = Callable[[str], None]


def service_of(document: str) -> str:
    """The same for a company in every source, however its name is spelt."""
    name = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", document).lower())
    return str(resource("training/splits")["other_names"].get(name, name))


@dataclass(frozen=True)
class Labelled:
    """One contract's sentences, or all of a file that names no contract."""

    source: str
    path: Path  # the file or folder of the source's copy
    rows: list[Row]  # the text and the labels
    document: str = ""
    language: str = "en"
    split: str | None = None  # where the copy states one
    tagged: str | None = None  # the whole text with the experts' tags

    @property
    def service(self) -> str:
        return service_of(self.document)

    def full_rows(self) -> list[Row]:
        about = {"source": self.source}
        if self.document:
            about |= {"document": self.document, "service": self.service}
        return [about | {"language": self.language} | row for row in self.rows if row["text"]]
