# PyInstaller's recipe for the frozen folder. packaging/build.py runs it.
import os
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from steps import contents, icons, licensing, linux_libraries, windows_libraries
from steps.common import APP_ID, OLDEST_MACOS, PACKAGING, SYSTEM, VERSION

found = Analysis(
    [str(PACKAGING / "frozen_main.py")],
    hiddenimports=contents.modules(),
    datas=contents.data_files(),
    binaries=contents.libraries(),
    excludes=contents.EXCLUDED_MODULES,
)
files = contents.wanted(found.binaries + found.datas)
if SYSTEM == "Linux":
    files = linux_libraries.without_the_desktops(files)
if SYSTEM == "Windows":
    windows_libraries.require_all(files)
files.append(licensing.listing(files + found.pure, Path(workpath)))

code, icon = PYZ(found.pure), str(icons.write_icons())
identity = os.environ.get("TOSGUARD_SIGN_IDENTITY") or None


def executable(name, console):
    return EXE(
        code,
        found.scripts,
        [("X utf8", None, "OPTION")],  # file names, also where no locale is set
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if SYSTEM == "Linux" else icon,
        upx=False,
        codesign_identity=identity,
    )


executables = [executable("tosguard", console=SYSTEM != "Darwin")]
if SYSTEM == "Windows":  # where a program either has a console or can't print
    executables.append(executable("tosguard-window", console=False))
folder = COLLECT(*executables, files, name="tosguard", upx=False)

if SYSTEM == "Darwin":
    BUNDLE(
        folder,
        name="ToSGuard.app",
        icon=icon,
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Contract",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.composite-content", "public.text", "public.image"],
                }
            ],
        },
    )
