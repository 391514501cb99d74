"""An outline as a paginated PDF that carries its own font."""

from __future__ import annotations

import io
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import Any
from xml.sax.saxutils import escape

from reportlab import platypus
from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_RIGHT
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from tosguard.core.comparison import DELETED, INSERTED, Piece
from tosguard.core.message import Message
from tosguard.core.point import Score, page_label
from tosguard.core.translation import language, tr
from tosguard.core.wording import in_quotes
from tosguard.export import blocks
from tosguard.export.blocks import ACCENT, ALARM, GOOD, INK, LINE, QUIET
from tosguard.export.text import printable, printable_lines

_REGULAR, _BOLD = "FiraSans-Regular", "FiraSans-SemiBold"
_MARGIN = 60  # points, like every length here
_WIDTH = A4[0] - 2 * _MARGIN
_INDENT, _LABEL_WIDTH, _COLUMN_WIDTH = 12, 88, 28
_LARGEST_GAP = 130  # at the foot of a page
_MISSING_NOTE = Message(
    "A code such as [U+4E2D] stands for a character that this PDF's font lacks. The HTML and Word "
    "reports keep the character itself."
)
_PIECE_MARKUP = {
    DELETED: f'<font color="#{ALARM}"><strike>{{}}</strike></font>',
    INSERTED: f'<font color="#{GOOD}"><u>{{}}</u></font>',
    blocks.KEY: f'<u color="#{ACCENT}" width="1" offset="-2">{{}}</u>',
}


def _colour(code: str) -> Any:
    return HexColor(f"#{code}")


def _style(size: float, colour: str = INK, font: str = _REGULAR, **more: object) -> Any:
    """Labels are set as bullets: unlike a table's row, such a paragraph breaks at any line."""
    labels = {"bulletFontName": _REGULAR, "bulletFontSize": 9, "bulletColor": _colour(QUIET)}
    text = {"fontName": font, "fontSize": size, "leading": size * 1.4, "textColor": _colour(colour)}
    return ParagraphStyle("", **{**labels, **text, **more})


_LABELLED: dict[str, Any] = {"leftIndent": _INDENT + _LABEL_WIDTH - 12, "bulletIndent": _INDENT}
_STYLES = {
    "kicker": _style(9, ACCENT, _BOLD),
    "title": _style(22, font=_BOLD, leading=27, spaceAfter=6),
    "heading 1": _style(15, font=_BOLD, leading=19, spaceBefore=20, spaceAfter=6),
    "heading 2": _style(12, font=_BOLD, spaceBefore=15, spaceAfter=4),
    "heading 3": _style(10.5, font=_BOLD, spaceBefore=11, spaceAfter=3),
    "lead": _style(13, spaceAfter=6),
    "plain": _style(10, spaceAfter=6),
    "small": _style(9, spaceAfter=5),
    "quiet": _style(9, QUIET, spaceBefore=4, spaceAfter=4),
    "warning": _style(
        10,
        backColor=_colour(blocks.ALARM_GROUND),
        borderPadding=6,
        leftIndent=6,
        rightIndent=6,
        spaceBefore=16,
        spaceAfter=16,
    ),
    "fact": _style(9, leftIndent=_LABEL_WIDTH, spaceAfter=3),
    "card title": _style(9, QUIET, _BOLD, leftIndent=_INDENT, spaceBefore=12, spaceAfter=2),
    "lead-in": _style(9, QUIET, leftIndent=_INDENT, spaceAfter=2),
    "statement": _style(10.5, font=_BOLD, leftIndent=_INDENT, spaceAfter=4),
    "quote": _style(10.5, leftIndent=_INDENT, spaceAfter=4),
    "labelled quote": _style(10, spaceAfter=4, **_LABELLED),
    "card fact": _style(9, spaceAfter=1, **_LABELLED),
    "cell": _style(9),
    "count": _style(9, font=_BOLD, alignment=TA_RIGHT),
    "number": _style(9, alignment=TA_CENTER),
}


@cache
def _load_fonts() -> frozenset[str]:
    """Gives the characters that both weights have."""
    folder = resources.files("fontpkg_fira_sans") / "files"
    known = []
    for name in (_REGULAR, _BOLD):
        font = TTFont(name, io.BytesIO((folder / f"{name}.ttf").read_bytes()))
        pdfmetrics.registerFont(font)
        known.append({chr(code) for code, glyph in font.face.charToGlyph.items() if glyph})
    return frozenset(known[0] & known[1])


class _Text(platypus.Paragraph):  # type: ignore[misc]
    """A paragraph that may carry a card's rule at its left, also after a page break."""

    rule = ""
    bookmark: blocks.Heading | None = None

    def split(self, width: float, height: float) -> Any:
        parts = super().split(width, height)
        for part in parts:
            part.rule = self.rule
        return parts

    def draw(self) -> None:
        super().draw()
        if self.rule:
            self.canv.setStrokeColor(_colour(self.rule))
            self.canv.setLineWidth(2.5)
            self.canv.line(1.25, self.height, 1.25, -self.style.spaceAfter - 0.3)
        if self.bookmark:
            key = str(id(self))
            self.canv.bookmarkHorizontal(key, 0, self.height + _MARGIN / 2)
            self.canv.addOutlineEntry(printable(self.bookmark.text), key, self.bookmark.level - 1)


class _Together(platypus.KeepTogether):  # type: ignore[misc]
    """Keeps a card on one page, unless it is so long that this would leave a gap."""

    def split(self, width: float, height: float) -> Any:
        return self._content if height > _LARGEST_GAP else super().split(width, height)


class _Bar(platypus.Spacer):  # type: ignore[misc]
    def draw(self) -> None:
        self.canv.setFillColor(_colour(ACCENT))
        self.canv.rect(0, 0, self.width, self.height, stroke=0, fill=1)


class _Scale(platypus.Spacer):  # type: ignore[misc]
    def __init__(self, score: Score) -> None:
        self._score = score
        super().__init__(_WIDTH, 36)

    def draw(self) -> None:
        score, step = self._score, _WIDTH / self._score.best
        for colour, *box in (
            (LINE, 0, 18, _WIDTH, 10),
            (blocks.HEAT[3], step * score.low, 18, step * (score.high - score.low), 10),
            (INK, step * score.value - 1.5, 14, 3, 18),
        ):
            self.canv.setFillColor(_colour(colour))
            self.canv.rect(*box, stroke=0, fill=1)
        self.canv.setFont(_REGULAR, 8)
        self.canv.setFillColor(_colour(QUIET))
        for number in range(score.best + 1):
            self.canv.drawCentredString(step * number, 4, str(number))


class _Upright(platypus.Spacer):  # type: ignore[misc]
    """A narrow column's name, which reads from the bottom up."""

    def __init__(self, text: str) -> None:
        self._text = blocks.shortened(text, 40)
        super().__init__(9, pdfmetrics.stringWidth(self._text, _BOLD, 9))

    def draw(self) -> None:
        self.canv.rotate(90)
        self.canv.setFont(_BOLD, 9)
        self.canv.setFillColor(_colour(INK))
        self.canv.drawString(0, -8, self._text)


class _Story:
    """Turns blocks into what reportlab lays out, and notes whether the font lacked anything."""

    def __init__(self) -> None:
        self._known = _load_fonts()
        self._lacked = False

    def visible(self, line: str) -> str:
        line = unicodedata.normalize("NFC", printable(line))
        for character in set(line) - self._known:
            self._lacked |= not character.isspace()
            code = " " if character.isspace() else f"[U+{ord(character):04X}]"
            line = line.replace(character, code)
        return line

    def _markup(self, text: str) -> str:
        return "<br/>".join(escape(self.visible(line)) for line in printable_lines(text))

    def _text(self, text: str, style: str, label: str = "") -> _Text:
        return _Text(self._markup(text), _STYLES[style], label or None)

    def _quote(self, label: str, pieces: tuple[Piece, ...]) -> _Text:
        markup = "".join(
            _PIECE_MARKUP.get(kind, "{}").format(self._markup(text)) for kind, text in pieces
        )
        if label:
            return _Text(markup, _STYLES["labelled quote"], label)
        return _Text(in_quotes(markup), _STYLES["quote"])

    def _card(self, card: blocks.Card) -> list[Any]:
        parts = [
            self._text(card.title, "card title"),
            *([self._text(card.statement, "statement")] if card.statement else []),
            *([self._text(card.lead_in, "lead-in")] if card.lead_in else []),
            *(self._quote(label, pieces) for label, pieces in card.quotes),
            *(self._text(text, "card fact", label) for label, text in card.facts.items()),
        ]
        for part in parts:
            part.rule = blocks.TONE_COLOURS[card.tone]
        return [_Together(parts), platypus.Spacer(0, 2)]

    def _chart(self, chart: blocks.Chart) -> Any:
        widths = (140, _WIDTH - 175, 35)
        rows = [
            [
                self._text(bar.label, "cell"),
                _Bar(widths[1] * chart.share(bar), 9),
                self._text(f"{bar.count:,}", "count"),
            ]
            for bar in chart.bars
        ]
        return _table(rows, widths, [], padding=0)

    def _heat_map(self, table: blocks.HeatMap) -> Any:
        names = (_Upright(self.visible(name)) for name in table.columns)
        rows = [[self._text(table.corner, "cell"), *names]]
        rules: list[tuple[object, ...]] = [
            ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
            ("ALIGN", (1, 0), (-1, 0), "CENTER"),
            ("LINEBELOW", (0, 0), (-1, -1), 0.5, _colour(LINE)),
        ]
        for y, row in enumerate(table.rows, 1):
            remark = f'<br/><font color="#{ALARM}">{self._markup(row.remark)}</font>'
            label = _Text(self._markup(row.label) + (remark if row.remark else ""), _STYLES["cell"])
            rows.append([label, *(self._text(cell.text, "number") for cell in row.cells)])
            rules += [
                ("BACKGROUND", (x, y), (x, y), _colour(blocks.HEAT[cell.heat]))
                for x, cell in enumerate(row.cells, 1)
                if cell.heat
            ]
        count = len(table.columns)
        width = min(_COLUMN_WIDTH, _WIDTH * 0.75 / count)
        return _table(rows, (_WIDTH - count * width, *[width] * count), rules, 2, repeatRows=1)

    def _block(self, block: blocks.Block) -> list[Any]:
        match block:
            case blocks.Heading(text, level):
                heading = self._text(text, f"heading {level}")
                heading.bookmark = block
                return [platypus.CondPageBreak(_LARGEST_GAP + 50), heading]
            case blocks.Paragraph(text, style):
                return [self._text(text, style)]
            case blocks.Facts(rows):
                return [self._text(text, "fact", label) for label, text in rows.items()]
            case blocks.Chart():
                return [self._chart(block)]
            case Score():
                return [self._text(block.caption, "heading 3"), _Scale(block)]
            case blocks.HeatMap():
                return [self._heat_map(block)]
            case blocks.Card():
                return self._card(block)
            case blocks.Contract():
                return []

    def of(self, outline: blocks.Outline) -> Iterator[Any]:
        yield self._text(outline.kicker.upper(), "kicker")
        yield self._text(outline.title, "title")
        for block in outline.blocks:
            yield from self._block(block)
        if self._lacked:
            yield self._text(tr(_MISSING_NOTE), "warning")


def _table(
    rows: list[list[Any]],
    widths: tuple[float, ...],
    rules: list[tuple[object, ...]],
    padding: int,
    **more: object,
) -> Any:
    whole = ((0, 0), (-1, -1))
    common = [
        ("FONTNAME", *whole, _REGULAR),
        ("VALIGN", *whole, "MIDDLE"),
        ("LEFTPADDING", *whole, padding),
        ("RIGHTPADDING", *whole, padding),
    ]
    return platypus.Table(rows, widths, style=common + rules, spaceBefore=6, spaceAfter=8, **more)


def to_pdf(outline: blocks.Outline) -> bytes:
    story, output = _Story(), io.BytesIO()
    words = blocks.shortened(story.visible(outline.footer), blocks.LONGEST_FOOTER)

    def footer(canvas: Any, document: Any) -> None:
        canvas.setFont(_REGULAR, 8)
        canvas.setFillColor(_colour(QUIET))
        canvas.drawString(_MARGIN, _MARGIN / 2, words)
        canvas.drawRightString(_MARGIN + _WIDTH, _MARGIN / 2, page_label(document.page))

    frame = platypus.Frame(_MARGIN, _MARGIN, _WIDTH, A4[1] - 2 * _MARGIN, 0, 0, 0, 0)
    platypus.BaseDocTemplate(
        output,
        pagesize=A4,
        pageTemplates=[platypus.PageTemplate(frames=[frame], onPage=footer)],
        initialFontName=_REGULAR,
        title=printable(outline.title),
        subject=outline.kicker,
        author="",
        creator="ToSGuard",
        lang=language().code,
    ).build(list(story.of(outline)))
    return output.getvalue()
