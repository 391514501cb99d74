"""Opening a PDF, and telling which of its pages were not read."""

import string

import numpy as np
import pytest
from PIL import Image, ImageFilter
from pypdf import PdfWriter
from reportlab.lib.utils import ImageReader
from support.error_codes import failing_with
from support.pdf_files import (
    GLAZE,
    KILN,
    blocks_of,
    column,
    drawn_pdf,
    edited,
    make_pdf,
    picture_of,
    placed,
    read,
    remapped,
)

from tosguard.core import limits
from tosguard.core.progress import Stage
from tosguard.reading import ocr
from tosguard.reading.pdf import read_pdf

TYPED = placed(*column(KILN), *column(GLAZE, top=640))


def scan(canvas):
    canvas.drawImage(
        ImageReader(picture_of(drawn_pdf(TYPED)).rotate(1, fillcolor=255)), 0, 0, 595, 842
    )


@pytest.fixture
def locked():
    return edited(drawn_pdf(TYPED), lambda pdf: pdf.encrypt("tön", algorithm="AES-256"))


def test_a_locked_pdf_needs_its_password(locked):
    with failing_with("password_needed"):
        read(locked)
    with failing_with("wrong_password"):
        read(locked, "clay")
    assert blocks_of(locked, password="tön") == [KILN, GLAZE]


@pytest.mark.parametrize("password", [None, "meant for another file"])
def test_an_empty_password_opens(password):
    data = edited(drawn_pdf(TYPED), lambda pdf: pdf.encrypt("", "owner", algorithm="AES-128"))
    assert blocks_of(data, password=password) == [KILN, GLAZE]


@pytest.mark.parametrize("share", [0.01, 0.5, 0.9, 0.99])
def test_a_truncated_pdf_is_refused(share):
    data = drawn_pdf(TYPED, TYPED)
    with failing_with("damaged"):
        read(data[: int(len(data) * share)])


def test_a_truncated_revision_does_not_pass_for_the_earlier_one(tmp_path):
    path = make_pdf(tmp_path / "terms.pdf", [[KILN]])
    earlier = path.stat().st_size
    writer = PdfWriter(path, incremental=True)
    writer.append(make_pdf(tmp_path / "more.pdf", [[GLAZE]]))
    writer.write(tmp_path / "both.pdf")
    data = (tmp_path / "both.pdf").read_bytes()
    assert blocks_of(data + b"\0" * 2000) == [KILN, GLAZE]
    with failing_with("damaged"):
        read(data[: earlier + 300])


def test_damage_inside_an_encrypted_page_is_reported():
    def compress(pdf):
        pdf.pages[0].compress_content_streams()
        pdf.encrypt("", "owner", algorithm="RC4-128")

    data = edited(drawn_pdf(TYPED), compress)
    assert read(data).warnings == ()
    end = data.rindex(b"\nendstream") - 2
    damaged = data[:end] + bytes([data[end] ^ 1]) + data[end + 1 :]
    assert "damaged_parts" in [warning.code for warning in read(damaged).warnings]


def test_damage_inside_a_page_is_reported():
    data = edited(drawn_pdf(TYPED), lambda pdf: pdf.pages[0].compress_content_streams())
    assert read(data).warnings == ()
    end = data.rindex(b"endstream")
    found = read(data[: end - 60] + bytes(30) + data[end - 30 :])
    assert found.text.startswith(KILN[:50])
    assert [warning.code for warning in found.warnings] == ["damaged_parts"]


def test_too_many_pages_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 2)
    with failing_with("too_large"):
        read(drawn_pdf(TYPED, TYPED, TYPED))


def test_too_many_characters_are_refused_before_the_last_page(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 500)
    seen = []
    with failing_with("too_large"):
        read_pdf(drawn_pdf(*[TYPED] * 5), None, seen.append)
    assert [(each.stage, each.done, each.total) for each in seen] == [
        (Stage.READING, 0, 5),
        (Stage.READING, 1, 5),
    ]


def test_blank_and_scanned_pages_are_named(monkeypatch):
    monkeypatch.setattr(ocr, "installed", lambda: False)
    found = read(drawn_pdf(TYPED, placed(), scan, scan), use_ocr=True)
    scanned, blank = found.warnings
    assert found.pages.unread == (2, 3, 4)
    assert scanned.code == blank.code == "unread_pages"
    assert "pages 3–4" in scanned.message
    assert 'pip install ".[ocr]"' in scanned.message
    assert "page 2, which looks blank" in blank.message


def test_a_page_that_cannot_be_loaded_is_named():
    data = drawn_pdf(TYPED).replace(b"/Count 1", b"/Count 2")
    assert read(data).pages.unread == (2,)


@pytest.mark.parametrize(
    "typed",
    [placed((72, 800, "Scanned at the library, sheet 4")), placed(*column(KILN * 3, top=400))],
)
def test_typed_text_does_not_hide_a_scan(typed):
    assert read(drawn_pdf(lambda canvas: (scan(canvas), typed(canvas)))).pages.unread == (1,)


def test_a_page_number_does_not_hide_a_scan_too_blurred_to_look_like_text():
    blurred = ImageReader(picture_of(drawn_pdf(TYPED)).filter(ImageFilter.GaussianBlur(6)))

    def page(canvas):
        canvas.drawImage(blurred, 0, 0, 595, 842)
        canvas.drawString(300, 30, "7")

    assert read(drawn_pdf(page)).pages.unread == (1,)


def test_typed_text_does_not_hide_words_drawn_as_outlines():
    dark = np.asarray(picture_of(drawn_pdf(TYPED))) < 128

    def page(canvas):
        path = canvas.beginPath()
        for y, x in np.argwhere(dark) * 72 / 150:
            path.rect(x, 842 - y, 0.48, 0.48)
        canvas.drawPath(path, stroke=0, fill=1)
        canvas.drawString(300, 30, "7")

    assert read(drawn_pdf(page)).pages.unread == (1,)


def test_a_photograph_beside_the_text_is_no_reason_for_doubt():
    noise = np.random.default_rng(0).integers(0, 255, (300, 400), dtype=np.uint8)
    photo = ImageReader(Image.fromarray(noise).filter(ImageFilter.GaussianBlur(1)))
    found = read(drawn_pdf(lambda canvas: (canvas.drawImage(photo, 72, 200), TYPED(canvas))))
    assert (found.text, found.warnings) == (f"{KILN}\n\n{GLAZE}", ())


def test_a_scanners_own_hidden_text_is_used_and_marked_as_ocr():
    def page(canvas):
        canvas.drawImage(ImageReader(picture_of(drawn_pdf(TYPED))), 0, 0, 595, 842)
        for x, y, line in [*column(KILN), *column(GLAZE, top=640)]:
            canvas.drawString(x, y, line, mode=3)

    found = read(drawn_pdf(page))
    assert (found.text, found.pages.by_ocr, found.pages.unread) == (f"{KILN}\n\n{GLAZE}", (1,), ())


def test_a_scanners_poor_hidden_text_is_not_trusted():
    def page(canvas):
        canvas.drawImage(ImageReader(picture_of(drawn_pdf(TYPED))), 0, 0, 595, 842)
        for x, y, line in [*column(KILN), *column(GLAZE, top=640)]:
            canvas.drawString(x, y, line.replace("the ", "tbe ").replace("ll", "l1"), mode=3)

    assert read(drawn_pdf(page)).pages.unread == (1,)


@pytest.mark.parametrize("sign", ["Ɵ", "\ufffd", "\uf001", "\x01", "5", "(", "@", "M", " ", "ī"])
def test_a_wrongly_mapped_ligature_makes_its_page_unread(sign):
    page = placed(*column(KILN), (72, 600, "We may end a course at our discre~on."))
    found = read(remapped(drawn_pdf(page), {"~": sign}))
    assert found.text.startswith(KILN) and found.pages.unread == (1,)


def test_a_sign_in_many_words_is_a_wrong_ligature_in_any_language():
    page = placed(*column("Ogni par~ta di ar~coli res~tuita in ritardo va ges~ta dal socio."))
    assert read(remapped(drawn_pdf(page), {"~": "5"})).pages.unread == (1,)


@pytest.mark.parametrize(
    "garble",
    [
        lambda code: code - 29,
        lambda code: 0xE000 + code,
        lambda code: 97 + (code + 13 - 97) % 26,
        lambda code: 97 + (code + 1 - 97) % 26,
        lambda code: 33 + code % 15,
        lambda code: 0x80 + code,
    ],
    ids=[
        "glyph numbers",
        "private use",
        "half the alphabet on",
        "one letter on",
        "signs",
        "accents",
    ],
)
def test_gibberish_is_not_passed_off_as_text(garble):
    mapping = {letter: chr(garble(ord(letter))) for letter in string.ascii_letters}
    found = read(remapped(drawn_pdf(TYPED), mapping))
    assert (found.text, found.pages.unread) == ("", (1,))


@pytest.mark.parametrize(
    "text",
    [
        KILN.upper(),
        "Pay by PayPal, MasterCard or eBay on an iPhone; see example.org/infoPage?a=b&userId=c.",
        "The whānau of Mr Dvořák, a Māori from Þórshöfn, may choose elective sessions.",
        "Die Werkstatt schließt pünktlich, selbst wenn Schüsseln zwischenzeitlich trocknen. " * 4,
        "Wszystkich uczniów prosimy, by po pracy szybko czyscili pedzle oraz szczypce. " * 4,
        "Name: ______________________ Card: XXXX XXXX XXXX 1234 Date: ....../....../...... " * 3,
        "12.50 € | 13.75 € | 4.2 % | 1,000.00 $ | (+44) 20 7946 0000 | 01/02/2031 | " * 4,
    ],
)
def test_unusual_text_is_not_gibberish(text):
    assert read(drawn_pdf(placed(*column(text)))).warnings == ()


@pytest.mark.parametrize(
    ("name", "words", "unread"),
    [
        ("bank-of-america*", 10_000, 0),
        ("chase*", 8_750, 1),
        ("sbi*", 18_100, 1),
        ("sonichub*", 3_780, 0),
        ("basecamp*", 0, 26),
        ("onebill-sepa*", 0, 1),
    ],
)
def test_real_documents(shared_data, name, words, unread):
    (path,) = (shared_data / "documents" / "pdf").glob(name)
    found = read(path.read_bytes())
    assert len(found.text.split()) == pytest.approx(words, rel=0.01)
    assert len(found.pages.unread) == unread


def test_a_pdf_without_pages_is_not_given_the_last_files_error(locked):
    with failing_with("password_needed"):
        read(locked)
    with failing_with("damaged"):
        read(edited(drawn_pdf(TYPED), lambda pdf: pdf.remove_page(0)))


def test_a_password_may_come_decomposed_or_with_stray_bytes(locked):
    assert blocks_of(locked, password="to\u0308n") == [KILN, GLAZE]
    with failing_with("wrong_password"):
        read(locked, "t\udcf6n")


def test_glyphs_without_a_letter_are_not_hyphens():
    assert read(remapped(drawn_pdf(TYPED), {"z": "\0"})).text.endswith(GLAZE.replace("z", "\ufffd"))
    found = read(remapped(drawn_pdf(TYPED), dict.fromkeys(string.ascii_letters, "\0")))
    assert (found.text, found.pages.unread) == ("", (1,))


def test_a_long_page_of_control_characters_is_unread():
    data = remapped(drawn_pdf(placed((0, 700, KILN * 8))), dict.fromkeys(string.printable, "\3"))
    assert read(data).pages.unread == (1,)


@pytest.mark.parametrize("turn", [0, 90])
def test_a_ligature_stays_in_its_word_on_a_page_that_was_placed_on_another(turn):
    def page(canvas):
        canvas.beginForm("placed")
        canvas.setFont("Helvetica", 10)
        left = 72
        for part in ("fi", "rings are con", "fi", "dential."):
            canvas.addLiteral("/Span <</ActualText (fi)>> BDC" if part == "fi" else "/P BMC")
            canvas.drawString(left, 300, part)
            canvas.addLiteral("EMC")
            left += canvas.stringWidth(part)
        canvas.endForm()
        canvas.translate(300, 200)
        canvas.rotate(turn)
        canvas.scale(0.7, 0.7)
        canvas.doForm("placed")

    assert blocks_of(drawn_pdf(page)) == ["firings are confidential."]


def test_an_attached_document_is_reported_but_an_invoices_data_is_not():
    def warnings_with(name):
        data = edited(drawn_pdf(TYPED), lambda pdf: pdf.add_attachment(name, b"content"))
        return [warning.code for warning in read(data).warnings]

    assert (warnings_with("Terms.pdf"), warnings_with("invoice.XML")) == (["unread_content"], [])
