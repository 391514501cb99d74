"""Encoders stay loaded between checks, and every kind of document shares them."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from tosguard.core.folders import shipped_encoder_folder
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import read_manifest
from tosguard.engines.shipped import partner_folder


@lru_cache(maxsize=3)  # the built-in two, and one of the user's
def _cached(folder: Path, device: str, manifest: str, partner: Encoder | None) -> Encoder:
    return Encoder(folder, device, partner)


def encoder_in(folder: Path, device: str) -> Encoder:
    manifest, second = read_manifest(folder), partner_folder()
    partner = encoder_in(second, device) if manifest.partner and folder != second else None
    # With the manifest in the cache's key, a model that was replaced on disk is loaded anew.
    return _cached(folder, device, repr(manifest), partner)


def built_in_encoder(device: str) -> Encoder:
    return encoder_in(shipped_encoder_folder(), device)
