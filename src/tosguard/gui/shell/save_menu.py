"""The ways to save the shown contract."""

from __future__ import annotations

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from tosguard.core.report import document_of
from tosguard.core.translation import tr
from tosguard.export.formats import FORMATS
from tosguard.gui.open_documents import OpenDocuments
from tosguard.gui.saving import Saver, file_stem
from tosguard.gui.widgets.menus import command
from tosguard.gui.widgets.scope_menu import ScopeMenu
from tosguard.jobs import export_tasks, pdf_tasks

_KEYS = {"html": ("Ctrl+S",), "pdf": ("Ctrl+P",)}


class SaveMenu(QMenu):
    def __init__(
        self,
        window: QWidget,
        documents: OpenDocuments,
        saver: Saver,
        keep: QAction,
        letter: QAction,
    ) -> None:
        super().__init__(tr("Save"), window)
        self.setAccessibleName(tr("Save"))
        self._documents, self._saver = documents, saver
        self._reports = [
            command(
                window,
                tr("Report: {format}…", format=tr(each.label)),
                partial(self._save, key),
                *_KEYS.get(key, ()),
            )
            for key, each in FORMATS.items()
        ]
        self._marked = command(window, tr("A marked copy of the PDF…"), self._mark, "Ctrl+Shift+S")
        for group in ([keep], self._reports, [self._marked, letter]):
            self.addSeparator()
            self.addActions(group)
            if group is self._reports:
                self.contents = ScopeMenu(self)
        documents.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        contract = self._documents.current
        report = contract.report if contract else None
        pages = document_of(report).pages if report else None
        self._marked.setVisible(bool(pages and pages.geometry))
        for action in self._reports:
            action.setEnabled(bool(report))

    def _save(self, format_name: str) -> None:
        if contract := self._documents.current:
            self._saver.save(
                f"{file_stem(contract.name)} - report{FORMATS[format_name].suffix}",
                export_tasks.render,
                contract.for_export(),
                format_name,
                self.contents.scope,
                originals=[contract.source.path],
            )

    def _mark(self) -> None:
        if contract := self._documents.current:
            self._saver.save(
                f"{file_stem(contract.name)} - marked.pdf",
                pdf_tasks.marked_pdf,
                contract.source,
                contract.password,
                contract.for_export(),
                None,
                self.contents.scope,
                originals=[contract.source.path],
            )
