"""What goes into the frozen folder beyond what PyInstaller finds, and what it must leave out."""

from __future__ import annotations

import re
from collections.abc import Iterable
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from steps.common import SYSTEM, Entry
from steps.environment import product_requirements

_WHOLE_DATA = ("tosguard", "fontpkg_fira_sans", "docx")
_OWN_LIBRARIES = ("llama_cpp", "onnxruntime_ep_webgpu")  # loaded by path, which no analysis sees
_LIBRARY = re.compile(r".*(\.so(\.\d+)?|\.dll|\.dylib)")  # not the third copy, libx.so.1.2.3
_LAB = ("tosguard.lab", "tosguard.cli.lab")
EXCLUDED_MODULES = [
    *_LAB,
    *("torch", "transformers", "sklearn", "scipy", "rapidocr", "hf_xet"),
    *("tkinter", "setuptools", "pkg_resources", "pip", "curses"),
    "PIL._avif",  # such photos are refused
    *("readline", "dbm"),  # they would bring GPL libraries
]

_QT_PLUGINS = re.compile(
    r"(platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)|platformthemes/libqxdg|styles/"
    r"|platforminputcontexts/lib(compose|ibus)|iconengines/|imageformats/(?!(lib)?qpdf)"
    r"|wayland-(decoration-client/|shell-integration/libxdg)|printsupport/)"
)
_UNWANTED = re.compile(
    # Dragged in by plug-ins that are left out. Some of these are GPL only.
    r"Qt6?(Quick|Qml|Pdf|VirtualKeyboard|EglFS|EglFs|WaylandCompositor|WlShell)|opengl32sw"
    r"|(^|/)(lib)?vulkan[-.]"  # the loader must be the one that came with the driver
    r"|(^|/)(api-ms-win-|ucrtbase)"  # part of Windows, which uses its own in any case
    r"|capi/onnxruntime\.dll$"  # for programs in C; Python's module has it built in
    r"|^selectolax/.*\.c$"
    r"|\.dist-info/(?!METADATA$)"  # some of these name the build machine's folders
    r"|^tosguard/resources/training/"  # only the lab reads it
    r"|PySide6/(Qt/)?translations/(?!qtbase_(de|es|fr|it|pl)\.qm)"
)


def _folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent


def _in_place(package: str, files: Iterable[Path]) -> list[tuple[str, str]]:
    top = _folder(package).parent
    return [(str(file), str(file.parent.relative_to(top))) for file in files if file.is_file()]


def modules() -> list[str]:
    """All of the product: its commands and tasks are imported by name."""
    folder = _folder("tosguard")
    paths = (file.relative_to(folder.parent).with_suffix("") for file in folder.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    own = [name for name in names if not name.startswith(_LAB)]
    return [*own, "fontpkg_fira_sans", "PySide6.QtSvg"]


def data_files() -> list[tuple[str, str]]:
    found = []
    for package in _WHOLE_DATA:
        files = _folder(package).rglob("*")
        found += _in_place(package, (f for f in files if f.suffix not in (".py", ".pyc")))
    # Its __init__.py is never run; by it the product finds the models.
    ocr = _folder("rapidocr")
    found += _in_place("rapidocr", [ocr / "__init__.py", *ocr.glob("models/*.onnx")])
    # python-docx reads its templates through parts/.., so that folder must exist.
    found += _in_place("docx", [_folder("docx") / "parts" / "__init__.py"])
    for name in ("tosguard", *product_requirements()):  # for `tosguard doctor`
        files_of = metadata.files(re.split(r"[^\w.-]", name)[0]) or []
        found += [(str(f.locate()), str(f.parent)) for f in files_of if f.name == "METADATA"]
    return found


def libraries() -> list[tuple[str, str]]:
    found = []
    for package in _OWN_LIBRARIES:
        files = _folder(package).rglob("*")
        found += _in_place(package, (file for file in files if _LIBRARY.fullmatch(file.name)))
    return found


def _is_wanted(entry: Entry) -> bool:
    place, kind = entry[0].replace("\\", "/"), entry[2]
    if kind == "SYMLINK" and SYSTEM == "Linux":
        return False  # a USB stick can't hold links, and each wheel's libraries find their own
    plug_in = place.partition("/plugins/")[2] if place.startswith("PySide6") else ""
    return not _UNWANTED.search(place) and bool(not plug_in or _QT_PLUGINS.match(plug_in))


def wanted(entries: Iterable[Entry]) -> list[Entry]:
    return [*filter(_is_wanted, entries)]
