"""A piece of a document, as a result quotes it."""

from __future__ import annotations

from dataclasses import dataclass

from tosguard.core.document import Document


@dataclass(frozen=True)
class Passage:
    """A piece of the document that a statement rests on."""

    start: int
    end: int
    page: int | None
    quote: str


Evidence = Passage  # its public name, since `tosguard.Passage` is a comparison's


def passage_at(document: Document, start: int, end: int, page: int | None) -> Passage:
    return Passage(start, end, page, document.text[start:end])
