"""Checking and saving many files, one at a time, so that the work can stop anywhere and go on."""

from __future__ import annotations

import hashlib
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Self

from tosguard.catalogue.installed import find_encoder, find_llm
from tosguard.core.casework import Case
from tosguard.core.custom_categories import list_categories
from tosguard.core.document import Source
from tosguard.core.errors import InputError, OutputError, TosGuardError, is_the_files_fault
from tosguard.core.files import sha256_of
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.llm_records import digest, model_key
from tosguard.core.message import Message, plural
from tosguard.core.options import Options
from tosguard.core.progress import Progress
from tosguard.core.report import Report, document_of
from tosguard.core.version import VERSION
from tosguard.core.wording import duration
from tosguard.engines.manifest import MANIFEST_FILE, read_manifest
from tosguard.engines.shipped import ABOUT_FILE
from tosguard.jobs import tasks
from tosguard.jobs.fallback import run_with_cpu_fallback
from tosguard.jobs.folder_files import files_in
from tosguard.jobs.saving import save
from tosguard.jobs.worker import Cancelled, Worker
from tosguard.kinds.agreement.checklists import read_checklist
from tosguard.library import batches
from tosguard.library.cases import Saved, find_case
from tosguard.library.listing import count_entries
from tosguard.reading.sources import source_bytes


@dataclass(frozen=True)
class QueueProgress:
    done: int  # saved or failed
    total: int
    seconds_left: float | None  # None until a file has been checked
    current: str = ""  # the name of the file that is being checked
    step: Progress | None = None  # how far that file is

    @property
    def sentence(self) -> str:
        done = plural(self.total, "{done:,} of {n} file", "{done:,} of {n} files", done=self.done)
        if self.seconds_left is None or self.done >= self.total:
            return done
        return Message(
            "{progress}, {duration} left", progress=done, duration=duration(self.seconds_left)
        )


def _named(report: Report, name: str) -> Report:
    return replace(report, _document=replace(document_of(report), source=name))


def _opened() -> str:
    """Fails before any file is checked. Returns the notice about a library that was damaged."""
    try:
        count_entries()
    except OutputError as error:
        if error.code != "library_damaged":
            raise
        return error.message
    return ""


class FolderQueue:
    """A file that the library has, checked with the same options and models, is not checked again.
    So starting the same folder anew goes on where it stopped, and sees new and changed files."""

    def __init__(
        self, batch_id: int | None, waiting: Sequence[Source], total: int, options: Options
    ) -> None:
        """Use `start` or `resume`."""
        self.batch_id = batch_id  # None where the caller gave a single document
        self.waiting = waiting
        self.notice = ""  # something that the person must be told
        self._options, self._total, self._done = options, total, total - len(waiting)
        self._checked, self._seconds = 0, 0.0

    @classmethod
    def start(
        cls, paths: Sequence[str], options: Options, sources: Sequence[Source] | None = None
    ) -> Self:
        """`paths` are folders or files; `sources` what they hold, if the caller has looked."""
        is_single = sources is not None and [source.name for source in sources] == [paths[0]]
        if sources is None:
            sources = [Source(name, path=Path(name)) for p in paths for name in files_in(p)]
        notice, batch_id = _opened(), None
        files = [source for source in sources if source.path]
        if files and not is_single:
            places = [Path(path).resolve() for path in paths]
            name = (places[0].name or paths[0]) + (" and others" if paths[1:] else "")
            batch_id = batches.put_batch(name, digest(*sorted(map(str, places))), files, options)
        queue = cls(batch_id, sources, len(sources), options)
        queue.notice = notice
        return queue

    @classmethod
    def resume(cls, batch_id: int, password: str | None = None) -> Self:
        """With the options that it was started with, and only the files that still wait."""
        batch = batches.load_batch(batch_id)
        waiting = [file.source for file in batches.batch_files(batch_id) if file.waiting]
        return cls(batch_id, waiting, batch.total, replace(batch.options, password=password))

    @property
    def progress(self) -> QueueProgress:
        files_left = self._total - self._done
        seconds = files_left * self._seconds / self._checked if self._checked else None
        return QueueProgress(self._done, self._total, seconds)

    @cached_property
    def _checked_with(self) -> str:
        """Stands for all that decides a report but the file."""
        # A checklist counts by what it says, not by where it lies.
        options = replace(self._options, password=None, checklist=None)
        parts: list[object] = [VERSION, options, read_manifest(find_encoder(options.encoder))]
        for name in (ABOUT_FILE, MANIFEST_FILE):  # where the other models list their checksums
            parts += map(sha256_of, sorted(shipped_encoder_folder().glob(f"*/{name}")))
        if self._options.checklist:
            parts.append(read_checklist(self._options.checklist))
        if options.mode != "quick" or options.explain:
            llms = (find_llm(name) for name in (options.llm, *options.more_llms))
            parts += [list_categories(), *map(model_key, llms)]
        return digest(*parts)

    def _already_saved(self, source: Source) -> Saved | None:
        with suppress(InputError):  # the check will say what is wrong with it
            sha256 = hashlib.sha256(source_bytes(source)).hexdigest()
            if case := find_case(sha256, self._checked_with):
                return Saved(replace(case, report=_named(case.report, source.name)), is_new=False)
        return None

    def _finish(self, source: Source, outcome: int | TosGuardError) -> None:
        if self.batch_id and source.path:
            batches.finish_file(self.batch_id, source, outcome)
        self._done += 1

    def take(self, source: Source, check: Callable[[], Report]) -> Saved:
        """Save the report that `check` makes, unless it is saved already. A failure is listed
        in the batch, and raised."""
        if not (saved := self._already_saved(source)):
            began = time.monotonic()
            try:
                saved = save(Case.of(check()), source, self._checked_with)
            except TosGuardError as error:
                if is_the_files_fault(error):
                    self._finish(source, error)
                raise
            self._checked += 1
            self._seconds += time.monotonic() - began
        assert saved.case.id
        self._finish(source, saved.case.id)
        return saved

    def run(
        self,
        worker: Worker,
        on_progress: Callable[[QueueProgress], object] = lambda progress: None,
        cancelled: threading.Event | None = None,
    ) -> None:
        """Take every waiting file. Raises `Cancelled`, or an error that is no file's fault."""

        def check(source: Source) -> Report:
            def on_step(step: Progress) -> None:
                on_progress(replace(self.progress, current=source.name, step=step))

            return run_with_cpu_fallback(
                worker, tasks.check, source, self._options, on_progress=on_step, cancelled=cancelled
            )

        for source in self.waiting:
            on_progress(replace(self.progress, current=source.name))
            if cancelled and cancelled.is_set():
                raise Cancelled
            try:
                self.notice = self.take(source, partial(check, source)).notice or self.notice
            except TosGuardError as error:
                if not is_the_files_fault(error):
                    raise
        on_progress(self.progress)
