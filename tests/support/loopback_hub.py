"""A model hub on this computer that misbehaves on request."""

import hashlib
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tosguard.catalogue.entries import Entry, RemoteFile

SENT_BEFORE_A_BREAK = 10_000


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            if value is not None:
                self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)

    def do_CONNECT(self):
        self.reply(407)  # as a proxy that wants a password

    def do_GET(self):
        hub = self.server
        name = self.path.rpartition("/")[2]
        if self.path == f"/maker/pocket/resolve/abc123/{name}":
            return self.reply(302, Location=f"{hub.storage}/{name}")  # as the real hub does
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        hub.asked_from.append(start)
        faults = (hub.faults.pop(0) if hub.faults else "").split()
        if faults and faults[0].isdigit():
            return self.reply(int(faults[0]), **dict(f.split(":", 1) for f in faults[1:]))
        if "sign-in" in faults:
            page = b"<html>Welcome to the hotel's network</html>"
            length = None if "unsized" in faults else len(page)
            return self.reply(200, page, Content_Length=length, Content_Type="text/html")
        content = hub.files[name]
        start = 0 if "whole" in faults else start
        body = bytes(len(content) - start) if "wrong" in faults else content[start:]
        headers = {"Content_Length": None if "unsized" in faults else len(body)}
        if start:
            headers["Content_Range"] = f"bytes {start}-{len(content) - 1}/{len(content)}"
        if {"drop", "stall"} & set(faults):
            body = body[:SENT_BEFORE_A_BREAK]
        if "silent" not in faults:
            self.reply(206 if start else 200, body, **headers)
        if {"silent", "stall"} & set(faults):
            hub.closing.wait()
        return None


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {}
        self.storage = "/storage"
        self.faults = []  # for each coming request, the words that `_Handler` acts on
        self.asked_from = []
        self.closing = threading.Event()

    def offer(self, files, convert=None):
        self.files = files
        remote = tuple(
            RemoteFile(name, len(content), hashlib.sha256(content).hexdigest())
            for name, content in files.items()
        )
        return Entry("pocket", "", "MIT", "maker/pocket", "abc123", 50_000, True, remote, convert)


@contextmanager
def serving(monkeypatch):
    with Hub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=hub.serve_forever, args=(0.01,)).start()
        try:
            yield hub
        finally:
            hub.closing.set()
            hub.shutdown()
