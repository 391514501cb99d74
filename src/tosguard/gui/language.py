"""Chooses the window's language, for ToSGuard's own words and for Qt's."""

from __future__ import annotations

import os
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tosguard.core.translation import ENGLISH, language_of, set_language, translations

SETTING = "window_language"
_installed: list[QTranslator] = []  # asking Qt with findChildren would slow the start


def first_known(tags: Iterable[str]) -> str:
    """`tags` are such as "de-AT" or "pl_PL", the favourite first."""
    codes = (tag.replace("_", "-").partition("-")[0].lower() for tag in tags)
    return next((code for code in codes if code in translations()), ENGLISH.code)


def language_for(choice: str | None) -> str:
    """Any choice that is no language means the system's."""
    if choice and choice in translations():
        return choice
    return first_known([os.environ.get("TOSGUARD_LANGUAGE", ""), *QLocale.system().uiLanguages()])


def install_language(code: str) -> None:
    """For every widget that is made from now on."""
    set_language(language_of(code))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qts_own = QTranslator()  # for its buttons, file dialogs and the names of keys
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH.code and qts_own.load(f"qtbase_{code}", folder):
        QCoreApplication.installTranslator(qts_own)
        _installed.append(qts_own)
