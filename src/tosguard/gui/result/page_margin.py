"""The margin beside the text that says where each page begins, and how it was read."""

from __future__ import annotations

from bisect import bisect_right

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tosguard.core.document import Pages
from tosguard.core.point import page_label
from tosguard.core.translation import tr
from tosguard.core.wording import page_list
from tosguard.gui.result.shown_text import ShownText
from tosguard.gui.widgets.theme import colours, scaled_font


def page_caption(pages: Pages, numbers: list[int]) -> str:
    """For pages that begin at the same place, as empty and unread ones do with the next."""
    unread = [number for number in numbers if number in pages.unread]
    captions = [tr("{pages} not read", pages=page_list(unread).capitalize())] if unread else []
    if (last := numbers[-1]) not in unread:
        captions.append(
            tr("Page {page} scanned", page=last) if last in pages.by_ocr else page_label(last)
        )
    return "\n".join(captions)


class PageMargin(QWidget):
    def __init__(self, view: QPlainTextEdit) -> None:
        super().__init__(view)
        self._view = view
        self.notes: list[tuple[int, str, bool]] = []  # position, caption, whether it is a warning
        view.updateRequest.connect(lambda: self.update())

    def show_pages(self, pages: Pages | None, shown: ShownText) -> None:
        self.notes = []
        if pages:
            by_start: dict[int, list[int]] = {}
            for number, start in enumerate(pages.starts, 1):
                by_start.setdefault(start, []).append(number)
            doubtful = {*pages.unread, *pages.by_ocr}
            self.notes = [
                (shown.position(start), page_caption(pages, on), not doubtful.isdisjoint(on))
                for start, on in by_start.items()
            ]
        needed = QFontMetrics(scaled_font(0.85, bold=True)).horizontalAdvance(
            tr("Page {page}", page="0000")
        )
        self.setFixedWidth(needed + 8 if pages else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The page that began above the first line keeps its caption at the top."""
        first = self._view.cursorForPosition(QPoint(0, 0)).position()
        above = max(bisect_right(self.notes, first, key=lambda note: note[0]) - 1, 0)
        cursor = QTextCursor(self._view.document())
        free_from = 8
        with QPainter(self) as painter:
            for position, caption, warning in self.notes[above:]:
                cursor.setPosition(max(position, first))
                top = max(self._view.cursorRect(cursor).top() + 3, free_from)
                if top > self.height():
                    break
                painter.setFont(scaled_font(0.85, bold=warning))
                painter.setPen(QColor(colours().danger if warning else colours().muted))
                room = QRect(8, top, self.width() - 8, self.height())
                free_from = painter.drawText(room, Qt.TextFlag.TextWordWrap, caption).bottom()
