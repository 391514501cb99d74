"""The user's settings, as the window reads and changes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tosguard.core.errors import OutputError
from tosguard.core.settings import save_setting, setting
from tosguard.core.translation import tr, tr_noop, translations
from tosguard.engines.processor import processor_fault
from tosguard.gui.language import SETTING

if TYPE_CHECKING:
    from tosguard.core.options import Options

# Each value with its label. The first is the default.
LABELS = {
    "mode": {"quick": tr_noop("Quick"), "thorough": tr_noop("Thorough")},
    "sensitivity": {
        "balanced": tr_noop("Balanced"),
        "cautious": tr_noop("Miss less"),
        "strict": tr_noop("Fewer false alarms"),
    },
    "order": {"worst": tr_noop("The worst first"), "reading": tr_noop("As in the contract")},
    "device": {
        "auto": tr_noop("Whatever is fastest"),
        "cpu": tr_noop("The processor (CPU)"),
        "gpu": tr_noop("The graphics card (GPU)"),
    },
    "theme": {
        "system": tr_noop("As the system"),
        "light": tr_noop("Light"),
        "dark": tr_noop("Dark"),
    },
    SETTING: {"system": tr_noop("As the system"), **translations()},
}


class Preferences(QObject):
    changed = Signal(str)  # the key
    not_saved = Signal(str)  # why; the choice still holds until the window closes

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._values = {
            key: setting(key) or ""
            for key in (*LABELS, "llm", "encoder", "country", "country_asked")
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
