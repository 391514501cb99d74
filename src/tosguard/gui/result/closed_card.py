"""A clause in brief. It paints itself, to fit any text into the same height."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QTextLayout
from PySide6.QtWidgets import QAbstractButton, QWidget

from tosguard.core.casework import DISMISSED, ReviewedFinding
from tosguard.core.categories import Category
from tosguard.core.probe import RELIABLE, UNRELIABLE, UNTESTED
from tosguard.core.report import CLEARLY_UNFAIR, Finding
from tosguard.core.translation import tr, tr_noop
from tosguard.gui.result.marks import caption, headline, is_folded
from tosguard.gui.result.review.verdicts import verdict_label
from tosguard.gui.widgets.parts import shortened
from tosguard.gui.widgets.theme import colours, scaled_font

_SIDE, _TOP = 16, 10
_ONLY_ONE = {
    RELIABLE: tr_noop("Only one model"),
    UNRELIABLE: tr_noop("Only one unreliable model"),
    UNTESTED: tr_noop("Only one untested model"),
}
_ONE_IS = {UNRELIABLE: tr_noop("one is unreliable"), UNTESTED: tr_noop("one is untested")}


def closed_height() -> int:
    return 4 * QFontMetrics(scaled_font()).height() + 2 * _TOP + 6


def _opinion(finding: Finding) -> str:
    """A language model's vote in two or three words; the open card has the whole sentence."""
    votes = [vote for vote in finding.votes if vote.engine == "llm"]
    if not votes:
        return ""
    doubts = [vote.reliability for vote in votes if vote.reliability != RELIABLE]
    if len(finding.votes) == 1:
        return tr(_ONLY_ONE[doubts[0] if doubts else RELIABLE])
    verdict = (
        tr("Models agree") if len({v.agrees for v in finding.votes}) == 1 else tr("Models disagree")
    )
    return f"{verdict} ({tr(_ONE_IS[doubts[0]])})" if doubts else verdict


class ClosedCard(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the list's arrow keys reach every card
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_finding(self, each: ReviewedFinding, category: Category) -> None:
        self.reviewed, self.finding, self.category = each, each.finding, category
        opinion = _opinion(each.finding) if each.finding else ""
        self.caption = " · ".join(filter(None, (caption(each, category), opinion)))
        self.verdict = verdict_label(each)
        judged = each.finding if each.finding and each.finding.category == each.category else None
        self.reasons = " · ".join(tr(reason.text) for reason in judged.reasons) if judged else ""
        self.setAccessibleName(f"{headline(category)}. {self.caption}. {self.verdict}".strip())
        self.setAccessibleDescription(f"{self.reasons} {each.quote}".strip())
        self.update()

    def _quote_lines(self, width: int) -> tuple[str, str]:
        quote = shortened(self.reviewed.quote, 400)
        layout = QTextLayout(quote, scaled_font())
        layout.beginLayout()
        line = layout.createLine()
        line.setLineWidth(width)
        layout.endLayout()
        units, cut = quote.encode("utf-16-le", "replace"), 2 * line.textLength()
        return units[:cut].decode("utf-16-le"), units[cut:].decode("utf-16-le")

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, width = colours(), self.width() - 2 * _SIDE
        serious = self.finding and self.finding.severity == CLEARLY_UNFAIR
        dismissed = self.reviewed.verdict == DISMISSED
        first, second = self._quote_lines(width)
        if self.reasons:  # in the place of the quote's second line
            first, second = self.reasons, first + second
        lines = (
            (
                self.caption,
                scaled_font(0.92, True),
                palette.danger if serious else palette.muted,
                1,
            ),
            (
                headline(self.category),
                scaled_font(1.05, not dismissed),
                palette.muted if dismissed else palette.text,
                4,
            ),
            (first, scaled_font(), palette.text if self.reasons else palette.muted, 0),
            (second, scaled_font(), palette.muted, 0),
        )
        edge = Qt.PenStyle.DashLine if is_folded(self.reviewed) else Qt.PenStyle.SolidLine
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                QPen(QColor(palette.accent if self.underMouse() else palette.line), 1, edge)
            )
            painter.setBrush(QColor(palette.window if dismissed else palette.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            painter.setFont(scaled_font(0.92, True))
            painter.setPen(QColor(palette.verdict))
            corner = QRectF(_SIDE, _TOP, width, self.height())
            taken = painter.drawText(corner, Qt.AlignmentFlag.AlignRight, self.verdict).width()
            top = _TOP
            for text, font, colour, gap in lines:
                painter.setFont(font)
                painter.setPen(QColor(colour))
                metrics = painter.fontMetrics()
                room = width - int(taken) * (top == _TOP)
                fitted = metrics.elidedText(text.rstrip(), Qt.TextElideMode.ElideRight, room)
                painter.drawText(_SIDE, top + metrics.ascent(), fitted)
                top += metrics.height() + gap
