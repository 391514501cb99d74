"""The pages for casework in the smallest window, in the languages with the longest words."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
)
from support.contract_texts import FAIR_CONTRACT
from support.library_cases import saved
from support.window_driver import driving_in, visible, wait_until


@pytest.fixture(params=["de", "pl"])
def small(qtbot, request):
    with driving_in(request.param, (620, 320)) as app:
        yield app


def assert_all_fits(app):
    app.settle()
    page = app.page
    for control in visible(page, QPushButton):
        assert control.width() >= control.sizeHint().width(), control.text()
    for box in visible(page, QComboBox):
        assert box.width() > box.fontMetrics().horizontalAdvance(box.currentText()) + 20
    kinds = (QPushButton, QComboBox, QLineEdit, QLabel, QAbstractScrollArea)
    parts = [w for kind in kinds for w in visible(page, kind) if not isinstance(w, QScrollArea)]
    places = {part: QRect(part.mapTo(page, QPoint()), part.size()) for part in parts}
    assert max(place.right() for place in places.values()) < page.width()
    for one, other in combinations(parts, 2):
        nested = one.isAncestorOf(other) or other.isAncestorOf(one)
        assert nested or not places[one].intersects(places[other]), (one, other)


def test_nothing_is_clipped_covered_or_squeezed_out(small):
    old, new = saved(FAIR_CONTRACT, "old.txt"), saved()
    library = small.show_library()
    line = library.fontMetrics().height()
    library.table.selectAll()
    assert_all_fits(small)
    assert library.filters.search.width() > 300 and library.table.columnWidth(0) > 120

    small.workspace.enter("comparison")
    small.page.bring(old.report, new.report)
    wait_until(lambda: small.page.comparison)
    assert_all_fits(small)
    assert all(pane.text.height() > 5 * line for pane in small.page.panes)

    small.workspace.enter("folder")
    wait_until(lambda: small.page.clauses.list.rows)
    assert_all_fits(small)
    assert small.page.map.viewport().height() > 5 * line
    QTest.keyClicks(small.page.map, "\r")
    assert not small.page.clauses.list.visibleRegion().isEmpty()
