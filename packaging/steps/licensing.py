"""The licences of what was really bundled. A file of unknown origin, or new copyleft, stops it."""

from __future__ import annotations

import json
import os
import platform
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from dataclasses import asdict, replace
from importlib import metadata
from pathlib import Path
from typing import Any

from steps.common import FROZEN, PACKAGING, WORK, Entry, Stop, output
from steps.linux_libraries import is_the_systems
from tosguard.core.licences import (
    LISTING,
    Component,
    country_names,
    model_cards,
    of_package,
    texts_of,
)

AS_TEXT = FROZEN.with_name("THIRD-PARTY-LICENCES.txt")
_FOLDER = PACKAGING / "licences"
_KNOWN: dict[str, Any] = tomllib.loads((_FOLDER / "known.toml").read_text(encoding="utf-8"))
_COPYLEFT = re.compile(r"GPL|General Public|MPL|Mozilla|EPL|EUPL|CDDL|SSPL")


def _noted(note: dict[str, Any], own_text: str = "") -> str:
    standard = Path(str(metadata.distribution("spdx").locate_file("spdx/data")))
    texts = texts_of([standard / f"{name}.txt" for name in note.get("texts", [])])
    if "copyright" in note:
        texts = texts.replace("<year> <copyright holders>", note["copyright"])
    return "\n\n\n".join(filter(None, (note.get("note", "").strip(), own_text, texts)))


def reviewed(component: Component) -> Component:
    """With what its package leaves unsaid."""
    note = _KNOWN["packages"].get(component.name.lower().replace("_", "-"), {})
    if not note and _COPYLEFT.search(component.licence):
        raise Stop(
            f"{component.name} is under {component.licence}; leave it out, or write down in "
            "packaging/licences/known.toml what that asks of us."
        )
    if not (text := _noted(note, component.text)):
        raise Stop(
            f"{component.name} comes without a licence text; add it to "
            "packaging/licences/known.toml."
        )
    return replace(component, licence=note.get("licence", component.licence), text=text)


def _of_system_library(source: str) -> Component:
    real = os.path.realpath(source)
    owners = (output("dpkg-query", "--search", p) for p in (real, real.removeprefix("/usr")))
    package = "".join(owners).partition(":")[0]
    licence = next((v for k, v in _KNOWN["system"].items() if package.startswith(k)), None)
    if not licence:
        raise Stop(
            f"The licence of {source} is not known; add it to packaging/licences/known.toml."
        )
    version = output("dpkg-query", "--show", "--showformat=${Version}", package)
    text = texts_of([Path("/usr/share/doc", package, "copyright")])
    return Component(package, version, licence, text)


def _python() -> Component:
    folders = (sys.base_prefix, sysconfig.get_path("stdlib"))
    names = ("LICENSE.txt", "LICENSE_PYTHON.txt")  # the second is conda-forge's, on Windows
    files = (Path(folder, name) for folder in folders for name in names)
    text = texts_of([*filter(Path.is_file, files)])
    return reviewed(Component("Python", platform.python_version(), "PSF-2.0", text))


def _conda_libraries() -> dict[Path, Component]:
    """By file. Python from conda-forge takes OpenSSL and the like from packages of their own."""
    found: dict[Path, Component] = {}
    for file in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        record = json.loads(file.read_bytes())
        if record["name"] != "python":
            notices = Path(record["extracted_package_dir"], "info", "licenses").rglob("*")
            text = texts_of(sorted(filter(Path.is_file, notices)))
            library = Component(record["name"], record["version"], record["license"], text)
            found |= {Path(sys.base_prefix, name).resolve(): library for name in record["files"]}
    return found


def components(entries: Iterable[Entry]) -> list[Component]:
    owners = {
        os.path.realpath(str(file.locate())): package.name
        for package in metadata.distributions()
        for file in package.files or []
    }
    from_conda = _conda_libraries()
    packages = {"pyinstaller"}  # its start-up code
    found = [_python(), *model_cards(), country_names()]
    for entry in entries:
        place, source, kind = entry
        if kind == "SYMLINK" or source in (None, "-"):  # "-": a namespace package
            continue
        real = Path(os.path.realpath(source))
        inner = [note for note in _KNOWN["libraries"] if re.search(note["files"], real.name)]
        found += [Component(note["name"], "", note["licence"], _noted(note)) for note in inner]
        if str(real) in owners:
            packages.add(owners[str(real)])
        elif real in from_conda and not inner:
            found.append(reviewed(from_conda[real]))
        elif is_the_systems(entry):
            found.append(_of_system_library(source))
        elif not inner and not any(
            map(real.is_relative_to, (Path(sys.base_prefix).resolve(), WORK / "pyinstaller"))
        ):
            raise Stop(f"{place} comes from {source}, whose licence is not known; leave it out.")
    others = sorted(packages - {"tosguard"})
    found += [reviewed(of_package(metadata.distribution(name))) for name in others]
    return sorted(set(found), key=lambda component: component.name.casefold())


def listing(entries: Iterable[Entry], folder: Path) -> Entry:
    """The file that the About dialog reads. The same goes beside the executable as text."""
    found = components(entries)
    sections = (f"{'=' * 79}\n{c.name} {c.version}\n{c.licence}\n\n{c.text}\n" for c in found)
    AS_TEXT.parent.mkdir(parents=True, exist_ok=True)
    AS_TEXT.write_text("\n".join(sections), encoding="utf-8")
    (folder / LISTING).write_text(json.dumps([*map(asdict, found)]), encoding="utf-8")
    return (str(Path("tosguard", "resources", LISTING)), str(folder / LISTING), "DATA")
