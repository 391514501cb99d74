"""Photos and scans: PNG, JPEG, WebP, GIF, BMP, and TIFF with any number of pages."""

from __future__ import annotations

import io
import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal

import numpy as np
from PIL import Image, ImageOps

from tosguard.core import limits
from tosguard.core.document import Extraction
from tosguard.core.errors import InputError
from tosguard.core.message import Message, plural
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.reading import ink, ocr
from tosguard.reading.layout.assembly import assemble
from tosguard.reading.layout.page import Page
from tosguard.reading.ocr.perspective import straightened
from tosguard.reading.refusals import damaged, too_large

_FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "GIF", "BMP")
_SHORTER_SIDE = 2_500  # pixels: more detail than this does not help


def _too_many_pixels() -> InputError:
    return InputError(
        "too_large",
        Message(
            "This picture has more than the {limit} megapixels that ToSGuard reads; save it at a "
            "lower resolution.",
            limit=limits.MAX_IMAGE_PIXELS // 10**6,
        ),
    )


@contextmanager
def _decoding(on_warning: Literal["ignore", "error"] = "ignore") -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            warnings.filterwarnings(on_warning, "Corrupt EXIF data|Truncated File Read")
            yield
    except Image.DecompressionBombError as error:
        raise _too_many_pixels() from error
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, struct.error, Warning) as error:
        raise damaged(Message("picture")) from error


def _page_count(image: Image.Image) -> int:
    """Looks at each page's size, and decodes none."""
    count = 0
    while True:
        if image.width * image.height > limits.MAX_IMAGE_PIXELS:
            raise _too_many_pixels()
        count += 1
        if count > limits.MAX_PAGES:
            raise too_large(plural(limits.MAX_PAGES, "{n} page", "{n} pages"))
        if image.format != "TIFF":  # further frames are an animation, or a camera's previews
            return count
        try:
            image.seek(count)
        except EOFError:
            return count


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # Pillow would clip these to 8 bits, leaving white
        deep = np.asarray(image, dtype=np.float32)
        return Image.fromarray((deep * (255 / (deep.max() or 1))).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("L")
    grey, opacity = image.convert("RGBA").convert("LA").split()
    counts = grey.histogram(opacity)
    # Light letters on nothing need a dark ground.
    paper = 0 if opacity.histogram()[0] > sum(counts) and counts[:128] == [0] * 128 else 255
    return Image.composite(grey, Image.new("L", grey.size, paper), opacity)


def _picture(image: Image.Image, index: int) -> Image.Image:
    """Grey, upright as far as the file knows, and with square pixels, which a fax lacks."""
    image.seek(index)
    across, down = image.info.get("dpi", (1, 1))
    stretch = across / down if across and down and 0.4 < across / down < 2.5 else 1
    ImageOps.exif_transpose(image, in_place=True)
    picture = _grey(image)
    scale = min(1, _SHORTER_SIDE / min(picture.size))
    size = (round(picture.width * scale), max(1, round(picture.height * scale * stretch)))
    return picture.resize(size, Image.Resampling.LANCZOS)


def _read(picture: Image.Image, tick: Callable[[], None]) -> Page:
    blank = ink.is_blank(picture)
    if not blank and ocr.installed():
        from tosguard.reading.ocr.recognition import recognise

        if (page := recognise(picture, None, tick)).lines:
            return straightened(page)
    return Page(*picture.size, unread=True, blank=blank)


def read_image(data: bytes, on_progress: OnProgress) -> Extraction:
    # Pillow only warns where a TIFF's list of pages is cut off, and then skips the rest.
    with _decoding("error" if data.startswith((b"II", b"MM")) else "ignore"):
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        count = _page_count(image)
    pages = []
    for index in range(count):
        tick = partial(on_progress, Progress(Stage.RECOGNISING, index, count))
        tick()
        with _decoding():
            picture = _picture(image, index)
        pages.append(_read(picture, tick))
    return assemble(pages, with_geometry=False)
