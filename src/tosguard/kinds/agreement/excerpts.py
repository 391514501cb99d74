"""The pieces of a document that a language model is asked about, and the context of each."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from tosguard.core.document import Clause, Document
from tosguard.core.passage import Passage, passage_at

Context = Literal["sentence", "paragraph"]  # the paper's two conditions

_AROUND, _LONGEST_PARAGRAPH, _LONGEST_LEAD = 400, 1200, 250  # characters


@dataclass(frozen=True)
class Excerpt:
    passage: Passage
    context: str = ""


def _above(document: Document, clause: Clause) -> list[str]:
    """The heading and the lead-in."""
    headings = [document.text[start:end] for start, end in document.headings if end <= clause.start]
    return [text[-_LONGEST_LEAD:] for text in (*headings[-1:], clause.lead_in)]


def sentence_excerpt(document: Document, clause: Clause, context: Context = "paragraph") -> Excerpt:
    passage = passage_at(document, clause.start, clause.end, clause.page)
    if context == "sentence":
        return Excerpt(passage)
    before = document.text[max(clause.start - _AROUND, 0) : clause.start].rpartition("\n")[2]
    after = document.text[clause.end : clause.end + _AROUND].partition("\n")[0]
    paragraph = f"{before}(the text){after}" if (before + after).strip() else ""
    return Excerpt(passage, "\n".join(filter(None, [*_above(document, clause), paragraph])))


def paragraph_excerpts(document: Document) -> list[Excerpt]:
    """Every paragraph under its heading. A long one is cut between sentences."""
    headings = set(document.headings)
    runs: list[list[Clause]] = []
    for clause in document.clauses:
        if (clause.start, clause.end) in headings:
            continue
        if (
            runs
            and clause.end - runs[-1][0].start <= _LONGEST_PARAGRAPH
            and "\n" not in document.text[runs[-1][-1].end : clause.start]
        ):
            runs[-1].append(clause)
        else:
            runs.append([clause])
    return [
        Excerpt(
            passage_at(document, run[0].start, run[-1].end, run[0].page),
            "\n".join(filter(None, _above(document, run[0]))),
        )
        for run in runs
    ]
