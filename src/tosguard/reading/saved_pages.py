"""The frames and pictures that were saved with a web page. Nothing is fetched from the web."""

from __future__ import annotations

import binascii
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from tosguard.core import limits

Saved = Callable[[str], bytes]  # from the address in a page; empty for what was not saved

_WEB_PAGES = (".html", ".htm", ".xhtml")
# Browsers add a word of their own language to the page's name: "_files", "-Dateien", "_pliki".
_FOLDER_ENDING = re.compile(r"[_.-][^\W\d_]+$")
_USUAL_ENDINGS = ("_files", "-Dateien", "_file", "_pliki", "_fichiers", "_archivos", "_bestanden")


def nothing_saved(_: str) -> bytes:
    return b""


def inline_data(address: str) -> bytes:
    """The content of a "data:" address."""
    head, _, content = address.partition(",")
    if not head.startswith("data:"):
        return b""
    try:
        return binascii.a2b_base64(content) if "base64" in head else unquote_to_bytes(content)
    except ValueError:
        return b""


def saved_beside(page: Path) -> Saved:
    """Only from the page's own folder, so that a page can't bring other files into a report."""
    seen: set[Path] = set()
    room = limits.MAX_FILE_BYTES

    def saved(address: str) -> bytes:
        nonlocal room
        *folders, name = unquote(re.split("[?#]", address)[0]).removeprefix("./").split("/")
        if len(folders) != 1 or _FOLDER_ENDING.sub("", folders[0]) != page.stem:
            return b""
        try:
            folder = page.parent.resolve() / folders[0]
            path = (folder / name).resolve()
            if path.parent != folder or path in seen or not path.is_file():
                return b""
            seen.add(path)
            room -= path.stat().st_size
            return path.read_bytes() if room >= 0 else b""
        except (OSError, ValueError):
            return b""

    return saved


def belongs_to_a_page(folder: Path) -> bool:
    """Whether a web page beside it has its name and refers to it, unlike "terms_old"."""
    stem = _FOLDER_ENDING.sub("", folder.name)
    if stem == folder.name or not folder.is_dir():
        return False
    for suffix in _WEB_PAGES:
        try:
            with (folder.parent / f"{stem}{suffix}").open("rb") as page:
                markup = page.read(limits.MAX_FILE_BYTES)
        except OSError:
            continue
        ending = folder.name[len(stem) :]
        if ending in _USUAL_ENDINGS or f"{ending}/".encode() in unquote_to_bytes(markup):
            return True
    return False
