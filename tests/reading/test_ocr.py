import codecs
import io
import string

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps
from reportlab.lib.utils import ImageReader
from support.error_codes import failing_with
from support.pdf_files import GLAZE, KILN, column, drawn_pdf, picture_of, placed, read, remapped

from tosguard.core import limits
from tosguard.core.progress import ignore_progress
from tosguard.reading import ocr
from tosguard.reading.image import read_image
from tosguard.reading.layout.assembly import assemble
from tosguard.reading.layout.page import Line, Page
from tosguard.reading.ocr.perspective import straightened

pytestmark = pytest.mark.slow
SLIP = (300, 120)
RULE = (
    "The pottery may cancel a firing whenever the kiln master thinks that the weather is too damp."
)
RULE_PDF = drawn_pdf(placed(*column(RULE, 20, 80, 250)), size=SLIP)


def saved(picture, form="PNG", **options):
    output = io.BytesIO()
    picture.save(output, form, **options)
    return output.getvalue()


def text_in(data):
    return read_image(data, ignore_progress).text


@pytest.fixture(scope="module")
def slip():
    return picture_of(RULE_PDF, dpi=200)


@pytest.mark.parametrize("angle", [0, 4, -12, 90, 180, 267])
def test_a_photo_is_read_any_way_up(slip, angle):
    turned = slip.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    found = read_image(saved(turned, "JPEG"), ignore_progress)
    assert found.text == RULE
    assert (found.pages.by_ocr, [warning.code for warning in found.warnings]) == ((1,), ["ocr"])


@pytest.mark.parametrize("form", ["WEBP", "GIF", "BMP"])
def test_every_kind_of_picture_that_is_recognised_is_read(slip, form):
    assert text_in(saved(slip, form)) == RULE


def test_transparent_deep_and_inverted_pictures(slip):
    transparent = Image.merge("LA", (Image.new("L", slip.size), ImageOps.invert(slip)))
    deep = Image.fromarray(np.asarray(slip).astype(np.uint16) * 200 + 9_000)
    for picture in (transparent, deep, ImageOps.invert(slip)):
        assert text_in(saved(picture)) == RULE


def test_a_mirrored_photo_is_put_right_by_its_exif(slip):
    exif = Image.Exif()
    exif[0x0112] = 2
    assert text_in(saved(ImageOps.mirror(slip), "JPEG", exif=exif)) == RULE


def test_every_page_of_a_tiff_is_read_or_named(slip):
    others = [Image.new("L", slip.size, 255), slip.filter(ImageFilter.GaussianBlur(9))]
    found = read_image(saved(slip, "TIFF", save_all=True, append_images=others), ignore_progress)
    assert (found.text, found.pages.by_ocr, found.pages.unread) == (RULE, (1,), (2, 3))


def test_a_long_screenshot_is_read_to_its_end(slip):
    tall = Image.new("L", (slip.width, 2_600), 255)
    tall.paste(slip, (0, 0))
    tall.paste(slip, (0, 2_250))
    assert text_in(saved(tall)) == f"{RULE}\n\n{RULE}"


def test_german_italian_and_polish_letters():
    lines = [
        "Die Töpferei schließt für Gäste früh.",
        "La città è più cara, però è così.",
        "Właściciel może zamknąć piec późną jesienią, w każdy dzień, na chwilę.",
    ]
    try:
        font = ImageFont.truetype("DejaVuSans.ttf", 28)
    except OSError:
        pytest.skip("needs the DejaVu fonts, which have Polish letters")
    picture = Image.new("L", (1_200, 260), 255)
    ImageDraw.Draw(picture).multiline_text((30, 30), "\n".join(lines), font=font, spacing=40)
    assert text_in(saved(picture)).split() == " ".join(lines).split()


def test_without_the_extra_a_picture_is_named_as_unread(slip, monkeypatch):
    monkeypatch.setattr(ocr, "installed", lambda: False)
    found = read_image(saved(slip), ignore_progress)
    assert (found.text, found.pages.unread) == ("", (1,))
    assert "--with-ocr" in found.warnings[0].message


@pytest.mark.parametrize("form", ["PNG", "JPEG", "TIFF", "WEBP", "GIF", "BMP"])
def test_a_truncated_picture_is_refused(slip, form):
    pages = {"save_all": True, "append_images": [slip] * 2} if form == "TIFF" else {}
    data = saved(slip, form, **pages)
    with failing_with("damaged"):
        text_in(data[: len(data) // 2])


def test_too_many_pixels_are_refused_on_any_page(slip, monkeypatch):
    monkeypatch.setattr(limits, "MAX_IMAGE_PIXELS", 100_000)
    with failing_with("too_large"):
        text_in(saved(slip.resize((50, 50)), "TIFF", save_all=True, append_images=[slip]))


def test_a_garbled_page_is_read_from_its_picture_and_keeps_its_places():
    mapping = {letter: chr(ord(letter) - 29) for letter in string.ascii_letters}
    found, typed = read(remapped(RULE_PDF, mapping), use_ocr=True), read(RULE_PDF)
    assert (found.text, found.pages.by_ocr, found.pages.unread) == (RULE, (1,), ())
    start = RULE.index("cancel")
    (place,), (exact,) = (
        each.pages.geometry.rectangles(start, start + 6) for each in (found, typed)
    )
    assert place == pytest.approx(exact, abs=0.015)


def test_a_page_with_a_wrong_ligature_is_read_from_its_picture():
    found = read(remapped(RULE_PDF, {"f": "Þ", "y": "Ɵ", "k": "\ufffd"}), use_ocr=True)
    assert (found.text, found.pages.by_ocr, found.pages.unread) == (RULE, (1,), ())


def test_a_scan_is_read_afresh_whatever_its_hidden_text_says(slip):
    def page(canvas):
        canvas.drawImage(ImageReader(slip), 0, 0, *SLIP)
        for x, y, line in column(RULE, 20, 80, 250):
            canvas.drawString(x, y, line.replace("may", "never"), mode=3)

    found = read(drawn_pdf(page, size=SLIP), use_ocr=True)
    assert (found.text, found.pages.by_ocr, found.pages.unread) == (RULE, (1,), ())


@pytest.mark.parametrize("font", ["Helvetica", "Times-Roman"])
@pytest.mark.parametrize("struck", [False, True])
def test_a_scans_footnote_mark_is_set_apart_and_its_struck_word_is_warned_of(font, struck):
    def page(canvas):
        canvas.setFont(font, 11)
        canvas.drawString(20, 60, "The fee — EUR 251 or 10% — is not paid back.")
        text = canvas.beginText(20, 80)
        for part, size, rise in (
            ("A key costs EUR 50", 11, 0),
            ("1", 7, 4),
            (" each time.", 11, 0),
        ):
            text.setFont(font, size), text.setRise(rise), text.textOut(part)
        canvas.drawText(text)
        start = 20 + canvas.stringWidth("The fee — EUR 251 or 10% — is ", font, 11)
        canvas.setLineWidth(0.6)
        canvas.line(start, 63 if struck else 58, start + 15, 63 if struck else 58)

    found = read_image(saved(picture_of(drawn_pdf(page, size=SLIP), dpi=200)), ignore_progress)
    assert "EUR 50[1] each" in found.text.replace("¹", "[1]") and "EUR 251 or 10%" in found.text
    assert [each.code for each in found.warnings] == ["corrected_pages"] * struck + ["ocr"]


def test_a_page_that_also_looks_like_gibberish_stays_unread():
    scrambled = codecs.encode(KILN, "rot13").replace("n", "q")
    found = read(drawn_pdf(placed(*column(scrambled, 20, 90, 250)), size=SLIP), use_ocr=True)
    assert found.pages.unread == (1,)


def test_a_clause_pasted_in_as_a_picture_is_read_in_its_place(slip):
    def page(canvas):
        canvas.drawImage(ImageReader(slip), 52, 520, *SLIP)
        placed(*column(KILN), *column(GLAZE, top=480))(canvas)

    found = read(drawn_pdf(page), use_ocr=True)
    assert (found.text, found.pages.by_ocr) == (f"{KILN}\n\n{RULE}\n\n{GLAZE}", (1,))


def test_a_crooked_scan_in_two_columns():
    lines = column(f"{KILN} {GLAZE}", 20, 130, 170)
    lines = [(x, y, text) if y > 65 else (x + 185, y + 72, text) for x, y, text in lines]
    picture = picture_of(drawn_pdf(placed(*lines), size=(400, 160)), dpi=200)
    crooked = picture.rotate(1.5, Image.Resampling.BICUBIC, fillcolor=255)
    assert text_in(saved(crooked)) == f"{KILN} {GLAZE}"


def test_columns_that_lean_in_a_photo_are_stood_upright():
    def leaning(left, row, text):
        edges = left + 0.1 * 12 * row + np.linspace(0, 200, len(text) + 1)
        return Line(text, edges, edges[0], edges[-1], baseline=200 + 12 * row, size=10)

    texts = [
        f"{side} words of the long row {row}" for side in ("left", "right") for row in range(30)
    ]
    lines = [leaning(20 + index // 30 * 215, index % 30, text) for index, text in enumerate(texts)]
    page = straightened(Page(600, 800, tuple(lines)))
    assert np.ptp([line.left for line in page.lines[30:]]) < 5
    assert assemble([page]).text == " ".join(texts)
