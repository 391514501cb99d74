"""What a report is made of, whatever its format. All text is plain; each renderer escapes it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from tosguard.core.comparison import Piece
from tosguard.core.point import Score, Tone
from tosguard.core.translation import tr

# The window's light colours, for the formats that have no style sheet.
INK, QUIET, LINE, ACCENT = "1D2330", "586072", "DCDAD2", "A8480B"
ALARM, ALARM_GROUND, GOOD = "B3261E", "FDECEB", "1E6B3A"
HEAT = ("FFFFFF", "FFF1DC", "FFD9A3", "F8B86B", "EC9440")

TONE_COLOURS: dict[Tone, str] = {
    "bad": ALARM,
    "mixed": ACCENT,
    "good": GOOD,
    "unsure": "A5ADBB",
    "neutral": "A5ADBB",
    "note": "1C55B8",
}
KEY = "key"  # a kind of piece: words that weighed most with the model


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1  # 1 to 3
    anchor: str = ""


@dataclass(frozen=True)
class Paragraph:
    text: str
    style: Literal["plain", "small", "lead", "quiet", "warning"] = "plain"


@dataclass(frozen=True)
class Facts:
    """Short labels, each with its text."""

    rows: dict[str, str]


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    anchor: str = ""  # of the heading that it leads to


@dataclass(frozen=True)
class Chart:
    bars: tuple[Bar, ...]

    def share(self, bar: Bar) -> float:
        return bar.count / max(other.count for other in self.bars)


def score_steps(score: Score, count: int, outside: str, band: str, mark: str) -> str:
    """The scale as a row of characters."""
    low, value, high = (
        min(int(count * each / score.best), count - 1)
        for each in (score.low, score.value, score.high)
    )
    inside = f"{band * (value - low)}{mark}{band * (high - value)}"
    return f"{outside * low}{inside}".ljust(count, outside)


@dataclass(frozen=True)
class Cell:
    text: str
    heat: int = 0  # an index into HEAT


@dataclass(frozen=True)
class Row:
    label: str
    remark: str  # why the numbers can't be trusted, if so
    cells: tuple[Cell, ...]
    anchor: str = ""


@dataclass(frozen=True)
class HeatMap:
    corner: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Card:
    """A quotation from the contract, and what is known about it."""

    title: str
    tone: Tone
    lead_in: str
    quotes: tuple[tuple[str, tuple[Piece, ...]], ...]  # with labels; a lone one needs none
    facts: dict[str, str]
    anchor: str = ""  # of its place in the Contract
    statement: str = ""  # what the quotations are evidence for


@dataclass(frozen=True)
class Stretch:
    text: str
    tone: Tone | None = None  # None: not marked
    label: str = ""
    anchor: str = ""


@dataclass(frozen=True)
class Contract:
    """The whole text with its findings in place. Only a web page has room for it."""

    title: str
    language: str
    stretches: tuple[Stretch, ...]


Block = Heading | Paragraph | Facts | Chart | Score | HeatMap | Card | Contract


LONGEST_FOOTER = 95  # characters


@dataclass(frozen=True)
class Outline:
    kicker: str  # what kind of report it is
    title: str
    blocks: tuple[Block, ...]

    @property
    def footer(self) -> str:
        before, after = f"{self.kicker} · ", f" · {tr('Not legal advice')}"
        room = min(50, LONGEST_FOOTER - len(before + after))
        return f"{before}{shortened(self.title, room)}{after}"


def outline_of(kicker: str, title: str, *blocks: Block) -> Outline:
    """Leaves out the blocks that have nothing to say."""
    return Outline(kicker, title, tuple(filter(_has_content, blocks)))


def _has_content(block: Block) -> bool:
    match block:
        case Paragraph(content) | Facts(content) | Chart(content) | HeatMap(rows=content):
            return bool(content)
    return True


def filled(facts: dict[str, str]) -> dict[str, str]:
    return {label: text for label, text in facts.items() if text}


def shortened(text: str, length: int) -> str:
    """Keeps both ends, since file names tend to differ at the end."""
    half = length // 2
    return text if len(text) <= length else f"{text[: half - 1]}…{text[-half:]}"
