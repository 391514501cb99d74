#!/usr/bin/env python3
"""Tries the Linux installers in a clean Debian with no Python and no network. Run it as root."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

from kit import KIT_NAME, make_kit
from smoke import (
    BAN,
    PDF,
    Application,
    expect,
    finds_arbitration,
    look_at_window,
    put_samples,
    try_everything,
    use_the_kit,
)
from steps.clean_root import BASE, USER, USER_ID, provide_for
from steps.common import APP_ID, FROZEN, PACKAGING, WORK, fresh, run, sha256, start
from steps.environment import PYTHON
from steps.linux import DEB
from steps.portable import FOLDER_NAME, TAR

SCRATCH = WORK / "trial"
ROOT = SCRATCH / "root"
HOME, STICK = f"/home/{USER}", f"/media/{USER}/Stick für Büro"
KIT = f"{STICK}/{KIT_NAME}"
DATA = f"{HOME}/.local/share/ToSGuard"
SCREENSHOT = WORK / "window.png"
_ALONE = ("unshare", "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc")


def inside(path: str) -> Path:
    return ROOT / path.lstrip("/")


def as_user(*command: str, **variables: str) -> Application:
    """With no locale, and none of this machine's variables but the number of threads."""
    passed = {name: os.environ.get(name, "") for name in ("DISPLAY", "TOSGUARD_THREADS")}
    given = {"HOME": HOME, "PATH": "/usr/bin", **passed, **variables}
    environment = ("env", "-i", f"--chdir={HOME}", *(f"{k}={v}" for k, v in given.items()))
    chroot = ("chroot", f"--userspec={USER_ID}:{USER_ID}", ROOT)
    return Application([*chroot, *environment, *command], inside(HOME))


def _mount(model: Path) -> None:
    """Changes go to a layer that is thrown away, so the clean root stays clean."""
    upper, work, stick = (fresh(SCRATCH / name) for name in ("upper", "work", "stick"))
    layers = f"lowerdir={BASE},upperdir={upper},workdir={work}"
    run("mount", "-t", "overlay", "-o", layers, "overlay", fresh(ROOT))
    make_kit(stick, model, [DEB, TAR])
    run("mount", "--bind", "--read-only", stick, fresh(inside(STICK)))
    run("mount", "-t", "proc", "proc", inside("/proc"))
    run("mount", "-t", "sysfs", "--read-only", "sysfs", inside("/sys"))
    run("mount", "--bind", "/dev", inside("/dev"))


def _start_display() -> None:
    """This machine's Xvfb, whose libraries stay out of the root. It ends with the namespace."""
    command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "unix")
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    assert server.stdout
    os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"


def _stand_in_for_earlier() -> Path:
    """This package under a lower number, with one more file."""
    tree = SCRATCH / "earlier"
    run("dpkg-deb", "--raw-extract", DEB, tree)
    control = tree / "DEBIAN/control"
    control.write_text(re.sub(r"(?m)^Version: .*", r"\g<0>~earlier", control.read_text()))
    (tree / "opt/tosguard/obsolete").touch()
    run("dpkg-deb", "-Znone", "--build", tree, SCRATCH / "earlier.deb")
    return SCRATCH / "earlier.deb"


def _files(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def _install_and_upgrade(earlier: Path, tosguard: Application) -> None:
    shutil.copyfile(earlier, inside("/tmp/earlier.deb"))
    run("chroot", ROOT, "dpkg", "--install", "/tmp/earlier.deb")
    tosguard.run("check", PDF, "--save")
    [saved] = tosguard.json("library", "list")
    run("chroot", ROOT, "dpkg", "--install", f"{KIT}/{DEB.name}")
    expect(_files(inside("/opt/tosguard")) == _files(FROZEN), "an upgrade leaves no old file")
    [kept] = tosguard.json("library", "list")  # a later release may have more to say of it
    expect({name: kept[name] for name in saved} == saved, "an upgrade keeps the library")
    expect(inside(f"/usr/share/applications/{APP_ID}.desktop").is_file(), "there is a menu entry")


def _ban_downloads(tosguard: Application) -> None:
    (fresh(inside("/etc/tosguard")) / "policy.json").write_text(BAN)
    expect("switched downloads off" in tosguard.run("models", "list").stdout, "the policy is read")


def _uninstall() -> None:
    library = inside(f"{DATA}/library/library.sqlite3")
    before = sha256(library)
    run("chroot", ROOT, "dpkg", "--purge", "tosguard")
    left = [*inside("/opt").glob("*"), *inside("/usr").rglob("*[tT]o[sS][gG]uard*")]
    expect(not left, "uninstalling removes the program")
    expect(sha256(library) == before, "uninstalling leaves the library")


def _try_portable() -> None:
    folder = f"{HOME}/Verträge i umowy ż"
    as_user("mkdir", folder).run()
    as_user("tar", "-xf", f"{KIT}/{TAR.name}", "-C", folder).run()
    executable = f"{folder}/{FOLDER_NAME}/tosguard"
    portable = as_user(executable)
    expect(not portable.json("library", "list"), "the portable archive starts with no library")
    try_everything(portable)
    expect(inside(f"{folder}/{FOLDER_NAME}/data/library").is_dir(), "its data is beside it")
    [report] = as_user(executable, TOSGUARD_HOME=DATA).json("library", "show", "1")
    expect(finds_arbitration(report), "the library that was left behind still opens")


def _try(model: Path, earlier: Path | None) -> None:
    expect([name for _, name in socket.if_nameindex()] == ["lo"], "there is no network")
    _mount(model)
    _start_display()
    expect(not [*inside("/usr").glob("*/*python*")], "there is no Python")
    as_user("sh", "-c", f"cd '{KIT}' && sha256sum --check SHA256SUMS").run()
    put_samples(inside(HOME))
    tosguard = as_user("tosguard")
    _install_and_upgrade(earlier or _stand_in_for_earlier(), tosguard)
    camera = (PYTHON, PACKAGING / "steps/screenshot.py", SCREENSHOT)
    with tosguard.window(PDF) as wait_until:
        look_at_window(wait_until, camera, SCREENSHOT)
    expect(finds_arbitration(tosguard.json("check", "scans")[0]), "a scan is read")
    use_the_kit(tosguard, KIT)
    _ban_downloads(tosguard)
    _uninstall()
    _try_portable()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llm", type=Path, required=True, metavar="MODEL.gguf")
    parser.add_argument("--earlier", type=Path, help="a released .deb to upgrade from")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.inside:  # started again below, in namespaces of its own
        _try(arguments.llm, arguments.earlier)
        return
    provide_for(DEB)
    fresh(SCRATCH)
    status = subprocess.call([*_ALONE, sys.executable, *sys.argv, "--inside"])
    shutil.rmtree(SCRATCH)
    sys.exit(status)


if __name__ == "__main__":
    start(main)
