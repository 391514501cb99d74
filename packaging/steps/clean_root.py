"""A bare Debian with no Python, and only the libraries that the .deb says it needs."""

from __future__ import annotations

import os
from pathlib import Path

from steps.common import WORK, Stop, fresh, once, output, run, say

SUITE = os.environ.get("TOSGUARD_SUITE", "bookworm")
BASE = WORK / f"root-{SUITE}"
USER, USER_ID = "tester", 1000


def _mirror() -> str:
    archives = ("--format", "$(REPO_URI)", "Label: Debian")
    known = os.environ.get("TOSGUARD_DEBIAN_MIRROR") or output("apt-get", "indextargets", *archives)
    if not known.split():
        raise Stop("apt knows no Debian mirror; run apt-get update, or set TOSGUARD_DEBIAN_MIRROR.")
    return known.split()[0]


def bootstrap(suite: str, root: Path) -> None:
    if os.geteuid():
        raise Stop("Only root can make a clean Debian; run this with sudo.")
    if not (root / "home" / USER).is_dir():
        say(f"Making a clean Debian {suite}.")
        fresh(root)
        # Its own mounts end with it, whatever happens.
        run("unshare", "--mount", "debootstrap", "--variant=minbase", suite, root, _mirror())
        run("chroot", root, "useradd", "--create-home", f"--uid={USER_ID}", USER)


def apt_install(root: Path, *wanted: str) -> None:
    apt = ("chroot", root, "apt-get", "-qq")
    run(*apt, "update")
    install = ("install", "--yes", "--no-install-recommends")
    run(*apt, *install, *wanted, DEBIAN_FRONTEND="noninteractive")


def provide_for(deb: Path) -> None:
    """The only step that uses the network. A desktop has these libraries already."""
    bootstrap(SUITE, BASE)
    depends = output("dpkg-deb", "--field", deb, "Depends").strip()
    if not depends:
        raise Stop(f"{deb} is no package of ToSGuard; run packaging/build.py first.")

    def install() -> None:
        # Removing what an earlier list asked for keeps the root from hiding a forgotten library.
        run("chroot", BASE, "sh", "-c", "apt-mark auto $(apt-mark showmanual) apt >/dev/null")
        apt_install(BASE, "--autoremove", "apt", *(each.split()[0] for each in depends.split(",")))

    once(WORK / f"root-{SUITE}.depends", install, depends, BASE.stat().st_ino)
