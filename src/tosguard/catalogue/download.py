"""One file from the model hub, resumed after any break and checked by its SHA-256."""

from __future__ import annotations

import os
import re
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse, InvalidURL
from pathlib import Path
from urllib.parse import quote, urlsplit

import truststore

from tosguard.catalogue.disk import checksum
from tosguard.catalogue.entries import Entry, RemoteFile
from tosguard.core.errors import ModelError
from tosguard.core.files import cannot_write
from tosguard.core.message import Message
from tosguard.core.progress import OnProgress, Progress, Stage

_STALL_SECONDS = 30.0
_PAUSE_SECONDS = 1.0
_LONGEST_WAIT_SECONDS = 30  # that a server may ask for: any longer would look like a hang
_FRUITLESS_TRIES = 3
_CHUNK_BYTES = 1024 * 1024
_REPORT_SECONDS = 0.1


class _Interrupted(ModelError):
    """A failure that another try may get past."""

    wait_seconds = 0


def _interrupted(host: str, cause: str) -> _Interrupted:
    return _Interrupted(
        "download_failed",
        Message(
            "The download from {name} stopped, because {cause}; check the internet connection and "
            "try again, and it will go on where it stopped.",
            name=host,
            cause=cause,
        ),
    )


def _wrong_bytes(host: str) -> ModelError:
    return ModelError(
        "download_corrupt",
        Message(
            "What {host} sent is not the model in the catalogue (its size or checksum differs) "
            "and was discarded; try again, on another network if this one asks you to sign in.",
            host=host,
        ),
    )


def _bad_address() -> ModelError:
    return ModelError(
        "download_failed",
        "HF_ENDPOINT, the proxy's setting or the place that the server points to is not a web "
        "address; correct it, and start it with https:// or http://.",
    )


def _endpoint() -> str:
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    with suppress(ValueError):
        if urlsplit(endpoint).scheme in ("https", "http") and urlsplit(endpoint).hostname:
            return endpoint
    raise _bad_address()


def _stall_seconds() -> float:
    chosen = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    return int(chosen) if chosen.isdecimal() and int(chosen) else _STALL_SECONDS


def _wait_asked(reply: urllib.error.HTTPError) -> int:
    """In seconds. The hub gives it as the `t` of its RateLimit header."""
    standard = re.fullmatch(r"([0-9]{1,9})", reply.headers.get("Retry-After", "").strip())
    found = standard or re.search(r";\s*t=([0-9]{1,9})", reply.headers.get("RateLimit", ""))
    return int(found[1]) if found else 0


def _turned_away(reply: urllib.error.HTTPError, host: str) -> ModelError:
    if reply.code == HTTPStatus.TOO_MANY_REQUESTS or "Retry-After" in reply.headers:
        busy = _Interrupted(
            "download_failed",
            Message(
                "{name} is turning downloads away for now; try again in a few minutes, and it "
                "will go on where it stopped.",
                name=host,
            ),
        )
        busy.wait_seconds = _wait_asked(reply)
        return busy
    if reply.code >= HTTPStatus.INTERNAL_SERVER_ERROR or reply.code == HTTPStatus.REQUEST_TIMEOUT:
        return _interrupted(
            host, Message("the server is busy or faulty (status {code})", code=reply.code)
        )
    return ModelError(
        "download_refused",
        Message(
            "{host} does not hand out this model (status {code}); choose another, or fetch its "
            ".gguf file yourself and import it.",
            host=host,
            code=reply.code,
        ),
    )


def _in_plain_words(error: OSError | HTTPException | ValueError, host: str) -> ModelError:
    if isinstance(error, urllib.error.HTTPError):
        error.close()
        return _turned_away(error, host)
    if isinstance(error, ValueError | InvalidURL) and not isinstance(error, OSError):
        return _bad_address()
    cause = error.reason if isinstance(error, urllib.error.URLError) else error
    if re.match("Tunnel connection failed: 4", str(cause)):  # http.client has no type for it
        return ModelError(
            "download_refused",
            Message(
                "This network's proxy does not let ToSGuard reach {name}; ask your administrator, "
                "or add a model from a file or a USB stick instead.",
                name=host,
            ),
        )
    if isinstance(cause, TimeoutError):
        return _interrupted(host, Message("the server stopped answering"))
    if isinstance(cause, ssl.SSLCertVerificationError):
        return _interrupted(
            host, Message("the server's certificate is not trusted on this computer")
        )
    return _interrupted(
        host, Message("there is no connection") if cause is not error else Message("the line broke")
    )


def _first_byte(response: HTTPResponse, asked: int, size: int, host: str) -> int:
    """A server may ignore the range and send the whole file."""
    # A network's sign-in page may give no length, and must not replace what has arrived.
    is_page = response.headers.get_content_type() == "text/html"
    if response.status == HTTPStatus.PARTIAL_CONTENT:
        sent = response.headers.get("Content-Range", "")
        if sent.startswith(f"bytes {asked}-") and sent.endswith((f"/{size}", "/*")):
            return asked
    elif response.length == size or (response.length is None and not is_page):
        return 0
    raise _wrong_bytes(host)


def _ask(url: str, start: int) -> HTTPResponse:
    """Always asks the hub afresh, since the link that it redirects to soon expires."""
    headers = {"User-Agent": "ToSGuard", **({"Range": f"bytes={start}-"} if start else {})}
    secure = urllib.request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    opener = urllib.request.build_opener(secure)
    request = urllib.request.Request(url, headers=headers)
    try:
        reply: HTTPResponse = opener.open(request, timeout=_stall_seconds())
    except urllib.error.HTTPError as error:
        if not start or error.code != HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            raise
        error.close()
        return _ask(url, 0)  # or what has arrived would block every later try
    return reply


def _pieces(url: str, host: str, start: int, size: int) -> Generator[tuple[int, bytes], None, None]:
    """What one connection yields, each piece with its place in the file."""
    try:
        with _ask(url, start) as reply:
            place = _first_byte(reply, start, size, host)
            while place < size and (piece := reply.read1(min(_CHUNK_BYTES, size - place))):
                yield place, piece
                place += len(piece)
    except (OSError, HTTPException, ValueError) as error:
        raise _in_plain_words(error, host) from error
    if place < size:
        raise _interrupted(host, Message("the line broke"))


def bytes_in(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _fill(url: str, host: str, path: Path, size: int, on_bytes: Callable[[int], None]) -> None:
    """Goes on for as long as the tries get further than those before them."""
    furthest, fruitless = bytes_in(path), 0
    while (have := bytes_in(path)) < size:
        on_bytes(have)
        try:
            with path.open("ab") as file, closing(_pieces(url, host, have, size)) as pieces:
                for place, piece in pieces:
                    if place == 0:
                        file.truncate(0)
                    file.write(piece)
                    file.flush()  # what has arrived survives if the process is killed
                    on_bytes(place + len(piece))
        except _Interrupted as error:
            fruitless = 0 if bytes_in(path) > furthest else fruitless + 1
            furthest = max(furthest, bytes_in(path))
            if fruitless == _FRUITLESS_TRIES or error.wait_seconds > _LONGEST_WAIT_SECONDS:
                raise ModelError(error.code, error.message) from error
            time.sleep(max(_PAUSE_SECONDS * fruitless, error.wait_seconds))


def download(entry: Entry, file: RemoteFile, path: Path, on_progress: OnProgress) -> None:
    """Only a normal return means that `path` is whole. Progress counts all the entry's files."""
    url = f"{_endpoint()}/{entry.repository}/resolve/{entry.revision}/{quote(file.name)}"
    host = urlsplit(url).hostname or "the server"
    before = sum(other.size for other in entry.files[: entry.files.index(file)])
    reported = 0.0

    def on_bytes(have: int) -> None:
        nonlocal reported
        if have == file.size or time.monotonic() - reported >= _REPORT_SECONDS:
            reported = time.monotonic()
            on_progress(Progress(Stage.DOWNLOADING, before + have, entry.download_size))

    try:
        _fill(url, host, path, file.size, on_bytes)
        if checksum(path, on_progress) != file.sha256:
            path.unlink()
            raise _wrong_bytes(host)
    except OSError as error:
        raise cannot_write(path, error) from error
