"""The manual under Help."""

import re
from functools import cache

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication
from support.window_driver import shown

from tosguard.core.categories import categories
from tosguard.core.folders import manual_folder
from tosguard.gui.help.manual_view import page_html
from tosguard.gui.help.manual_window import ManualWindow

PICTURE = QTextDocument.ResourceType.ImageResource.value
FIRST = "01-check-a-contract.md"


def test_links_lead_between_pages_and_back_and_never_to_the_web(app):
    app.keys("F1")
    manual = shown(app.window, ManualWindow)
    view, bar = manual.view, manual.view.verticalScrollBar()
    assert view.page.name == FIRST
    assert not view.loadResource(PICTURE, QUrl("images/summary.png")).isNull()
    view.anchorClicked.emit(QUrl("#keep-the-result"))
    assert (place := bar.value()) > 0
    view.anchorClicked.emit(QUrl("02-flags.md"))
    assert manual.pages[manual.contents.currentRow()].name == view.page.name == "02-flags.md"
    manual.go_back()
    assert view.page.name == FIRST and bar.value() == place
    view.anchorClicked.emit(QUrl("https://fernway.example/terms"))
    assert view.page.name == FIRST
    assert QApplication.clipboard().text() == "https://fernway.example/terms"
    assert view.file_of(QUrl("../reference/json.md")) is None


def links_on(page):
    """Each one's file and anchor, without the web's addresses."""
    for link in re.findall(r'(?:href|src)="([^":]+)"', page_html(page, 100)):
        name, _, anchor = link.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


@cache
def anchors_on(page):
    """Those that Qt can scroll to."""
    document = QTextDocument()
    document.setHtml(page_html(page, 100))
    return {name for each in document.allFormats() for name in each.toCharFormat().anchorNames()}


def test_every_link_and_picture_leads_somewhere_in_the_files_and_in_help(qapp):
    manual = manual_folder().resolve()
    root = manual.parents[1]
    pages = [*root.glob("*.md"), *root.glob("docs/**/*.md"), *root.glob("models/**/*.md")]
    broken = [
        f"{page.relative_to(root)}: {target.name}#{anchor}"
        for page in pages
        for target, anchor in links_on(page)
        if not target.exists()
        or (anchor and anchor not in anchors_on(target))
        # An installed copy has no other pages.
        or (page.parent == manual and not target.is_relative_to(manual))
    ]
    assert not broken


def test_the_help_is_short_and_names_every_category():
    text = "\n".join(page.read_text("utf-8") for page in manual_folder().glob("*.md"))
    assert len(text.split()) <= 8000
    assert [c.name for c in categories().values() if f"| {c.name} |" not in text] == []
