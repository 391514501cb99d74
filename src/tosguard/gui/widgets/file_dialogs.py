"""Asking for files and folders, without stopping the window."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from tosguard.core.translation import tr
from tosguard.gui.widgets.parts import confirm, fit_to_screen

_LAST_FOLDER = "last_saved_in"  # a property of the application, and so never stored


def _dialog(parent: QWidget, title: str, mode: QFileDialog.FileMode, kinds: str) -> QFileDialog:
    dialog = QFileDialog(parent, title, filter=kinds)
    dialog.setFileMode(mode)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fit_to_screen(dialog, 780, 480)
    return dialog


def _ask(dialog: QFileDialog, then: Callable[[Path], object]) -> None:
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def ask_for_contracts(parent: QWidget, then: Callable[[list[str]], object]) -> None:
    # No filter: the content decides what a file is, not its suffix.
    dialog = _dialog(parent, tr("Open contracts"), QFileDialog.FileMode.ExistingFiles, "")
    dialog.filesSelected.connect(then)
    dialog.open()


def ask_for_file(parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]) -> None:
    _ask(_dialog(parent, title, QFileDialog.FileMode.ExistingFile, kinds), then)


def ask_for_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    _ask(_dialog(parent, title, QFileDialog.FileMode.Directory, ""), then)


def ask_where_to_save(parent: QWidget, name: str, then: Callable[[Path], object]) -> None:
    suffix = Path(name).suffix.removeprefix(".")
    kinds = tr("{format} files", format=suffix.upper()) + f" (*.{suffix})"
    dialog = _dialog(parent, tr("Save"), QFileDialog.FileMode.AnyFile, kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    app = QApplication.instance()
    assert app
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog.setDirectory(app.property(_LAST_FOLDER) or documents)
    dialog.selectFile(name)

    def complete(path: Path) -> None:
        """Qt adds the suffix only to a name without any dot, so not to "Gyms 25.12.2026"."""
        app.setProperty(_LAST_FOLDER, str(path.parent))
        whole = path.with_name(f"{path.name}.{suffix}")
        if path.suffix.lower() == f".{suffix}" or os.path.lexists(path):  # Qt has asked
            then(path)
        elif os.path.lexists(whole):
            question = tr("{name} exists already. Replace it?", name=whole.name)
            confirm(parent, question, tr("Replace"), lambda: then(whole))
        else:
            then(whole)

    _ask(dialog, complete)
