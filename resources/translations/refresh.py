"""Brings the .ts catalogues up to date with the English texts, and compiles them.

python resources/translations/refresh.py
"""

from __future__ import annotations

import ast
import subprocess
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import PySide6
from tosguard.gui.relayed import templates

from tosguard.core.languages import LANGUAGE_NAMES
from tosguard.core.progress import Stage
from tosguard.gui.language import CONTEXT, LANGUAGES

FOLDER = Path(__file__).resolve().parent
SOURCE = FOLDER.parents[1] / "src" / "tosguard"
CATALOGUES = {code: FOLDER / f"tosguard_{code}.ts" for code in LANGUAGES if code != "en"}
_CARD = ("name", "headline", "explanation", "advice", "law")
# The keys whose values the window shows, by file in resources/.
_SHOWN_KEYS = {
    "categories/*.toml": (*_CARD, "text"),
    "notices.toml": _CARD,
    "privacy/questions.toml": ("topic", "text"),
    "dpa/rules.toml": ("group", "title", "text", "request", "law"),
    "catalogue.toml": ("description",),
    "dpa/cues.toml": ("parts",),
}


class Text(NamedTuple):
    english: str
    origin: str
    plural: bool = False


def _in_code() -> Iterator[Text]:
    for path in sorted([*SOURCE.glob("core/*.py"), *SOURCE.glob("gui/**/*.py")]):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                last = node.args[-1] if node.args else None
                if node.func.id in ("tr", "tr_n", "tr_noop") and isinstance(last, ast.Constant):
                    origin = path.relative_to(SOURCE).as_posix()
                    yield Text(str(last.value), origin, node.func.id == "tr_n")


def _values(table: Any, keys: tuple[str, ...]) -> Iterator[str]:
    if isinstance(table, list):
        for each in table:
            yield from _values(each, keys)
    elif isinstance(table, dict):
        for key, value in table.items():
            if key == "law" and key in keys:  # the act and the place in it are shown apart
                yield from (part for cited in value for part in cited.rsplit(", ", 1))
            elif key in keys and isinstance(value, str):
                yield value
            elif key in keys:  # a table of patterns, named by what they find
                yield from value
            else:
                yield from _values(value, keys)


def _in_data() -> Iterator[Text]:
    for name, keys in _SHOWN_KEYS.items():
        for path in sorted(FOLDER.parent.glob(name)):
            table = tomllib.loads(path.read_text(encoding="utf-8"))
            yield from (Text(value, name) for value in _values(table, keys))
    yield from (Text(name, "core/languages.py") for name in LANGUAGE_NAMES.values())
    yield from (Text(stage.value, "core/progress.py") for stage in Stage)
    yield from (Text(each.many, "relayed.toml", "{n}" in each.many) for each in templates())


def english_texts() -> dict[str, Text]:
    """Each once, with the first place that has it."""
    texts: dict[str, Text] = {}
    for text in (*_in_code(), *_in_data()):
        texts.setdefault(text.english, text)
    return texts


def _write_template(path: Path) -> None:
    """lupdate reads neither TOML nor the arguments of `tr_n`, but it merges from a .ts file."""
    root = ElementTree.Element("TS", version="2.1", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in english_texts().values():
        message = ElementTree.SubElement(
            context, "message", {"numerus": "yes"} if text.plural else {}
        )
        ElementTree.SubElement(message, "source").text = text.english
        ElementTree.SubElement(message, "extracomment").text = text.origin
        ElementTree.SubElement(message, "translation", type="unfinished")
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__file__).with_name(tool), *arguments], check=True)


def refresh() -> None:
    with tempfile.TemporaryDirectory() as folder:
        _write_template(template := Path(folder) / "english.ts")
        for code, catalogue in CATALOGUES.items():
            options = ("-no-obsolete", "-locations", "none", "-target-language", code)
            _run("lupdate", "-silent", *options, template, "-ts", catalogue)
            _run("lrelease", "-nounfinished", catalogue)


if __name__ == "__main__":
    refresh()
