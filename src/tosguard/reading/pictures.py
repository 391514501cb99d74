"""Whether a picture inside a document may show sentences, unlike a logo or a photo."""

from __future__ import annotations

import io
import warnings

from tosguard.core import limits

PIXELS_PER_CM = 37.8  # on a web page
_NARROWEST_CM, _WIDEST_CM = 5, 21
_PAGE_CM = (10, 15)
_POINTS_PER_CM = 72 / 2.54
_WORDS_IN_A_ROW = 4
_TALLEST = 8_000  # pixels


def _shows_writing(data: bytes, width_cm: float) -> bool | None:
    """None where the picture can't be opened."""
    from PIL import Image

    from tosguard.reading import ink

    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP"))
            if picture.width * picture.height > limits.MAX_IMAGE_PIXELS:
                return True
            shown_cm = min(width_cm or picture.width / PIXELS_PER_CM, _WIDEST_CM)
            width = round(shown_cm * _POINTS_PER_CM * ink.SCALE) + 1
            size = width, min(picture.height * width // picture.width + 1, _TALLEST)
            picture.draft("RGB", size)
            small = picture.convert("RGBA").resize(size)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    if shown_cm < _NARROWEST_CM:
        return False
    grey = Image.alpha_composite(Image.new("RGBA", size, "white"), small).convert("L")
    return ink.shows_writing(grey, _WORDS_IN_A_ROW)


def fills_a_page(width_cm: float, height_cm: float) -> bool:
    return width_cm >= _PAGE_CM[0] and height_cm >= _PAGE_CM[1]


def may_show_terms(data: bytes, width_cm: float = 0, height_cm: float = 0) -> bool:
    """The size is that at which it is shown, where that is known."""
    if fills_a_page(width_cm, height_cm):
        return True
    if 0 < width_cm < _NARROWEST_CM:
        return False
    shown = _shows_writing(data, width_cm)
    # Word keeps a pasted table as a drawing, which Pillow can't open.
    return width_cm >= _PAGE_CM[0] if shown is None else shown
