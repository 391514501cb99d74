"""A tab for each open contract."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTabBar

from tosguard.core.translation import tr
from tosguard.gui.open_documents import Contract, OpenDocuments
from tosguard.gui.widgets.parts import button, literal, styled, tooltip

_NAME_CHARACTERS = 30


class ContractTabs(QTabBar):
    def __init__(self, documents: OpenDocuments) -> None:
        super().__init__()
        self._documents = documents
        self._listed: list[Contract] = []
        self.setAccessibleName(tr("Open contracts"))
        self.setDrawBase(False)
        self.setExpanding(False)
        self.setUsesScrollButtons(True)
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.currentChanged.connect(lambda index: documents.show(self._listed[index]))
        self.tabBarClicked.connect(self._return_to)
        self.hide()
        documents.changed.connect(self._follow)

    def step(self, by: int) -> None:
        if self._listed:
            self._documents.show(self._listed[(self.currentIndex() + by) % len(self._listed)])

    def _return_to(self, index: int) -> None:
        """From the start page, during which a tab bar still has a current tab."""
        if index >= 0 and index == self.currentIndex():
            self._documents.show(self._listed[index])

    def _follow(self) -> None:
        contracts, current = self._documents.contracts, self._documents.current
        with QSignalBlocker(self):
            for gone in [each for each in self._listed if each not in contracts]:
                self.removeTab(self._listed.index(gone))
                self._listed.remove(gone)
            for contract in contracts[len(self._listed) :]:
                self._add(contract)
            names = [literal(self._brief(contract.name)) for contract in contracts]
            for index, name in enumerate(names):
                earlier = names[:index].count(name)
                self.setTabText(index, f"{name} ({earlier + 1})" if earlier else name)
            if current:
                self.setCurrentIndex(contracts.index(current))
        self.setVisible(bool(contracts))
        styled(self, "" if current else "away").update()

    def _brief(self, name: str) -> str:
        """Cut in the middle: the end of a file's name often tells two versions apart."""
        self.ensurePolished()
        metrics = self.fontMetrics()
        room = _NAME_CHARACTERS * metrics.averageCharWidth()
        return metrics.elidedText(" ".join(name.split()), Qt.TextElideMode.ElideMiddle, room)

    def _add(self, contract: Contract) -> None:
        source = contract.source
        self._listed.append(contract)
        index = self.addTab("")
        self.setTabToolTip(index, tooltip(str(source.path or source.name)))
        close = button(
            "×",
            partial(self._documents.close, contract),
            "close",
            tr("Close {name}", name=contract.name),
        )
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Ctrl+W; else each tab would be a Tab stop
        self.setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
