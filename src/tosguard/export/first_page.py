"""The digest, as the first page of a report."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import shorten

from tosguard.core.point import Digest, Point, place_labels
from tosguard.core.translation import tr, tr_n
from tosguard.core.wording import in_quotes
from tosguard.export.blocks import Block, Facts, Heading, Paragraph

_EXCERPT = 100  # characters; the whole passages follow further on


def _line(gist: str, point: Point) -> str:
    if not point.quotes:
        return f"{point.standing} – {' '.join(each.text for each in point.lines)}"
    quote = point.single[0].quotes[0]
    place = ", ".join(place_labels(quote))
    words = shorten(quote.unnumbered, _EXCERPT, placeholder="…")
    return f"{gist and f'{gist} – '}{in_quotes(words)}{place and f' ({place})'}"


def digest_blocks(digest: Digest) -> Iterator[Block]:
    yield Heading(digest.title)
    yield Paragraph(digest.advice)
    yield Facts({each.name: _line(each.amounts, each) for each in digest.facts})
    yield Paragraph(digest.commitment)
    if digest.concerns:
        yield Heading(tr("What matters most"), 2)
        yield Facts(
            {
                " ".join(filter(None, (tr("No. {number}", number=n), each.standing))): _line(
                    each.headline, each
                )
                for n, each in enumerate(digest.concerns, 1)
            }
        )
    if digest.more:
        more = tr_n(digest.more, "{n} more concern follows.", "{n} more concerns follow.")
        yield Paragraph(more, "quiet")
