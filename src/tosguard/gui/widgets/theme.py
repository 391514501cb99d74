"""Light and dark: the colours, and the style sheet that is filled in with them."""

from __future__ import annotations

from pathlib import Path
from string import Template
from typing import NamedTuple

from PySide6 import QtCore
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication


class Colours(NamedTuple):
    window: str
    surface: str
    well: str  # a slightly sunken area
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_wash: str
    accent_current: str  # behind the passage that is being read
    good: str
    good_wash: str
    mark: str  # behind a flagged clause
    mark_current: str
    mark_line: str
    bar: str
    danger: str
    danger_wash: str
    verdict: str  # whatever a person decided
    verdict_wash: str
    verdict_current: str


LIGHT = Colours(
    window="#f5f4f0",
    surface="#ffffff",
    well="#ebe9e3",
    line="#d9d6ce",
    text="#1e2229",
    muted="#59606c",
    accent="#2b5fb8",
    on_accent="#ffffff",
    accent_wash="#e6eefb",
    accent_current="#bfd6fa",
    good="#1c6b3c",
    good_wash="#e2f3e7",
    mark="#ffefc2",
    mark_current="#ffd466",
    mark_line="#955d00",
    bar="#dc9a1c",
    danger="#a5281b",
    danger_wash="#fdebe7",
    verdict="#6636a3",
    verdict_wash="#efe6fb",
    verdict_current="#d6bcf7",
)
DARK = Colours(
    window="#16181d",
    surface="#20232a",
    well="#2b2f38",
    line="#3a3f4a",
    text="#e9eaee",
    muted="#a5abb8",
    accent="#8ab4ff",
    on_accent="#10203c",
    accent_wash="#25334d",
    accent_current="#2f4f88",
    good="#8ad6a5",
    good_wash="#1d3627",
    mark="#473b1b",
    mark_current="#775a10",
    mark_line="#f0bd4f",
    bar="#d9a63c",
    danger="#ffa79b",
    danger_wash="#432623",
    verdict="#cfb0fa",
    verdict_wash="#352a4a",
    verdict_current="#5a3d8c",
)


def colours() -> Colours:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def scaled_font(scale: float = 1.0, bold: bool = False) -> QFont:
    """The system's font, so that a person's own text size is respected."""
    font = QApplication.font()
    font.setPointSizeF(max(font.pointSizeF(), 10) * scale)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.window))
    for roles, colour in (
        ((role.Base, role.ToolTipBase), chosen.surface),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), chosen.text),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight, role.Link, role.Accent), chosen.accent),
        ((role.HighlightedText,), chosen.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette


def _system_is_dark(app: QApplication) -> bool:
    """Some Linux desktops name no colour scheme, and only their palette tells it."""
    if not app.styleSheet():  # the palette is still the system's
        app.setProperty("began_dark", colours() is DARK)
    elif (scheme := app.styleHints().colorScheme()) != QtCore.Qt.ColorScheme.Unknown:
        return scheme == QtCore.Qt.ColorScheme.Dark
    return bool(app.property("began_dark"))


def apply_theme(name: str) -> None:
    """`name` is "light", "dark" or "system"."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = _system_is_dark(app)
    chosen = DARK if name == "dark" or (name == "system" and system_is_dark) else LIGHT
    size = scaled_font().pointSizeF()
    sizes = {"small": 0.92, "normal": 1, "large": 1.15, "title": 1.6, "hero": 2.3}
    template = Template(Path(__file__).with_name("style.qss").read_text("utf-8"))
    sheet = template.substitute(
        chosen._asdict(), **{key: f"{size * scale:.1f}pt" for key, scale in sizes.items()}
    )
    if sheet != app.styleSheet():
        # Qt lays a dialog's buttons out anew, which would move the focus from Cancel to Delete.
        focused = [window.focusWidget() for window in app.topLevelWidgets() if window.isVisible()]
        app.setPalette(_palette(chosen))
        app.setStyleSheet(sheet)
        for widget in filter(None, focused):
            widget.setFocus()
