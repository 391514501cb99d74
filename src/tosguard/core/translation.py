"""Text in the reader's language, from resources/translations/CODE.po.

A language holds for one thread: the window's, or one that writes a report under `in_language`.
Whatever is stored or sent elsewhere is a Message, and meets `tr` only where it is shown.
"""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple, TypeVar

from tosguard.core.folders import resources_folder
from tosguard.core.message import Message, plural

Key = TypeVar("Key")
NO_COUNT = -1


class Language(NamedTuple):
    code: str
    look_up: Callable[[str, int], str]  # an English text and a count; empty where it is unknown
    decimal_point: str
    group_separator: str

    def figure(self, english: str) -> str:
        """A number that was written the English way, as this language writes it."""
        return english.translate({ord("."): self.decimal_point, ord(","): self.group_separator})


ENGLISH = Language("en", lambda text, count: "", ".", ",")


def _catalogues() -> dict[str, Path]:
    return {path.stem: path for path in sorted(resources_folder().glob("translations/*.po"))}


@cache
def translations() -> dict[str, str]:
    """The languages that ToSGuard speaks: each one's own name, by its code."""
    names = {ENGLISH.code: "English"}
    for code, path in _catalogues().items():
        # Parsing every catalogue for one line would slow the window's start.
        name = re.search(rb"X-Language-Name: (.+)\\n", path.read_bytes())
        names[code] = name[1].decode() if name else code
    return names


@cache
def language_of(code: str) -> Language:
    """English for a language that has no catalogue."""
    if code not in _catalogues():
        return ENGLISH
    from gettext import c2py  # English needs neither

    import polib

    catalogue = polib.pofile(str(_catalogues()[code]), encoding="utf-8")
    header, entries = catalogue.metadata, catalogue.translated_entries()
    form_for = c2py(header["Plural-Forms"].partition("plural=")[2].rstrip("; "))
    texts = {entry.msgid: entry.msgstr for entry in entries}
    forms = {entry.msgid_plural: entry.msgstr_plural for entry in entries if entry.msgid_plural}

    def look_up(text: str, count: int) -> str:
        if count == NO_COUNT:
            return texts.get(text, "")
        return forms[text][form_for(count)] if text in forms else ""

    group, point = re.findall(r"\D", header["X-Number"])  # 12,345.6 as this language writes it
    return Language(code, look_up, point, group)


class _Spoken(threading.local):
    language = ENGLISH


class _Filler(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        written = format(tr(value) if isinstance(value, Message) else value, format_spec)
        return language().figure(written) if isinstance(value, int | float) else written


_spoken, _filler = _Spoken(), _Filler()


def language() -> Language:
    return _spoken.language


def set_language(chosen: Language) -> None:
    _spoken.language = chosen


@contextmanager
def in_language(code: str) -> Iterator[None]:
    before = language()
    set_language(language_of(code))
    try:
        yield
    finally:
        set_language(before)


def tr(text: str, /, **values: object) -> str:
    """A Message or a template in the reader's language. An unknown text comes back as it is."""
    if not isinstance(text, Message):
        found = language().look_up(text, NO_COUNT) or text
    elif text.singular:
        count = text.values["n"]
        found = language().look_up(text.template, count)
        found = found or (text.singular if count == 1 else text.template)
        values = {**text.values, "n": language().figure(f"{count:,}")}
    else:
        found = language().look_up(text.template, NO_COUNT) or text.template
        values = {**text.values, **values}
    return _filler.vformat(found, (), values) if values else found


def tr_n(count: int, one: str, many: str = "", /, **values: object) -> str:
    return tr(plural(count, one, many, **values))


def tr_noop(text: str) -> str:
    """Marks a constant for the catalogues. It is translated where it is used."""
    return text


def tr_each(texts: Mapping[Key, str]) -> dict[Key, str]:
    return {key: tr(text) for key, text in texts.items()}
