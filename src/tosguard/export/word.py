"""An outline or a letter as a Word file. The look is in named styles, so it is easy to change."""

from __future__ import annotations

import io
from collections.abc import Sequence
from datetime import UTC, datetime

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Mm, Pt, RGBColor
from docx.styles.style import ParagraphStyle
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph

from tosguard.core.comparison import DELETED, INSERTED
from tosguard.core.own_output import MAKER
from tosguard.core.point import Score
from tosguard.core.wording import in_quotes
from tosguard.export import blocks
from tosguard.export.blocks import ACCENT, ALARM, GOOD, INK, QUIET
from tosguard.export.text import printable, printable_lines

_WIDTH, _MARGIN, _LABEL_WIDTH, _COLUMN_WIDTH = 166, 22, 32, 10  # millimetres
_LONGEST_BAR = 36  # characters
_SCALE_STEPS = 40
_LONGEST_PROPERTY = 250
_LONGEST_WHOLE = 600  # characters of a row; Word cuts off an unsplit one that is over a page
# Size, colour, bold, and the space before and after.
_STYLES = {
    "Normal": (10.5, INK, False, 0, 6),
    "Kicker": (9, ACCENT, True, 0, 0),
    "Title": (22, INK, True, 0, 8),
    "Heading 1": (15, INK, True, 20, 6),
    "Heading 2": (12.5, INK, True, 14, 4),
    "Heading 3": (11, INK, True, 10, 3),
    "Lead": (13, INK, False, 0, 6),
    "Small": (9.5, INK, False, 0, 4),
    "Quiet": (9.5, QUIET, False, 6, 4),
    "Warning": (10.5, INK, False, 4, 6),
    "Table Text": (9.5, INK, False, 1, 2),
    "Table Label": (9.5, QUIET, False, 1, 2),
    "Finding Title": (9.5, QUIET, True, 12, 2),
    "Finding Statement": (11, INK, True, 0, 3),
    "Finding Lead-in": (9.5, QUIET, False, 0, 2),
    "Finding Quote": (11, INK, False, 0, 3),
    "Finding Fact": (9.5, INK, False, 0, 1),
    "Footer": (8, QUIET, False, 0, 0),
}


def _element(tag: str, **values: str) -> BaseOxmlElement:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in values.items()})


def _shading(colour: str) -> BaseOxmlElement:
    return _element("shd", val="clear", color="auto", fill=colour)


def _borders(tag: str, side: str, colour: str, eighths: int, space: int) -> BaseOxmlElement:
    borders = _element(tag)
    borders.append(_element(side, val="single", sz=str(eighths), space=str(space), color=colour))
    return borders


def _clean(text: str) -> str:
    return "\n".join(printable_lines(text))


class _WordFile:
    def __init__(self, title: str) -> None:
        self._document = docx.Document()
        self._section = section = self._document.sections[0]
        section.page_width, section.page_height = Mm(210), Mm(297)
        section.left_margin = section.right_margin = Mm(_MARGIN)
        about = self._document.core_properties
        about.title = blocks.shortened(printable(title), _LONGEST_PROPERTY)
        about.author = about.comments = ""
        about.last_modified_by = MAKER
        about.created = about.modified = datetime.now(UTC)
        self._style_ids = {name: self._define_style(name).style_id for name in _STYLES}

    def _define_style(self, name: str) -> ParagraphStyle:
        styles = self._document.styles
        if name in styles:
            styles[name].delete()  # the template's own are blue, in a font of their theme
        built_in = name.split()[0] in ("Normal", "Title", "Heading", "Footer")
        style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, built_in)
        assert isinstance(style, ParagraphStyle)
        size, colour, bold, before, after = _STYLES[name]
        font, layout, properties = (
            style.font,
            style.paragraph_format,
            style.element.get_or_add_pPr(),
        )
        font.name, font.size, font.bold = "Calibri", Pt(size), bold
        font.color.rgb = RGBColor.from_string(colour)
        style.quick_style = True
        if name == "Warning":
            properties.append(_borders("pBdr", "left", ALARM, 24, 6))
            properties.append(_shading(blocks.ALARM_GROUND))
        layout.space_before, layout.space_after, layout.line_spacing = Pt(before), Pt(after), 1.1
        layout.keep_with_next = bold
        layout.widow_control = True
        if name == "Normal":
            style.element.set(qn("w:default"), "1")
        elif name.startswith("Heading"):
            properties.append(_element("outlineLvl", val=str(int(name[-1]) - 1)))
        elif name == "Finding Fact":
            layout.left_indent, layout.first_line_indent = Mm(30), Mm(-27)
        elif name in ("Finding Statement", "Finding Lead-in", "Finding Quote", "Warning"):
            layout.left_indent = Mm(3)
        return style

    def _fill(self, paragraph: Paragraph, text: str, style: str) -> Paragraph:
        # By id: python-docx's own setter searches all styles, for every paragraph.
        paragraph._p.style = self._style_ids[style]
        if text:
            paragraph.add_run(_clean(text))
        return paragraph

    def paragraph(self, text: str = "", style: str = "Normal") -> Paragraph:
        return self._fill(self._document.add_paragraph(), text, style)

    def _table(self, widths: Sequence[float]) -> Table:
        table: Table = self._document.add_table(0, len(widths))
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Mm(width)
        return table

    def _row(self, table: Table, texts: Sequence[str], first: str = "Table Text") -> list[_Cell]:
        row = table.add_row()  # type: ignore[no-untyped-call]
        cells = list(row.cells)
        if sum(map(len, texts)) < _LONGEST_WHOLE:
            row._tr.get_or_add_trPr().append(_element("cantSplit"))
        for index, (cell, text) in enumerate(zip(cells, texts, strict=True)):
            self._fill(cell.paragraphs[0], text, "Table Text" if index else first)
        return cells

    def _chart(self, chart: blocks.Chart) -> None:
        table = self._table((46, _WIDTH - 60, 14))
        for bar in chart.bars:
            drawn = "█" * max(1, round(_LONGEST_BAR * chart.share(bar)))
            _, middle, count = self._row(table, (bar.label, drawn, f"{bar.count:,}"))
            middle.paragraphs[0].runs[0].font.color.rgb = RGBColor.from_string(ACCENT)
            count.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.RIGHT

    def _score(self, score: Score) -> None:
        """A row of shaded cells, above the scale's two ends."""
        self.paragraph(score.caption, "Finding Statement").paragraph_format.left_indent = Mm(0)
        colours = {".": blocks.LINE, "=": blocks.HEAT[3], "#": INK}
        steps = blocks.score_steps(score, _SCALE_STEPS, *colours)
        table = self._table([_WIDTH / _SCALE_STEPS] * _SCALE_STEPS)
        for cell, step in zip(self._row(table, [""] * _SCALE_STEPS), steps, strict=True):
            cell._tc.get_or_add_tcPr().append(_shading(colours[step]))
        ends = self.paragraph("0", "Table Label")
        ends.add_run(f"\t{score.best}")
        ends.paragraph_format.tab_stops.add_tab_stop(Mm(_WIDTH - 2), WD_TAB_ALIGNMENT.RIGHT)

    def _heat_map(self, heat_map: blocks.HeatMap) -> None:
        count = len(heat_map.columns)
        width = min(_COLUMN_WIDTH, _WIDTH * 0.75 / count)
        table = self._table((_WIDTH - count * width, *[width] * count))
        for cell in self._row(table, (heat_map.corner, *heat_map.columns))[1:]:
            cell._tc.get_or_add_tcPr().append(_element("textDirection", val="btLr"))
        header = table.rows[0]
        header.cells[0].vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.BOTTOM
        header.height = Mm(42)
        header._tr.get_or_add_trPr().append(_element("tblHeader"))
        for row in heat_map.rows:
            cells = self._row(table, (row.label, *(cell.text for cell in row.cells)))
            if row.remark:
                remark = cells[0].paragraphs[0].add_run(f"\n{_clean(row.remark)}")
                remark.font.color.rgb = RGBColor.from_string(ALARM)
            for cell in cells:
                cell._tc.get_or_add_tcPr().append(_borders("tcBorders", "top", blocks.LINE, 4, 0))
            for cell, shown in zip(cells[1:], row.cells, strict=True):
                cell._tc.get_or_add_tcPr().append(_shading(blocks.HEAT[shown.heat]))
                cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER

    def _labelled(self, label: str) -> Paragraph:
        paragraph = self.paragraph(style="Finding Fact")
        paragraph.add_run(f"{label}\t").font.color.rgb = RGBColor.from_string(QUIET)
        return paragraph

    def _card(self, card: blocks.Card) -> None:
        self.paragraph(card.title, "Finding Title")
        opening = ((card.statement, "Finding Statement"), (card.lead_in, "Finding Lead-in"))
        parts = [self.paragraph(text, style) for text, style in opening if text]
        opens, closes = in_quotes("\n").split("\n")
        for label, pieces in card.quotes:
            parts.append(self._labelled(label) if label else self.paragraph(opens, "Finding Quote"))
            for kind, text in pieces:
                font = parts[-1].add_run(_clean(text)).font
                if kind == DELETED:
                    font.strike, font.color.rgb = True, RGBColor.from_string(ALARM)
                elif kind == INSERTED:
                    font.underline, font.color.rgb = True, RGBColor.from_string(GOOD)
                elif kind == blocks.KEY:
                    font.underline = True
            if not label:
                parts[-1].add_run(closes)
        for label, text in card.facts.items():
            parts.append(self._labelled(label))
            parts[-1].add_run(_clean(text))
        for part in parts[:-1]:
            part.paragraph_format.keep_with_next = True
        for part in parts:
            rule = _borders("pBdr", "left", blocks.TONE_COLOURS[card.tone], 18, 8)
            part._p.get_or_add_pPr().append(rule)

    def add(self, block: blocks.Block) -> None:
        match block:
            case blocks.Heading(text, level):
                self.paragraph(text, f"Heading {level}")
            case blocks.Paragraph(text, style):
                self.paragraph(text, "Normal" if style == "plain" else style.capitalize())
            case blocks.Facts(rows):
                table = self._table((_LABEL_WIDTH, _WIDTH - _LABEL_WIDTH))
                for row in rows.items():
                    self._row(table, row, first="Table Label")
            case blocks.Chart():
                self._chart(block)
            case Score():
                self._score(block)
            case blocks.HeatMap():
                self._heat_map(block)
            case blocks.Card():
                self._card(block)

    def number_pages(self, text: str) -> None:
        footer = self._fill(self._section.footer.paragraphs[0], text, "Footer")
        footer.paragraph_format.tab_stops.add_tab_stop(Mm(_WIDTH), WD_TAB_ALIGNMENT.RIGHT)
        footer.add_run("\t")
        number = _element("fldSimple", instr="PAGE")
        number.append(footer.add_run("1")._r)
        footer._p.append(number)

    def content(self) -> bytes:
        output = io.BytesIO()
        self._document.save(output)
        return output.getvalue()


def to_docx(outline: blocks.Outline) -> bytes:
    file = _WordFile(outline.title)
    file.paragraph(outline.kicker.upper(), "Kicker")
    file.paragraph(outline.title, "Title")
    for block in outline.blocks:
        file.add(block)
    file.number_pages(outline.footer)
    return file.content()


def blank_letter(title: str) -> Document:
    file = _WordFile(title)
    file.number_pages("")
    return file._document
