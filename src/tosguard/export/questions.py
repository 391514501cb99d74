"""The questions that a person has put into a report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tosguard.core.answer import Answer
from tosguard.core.comparison import SAME, Piece
from tosguard.core.point import NEUTRAL, NOTE, page_label, section_label
from tosguard.core.translation import tr
from tosguard.export.blocks import Block, Card, Heading, Paragraph


def question_blocks(answers: Sequence[Answer]) -> Iterator[Block]:
    if answers:
        yield Heading(tr("Your questions"))
    for answer in answers:
        yield Heading(answer.question, 2)
        yield Paragraph(answer.text or "")
        yield Paragraph(tr(answer.summary), "quiet")
        for number, clause in enumerate(answer.clauses, 1):
            names = (f"[{number}]", section_label(clause.section), page_label(clause.page))
            yield Card(
                " · ".join(filter(None, names)),
                NEUTRAL if answer.nearest else NOTE,
                clause.lead_in,
                (("", (Piece(SAME, clause.quote),)),),
                {},
                statement=tr(clause.key_fact),
            )
