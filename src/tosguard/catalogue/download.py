"""One file from the model hub, resumed after any break and checked by its SHA-256."""

from __future__ import annotations

import os
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Generator
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.parse import quote, urlsplit

import truststore

from tosguard.catalogue.disk import checksum
from tosguard.catalogue.entries import Entry, RemoteFile
from tosguard.core.errors import ModelError
from tosguard.core.files import cannot_write
from tosguard.core.progress import OnProgress, Progress, Stage

_STALL_SECONDS = 30.0
_PAUSE_SECONDS = 1.0
_FRUITLESS_TRIES = 3
_CHUNK_BYTES = 1024 * 1024
_REPORT_SECONDS = 0.1


class _Interrupted(ModelError):
    """A failure that another try may get past."""


def _interrupted(host: str, cause: str) -> _Interrupted:
    return _Interrupted(
        "download_failed",
        f"The download from {host} stopped, because {cause}; check the internet connection and "
        "try again, and it will go on where it stopped.",
    )


def _wrong_bytes(host: str) -> ModelError:
    return ModelError(
        "download_corrupt",
        f"What {host} sent is not the model in the catalogue (its size or checksum differs) and "
        "was discarded; try again, on another network if this one asks you to sign in.",
    )


def _endpoint() -> str:
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    if not endpoint.lower().startswith(("https://", "http://")):
        raise ModelError(
            "download_failed", "HF_ENDPOINT is not a web address; start it with https://."
        )
    return endpoint


def _stall_seconds() -> float:
    chosen = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    return int(chosen) if chosen.isdecimal() and int(chosen) else _STALL_SECONDS


def _in_plain_words(error: OSError | HTTPException, host: str) -> ModelError:
    if isinstance(error, urllib.error.HTTPError):
        error.close()
        if error.code >= HTTPStatus.INTERNAL_SERVER_ERROR or error.code in (408, 429):
            return _interrupted(host, f"the server is busy or faulty (status {error.code})")
        return ModelError(
            "download_refused",
            f"{host} does not hand out this model (status {error.code}); choose another, or fetch "
            "its .gguf file yourself and import it.",
        )
    cause = error.reason if isinstance(error, urllib.error.URLError) else error
    if isinstance(cause, TimeoutError):
        return _interrupted(host, "the server stopped answering")
    if isinstance(cause, ssl.SSLCertVerificationError):
        return _interrupted(host, "the server's certificate is not trusted on this computer")
    return _interrupted(host, "there is no connection" if cause is not error else "the line broke")


def _first_byte(response: HTTPResponse, asked: int, size: int, host: str) -> int:
    """A server may ignore the range and send the whole file."""
    if response.status == HTTPStatus.PARTIAL_CONTENT:
        sent = response.headers.get("Content-Range", "")
        if sent.startswith(f"bytes {asked}-") and sent.endswith((f"/{size}", "/*")):
            return asked
    elif response.length in (None, size):
        return 0
    raise _wrong_bytes(host)


def _pieces(url: str, host: str, start: int, size: int) -> Generator[tuple[int, bytes], None, None]:
    """What one connection yields, each piece with its place in the file."""
    headers = {"User-Agent": "ToSGuard", **({"Range": f"bytes={start}-"} if start else {})}
    secure = urllib.request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    request = urllib.request.Request(url, headers=headers)
    try:
        with urllib.request.build_opener(secure).open(request, timeout=_stall_seconds()) as reply:
            place = _first_byte(reply, start, size, host)
            while place < size and (piece := reply.read1(min(_CHUNK_BYTES, size - place))):
                yield place, piece
                place += len(piece)
    except (OSError, HTTPException) as error:
        raise _in_plain_words(error, host) from error
    if place < size:
        raise _interrupted(host, "the line broke")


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
            if fruitless == _FRUITLESS_TRIES:
                raise ModelError(error.code, error.message) from error
            time.sleep(_PAUSE_SECONDS * fruitless)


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
