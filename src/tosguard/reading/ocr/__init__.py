"""Offline text recognition, with the PP-OCR models that the rapidocr package brings."""

from __future__ import annotations

from importlib.util import find_spec


def installed() -> bool:
    return find_spec("rapidocr") is not None
