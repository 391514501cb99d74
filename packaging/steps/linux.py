"""The Debian package."""

from __future__ import annotations

import datetime
import json
import os
import shutil
from pathlib import Path
from string import Template

from steps.common import (
    APP_ID,
    ARCH,
    DIST,
    FROZEN,
    PACKAGING,
    PROJECT,
    ROOT,
    VERSION,
    WORK,
    fresh,
    output,
    run,
)
from steps.icons import ICONS, SVG
from steps.linux_libraries import NEEDS
from steps.portable import portable_tar

DEB = DIST / f"tosguard_{VERSION}_{ARCH}.deb"
_RECIPES = PACKAGING / "linux"


def _filled(recipe: str, **values: object) -> bytes:
    text = (_RECIPES / recipe).read_text(encoding="utf-8")
    return Template(text).substitute(values).encode()


def desktop_files() -> dict[str, bytes]:
    """By their places below /usr/share."""
    committed = output("git", "-C", ROOT, "log", "-1", "--format=%cs").strip()
    return {
        f"applications/{APP_ID}.desktop": _filled(f"{APP_ID}.desktop"),
        f"metainfo/{APP_ID}.metainfo.xml": _filled(
            f"{APP_ID}.metainfo.xml", version=VERSION, date=committed or datetime.date.today()
        ),
        f"icons/hicolor/scalable/apps/{APP_ID}.svg": SVG.read_bytes(),
        "doc/tosguard/copyright": (ROOT / "LICENSE").read_bytes()
        + b"\nThe licences of the bundled work of others are in\n"
        + b"/opt/tosguard/THIRD-PARTY-LICENCES.txt.\n",
    }


def _deb(quick: bool) -> Path:
    tree = fresh(WORK / "deb")
    shutil.copytree(FROZEN, tree / "opt/tosguard", copy_function=os.link)
    picture = {f"icons/hicolor/256x256/apps/{APP_ID}.png": (ICONS / "256.png").read_bytes()}
    for place, content in (desktop_files() | picture).items():
        (tree / "usr/share" / place).parent.mkdir(parents=True, exist_ok=True)
        (tree / "usr/share" / place).write_bytes(content)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/tosguard").symlink_to("/opt/tosguard/tosguard")
    control = _filled(
        "control",
        version=VERSION,
        arch=ARCH,
        maintainer=os.environ.get("TOSGUARD_MAINTAINER") or "The ToSGuard authors",
        kibibytes=sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        depends=", ".join(json.loads(NEEDS.read_bytes())),
        summary=PROJECT["description"].removesuffix("."),
    )
    (fresh(tree / "DEBIAN") / "control").write_bytes(control)
    run("chmod", "-R", "u=rwX,go=rX", tree)  # whatever the builder's umask
    run("dpkg-deb", "--root-owner-group", "-Znone" if quick else "-Zxz", "--build", tree, DEB)
    shutil.rmtree(tree)
    return DEB


def installers(quick: bool) -> list[Path]:
    return [_deb(quick), portable_tar(FROZEN, quick)]
