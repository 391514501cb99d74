"""Makes this process believe that it is an installed ToSGuard."""

import sys


def pretend_frozen(monkeypatch, folder):
    folder.mkdir(parents=True, exist_ok=True)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(folder / "tosguard"))
    return folder
