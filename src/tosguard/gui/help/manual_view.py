"""A page of the manual. It loads nothing but the manual's own files."""

from __future__ import annotations

import re
from pathlib import Path

from markdown_it import MarkdownIt
from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import QImage, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QApplication, QTextBrowser

from tosguard.core.folders import manual_folder
from tosguard.core.translation import tr
from tosguard.gui.widgets.parts import styled
from tosguard.gui.widgets.theme import colours, scaled_font

_MARGIN = 22


def anchor_of(heading: str) -> str:
    """As GitHub makes it, so that the same links work there."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def page_html(page: Path, picture_width: int) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(page.read_text(encoding="utf-8"))
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", anchor_of(tokens[index + 1].content))
        elif token.type == "table_open":
            token.attrs |= {"cellpadding": 6, "width": "100%"}
        for child in token.children or ():
            if child.type == "image":
                child.attrSet("width", picture_width)
    html: str = markdown.renderer.render(tokens, markdown.options, {})
    return html


def _style() -> str:
    palette = colours()
    return f"""
        a {{ color: {palette.accent}; }}
        h2, h3 {{ margin-top: 22px; }}
        table {{ border-collapse: collapse; margin: 8px 0; }}
        th, td {{ border: 1px solid {palette.line}; text-align: left; }}
        th, pre {{ background-color: {palette.well}; }}
        pre {{ white-space: pre-wrap; }}
    """


class ManualView(QTextBrowser):
    link_followed = Signal(object, str)  # a page, and an anchor on it
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.page: Path | None = None
        styled(self, "paper")
        self.setAccessibleName(tr("The manual"))
        self.setOpenLinks(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setStyleSheet(f"QTextBrowser {{ font-size: {scaled_font(1.05).pointSizeF():.1f}pt; }}")
        self.document().setDocumentMargin(_MARGIN)
        self.anchorClicked.connect(self._follow)

    def show_page(self, page: Path, anchor: str = "") -> None:
        self.page = page
        self.document().setDefaultStyleSheet(_style())
        try:
            self.setHtml(page_html(page, min(self._room(), 900)))
        except (OSError, ValueError):
            self.setPlainText(tr("This page of the manual can't be read; install ToSGuard again."))
        if anchor:
            self.scrollToAnchor(anchor)

    def file_of(self, link: QUrl) -> Path | None:
        """None for whatever is not a file of the manual."""
        if not (self.page and link.isRelative()) or link.host():
            return None
        path = (self.page.parent / link.path()).resolve() if link.path() else self.page
        return path if path.is_relative_to(manual_folder().resolve()) else None

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        path = self.file_of(QUrl(name))
        wanted = path and kind == QTextDocument.ResourceType.ImageResource.value
        picture = QImage(str(path)) if wanted else QImage()
        if picture.isNull():
            return picture
        width = round(min(self._room(), 900) * self.devicePixelRatioF())
        return picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)

    def _room(self) -> int:
        return max(self.viewport().width() - 2 * _MARGIN - 4, 100)

    def _follow(self, link: QUrl) -> None:
        path = self.file_of(link)
        if path and path.suffix == ".md" and path.is_file():
            self.link_followed.emit(path, link.fragment())
        elif not link.isRelative():
            QApplication.clipboard().setText(link.toString())
            self.said.emit(
                tr("ToSGuard opens no web pages. The address was copied for your browser.")
            )

    def _show_again(self) -> None:
        if self.page:
            bar = self.verticalScrollBar()
            place = bar.value()
            self.show_page(self.page)
            bar.setValue(place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._show_again()  # for the pictures

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._show_again()
