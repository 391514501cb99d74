"""Adding, choosing and looking after models, for someone who has never heard of GGUF."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from tosguard.catalogue.disk import size_in_words
from tosguard.catalogue.entries import Offer, offers
from tosguard.catalogue.fitness import memory_needed
from tosguard.catalogue.installed import (
    ENCODER,
    LLM,
    InstalledModel,
    installed_as,
    installed_models,
)
from tosguard.catalogue.kits import kit_models
from tosguard.catalogue.store import downloads_folder, visible_paths
from tosguard.catalogue.tuned import outdated_note, tuned_model
from tosguard.core.admin_settings import download_ban
from tosguard.core.errors import ModelError, TosGuardError
from tosguard.core.llm_records import stored_probe
from tosguard.core.message import Message
from tosguard.core.probe import TUNED_LIMITS
from tosguard.core.progress import Progress
from tosguard.core.translation import language, tr
from tosguard.engines.manifest import read_manifest
from tosguard.engines.processor import processor_fault
from tosguard.engines.shipped import partner_folder
from tosguard.gui.models.actions import ModelActions
from tosguard.gui.models.item_card import ItemCard
from tosguard.gui.preferences import Preferences
from tosguard.gui.runner import Runner
from tosguard.gui.widgets import parts
from tosguard.gui.widgets.choice_button import ChoiceButton
from tosguard.gui.widgets.file_dialogs import ask_for_file, ask_for_folder
from tosguard.gui.widgets.parts import STRETCH, button, column, label, panel, row
from tosguard.gui.widgets.progress_strip import ProgressStrip

_INTRODUCTION = Message(
    "A Thorough check needs a language model: one file that lets this computer give a second "
    "opinion and explain clauses. Choose one below, or add a .gguf file that you were given. "
    "Your contracts still never leave this computer."
)
_NO_LLAMA = Message(
    "This installation can't run a language model, because llama.cpp is missing. To add it, "
    "start ToSGuard with “python3 dev.py run --with-llm”."
)
Actions = dict[str, Callable[[], object]]


def _size(size: int) -> str:
    return language().figure(size_in_words(size))


def _partner_row() -> QWidget:
    """It can't be chosen or removed, and is verified with the built-in one."""
    folder = partner_folder()
    try:
        manifest = read_manifest(folder)
    except ModelError as error:
        return label(tr(error.message), "danger")
    job = tr("Larger and slower. It reads the clauses that the built-in model is unsure of.")
    size = _size(sum(path.stat().st_size for path in visible_paths(folder)))
    lines = [manifest.name, job, tr("{size} on disk", size=size)]
    return ItemCard(tr("Built-in, for a second look"), "", lines, {})


class ModelsDialog(QDialog):
    said = Signal(str)  # for the status bar, while this dialog is closed

    def __init__(self, parent: QWidget, preferences: Preferences, checks: Runner) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Models"))
        self._preferences = preferences
        self._for_thorough = False  # whether to switch Thorough on once there is a model
        self.work = ModelActions(self, preferences, checks)
        self.work.began.connect(self._begin)
        self.work.progressed.connect(self._advance)
        self.work.ended.connect(self._end)
        self.work.llm_chosen.connect(self._finish_set_up)
        preferences.changed.connect(self._follow_choice)
        self.outcome = label()
        self._progress = ProgressStrip(self.work.cancel)
        self._rows = column()
        self._list = panel(self._rows)
        device = row(ChoiceButton(tr("Run the models on"), "device", preferences), STRETCH)
        listing = parts.scrolling(column(label(tr(_INTRODUCTION)), self._list, device, STRETCH))
        self._adding = panel(
            row(
                button(tr("Add from a file…"), self._add_file),
                button(tr("Add from a folder or USB stick…"), self._add_folder),
            )
        )
        footer = row(self._adding, STRETCH, button(tr("Close"), self.close))
        self.setLayout(
            column(listing, self.outcome, self._progress, footer, gap=10, margins=(20, 16, 20, 14))
        )
        self.outcome.hide()
        parts.fit_to_screen(self, 720, 660)

    def present(self, for_thorough: bool = False) -> None:
        self._for_thorough = for_thorough or (self._for_thorough and self.work.busy)
        self._fill()
        self.show()
        self.raise_()
        self.activateWindow()

    def _finish_set_up(self) -> None:
        if self._for_thorough:
            self._preferences.set("mode", "thorough")
        self._for_thorough = False

    def _add_file(self) -> None:
        kinds = tr("Language models") + " (*.gguf);;" + tr("All files") + " (*)"
        ask_for_file(self, tr("Add a language model"), kinds, self.work.add)

    def _add_folder(self) -> None:
        ask_for_folder(self, tr("Choose the folder with the model"), self.work.add)

    def _export(self, model: InstalledModel) -> None:
        ask_for_folder(self, tr("Copy the model to"), partial(self.work.export, model))

    def _remove(self, name: str) -> None:
        question = tr(
            "Delete {name} from this computer? To use it again you must add it again.", name=name
        )
        parts.confirm(self, question, tr("Remove"), partial(self.work.remove, name))

    def _begin(self, words: str) -> None:
        parts.show_text(parts.styled(self.outcome, "strong"), words)
        self._progress.begin(tr("Starting…"))
        self._progress.setFocus()
        self._fill()

    def _advance(self, progress: Progress) -> None:
        self._progress.set_progress(progress)
        if not self.isVisible():
            self.said.emit(self._progress.words.text())

    def _end(self, message: str, went_well: bool) -> None:
        parts.show_text(parts.styled(self.outcome, "strong" if went_well else "danger"), message)
        self._fill()
        self.show()

    def _follow_choice(self, key: str) -> None:
        if key in (LLM, ENCODER):
            self._fill()

    def _fill(self) -> None:
        self._progress.setVisible(self.work.busy)
        for each in (self._adding, self._list):
            each.setEnabled(not self.work.busy)
        parts.clear(self._rows)
        try:
            for widget in self._listing():
                self._rows.addWidget(widget)
        except TosGuardError as error:
            self._rows.addWidget(label(tr(error.message), "danger"))

    def _listing(self) -> Iterator[QWidget]:
        installed, ban, fault = installed_models(), download_ban(), processor_fault()
        lack = "" if find_spec("llama_cpp") else _NO_LLAMA
        for words, role in ((fault or lack, "danger"), (ban, "strong")):
            if words:
                yield label(tr(words), role)
        sections: dict[str, list[QWidget]] = {
            tr("Language models on this computer"): [
                self._installed_row(model) for model in installed if model.kind == LLM
            ],
            tr("Language models in the offline kit"): [
                self._kit_row(path) for path in kit_models() if not installed_as(path.stem)
            ],
            tr("Language models to download from huggingface.co"): [
                self._offer_row(offer)
                for offer in offers()
                if not (offer.installed or ban or fault)
            ],
            tr("The models that find the clauses in every check"): [
                *(self._installed_row(model) for model in installed if model.kind != LLM),
                _partner_row(),
            ],
        }
        for title, rows in sections.items():
            if rows:
                heading = label(title, "caption")
                heading.setContentsMargins(0, 10, 0, 0)
                yield from (heading, *rows)

    def _installed_row(self, model: InstalledModel) -> ItemCard:
        in_use, size = self.work.in_use(model), tr("{size} on disk", size=_size(model.size))
        actions: Actions = {} if in_use else {tr("Use this model"): partial(self.work.use, model)}
        if model.kind == LLM:
            probe = stored_probe(model.path)
            verdict, *details = map(tr, probe.sentences) if probe else (tr("Not tested yet."),)
            memory = tr("needs {size} of memory", size=_size(memory_needed(model.size)))
            if tuned := tuned_model(model.path):  # its test names its limits too
                details = [tr(tuned.description), *(details or [tr(TUNED_LIMITS)])]
            notes = (" ".join(details), tr(outdated_note(model)))
            lines = [verdict, *filter(None, notes), f"{size} · {memory}"]
            actions[tr("Test")] = partial(self.work.test, model)
        else:
            lines = [tr(model.description), size]
        actions[tr("Verify")] = partial(self.work.verify, model)
        actions[tr("Copy for another computer…")] = partial(self._export, model)
        if not model.built_in:
            actions[tr("Remove…")] = partial(self._remove, model.name)
        name = tr("Built-in") if model.built_in else model.name
        return ItemCard(name, tr("✓ In use") if in_use else "", lines, actions, urged=not in_use)

    def _kit_row(self, path: Path) -> ItemCard:
        actions: Actions = {tr("Add the model"): partial(self.work.add, path)}
        return ItemCard(path.stem, "", [tr("In {parent}", parent=path.parent)], actions, urged=True)

    def _offer_row(self, offer: Offer) -> ItemCard:
        entry = offer.entry
        begun = downloads_folder(entry.name).exists()
        actions: Actions = {}
        if offer.fits:
            actions[tr("Resume") if begun else tr("Download")] = partial(
                self.work.download, entry.name
            )
        if begun:
            actions[tr("Remove…")] = partial(self._remove, entry.name)
        facts = tr(
            "{download_size} to download · needs {memory} of memory · {licence} licence",
            download_size=_size(entry.download_size),
            memory=_size(entry.memory),
            licence=entry.licence,
        )
        lines = [tr(entry.description), *([tr(TUNED_LIMITS)] if entry.adapter else []), facts]
        return ItemCard(entry.name, tr(offer.advice), lines, actions, urged=offer.recommended)
