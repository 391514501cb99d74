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
from tosguard.gui.parts import row
from tosguard.library.listing import Filter, list_companies, list_kinds, list_tags

STATES = {
    casework.UNREVIEWED: "Not reviewed",
    casework.IN_PROGRESS: "Partly reviewed",
    casework.REVIEWED: "Reviewed",
    casework.NOTHING_FLAGGED: "Nothing flagged",
}
_KINDS = {"terms": "Terms of service", "privacy": "Privacy policy", "dpa": "Processing agreement"}
_FILTERS = {
    "category": "category",
    "company": "company",
    "state": "review state",
    "kind": "kind",
    "tag": "tag",
}
_ORDERS = {"newest": "Newest first", "title": "By title", "company": "By company"}
_ROOMY = 1100  # pixels; in less, a filter that is not set shows one word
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
        self.search = QLineEdit(placeholderText='Search all contracts: words, or "a phrase"')
        self.search.setAccessibleName("Search the library")
        pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        pause.timeout.connect(self.changed)
        self.search.textChanged.connect(lambda: pause.start())
        self.boxes = {key: QComboBox() for key in _FILTERS}
        layout = row(self.search, *self.boxes.values(), gap=6)
        layout.setStretchFactor(self.search, 5)
        for key, box in self.boxes.items():
            box.setAccessibleName(f"Filter by {_FILTERS[key]}")
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(3)
            box.currentIndexChanged.connect(lambda: self.changed.emit())
            layout.setStretchFactor(box, 2)
        self.order = QComboBox()
        self.order.setAccessibleName("Order")
        for order, text in _ORDERS.items():
            self.order.addItem(f"{text} ▾", order)
        self.order.currentIndexChanged.connect(lambda: self.changed.emit())
        # A search always gives the newest first.
        self.search.textChanged.connect(lambda words: self.order.setEnabled(not words.strip()))
        layout.addWidget(self.order)
        self.setLayout(layout)
        self.offer(Facets())

    @property
    def wanted(self) -> Filter:
        return Filter(self.search.text(), **{k: box.currentData() for k, box in self.boxes.items()})

    def offer(self, facets: Facets) -> None:
        """What is chosen stays chosen, even if no document has it any more."""
        options = {
            "category": {c.id: c.name for c in categories().values()}
            | {c.id: c.name for c in facets.own},
            "company": {name: name for name in facets.companies},
            "state": STATES,
            "kind": {kind: _KINDS.get(kind, kind) for kind in facets.kinds},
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
        name = _FILTERS[key]
        return f"Any {name} ▾" if self.width() > _ROOMY else f"{name.split()[0].capitalize()} ▾"

    def resizeEvent(self, event: QResizeEvent) -> None:
        for key, box in self.boxes.items():
            box.setItemText(0, self._unset(key))
            box.setMinimumWidth(box.fontMetrics().horizontalAdvance(box.itemText(0)) + 24)
