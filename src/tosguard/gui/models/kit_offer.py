"""On the first start, offers the language model that came with the installer."""

from __future__ import annotations

from contextlib import suppress

from tosguard.catalogue.installed import LLM, installed_models
from tosguard.catalogue.kits import kit_models
from tosguard.core.errors import TosGuardError
from tosguard.core.settings import save_setting, setting
from tosguard.core.translation import tr
from tosguard.engines.processor import processor_fault
from tosguard.gui.shell.main_window import MainWindow
from tosguard.gui.widgets.parts import confirm

_OFFERED = "kit_offered"


def offer_kit_model(window: MainWindow) -> None:
    """Asks once. The Models dialog goes on listing it."""
    with suppress(TosGuardError):  # the Models dialog tells what is wrong with the folders
        if setting(_OFFERED) or any(model.kind == LLM for model in installed_models()):
            return
        if not (models := kit_models()) or processor_fault():
            return

        def add() -> None:
            window.models.present()
            window.models.work.add(models[0])

        question = tr(
            "The language model {model} came with ToSGuard, in {folder}. It gives a "
            "second opinion in a Thorough check. Copy it to this computer now?",
            model=models[0].stem,
            folder=models[0].parent,
        )
        confirm(window, question, tr("Add the model"), add, harmless=True)
        save_setting(_OFFERED, "yes")
