"""The lines of text in a picture of a page, which may be skewed, sideways or upside down."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import median

import numpy as np
from PIL import Image, ImageOps

from tosguard.reading.layout.footnote_marks import with_mark
from tosguard.reading.layout.page import Line, Page, cleaned, turned
from tosguard.reading.ocr.networks import Pixels, Reading, Strip, find_strips, read_strip
from tosguard.reading.ocr.shapes import Shapes

_SURE = 0.75  # the mean confidence below which a line's reading is guesswork
_MOST_LOST = 0.1  # of the lines' length, before the page counts as partly unread
_LINE_LIKE = 3  # length over height, from which a strip's direction can be trusted
_SEARCH_SCALE = 2.5  # pixels a point, at which 4-point print is found
_SCREENSHOT_ZOOM = 1.25
_EM = 0.72  # of a strip's height
_TALLEST_TILE = 2.2  # height over width; a long screenshot would be shrunk until it is unreadable


def _off(angle: float, period: float) -> float:
    """The distance to the nearest multiple of `period`, with its sign."""
    return (angle + period / 2) % period - period / 2


def _main_angle(strips: list[Strip]) -> float:
    """The direction of most of the text, up to a half turn."""
    long = [strip for strip in strips if strip.length > _LINE_LIKE * strip.height]
    if not long:
        return 0
    rough = max(
        range(-90, 90, 5),
        key=lambda angle: sum(s.length for s in long if abs(_off(s.angle - angle, 180)) < 8),
    )
    offsets = [_off(strip.angle - rough, 180) for strip in long]
    lengths = [round(strip.length / strip.height) for strip in long]
    return rough + float(np.median([o for o in np.repeat(offsets, lengths) if abs(o) < 8]))


def _tiles(pixels: Pixels) -> Iterator[tuple[int, Pixels]]:
    """Parts no taller than a page, cut in the quietest row, each with its distance from the top."""
    top, width = 0, max(pixels.shape[1], 600)
    while len(pixels) - top > _TALLEST_TILE * width:
        rows = pixels[top + width : top + width * 3 // 2]
        cut = top + width + int(np.convolve(rows.std(axis=1), np.ones(7), "valid").argmin()) + 3
        yield top, pixels[top:cut]
        top = cut
    yield top, pixels[top:]


def _strips(pixels: Pixels, zoom: float, tick: Callable[[], None]) -> list[Strip]:
    strips = []
    for top, tile in _tiles(pixels):
        tick()
        strips += [replace(strip, y=strip.y + top) for strip in find_strips(tile, zoom)]
    return strips


def _level_strips(
    picture: Image.Image, zoom: float, tick: Callable[[], None]
) -> tuple[list[Strip], float]:
    """The strips and their main angle. The network is far better at level lines, so a crooked
    picture is searched a second time, turned."""
    strips = _strips(np.asarray(picture), zoom, tick)
    angle = _main_angle(strips)
    if abs(angle) < 2:
        return strips, angle
    paper = int(np.median(np.asarray(picture)[::8, ::8]))
    level = picture.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=paper)
    strips = []
    for strip in _strips(np.asarray(level), zoom, tick):
        x, y = turned(strip.x - level.width / 2, strip.y - level.height / 2, -angle)
        x, y = x + picture.width / 2, y + picture.height / 2
        strips.append(replace(strip, x=x, y=y, angle=strip.angle + angle))
    return strips, angle + _main_angle([replace(s, angle=s.angle - angle) for s in strips])


def _along(strip: Strip, angle: float) -> Strip:
    """`strip`, to be read in about that direction."""
    if strip.length > _LINE_LIKE * strip.height:
        return replace(strip, angle=angle + _off(strip.angle - angle, 180))
    if abs(_off(strip.angle - angle, 180)) > 45:  # a lone digit is taller than it is wide
        strip = replace(strip, length=strip.height, height=strip.length)
    return replace(strip, angle=angle)


def _right_way_up(pixels: Pixels, strips: list[Strip], angle: float) -> float:
    """`angle` or its opposite: the one in which the longest lines make more sense."""
    longest = sorted(strips, key=lambda strip: -strip.length / strip.height)[:3]
    samples = [replace(strip, length=min(strip.length, 16 * strip.height)) for strip in longest]

    def sense(direction: float) -> float:
        readings = (read_strip(pixels, _along(strip, direction)) for strip in samples)
        return sum(len(reading.text) * reading.confidence**4 for reading in readings)

    return angle + 180 if sense(angle + 180) > 1.05 * sense(angle) else angle


def _line(
    strip: Strip, reading: Reading, shapes: Shapes, angle: float, scale: float
) -> Line | None:
    kept = [m.start() for m in re.finditer(r"\S|(?<=\S)\s(?=\s*\S)", reading.text)]
    if not kept:
        return None
    text = "".join(reading.text[index] for index in kept)
    along, down = turned(strip.x, strip.y, angle)
    middles = along + (reading.middles[kept] - 0.5) * strip.length
    size = _EM * strip.height
    # Edges lie halfway between characters, except that a space takes up the whole of a gap.
    reach = 0.3 * size
    edges = np.concatenate(
        [middles[:1] - reach, (middles[1:] + middles[:-1]) / 2, middles[-1:] + reach]
    )
    for index in (index for index, character in enumerate(text) if character == " "):
        edges[index] = min(edges[index], middles[index - 1] + reach)
        edges[index + 1] = max(edges[index + 1], middles[index + 1] - reach)
    edges /= scale
    baseline = (down + 0.3 * size) / scale
    line = Line(text, edges, float(edges[0]), float(edges[-1]), baseline, size / scale, angle)
    for start, end in reversed(shapes.marks(text, reading.middles[kept])):
        line = with_mark(line, start, end)
    return cleaned(line)


def _evened(lines: list[Line]) -> tuple[Line, ...]:
    """From top to bottom, and in one size where only ascenders and descenders made them differ."""
    usual = median(line.size for line in lines for _ in line.text) if lines else 0
    return tuple(
        replace(line, order=order, size=usual if 0.7 < line.size / usual < 1.35 else line.size)
        for order, line in enumerate(sorted(lines, key=lambda line: line.baseline))
    )


def recognise(picture: Image.Image, pixels_a_point: float | None, tick: Callable[[], None]) -> Page:
    """`picture` is grey. Where its resolution is not known, the page is measured in pixels.
    `tick` is called often, as a sign of life."""
    scale = pixels_a_point or 1
    zoom = _SEARCH_SCALE / pixels_a_point if pixels_a_point else _SCREENSHOT_ZOOM
    picture = ImageOps.autocontrast(picture)
    pixels = np.asarray(picture)
    strips, main = _level_strips(picture, zoom, tick)
    if abs(_off(main, 90)) < 0.2:  # so that these lines and a page's typed ones have one angle
        main = round(main / 90) * 90
    across = [
        strip
        for strip in strips
        if strip.length > _LINE_LIKE * strip.height and abs(_off(strip.angle - main, 180)) > 45
    ]
    level = [strip for strip in strips if strip not in across]
    lines, lost, struck = [], 0.0, False
    for group, direction in ((level, main), (across, main + 90)):
        angle = _right_way_up(pixels, group, direction) % 360
        for strip in (_along(strip, angle) for strip in group):
            tick()
            reading = read_strip(pixels, strip)
            shapes = Shapes(reading.picture)
            if reading.confidence < _SURE:
                lost += strip.length if strip.length > 2 * _LINE_LIKE * strip.height else 0
            elif line := _line(strip, reading, shapes, angle, scale):
                lines.append(line)
                struck |= shapes.is_struck()
    return Page(
        picture.width / scale,
        picture.height / scale,
        _evened(lines),
        by_ocr=bool(lines),
        corrected=struck,
        unread=lost > _MOST_LOST * math.fsum(strip.length for strip in strips),
    )
