"""What can be done with models, one thing at a time, each ending in a few plain sentences."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from tosguard.catalogue.installed import LLM, InstalledModel, installed_as
from tosguard.core.probe import ProbeResult
from tosguard.core.translation import tr
from tosguard.gui.preferences import Preferences
from tosguard.gui.runner import Job, Runner
from tosguard.jobs import llm_tasks, model_tasks

Result = TypeVar("Result")


class ModelActions(QObject):
    began = Signal(str)
    progressed = Signal(object)
    ended = Signal(str, bool)  # what to tell the user, and whether it went well
    llm_chosen = Signal()

    def __init__(self, parent: QObject, preferences: Preferences, checks: Runner) -> None:
        super().__init__(parent)
        self._preferences, self._checks = preferences, checks
        self._runner = Runner(self)  # so that contracts can be checked during a download
        self._job: Job | None = None
        self._if_cancelled = ""

    @property
    def busy(self) -> bool:
        return self._job is not None

    def in_use(self, model: InstalledModel) -> bool:
        chosen = self._preferences.get(model.kind)
        if not chosen:
            return model.built_in
        return chosen == str(model.path) or installed_as(chosen) == model

    def use(self, model: InstalledModel) -> None:
        self._preferences.set(model.kind, "" if model.built_in else model.name)
        if model.kind == LLM:
            self.llm_chosen.emit()

    def download(self, name: str) -> None:
        self._start(
            tr("Downloading {name}…", name=name), model_tasks.get_model, name, then=self._welcome
        )
        self._if_cancelled = tr(
            "The download was stopped. What had arrived is kept, to resume from."
        )

    def add(self, path: Path) -> None:
        self._start(
            tr("Copying {name}…", name=path.name),
            model_tasks.import_model,
            path,
            then=self._welcome,
        )

    def test(self, model: InstalledModel, then_use: bool = False) -> None:
        def report(result: ProbeResult) -> None:
            if then_use:
                self.use(model)
            self._end(tr(result.sentences[0]))  # the model's card has the rest

        words = tr("Testing {name} on a few example clauses…", name=model.name)
        self._start(
            words, llm_tasks.test_model, model.name, self._preferences.options(), then=report
        )
        self._if_cancelled = tr("The test was stopped. You can still use {name}.", name=model.name)

    def verify(self, model: InstalledModel) -> None:
        self._start(
            tr("Verifying {name}…", name=model.name),
            model_tasks.verify_models,
            model.name,
            then=lambda verdicts: self._end(tr(verdicts[0].message), verdicts[0].sound),
        )

    def export(self, model: InstalledModel, folder: Path) -> None:
        advice = tr("On the other computer, choose “Add from a folder” and pick that folder.")
        self._start(
            tr("Copying {name}…", name=model.name),
            model_tasks.export_model,
            model.name,
            folder,
            then=lambda _: self._end(
                tr("{name} was copied to {folder}.", name=model.name, folder=folder) + f" {advice}"
            ),
        )

    def remove(self, name: str) -> None:
        if (model := installed_as(name)) and self.in_use(model):
            self._preferences.set(model.kind, "")
        self._checks.release()  # Windows can't delete a file that a worker has open
        self._start(
            tr("Removing {name}…", name=name),
            model_tasks.remove_model,
            name,
            then=lambda _: self._end(tr("{name} was removed.", name=name)),
        )

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._end(self._if_cancelled)

    def _welcome(self, model: InstalledModel) -> None:
        if model.kind == LLM:
            self.test(model, then_use=True)
        else:
            self.use(model)
            self._end(tr("{name} was added, and now finds the clauses.", name=model.name))

    def _start(
        self,
        words: str,
        task: Callable[..., Result],
        *arguments: object,
        then: Callable[[Result], object],
    ) -> None:
        self._if_cancelled = tr("Cancelled.")
        self._job = self._runner.start(
            task,
            *arguments,
            on_done=then,
            on_error=lambda error: self._end(tr(error.message), False),
            on_progress=self.progressed.emit,
        )
        self.began.emit(words)

    def _end(self, message: str, went_well: bool = True) -> None:
        self._job = None
        self._runner.release()
        self.ended.emit(message, went_well)
