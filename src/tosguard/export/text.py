"""An outline for the terminal, and text made safe to show in any format."""

from __future__ import annotations

import re
import textwrap

from tosguard.core.comparison import DELETED, INSERTED
from tosguard.core.own_output import TEXT_MARK
from tosguard.core.point import Score
from tosguard.core.translation import ENGLISH, language, tr
from tosguard.core.wording import in_quotes
from tosguard.export import blocks

_WIDTH, _LONGEST_BAR = 88, 40
# Control characters drive a terminal, direction overrides reorder what it shows, and XML has no
# place for the rest.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# In a letter. The brackets are doubled, because contracts have single ones of their own.
PLACEHOLDER = re.compile(r"(\[\[[^\[\]\n]+\]\])")
_PIECE_MARKS = {DELETED: "[-{}-]", INSERTED: "[+{}+]"}


def printable(line: str) -> str:
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", line)


def printable_lines(text: str) -> list[str]:
    return [printable(line) for line in text.replace("\r\n", "\n").split("\n")]


def _wrapped(text: str, label: str = "") -> list[str]:
    return textwrap.wrap(
        " ".join(text.split()),
        _WIDTH,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _facts(rows: dict[str, str], indent: str = "") -> list[str]:
    width = max(map(len, rows), default=0) + 2
    labelled = ((text, indent + f"{label}:".ljust(width)) for label, text in rows.items())
    return [line for text, label in labelled for line in _wrapped(text, label)]


def _quoted(words: str) -> str:
    """A terminal's English has straight marks."""
    return f'"{words}"' if language() is ENGLISH else in_quotes(words)


def _card(card: blocks.Card) -> list[str]:
    """Quotes are never wrapped, so that they can be searched for and copied."""
    lines = [f"  {card.title}", *(_wrapped(f"[{card.lead_in}]", "  ") if card.lead_in else [])]
    lines += _wrapped(card.statement, "  ")
    key_words = []
    for label, pieces in card.quotes:
        key_words += [_quoted(text) for kind, text in pieces if kind == blocks.KEY]
        quote = "".join(_PIECE_MARKS.get(kind, "{}").format(text) for kind, text in pieces)
        lines.append(f"  {label and f'{label}: '}{_quoted(' '.join(quote.split()))}")
    return lines + _facts(
        blocks.filled({tr("Key words"): ", ".join(key_words), **card.facts}), "    "
    )


def _chart(chart: blocks.Chart) -> list[str]:
    width = max(len(bar.label) for bar in chart.bars)
    return [
        f"{bar.label:{width}} {bar.count:4} {'#' * max(1, round(_LONGEST_BAR * chart.share(bar)))}"
        for bar in chart.bars
    ]


def score_line(score: Score) -> str:
    steps = blocks.score_steps(score, _LONGEST_BAR, ".", "=", "#")
    return f"0 [{steps}] {score.best}   {score.caption}"


def _heat_map(table: blocks.HeatMap) -> list[str]:
    """Each column's name stands on a line of its own, above the column; the labels come last."""
    lines = [f"{'   |' * index}   {name}" for index, name in enumerate(table.columns)]
    for row in table.rows:
        numbers = "".join(f" {cell.text:>3}" for cell in row.cells)
        lines.append(f"{numbers}  {row.label}" + (row.remark and f" - {row.remark}"))
    return lines


def _block(block: blocks.Block) -> list[str]:
    match block:
        case blocks.Heading(text, level):
            return [text, "=-."[level - 1] * min(len(text), _WIDTH)]
        case blocks.Paragraph(text, style):
            return [text] if style in ("lead", "warning") else _wrapped(text)
        case blocks.Facts(rows):
            return _facts(rows)
        case blocks.Chart():
            return _chart(block)
        case Score():
            return [score_line(block)]
        case blocks.HeatMap():
            return _heat_map(block)
        case blocks.Card():
            return _card(block)
        case blocks.Contract():
            return []


def to_text(outline: blocks.Outline) -> str:
    parts = [[TEXT_MARK + outline.title], *filter(None, map(_block, outline.blocks))]
    return "\n".join("".join(f"{printable(line)}\n" for line in part) for part in parts)
