"""The GPUs that the operating system knows of, whether or not any engine can use them."""

from __future__ import annotations

import platform
import sys
from contextlib import suppress
from pathlib import Path

# By PCI vendor. A virtual machine's or a server's plain display adapter is none of these.
_MAKERS = {"10de": "NVIDIA", "1002": "AMD", "8086": "Intel", "5143": "Qualcomm"}
_DISPLAY_CLASS = r"SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318}"


def cards_in_sysfs(devices: Path) -> list[str]:
    cards = []
    for device in sorted(devices.glob("*")):
        with suppress(OSError):
            kind, vendor = ((device / name).read_text().strip() for name in ("class", "vendor"))
            if kind.startswith("0x03") and (maker := _MAKERS.get(vendor.removeprefix("0x"))):
                cards.append(f"{maker} GPU")
    return cards


def _cards_in_registry() -> list[str]:
    cards: list[str] = []
    if sys.platform == "win32":
        import winreg

        for number in range(16):
            path = rf"{_DISPLAY_CLASS}\{number:04}"
            with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, path) as key:
                hardware = winreg.QueryValueEx(key, "MatchingDeviceId")[0].lower()
                if any(f"ven_{vendor}" in hardware for vendor in _MAKERS):
                    cards.append(winreg.QueryValueEx(key, "DriverDesc")[0])
    return cards


def graphics_cards() -> list[str]:
    system = platform.system()
    if system == "Darwin":
        return ["Apple GPU"] if platform.machine() == "arm64" else []
    if system == "Windows":
        return _cards_in_registry()
    return cards_in_sysfs(Path("/sys/bus/pci/devices"))
