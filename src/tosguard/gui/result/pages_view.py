"""A PDF's original pages with the findings drawn on them. Only pages in sight are rendered."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from tosguard.core.document import Pages
from tosguard.core.errors import TosGuardError
from tosguard.core.geometry import Rectangle
from tosguard.core.translation import tr
from tosguard.gui.open_documents import Contract
from tosguard.gui.result.marks import Span
from tosguard.gui.result.page_margin import page_caption
from tosguard.gui.result.pending_page import PASSWORD_REQUESTS
from tosguard.gui.result.tick_bar import TickBar
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.parts import styled
from tosguard.gui.widgets.theme import LIGHT, colours, scaled_font
from tosguard.jobs import pdf_tasks

_SIDE, _GAP = 14, 34  # around a page; its caption is in the gap above it
_WIDTH_STEP, _WIDEST = 200, 3000  # in pixels; steps spare a new rendering at each small resize


class PagesView(QAbstractScrollArea):
    clicked_at = Signal(int)  # an offset in the report's text
    locked = Signal()  # the file needs a password that is not known

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        styled(self, "paper")
        self.setAccessibleName(tr("Original pages"))
        self.setVerticalScrollBar(TickBar(self._ticks))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.setSingleStep(40)
        self._runner = runner
        self._zoom = 1.0
        self._waiting = False  # for the worker: one request at a time keeps up with scrolling
        self._spans: dict[Span, bool] = {}
        self._current: Span | None = None
        self.decided: frozenset[Span] = frozenset()  # by a person
        self.noted: frozenset[Span] = frozenset()  # marked, but no findings
        self.show_pdf(None, Pages(()))

    def show_pdf(self, contract: Contract | None, pages: Pages) -> None:
        self._contract, self._pages = contract, pages
        self._heights: list[float] = []  # of each page, as a multiple of its width
        self._tops: list[float] = [_GAP]
        self._rectangles: dict[Span, list[Rectangle]] = {}
        self._to_reveal: Span | None = None
        self.images: dict[int, tuple[int, QImage]] = {}  # by page: the width asked for, the image
        self.problems: dict[int, str] = {}  # by page; 0 for the whole file
        self.verticalScrollBar().setValue(0)
        self.viewport().update()

    def retry(self) -> None:
        self.problems.clear()
        self.viewport().update()

    def mark(self, spans: dict[Span, bool], current: Span | None) -> None:
        self._spans, self._current = spans, current
        self.viewport().update()
        self.verticalScrollBar().update()

    def reveal(self, span: Span) -> None:
        if not self._heights:
            self._to_reveal = span
        elif (boxes := self.boxes(span)) and not all(map(self._sight().contains, boxes)):
            for bar, shift in (
                (self.verticalScrollBar(), boxes[0].top() - self._sight().height() / 3),
                (self.horizontalScrollBar(), boxes[0].left() - _SIDE),
            ):
                bar.setValue(bar.value() + round(shift))

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self._lay_out()

    def boxes(self, span: Span) -> list[QRectF]:
        """Where the span's printed lines are now, in the viewport."""
        if span not in self._rectangles and self._pages.geometry:
            self._rectangles[span] = self._pages.geometry.rectangles(*span)
        boxes = []
        for number, left, top, right, bottom in self._rectangles.get(span, ()):
            sheet = self._sheet(number)
            x, y, width, height = sheet.x(), sheet.y(), sheet.width(), sheet.height()
            corner = QPointF(x + left * width, y + top * height)
            boxes.append(QRectF(corner, QPointF(x + right * width, y + bottom * height)))
        return boxes

    def _sight(self) -> QRectF:
        return QRectF(self.viewport().rect())

    def _sheet_width(self) -> float:
        return max(self.viewport().width() - 2 * _SIDE, 50) * self._zoom

    def _sheet(self, number: int) -> QRectF:
        width = self._sheet_width()
        left = max((self.viewport().width() - width) / 2, _SIDE)
        left -= self.horizontalScrollBar().value()
        top = self._tops[number - 1] - self.verticalScrollBar().value()
        return QRectF(left, top, width, width * self._heights[number - 1])

    def _lay_out(self) -> None:
        down, across, sight = self.verticalScrollBar(), self.horizontalScrollBar(), self.viewport()
        share = down.value() / self._tops[-1]
        steps = (height * self._sheet_width() + _GAP for height in self._heights)
        self._tops = list(accumulate(steps, initial=float(_GAP)))
        down.setRange(0, max(round(self._tops[-1]) - sight.height(), 0))
        down.setPageStep(sight.height())
        down.setValue(round(share * self._tops[-1]))
        across.setRange(0, max(round(self._sheet_width()) + 2 * _SIDE - sight.width(), 0))
        across.setPageStep(sight.width())
        sight.update()

    def _pages_in_sight(self) -> range:
        top = self.verticalScrollBar().value()
        last = bisect_right(self._tops, top + self.viewport().height() + _GAP)
        return range(max(bisect_right(self._tops, top), 1), min(last, len(self._heights)) + 1)

    def _page_of(self, offset: int) -> int:
        return bisect_right(self._pages.starts, offset)

    def _spans_in_sight(self) -> list[Span]:
        pages = self._pages_in_sight()
        return [
            span
            for span in {*self._spans, *self.noted, *filter(None, [self._current])}
            if pages
            and self._page_of(span.start) <= pages[-1]
            and self._page_of(span.end) >= pages[0]
        ]

    def _ticks(self) -> Iterator[tuple[float, bool | None]]:
        if self._heights:
            for span, flagged in (dict.fromkeys(self.noted) | self._spans).items():
                for box in self.boxes(span)[:1]:
                    yield box.top() + self.verticalScrollBar().value(), flagged

    def _fetch(self) -> None:
        """Ask the worker for the next thing that is missing."""
        contract = self._contract
        if self._waiting or not contract or 0 in self.problems:
            return
        pixels = int(self._sheet_width() * self.devicePixelRatioF())
        width = min((pixels // _WIDTH_STEP + 1) * _WIDTH_STEP, _WIDEST)
        missing = [
            number
            for number in self._pages_in_sight()
            if number not in self.problems and self.images.get(number, (0,))[0] != width
        ]
        if self._heights and not missing:
            return
        number = missing[0] if missing else 0
        received = partial(self._receive, contract, number, width)
        start = partial(self._runner.start, on_done=received, on_error=received)
        if number:
            start(pdf_tasks.render_page, contract.source, contract.password, number, width)
        else:
            start(pdf_tasks.page_sizes, contract.source, contract.password)
        self._waiting = True

    def _receive(self, contract: Contract, number: int, width: int, result: object) -> None:
        self._waiting = False
        self.viewport().update()
        if contract is not self._contract:
            return
        if isinstance(result, TosGuardError):
            self.problems[number] = tr(result.message)
            if result.code in PASSWORD_REQUESTS:
                self.locked.emit()
        elif isinstance(result, bytes):
            near = range(self._pages_in_sight().start - 2, self._pages_in_sight().stop + 2)
            self.images = {page: image for page, image in self.images.items() if page in near}
            self.images[number] = width, QImage.fromData(result)
        elif isinstance(result, list) and len(result) == len(self._pages.starts):
            self._heights = [height / max(across, 1) for across, height in result]
            self._lay_out()
            if self._to_reveal:
                self.reveal(self._to_reveal)
        else:
            self.problems[0] = tr("This file has changed since it was checked; open it again.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for span in self._spans_in_sight():
            if any(
                box.adjusted(0, -3, 0, 3).contains(event.position()) for box in self.boxes(span)
            ):
                self.clicked_at.emit(span.start)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        self._fetch()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if not self._heights:
                self._write(painter, self._sight(), colours().muted, 0)
            for number in self._pages_in_sight():
                self._paint_page(painter, number)
            # Like a highlighter pen, this leaves the print black. Paper is light in any theme.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            for span in self._spans_in_sight():
                self._paint_mark(painter, span)

    def _write(self, painter: QPainter, room: QRectF, colour: str, number: int) -> None:
        painter.setFont(scaled_font())
        painter.setPen(QColor(colour))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(room, flags, self.problems.get(number, tr("Loading…")))

    def _paint_page(self, painter: QPainter, number: int) -> None:
        sheet = self._sheet(number)
        doubtful = number in self._pages.unread or number in self._pages.by_ocr
        painter.setFont(scaled_font(0.9, bold=doubtful))
        painter.setPen(QColor(colours().danger if doubtful else colours().muted))
        painter.drawText(sheet.topLeft() - QPointF(0, 8), page_caption(self._pages, [number]))
        painter.fillRect(sheet, QColor(LIGHT.surface))
        if number in self.images:
            painter.drawImage(sheet, self.images[number][1])
        else:
            self._write(painter, sheet.intersected(self._sight()), LIGHT.muted, number)
        painter.setPen(QColor(colours().line))
        painter.drawRect(sheet)

    def _paint_mark(self, painter: QPainter, span: Span) -> None:
        flagged, current = self._spans.get(span, False), span == self._current
        fill = LIGHT.mark_current if current else LIGHT.mark if flagged else LIGHT.well
        line = Qt.PenStyle.SolidLine if flagged else Qt.PenStyle.DotLine
        ink = LIGHT.mark_line
        if span not in self._spans:
            ink, line = LIGHT.accent, Qt.PenStyle.DashDotDotLine
            fill = LIGHT.accent_current if current else LIGHT.accent_wash
        elif span in self.decided:
            ink, line = LIGHT.verdict, Qt.PenStyle.DashDotLine if flagged else Qt.PenStyle.DashLine
            if flagged:
                fill = LIGHT.verdict_current if current else LIGHT.verdict_wash
            else:
                fill = LIGHT.line if current else LIGHT.surface
        painter.setPen(QPen(QColor(ink), 2 if current else 1, line))
        for box in self.boxes(span):
            painter.fillRect(box, QColor(fill))
            painter.drawLine(box.bottomLeft(), box.bottomRight())
