"""Small building blocks. Whatever text they are given, they show as plain text.

Importing `Qt` builds over a thousand constants, which takes a fifth as long as starting PySide. So
whatever the window needs to appear sets such properties by name, and the rest says `QtCore.Qt`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6 import QtCore
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from tosguard.gui.widgets.wrapping_label import WrappingLabel

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMessageBox

Widget = TypeVar("Widget", bound=QWidget)
STRETCH = None  # in a row or a column: the spare room goes here
Item = QWidget | QLayout | None
Margins = tuple[int, int, int, int]  # left, top, right, bottom
NO_MARGINS = (0, 0, 0, 0)


def styled(widget: Widget, role: str) -> Widget:
    """Give `widget` one of the looks in style.qss."""
    had_another = widget.property("role") not in (None, role)
    widget.setProperty("role", role)
    if had_another or widget.isVisible():
        widget.style().polish(widget)
    return widget


def label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    made = styled(WrappingLabel() if wrap else QLabel(), role)
    made.setProperty("textFormat", "PlainText")
    made.setText(text)
    return made


def centre_text(*labels: QLabel) -> None:
    for each in labels:
        each.setProperty("alignment", "AlignCenter")


class OneLineNote(QLabel):
    """Takes the room that is left, and ends in an ellipsis where that is too little."""

    def __init__(self) -> None:
        super().__init__()
        styled(self, "note").setTextFormat(QtCore.Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(
            self.text(), QtCore.Qt.TextElideMode.ElideRight, self.width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), QtCore.Qt.AlignmentFlag.AlignVCenter, text)


def show_text(target: QLabel, text: str) -> None:
    """An empty label takes no room."""
    target.setText(text)
    target.setVisible(bool(text))


def shortened(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


def literal(text: str) -> str:
    """For a button, tab or menu, where "&" would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so make it HTML that shows exactly `text`."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")
    return f"<p style='white-space:pre-wrap'>{escaped}</p>"


class _Button(QPushButton):
    def enterEvent(self, event: QEnterEvent) -> None:
        self.setCursor(QtCore.Qt.CursorShape.PointingHandCursor)
        super().enterEvent(event)


def button(
    text: str, on_click: Callable[[], object] | None, role: str = "", name: str = ""
) -> QPushButton:
    """`name` says what the button does where its text alone does not."""
    made = styled(_Button(literal(text)), role)
    made.setAutoDefault(False)
    made.setProperty("focusPolicy", "TabFocus")
    if name:
        made.setAccessibleName(name)
        made.setToolTip(tooltip(name))
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def _box(
    direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: int, margins: Margins
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(*margins)
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def row(*items: Item, gap: int = 8, margins: Margins = NO_MARGINS) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margins)


def column(*items: Item, gap: int = 8, margins: Margins = NO_MARGINS) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margins)


def turn(*boxes: QBoxLayout, across: bool) -> None:
    """Into rows whose first item takes the spare room, or else into columns."""
    way = QBoxLayout.Direction
    for box in boxes:
        box.setDirection(way.LeftToRight if across else way.TopToBottom)
        box.setStretch(0, int(across))


def panel(layout: QLayout, role: str = "") -> QFrame:
    frame = styled(QFrame(), role)
    frame.setLayout(layout)
    return frame


def centred(content: QWidget, width: int) -> QBoxLayout:
    content.setMaximumWidth(width)
    box = row(STRETCH, content, STRETCH, gap=0, margins=(20, 0, 20, 0))
    box.setStretchFactor(content, 100)
    return box


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(QtCore.Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(QtCore.Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(panel(layout))
    return area


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)


def fit_to_screen(window: QWidget, width: int, height: int) -> None:
    room = window.screen().availableGeometry()
    window.resize(min(width, room.width()), min(height, room.height() - 30))  # 30: the title bar


def message_box(parent: QWidget | None, text: str) -> QMessageBox:
    from PySide6.QtWidgets import QMessageBox  # the window appears without it

    box = QMessageBox(parent)
    box.setWindowTitle("ToSGuard")
    box.setTextFormat(QtCore.Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(QtCore.Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def tell(parent: QWidget, text: str) -> None:
    message_box(parent, text).open()


def confirm(
    parent: QWidget, question: str, verb: str, then: Callable[[], object], harmless: bool = False
) -> None:
    """Enter means Cancel, unless the action is `harmless`."""
    box = message_box(parent, question)
    agree = box.addButton(verb, box.ButtonRole.AcceptRole)
    agree.clicked.connect(lambda: then())
    cancel = box.addButton(box.StandardButton.Cancel)
    box.setDefaultButton(agree if harmless else cancel)
    box.open()
