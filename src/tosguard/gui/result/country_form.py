"""Asks where the user lives, to cite their law and tell whether a clause sends them abroad."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from tosguard.core.countries import local_countries
from tosguard.core.message import Message
from tosguard.core.translation import tr
from tosguard.gui.preferences import Preferences
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import button, label, row, styled, tooltip, turn

_WHY = Message(
    "Cards then cite your country's law where ToSGuard knows it, and say whether a court or a law "
    "that a clause chooses is abroad for you. Your choice stays on this computer."
)
_ASKED = "country_asked"
_ROOMY = 470  # pixels


def _countries(chosen: str) -> QComboBox:
    box = QComboBox(maxVisibleItems=14)
    box.addItem(tr("Not set") + " ▾", "")
    for code, name in local_countries().items():
        box.addItem(name, code)
    box.setCurrentIndex(max(box.findData(chosen.upper()), 0))
    return box


class CountryForm(Form):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        country = _countries(preferences.get("country"))
        super().__init__(
            parent, tr("Your country"), {tr("The country you live in"): country}, label(tr(_WHY))
        )
        self.country = country
        self.resize(440, self.heightForWidth(440))
        self.submitted.connect(self.accept)
        self.accepted.connect(lambda: preferences.set("country", country.currentData()))


class CountryQuestion(QFrame):
    """Stands above the first result, with the system's country, until it is answered."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.country = _countries(QLocale.territoryToCode(QLocale.system().territory()))
        self.country.setAccessibleName(tr("The country you live in"))
        self.country.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.country.setMinimumContentsLength(12)
        use = button(tr("OK"), lambda: self._answer(self.country.currentData()), "small")
        skip = button(tr("Skip"), partial(self._answer, ""), "link")
        question = label(tr("Where do you live? The law depends on it."))
        self._row = row(question, row(self.country, use, skip, gap=4), margins=(10, 4, 4, 4))
        styled(self, "progress").setLayout(self._row)
        self.setToolTip(tooltip(tr(_WHY)))
        preferences.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setHidden(any(map(self._preferences.get, ("country", _ASKED))))

    def _answer(self, code: str) -> None:
        self._preferences.set(_ASKED, "yes")
        self._preferences.set("country", code)

    def resizeEvent(self, event: QResizeEvent) -> None:
        turn(self._row, across=self.width() > _ROOMY)
