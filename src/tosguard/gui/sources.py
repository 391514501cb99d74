"""From what was pasted, dropped or named to the documents to check."""

from __future__ import annotations

import codecs
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage, QImageWriter

from tosguard.core.document import Source
from tosguard.core.folders import resources_folder
from tosguard.core.message import Message
from tosguard.core.translation import tr
from tosguard.kinds.registry import ALWAYS, KINDS

PASTED, _PICTURE = Message("Pasted text"), Message("Pasted picture")
_SAMPLE = Message("Sample contract")
# The clipboard often holds a fragment, and one that names an encoding which it is no longer in.
_HTML_OPENING = codecs.BOM_UTF8 + b'<!DOCTYPE html><meta charset="utf-8">'


def shown_name(name: str) -> str:
    """The names that are given here are stored in English."""
    return tr(name) if isinstance(name, Message) or name in (PASTED, _PICTURE, _SAMPLE) else name


def from_paths(paths: Iterable[str]) -> list[Source]:
    return [Source(path.name or str(path), path=path) for path in map(Path, paths)]


def from_text(text: str) -> list[Source]:
    return [Source(PASTED, content=text)] if text.strip() else []


def other_samples() -> dict[str, str]:
    """The name of each kind's sample, but for the usual kind."""
    kinds = (kind for kind in KINDS.values() if kind.sample and kind.id != ALWAYS)
    return {kind.id: Message("Sample: {kind}", kind=kind.label) for kind in kinds}


def sample(kind: str = "") -> Source:
    path = resources_folder() / "samples" / KINDS[kind or ALWAYS].sample
    return Source(other_samples().get(kind, _SAMPLE), path=path)


def _png(data: QMimeData) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(QImage(data.imageData()))
    return bytes(buffer.data().data())


def from_mime(data: QMimeData) -> list[Source]:
    if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
        return from_paths(files)
    text = data.text()
    if data.hasImage() and not text.strip():
        return [Source(_PICTURE, content=_png(data))]
    # A copied link comes as HTML too, and only its text shows that it is a web address.
    if data.hasHtml() and len(text.split(maxsplit=1)) != 1:
        return [Source(PASTED, content=_HTML_OPENING + data.html().encode(errors="replace"))]
    return from_text(text)
