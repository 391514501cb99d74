import numpy as np
import pytest
from PIL import Image, ImageDraw

from tosguard.reading.ocr.blobs import blobs, smallest_rectangle


def flooded(mask):
    """The corners of each patch, found pixel by pixel."""
    left, corners = {(int(x), int(y)) for y, x in np.argwhere(mask)}, []
    while left:
        patch = [left.pop()]
        for x, y in patch:
            near = left & {(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1)}
            left -= near
            patch += near
        corners.append((*np.min(patch, axis=0), *np.max(patch, axis=0)))
    return sorted(corners)


@pytest.mark.parametrize("share", [0, 0.1, 0.3, 0.4, 0.6, 1])
def test_patches_are_those_that_a_flood_finds(share):
    mask = np.random.default_rng(1).random((40, 60)) < share
    assert sorted((*b.min(axis=0), *b.max(axis=0)) for b in blobs(mask)) == flooded(mask)


@pytest.mark.parametrize("angle", [0, 3, -20, 45, 80, -90])
def test_the_rectangle_around_a_turned_bar(angle):
    picture = Image.new("1", (400, 400))
    ImageDraw.Draw(picture).rectangle((50, 190, 349, 209), fill=1)
    [bar] = blobs(np.asarray(picture.rotate(-angle)))
    middle, long, short, found = smallest_rectangle(bar + 0.5)
    assert (*middle, long, short) == pytest.approx((200, 200, 299, 19), abs=1.5)
    assert found == pytest.approx(angle, abs=0.3)


def test_a_single_pixel_has_a_rectangle_without_sides():
    [dot] = blobs(np.array([[False, True]]))
    assert smallest_rectangle(dot)[:3] == ((1, 0), 0, 0)
