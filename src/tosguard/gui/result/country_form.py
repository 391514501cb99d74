"""Asks where the user lives, to tell whether a clause sends them abroad."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox, QWidget

from tosguard.core.countries import local_countries
from tosguard.core.translation import tr, tr_noop
from tosguard.gui.preferences import Preferences
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.parts import label

_WHY = tr_noop(
    "Where a clause chooses a court or a law, its card then says whether that is abroad "
    "for you. The legal notes describe EU law, wherever you live. Your choice stays on "
    "this computer."
)


class CountryForm(Form):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        country = QComboBox(maxVisibleItems=14)
        country.addItem(tr("Not set") + " ▾", "")
        for code, name in local_countries().items():
            country.addItem(name, code)
        country.setCurrentIndex(max(country.findData(preferences.get("country").upper()), 0))
        super().__init__(
            parent, tr("Your country"), {tr("The country you live in"): country}, label(tr(_WHY))
        )
        self.country = country
        self.resize(440, self.heightForWidth(440))
        self.submitted.connect(self.accept)
        self.accepted.connect(lambda: preferences.set("country", country.currentData()))
