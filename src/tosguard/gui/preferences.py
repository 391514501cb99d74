"""The user's settings, as the window reads and changes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tosguard.core.errors import OutputError
from tosguard.core.message import Message
from tosguard.core.options import SENSITIVITY_NAMES
from tosguard.core.settings import save_setting, setting
from tosguard.core.translation import tr, translations
from tosguard.engines.processor import processor_fault
from tosguard.gui.language import SETTING

if TYPE_CHECKING:
    from tosguard.core.options import Options

# Each value with its label. The first is the default.
LABELS: dict[str, dict[str, str]] = {
    "mode": {"quick": Message("Quick"), "thorough": Message("Thorough")},
    "sensitivity": dict(SENSITIVITY_NAMES),
    "order": {"worst": Message("The worst first"), "reading": Message("As in the contract")},
    "device": {
        "auto": Message("Whatever is fastest"),
        "cpu": Message("The processor (CPU)"),
        "gpu": Message("The graphics card (GPU)"),
    },
    "theme": {
        "system": Message("As the system"),
        "light": Message("Light"),
        "dark": Message("Dark"),
    },
    SETTING: {"system": Message("As the system"), **translations()},
}


class Preferences(QObject):
    changed = Signal(str)  # the key
    not_saved = Signal(str)  # why; the choice still holds until the window closes

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._values = {
            key: setting(key) or ""
            for key in (*LABELS, "llm", "encoder", "country", "country_asked", "reviewer")
        }

    def get(self, key: str) -> str:
        """For "llm", "encoder" and "country", empty where none was chosen."""
        value = self._values[key]
        # A portable ToSGuard takes its settings along to older computers.
        if key == "mode" and value == "thorough" and (not self._values["llm"] or processor_fault()):
            return "quick"
        if key in LABELS and value not in LABELS[key]:
            return next(iter(LABELS[key]))
        return value

    def set(self, key: str, value: str) -> None:
        if value == self._values[key]:
            return
        self._values[key] = value
        try:
            save_setting(key, value or None)
        except OutputError as error:
            self.not_saved.emit(tr(error.message))
        self.changed.emit(key)

    def options(self, password: str | None = None) -> Options:
        from tosguard.core.options import Options  # the window appears without it

        return Options(
            mode=self.get("mode"),
            llm=self.get("llm") or None,
            encoder=self.get("encoder") or None,
            sensitivity=self.get("sensitivity"),
            device=self.get("device"),
            password=password,
        )
