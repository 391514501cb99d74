"""One window for each user, display and ToSGuard folder: a second start hands its files over.

A lock says whether a window runs; Qt takes over the lock of a process that has died. The window
listens on a local socket (a named pipe on Windows), whose random name is in a file beside the lock.
"""

from __future__ import annotations

import json
import os
import sys
import time
import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QSysInfo, Signal

from tosguard.core.folders import home_folder

if TYPE_CHECKING:  # a first start shows its window before it loads this library
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_SECONDS = 15  # for a window that is just starting, or busy
_ANY_PROCESS = -1  # Windows' ASFW_ANY
_SEAT = ("USER", "USERNAME", "SESSIONNAME", "DISPLAY", "WAYLAND_DISPLAY")


class SingleInstance(QObject):
    # A list, empty where the second start named none. As Qt's own, it would lose the bytes of a
    # name that is not Unicode.
    files_arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        seat = [QSysInfo.machineHostName(), *map(os.environ.get, _SEAT)]
        self._address = home_folder() / f"window-{zlib.crc32(json.dumps(seat).encode()):08x}"
        self._lock = QLockFile(f"{self._address}.lock")
        self._lock.setStaleLockTime(0)  # age alone never makes it stale
        self._server: QLocalServer | None = None

    def hand_over(self, files: list[str]) -> bool:
        """False where this process has to show a window itself."""
        with suppress(OSError):
            self._address.parent.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._lock.tryLock(0) and time.monotonic() < deadline:
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                break  # the folder can't be written to
            if self._send([str(Path(name).absolute()) for name in files]):
                return True
            time.sleep(0.1)
        return False

    def listen(self) -> None:
        if not self._lock.isLocked():
            return
        from PySide6.QtNetwork import QLocalServer

        if left_by_a_crash := self._socket_name():
            QLocalServer.removeServer(left_by_a_crash)
        self._server = server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(partial(self._accept, server))
        token = os.urandom(12).hex()
        with suppress(OSError):
            if server.listen(f"tosguard-{token}"):
                self._address.write_text(token, encoding="ascii")
                return
        self.close()  # so that later starts don't wait for an answer

    def close(self) -> None:
        if self._server:
            self._server.close()
        if self._lock.isLocked():
            with suppress(OSError):
                self._address.unlink()
            self._lock.unlock()

    def _socket_name(self) -> str:
        try:
            token = bytes.fromhex(self._address.read_text(encoding="ascii")).hex()
        except (OSError, ValueError):
            return ""
        return token and f"tosguard-{token}"

    def _send(self, paths: list[str]) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        if not (name := self._socket_name()):
            return False
        socket = QLocalSocket()
        socket.connectToServer(name)
        if not socket.waitForConnected(1000):
            return False
        if sys.platform == "win32":  # where a window comes forward only if this process lets it
            from ctypes import windll

            windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket.write(json.dumps(paths).encode() + b"\n")
        return socket.waitForReadyRead(_PATIENCE_SECONDS * 1000)

    def _accept(self, server: QLocalServer) -> None:
        while socket := server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if socket.canReadLine():
            paths = json.loads(bytes(socket.readLine().data()))
            socket.write(b"\n")
            socket.flush()
            self.files_arrived.emit(paths)
