"""The two networks: one finds lines of text in a picture, the other reads a line.

They are run from their files, not through rapidocr's own pipeline. That would download a model
that it misses, and it neither turns a page upright nor says where each character stands.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from tosguard.core.errors import ModelError
from tosguard.engines.onnx_providers import open_on_cpu
from tosguard.reading.layout.page import Floats

Pixels = NDArray[Any]  # grey, 8 bits
LINE_HEIGHT = 48  # pixels, as the reading network wants its lines
_SEARCH_PIXELS = 2_200_000  # A4 at 150 dots an inch, where 5-point print is still found


@dataclass(frozen=True)
class Strip:
    """A rectangle around one line of text, in pixels."""

    x: float  # of its middle
    y: float
    length: float
    height: float
    angle: float  # clockwise degrees of its long side


@dataclass(frozen=True)
class Reading:
    text: str
    middles: Floats  # of each character, as a share of the strip's length
    confidence: float
    picture: Pixels  # of the line, as it was read


@cache
def _network(job: str) -> Any:
    cv2.setNumThreads(1)
    package = find_spec("rapidocr")
    assert package and package.origin
    path = Path(package.origin).parent / "models" / f"PP-OCRv6_{job}_small.onnx"
    try:
        return open_on_cpu(path)
    except Exception as error:  # onnxruntime's errors have no common class
        raise ModelError(
            "ocr_broken",
            "The text recognition (OCR) models are missing or damaged; run `pip uninstall "
            'rapidocr`, then `pip install ".[ocr]"` in ToSGuard\'s folder.',
        ) from error


@cache
def _alphabet() -> list[str]:
    """By output number. The first stands for "no new character"."""
    listed = _network("rec").get_modelmeta().custom_metadata_map["character"]
    return ["", *listed.rstrip("\n").split("\n"), " "]


def _run(job: str, pixels: Pixels) -> Floats:
    colours = np.repeat(pixels[None, None].astype(np.float32) / 127.5 - 1, 3, axis=1)
    output: Floats = _network(job).run(None, {"x": colours})[0][0]
    return output


def find_strips(pixels: Pixels, zoom: float) -> list[Strip]:
    """`zoom` is the most that is needed to see the smallest print."""
    scale = min((_SEARCH_PIXELS / pixels.size) ** 0.5, zoom)
    height, width = (max(32, round(side * scale / 32) * 32) for side in pixels.shape)
    shrinking = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    likelihood = _run("det", cv2.resize(pixels, (width, height), interpolation=shrinking))[0]
    mask = (likelihood > 0.3).astype(np.uint8)
    stretch = np.array([pixels.shape[1] / width, pixels.shape[0] / height], dtype=np.float32)
    strips = []
    for outline in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if cv2.contourArea(outline) < 6:
            continue
        points = (outline.astype(np.float32) + 0.5) * stretch
        (x, y), (long, short), angle = cv2.minAreaRect(points)
        if long < short:
            long, short, angle = short, long, angle + 90
        long, short = long + 1 / scale, short + 1 / scale
        # The network marks only a line's core; this undoes the shrinking that it was taught.
        margin = 1.6 * long * short / (long + short)
        strips.append(Strip(x, y, long + margin, short + margin, (angle + 90) % 180 - 90))
    return strips


def read_strip(pixels: Pixels, strip: Strip) -> Reading:
    size = (max(1, round(strip.length)), max(1, round(strip.height)))
    turn = cv2.getRotationMatrix2D((strip.x, strip.y), strip.angle, 1)
    turn = turn + np.array([[0, 0, size[0] / 2 - strip.x], [0, 0, size[1] / 2 - strip.y]])
    level = cv2.warpAffine(
        pixels, turn, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    width = min(max(16, round(LINE_HEIGHT * strip.length / strip.height)), 6_400)
    picture = cv2.resize(level, (width, LINE_HEIGHT))
    likelihoods = _run("rec", picture)
    best = likelihoods.argmax(axis=1)
    steps = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
    alphabet = _alphabet()
    return Reading(
        "".join(alphabet[number] for number in best[steps]),
        middles=(steps + 0.5) / len(best),
        confidence=float(likelihoods[steps, best[steps]].mean()) if len(steps) else 0,
        picture=picture,
    )
