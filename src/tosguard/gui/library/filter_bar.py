"""The search field and the filters of the library."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from tosguard.core import casework
from tosguard.core.categories import categories
from tosguard.core.custom_categories import CustomCategory, list_categories
from tosguard.core.message import Message
from tosguard.core.translation import tr, tr_each
from tosguard.gui.widgets.parts import column, row
from tosguard.kinds.registry import kind_choices
from tosguard.library.listing import Filter, list_companies, list_kinds, list_tags

STATES = {
    casework.UNREVIEWED: Message("Not reviewed"),
    casework.IN_PROGRESS: Message("Partly reviewed"),
    casework.REVIEWED: Message("Reviewed"),
    casework.NOTHING_FLAGGED: Message("Nothing flagged"),
}
# Each filter's name for a screen reader, then what it shows while it is not set: long, and short.
_FILTERS = {
    "category": (Message("Filter by category"), Message("Any category"), Message("Category")),
    "company": (Message("Filter by company"), Message("Any company"), Message("Company")),
    "state": (Message("Filter by review state"), Message("Any review state"), Message("Review")),
    "kind": (Message("Filter by kind"), Message("Any kind"), Message("Kind")),
    "tag": (Message("Filter by tag"), Message("Any tag"), Message("Tag")),
}
_ORDERS = {
    "newest": Message("Newest first"),
    "title": Message("By title"),
    "company": Message("By company"),
}
_ROOMY = 1100  # pixels; in less, a filter that is not set shows one word
_ONE_ROW = 900  # in less, the filters go below the search
_SEARCH_WIDTH, _WIDEST_BOX = 300, 200
_SET = "QComboBox { border-color: palette(highlight); font-weight: 600; }"
_PAUSE_MS = 200  # after typing


@dataclass(frozen=True)
class Facets:
    """What there is to filter by."""

    companies: Sequence[str] = ()
    kinds: Sequence[str] = ()
    tags: Sequence[str] = ()
    own: Sequence[CustomCategory] = ()


def read_facets() -> Facets:
    return Facets(list_companies(), list_kinds(), list_tags(), list_categories())


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.search = QLineEdit(placeholderText=tr('Search all contracts: words, or "a phrase"'))
        self.search.setAccessibleName(tr("Search the library"))
        pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        pause.timeout.connect(self.changed)
        self.search.textChanged.connect(lambda: pause.start())
        self.boxes = {key: QComboBox(maxVisibleItems=24) for key in _FILTERS}
        for key, box in self.boxes.items():
            box.setAccessibleName(tr(_FILTERS[key][0]))
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(3)
            box.currentIndexChanged.connect(lambda: self._follow_choice())
        self.order = QComboBox()
        self.order.setAccessibleName(tr("Order"))
        for order, text in tr_each(_ORDERS).items():
            self.order.addItem(f"{text} ▾", order)
        self.order.currentIndexChanged.connect(lambda: self.changed.emit())
        # A search always gives the newest first.
        self.search.textChanged.connect(lambda words: self.order.setEnabled(not words.strip()))
        self._first, self._second = row(self.search, self.order, gap=6), row(gap=6)
        self._first.setStretchFactor(self.search, _SEARCH_WIDTH)
        self.setLayout(column(self._first, self._second, gap=6))
        self._home = self._second
        for box in self.boxes.values():
            self._home.addWidget(box)
        self.offer(Facets())

    @property
    def wanted(self) -> Filter:
        return Filter(self.search.text(), **{k: box.currentData() for k, box in self.boxes.items()})

    def offer(self, facets: Facets) -> None:
        """What is chosen stays chosen, even if no document has it any more."""
        named = {c.id: tr(c.name) for c in categories().values()}
        options = {
            "category": {key: named[key] for key in sorted(named, key=named.__getitem__)}
            | {c.id: c.name for c in facets.own}
            | {casework.OTHER.id: tr(casework.OTHER.name)},
            "company": {name: name for name in facets.companies},
            "state": tr_each(STATES),
            "kind": {kind: tr(kind_choices().get(kind, kind)) for kind in facets.kinds},
            "tag": {tag: tag for tag in facets.tags},
        }
        for key, box in self.boxes.items():
            chosen = box.currentData()
            labels: dict[str | None, str] = {None: self._unset(key)}
            labels.update(options[key].items())
            labels.setdefault(chosen, box.currentText())
            with QSignalBlocker(box):
                box.clear()
                for value, text in labels.items():
                    box.addItem(text, value)
                box.setCurrentIndex(list(labels).index(chosen))

    def _unset(self, key: str) -> str:
        _, full, short = _FILTERS[key]
        return f"{tr(full if self.width() > _ROOMY else short)} ▾"

    def _follow_choice(self) -> None:
        self._arrange()
        self.changed.emit()

    def _arrange(self) -> None:
        """Each filter gets room by what it shows, and one that is set stands out."""
        home = self._first if self.width() > _ONE_ROW else self._second
        before = self.search if home is self._first else self.order
        for place, (key, box) in enumerate(self.boxes.items(), int(home is self._first)):
            if home is not self._home:
                self._home.removeWidget(box)
                home.insertWidget(place, box)
                self.setTabOrder(before, box)
            box.setItemText(0, self._unset(key))
            if (look := _SET if box.currentIndex() else "") != box.styleSheet():
                box.setStyleSheet(look)
            width = box.fontMetrics().horizontalAdvance
            box.setMinimumWidth(min(width(box.itemText(0)), width(box.currentText())) + 24)
            home.setStretchFactor(box, min(width(box.currentText()) + 24, _WIDEST_BOX))
            before = box
        self._home = home

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
