"""Whether the bundle needs a DLL that a fresh Windows lacks. The build machine, or Wine, has it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import PureWindowsPath

from steps.common import Entry, Stop

# Part of Windows 10 since version 1809, but for vulkan-1, without which the processor is used.
_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt|bcryptprimitives|comdlg32|crypt32|d3d(9|11|12)|dbghelp"
    r"|dnsapi|dwmapi|dwrite|dxgi|gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|mscms|netapi32|ntdll|ole32"
    r"|oleaut32|pdh|powrprof|propsys|psapi|rpcrt4|secur32|setupapi|shell32|shlwapi|uiautomationcore"
    r"|user32|userenv|uxtheme|version|winhttp|winmm|ws2_32|wtsapi32|vulkan-1)\.dll"
)


def _imports(file: str) -> list[str]:
    import pefile  # comes with PyInstaller on Windows

    with pefile.PE(file, fast_load=True) as binary:
        table = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        binary.parse_data_directories([table], import_dllnames_only=True)
        return [each.dll.decode().lower() for each in getattr(binary, "DIRECTORY_ENTRY_IMPORT", [])]


def require_all(entries: Iterable[Entry]) -> None:
    binaries = [entry for entry in entries if entry[2] in ("BINARY", "EXTENSION")]
    bundled = {PureWindowsPath(place).name.lower() for place, _, _ in binaries}
    needed = {name: place for place, file, _ in binaries for name in _imports(file)}
    if missing := [n for n in sorted(needed.keys() - bundled) if not _WINDOWS.fullmatch(n)]:
        named = ", ".join(f"{name} (for {needed[name]})" for name in missing)
        raise Stop(
            f"The bundle needs {named}; bundle that or, if it is part of Windows, list it in "
            "packaging/steps/windows_libraries.py."
        )
