"""Encoders stay loaded between checks, and every kind of document shares them."""

from __future__ import annotations

import threading
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from tosguard.core.folders import shipped_encoder_folder
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import read_manifest
from tosguard.engines.onnx_providers import gpu_providers
from tosguard.engines.shipped import partner_folder
from tosguard.engines.threads import engine_threads

_loading = threading.Lock()


@lru_cache(maxsize=3)  # the built-in two, and one of the user's
def _cached(folder: Path, device: str, manifest: str, partner: Encoder | None) -> Encoder:
    return Encoder(folder, device, partner)


def encoder_in(folder: Path, device: str) -> Encoder:
    manifest, second = read_manifest(folder), partner_folder()
    partner = encoder_in(second, device) if manifest.partner and folder != second else None
    # With the manifest in the cache's key, a model that was replaced on disk is loaded anew.
    with _loading:
        return _cached(folder, device, repr(manifest), partner)


def built_in_encoder(device: str) -> Encoder:
    return encoder_in(shipped_encoder_folder(), device)


def _open_built_in(device: str) -> None:
    with suppress(Exception):  # the check meets the same failure, and reports it
        encoder = built_in_encoder(device)
        for each in filter(None, (encoder, encoder.partner)):
            each.network.open()


@cache
def load_ahead(device: str) -> threading.Thread | None:
    """On a spare core, so that the small network loads while the first file is read, and the large
    one while the small one scores. Never where a GPU may be tried: its race against the CPU must
    run undisturbed, and a driver's crash must not be taken for the reader's."""
    if engine_threads() == 1 or (device != "cpu" and (device == "gpu" or gpu_providers())):
        return None
    thread = threading.Thread(target=_open_built_in, args=(device,), name="loading")
    thread.start()
    return thread
