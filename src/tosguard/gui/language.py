"""Chooses the window's language, and loads its catalogue and Qt's own."""

from __future__ import annotations

import os
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tosguard.core.folders import resources_folder
from tosguard.core.translation import ENGLISH, NO_COUNT, Language, set_language

SETTING = "window_language"
CONTEXT = "ToSGuard"  # of every entry in the catalogues
LANGUAGES = {"en": "English", "de": "Deutsch", "it": "Italiano", "pl": "Polski"}
_installed: list[QTranslator] = []  # asking Qt with findChildren would slow the start


def first_known(tags: Iterable[str]) -> str:
    """`tags` are such as "de-AT" or "pl_PL", the favourite first."""
    codes = (tag.replace("_", "-").partition("-")[0].lower() for tag in tags)
    return next((code for code in codes if code in LANGUAGES), ENGLISH.code)


def language_for(choice: str | None) -> str:
    """Any choice that is no language means the system's."""
    if choice and choice in LANGUAGES:
        return choice
    return first_known([os.environ.get("TOSGUARD_LANGUAGE", ""), *QLocale.system().uiLanguages()])


def _catalogue(code: str) -> QTranslator | None:
    """None for English, and for a catalogue that is missing or damaged."""
    if code == ENGLISH.code:
        return None
    catalogue = QTranslator()
    path = resources_folder() / "translations" / f"tosguard_{code}.qm"
    return catalogue if catalogue.load(str(path)) else None


def said_in(code: str, text: str) -> str:
    """For a language that is not the window's yet."""
    catalogue = _catalogue(code)
    return (catalogue and catalogue.translate(CONTEXT, text, None, NO_COUNT)) or text


def install_language(code: str) -> None:
    """For every widget that is made from now on."""
    app, catalogue = QCoreApplication.instance(), _catalogue(code)
    assert app
    while _installed:
        app.removeTranslator(_installed.pop())
    if catalogue is None:
        set_language(ENGLISH)
        return
    qts_own = QTranslator()  # for its buttons, file dialogs and the names of keys
    if qts_own.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(qts_own)
        _installed.append(qts_own)
    locale = QLocale(code)

    def look_up(text: str, count: int) -> str:
        # Users' own texts come here too, and Qt takes neither a NUL nor half a surrogate pair.
        if not text or "\0" in text or text.encode(errors="ignore").decode() != text:
            return ""
        return catalogue.translate(CONTEXT, text, None, count) or ""

    set_language(Language(code, look_up, locale.decimalPoint(), locale.groupSeparator()))
