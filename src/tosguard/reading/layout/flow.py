"""Joins the paragraphs that a column's or a page's end has cut in two."""

from __future__ import annotations

from collections.abc import Sequence

from tosguard.reading.layout.page import NARROWEST_COLUMN, Line
from tosguard.reading.layout.paragraphs import Paragraph, ends_early, is_short, starts_item

Block = list[tuple[int, Paragraph]]  # the parts of one paragraph, each with its page's index
_LOOK_BACK = 12  # paragraphs: footnotes, or the other cells of a table's row


def _is_wide(line: Line) -> bool:
    return line.width > NARROWEST_COLUMN * line.size


def _could_continue(last: Paragraph, following: Paragraph) -> bool:
    line, next_line = last.lines[-1], following.lines[0]
    return (
        last.ends_stack
        and line.sized_like(next_line)
        and not starts_item(last.lines, next_line, last.margin)
    )


def _turns(last: Paragraph, following: Paragraph) -> bool:
    """Whether the eye goes up to the next column."""
    return following.top < last.lines[-1].top and following.left > last.right


def _continues_directly(block: Block, page: int, following: Paragraph) -> bool:
    last_page, last = block[-1]
    line, next_line = last.lines[-1], following.lines[0]
    if next_line.starts_lower:
        if line.ends_sentence:  # or perhaps only an abbreviation
            return _is_wide(line) and not ends_early(line, next_line, last.margin)
        if last_page < page:
            return _is_wide(line) or len(last.lines) > 1
        return not is_short(line, next_line, last.margin)
    cells = len(block) == 1 and abs(last.top - following.top) < line.size and len(last.lines) < 8
    heading = (next_line.bold and not line.bold) or (line.bold and len(last.lines) == 1)
    return (
        (last_page < page or (_turns(last, following) and not cells))
        and _is_wide(line)
        and line.width > 0.62 * next_line.width
        and not is_short(line, next_line, last.margin)
        and not (heading or line.ends_sentence)
    )


def _continues_past_others(block: Block, page: int, following: Paragraph) -> bool:
    """Only a sure continuation is worth reaching over other text for."""
    last_page, last = block[-1]
    line = last.lines[-1]
    return (
        (last_page == page - 1 or (last_page == page and _turns(last, following)))
        and following.lines[0].starts_lower
        and _is_wide(line)
        and not is_short(line, following.lines[0], last.margin)
        and not (line.ends_sentence or line.text.endswith((":", ";")))
    )


def _overlap(one: Paragraph, other: Paragraph) -> bool:
    return one.left < other.right and other.left < one.right


def _cell_goes_on(last: Paragraph, following: Paragraph) -> bool:
    """For the last cell of a column on one page, and the first on the next."""
    line, next_line = last.lines[-1], following.lines[0]
    return (
        _is_wide(line)
        and (len(last.lines) > 1 or line.text.count(" ") > 5)  # or it is a label
        and line.bold == next_line.bold
        and not (line.ends_sentence or ends_early(line, next_line, last.margin))
    )


def _cut_off_before(blocks: list[Block], page: int, paragraph: Paragraph) -> Block | None:
    """The block that `paragraph` continues."""
    found = []
    in_its_column = 0
    for block in reversed(blocks[-_LOOK_BACK:]):
        last_page, last = block[-1]
        above = _overlap(last, paragraph)
        in_its_column += above
        if not _could_continue(last, paragraph) or (last.in_table and not above):
            continue
        if (
            last.in_table
            and last_page == page - 1
            and in_its_column == 1
            and _cell_goes_on(last, paragraph)
        ):
            return block
        continues = _continues_directly if block is blocks[-1] else _continues_past_others
        if continues(block, page, paragraph):
            found.append(block)
    # A full stop may be an abbreviation's, but an unfinished sentence has the better claim.
    return min(found, key=lambda block: block[-1][1].lines[-1].ends_sentence, default=None)


def joined_blocks(pages: Sequence[Sequence[Paragraph]]) -> list[Block]:
    blocks: list[Block] = []
    for page, paragraphs in enumerate(pages):
        for paragraph in paragraphs:
            block = _cut_off_before(blocks, page, paragraph) if paragraph.heads_stack else None
            if block is None:
                block = []
            else:
                # Whatever stood in between now comes first, and so stays on its own page.
                del blocks[blocks.index(block, max(0, len(blocks) - _LOOK_BACK))]
            blocks.append([*block, (page, paragraph)])
    return blocks
