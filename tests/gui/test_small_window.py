"""Nothing is cut off in the smallest window, in any language."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QLabel, QPushButton, QScrollArea
from support import shown_reports
from support.window_driver import driving_in, visible, wait_until

from tosguard.core.translation import translations
from tosguard.gui.models.item_card import ItemCard
from tosguard.gui.widgets.parts import STRETCH, column, label, scrolling


def text_is_cut(each):
    if each.textFormat() == Qt.TextFormat.RichText or not each.wordWrap():
        return each.width() < each.minimumSizeHint().width()
    room = each.contentsRect()
    drawn = each.property("text")
    needed = each.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, drawn)
    return needed.width() > room.width() or needed.height() > room.height()


def cut_off(parent):
    turns = iter(range(3))
    wait_until(lambda: next(turns) == 2)  # a new width takes a few turns to reach every layout
    labels = [each for each in visible(parent, QLabel) if each.text() and text_is_cut(each)]
    buttons = [b for b in visible(parent, QPushButton) if b.width() < b.sizeHint().width() - 4]
    wide = [
        area
        for area in visible(parent, QScrollArea)
        if area.widget().width() > area.viewport().width()
    ]
    return [each.text() for each in (*labels, *buttons)] + wide


@pytest.fixture(params=translations())
def smallest(request, qapp):
    with driving_in(request.param, (1, 1)) as app:
        yield app


def test_cards_and_buttons_are_whole(smallest):
    app = smallest
    app.window.preferences.set("llm", "any")  # so that a card offers to explain its clause
    for report in (shown_reports.agreement(), shown_reports.policy(), shown_reports.terms()):
        app.show(report)
        assert cut_off(app.result) == []
    app.side.show_view("ask")
    app.result.contract.find_bar.field.setText("you")
    assert cut_off(app.result) == []


def test_a_word_wider_than_its_label_is_broken_only_while_it_must_be(qtbot):
    word = "Auftragsverarbeitungsvertrag"
    qtbot.addWidget(shown := label(word))
    shown.show()
    shown.resize(60, 200)
    assert not text_is_cut(shown) and shown.text() == word
    shown.resize(600, 200)
    assert shown.property("text") == word


def test_the_buttons_of_a_narrow_card_take_two_rows(qtbot):
    card = ItemCard("A model", "", [], {f"Do thing number {n}": print for n in range(5)})
    qtbot.addWidget(area := scrolling(column(card, STRETCH)))
    area.show()
    one = card.buttons["Do thing number 0"].sizeHint().width()
    for width, rows in ((7 * one, 1), (4 * one, 2), (7 * one, 1)):
        area.setGeometry(QRect(0, 0, width, 300))
        assert cut_off(area) == [] and card.width() <= width
        assert len({each.y() for each in card.buttons.values()}) == rows
