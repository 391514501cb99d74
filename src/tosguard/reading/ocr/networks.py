"""The two networks: one finds lines of text in a picture, the other reads a line.

They are run from their files, not through rapidocr's own pipeline. That would download a model
that it misses, and it neither turns a page upright nor says where each character stands.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tosguard.core.errors import ModelError
from tosguard.engines.onnx_providers import open_on_cpu
from tosguard.reading.layout.page import Floats
from tosguard.reading.ocr.blobs import blobs, smallest_rectangle

Pixels = NDArray[Any]  # grey, 8 bits
LINE_HEIGHT = 48  # pixels, as the reading network wants its lines
_SEARCH_PIXELS = 2_200_000  # A4 at 150 dots an inch, where 5-point print is still found
_SPECK = 6  # pixels of the searched picture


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
    searched = Image.fromarray(pixels).resize((width, height), Image.Resampling.BICUBIC)
    likelihood = _run("det", np.asarray(searched))[0]
    stretch = np.array([pixels.shape[1] / width, pixels.shape[0] / height])
    strips = []
    for outline in blobs(likelihood > 0.3):
        (x, y), long, short, angle = smallest_rectangle((outline + 0.5) * stretch)
        if long * short * scale**2 < _SPECK:
            continue
        long, short = long + 1 / scale, short + 1 / scale
        # The network marks only a line's core; this undoes the shrinking that it was taught.
        margin = 1.6 * long * short / (long + short)
        strips.append(Strip(x, y, long + margin, short + margin, angle))
    return strips


def _cut_out(pixels: Pixels, strip: Strip) -> Image.Image:
    """Level. Beyond the picture's edge, its last pixels go on."""
    length, height = max(1, round(strip.length)), max(1, round(strip.height))
    cos, sin = math.cos(math.radians(strip.angle)), math.sin(math.radians(strip.angle))
    turn = np.array([[cos, -sin], [sin, cos]])
    middle, half = np.array([strip.x, strip.y]), np.array([length, height]) / 2
    reach = np.abs(turn) @ half + 2
    (left, top), (right, bottom) = np.floor([middle - reach, middle + reach + 1]).astype(int)
    rows = pixels.take(np.arange(top, bottom), axis=0, mode="clip")
    around = Image.fromarray(rows.take(np.arange(left, right), axis=1, mode="clip"))
    source = np.column_stack([turn, middle - (left, top) - turn @ half]).ravel().tolist()
    return around.transform(
        (length, height), Image.Transform.AFFINE, source, Image.Resampling.BICUBIC
    )


def read_strip(pixels: Pixels, strip: Strip) -> Reading:
    size = (min(max(16, round(LINE_HEIGHT * strip.length / strip.height)), 6_400), LINE_HEIGHT)
    picture = np.asarray(_cut_out(pixels, strip).resize(size, Image.Resampling.BILINEAR))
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
