"""The work of others that comes with ToSGuard, and its licences."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from tosguard.core.folders import resources_folder, shipped_encoder_folder

LISTING = "licences.json"  # in a frozen build's resources: what was really bundled
_NOTICE = re.compile(r"licen[cs]e|copying|notice|ofl", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi")
_PRODUCT_EXTRAS = (None, "llm", "ocr", "gpu")
_SHORT = 80  # characters; a longer License field holds the whole text


@dataclass(frozen=True)
class Component:
    name: str
    version: str
    licence: str
    text: str


def _licence_name(package: metadata.Distribution) -> str:
    fields = package.metadata
    classifiers = fields.get_all("Classifier", [])
    names = (
        *fields.get_all("License-Expression", []),
        *(name for name in fields.get_all("License", []) if len(name) <= _SHORT),
        ", ".join(c.split(" :: ")[-1] for c in classifiers if c.startswith("License ::")),
    )
    return next(filter(None, names), "see its text")


def texts_of(files: list[Path]) -> str:
    texts = (file.read_text(encoding="utf-8", errors="replace").strip() for file in files)
    return "\n\n\n".join(dict.fromkeys(texts))


def of_package(package: metadata.Distribution) -> Component:
    notices = [
        Path(str(file.locate()))
        for file in package.files or []
        if _NOTICE.search(file.as_posix()) and file.suffix not in _CODE
    ]
    text = texts_of([*filter(Path.is_file, notices)])
    return Component(package.name, package.version, _licence_name(package), text)


def model_cards() -> list[Component]:
    cards = texts_of(sorted(shipped_encoder_folder().rglob("*.md")))
    return [Component("Built-in models", "", "see the model cards", cards)]


def country_names() -> Component:
    text = texts_of([resources_folder() / "languages" / "CLDR-LICENCE.txt"])
    return Component("Unicode CLDR (names of countries)", "", "Unicode-3.0", text)


def _installed_packages() -> list[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    waiting = ["tosguard"]
    while waiting:
        with suppress(metadata.PackageNotFoundError):
            package = metadata.distribution(waiting.pop())
            if package.name in found:
                continue
            found[package.name] = package
            extras = _PRODUCT_EXTRAS if package.name == "tosguard" else (None,)
            for requirement in package.requires or []:
                declared = re.match(r"""([\w.-]+)(?:.*extra == ['"]([\w-]+))?""", requirement)
                if declared and declared[2] in extras:
                    waiting.append(declared[1])
    return [package for name, package in found.items() if name != "tosguard"]


def third_party() -> list[Component]:
    listing = resources_folder() / LISTING
    if listing.is_file():
        components = [Component(**each) for each in json.loads(listing.read_bytes())]
    else:
        components = [*model_cards(), country_names(), *map(of_package, _installed_packages())]
    return sorted(components, key=lambda component: component.name.casefold())
