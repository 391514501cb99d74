"""Form fields and typed notes."""

import pytest
from pypdf.annotations import FreeText
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DecodedStreamObject,
    NameObject,
    RectangleObject,
    TextStringObject,
)
from reportlab.lib.utils import ImageReader
from support.pdf_files import (
    GLAZE,
    KILN,
    blocks_of,
    column,
    drawn_pdf,
    edited,
    picture_of,
    placed,
    read,
    remapped,
)

TYPED = placed(*column(KILN, top=825))
TERM = "No refunds in winter."


def form(canvas):
    canvas.acroForm.textfield(value=TERM, x=72, y=500, width=300, height=20)
    TYPED(canvas)


def inheriting(data, name):
    def edit(pdf):
        pdf.root_object["/Pages"][NameObject(name)] = pdf.pages[0].pop(name)

    return edited(data, edit)


def field_of(pdf):
    return pdf.pages[0]["/Annots"][0].get_object()


@pytest.mark.parametrize("inherited", ["/MediaBox", "/Resources"])
def test_filled_in_fields_are_read_and_the_page_keeps_what_it_inherits(inherited):
    found = read(inheriting(remapped(drawn_pdf(form), {"T": "Ż"}), inherited))
    assert (found.text, found.warnings) == (f"Ż{KILN[1:]}\n\n{TERM}", ())


def form_on_a_scan(canvas):
    scan = ImageReader(picture_of(drawn_pdf(placed(*column(GLAZE * 5, top=400)))))
    canvas.drawImage(scan, 0, 0, 595, 842)
    form(canvas)


def form_with_a_reused_part(canvas):
    canvas.beginForm("part")
    placed(*column(GLAZE, top=400))(canvas)
    canvas.endForm()
    canvas.doForm("part")
    form(canvas)


def test_a_field_does_not_hide_a_scan_that_its_page_inherits():
    assert read(inheriting(drawn_pdf(form_on_a_scan), "/Resources")).pages.unread == (1,)


def leading_nowhere(data, name, inherited=False):
    def add_entry(pdf):
        page = pdf.pages[0]
        entries = page[name] if name == "/Annots" else [page.raw_get(name)]
        page[NameObject(name)] = ArrayObject([*entries, NameObject("/nowhere")])
        if inherited:
            pdf.root_object["/Pages"][NameObject("/Resources")] = page.pop("/Resources")

    return edited(data, add_entry).replace(b"/nowhere", b" 999 0 R")


@pytest.mark.parametrize("name", ["/Annots", "/Contents"])
def test_an_entry_that_leads_nowhere_costs_no_text(name):
    found = read(leading_nowhere(drawn_pdf(form), name))
    assert (found.text, found.warnings) == (f"{KILN}\n\n{TERM}", ())


@pytest.mark.parametrize("name", ["/Annots", "/Contents"])
@pytest.mark.parametrize("page", [form, form_on_a_scan, form_with_a_reused_part])
def test_a_page_that_loses_an_inherited_font_picture_or_part_is_unread(page, name):
    data = remapped(drawn_pdf(page), {"T": "Ż"}) if page is form else drawn_pdf(page)
    found = read(leading_nowhere(data, name, inherited=True))
    assert TERM in found.text and found.pages.unread == (1,)


def test_a_locked_form_is_read():
    data = edited(drawn_pdf(form), lambda pdf: pdf.encrypt("clay", algorithm="AES-128"))
    assert blocks_of(data, password="clay") == [KILN, TERM]


def test_a_field_that_leaves_its_drawing_to_the_viewer_is_read():
    data = edited(drawn_pdf(form, form), lambda pdf: field_of(pdf).pop("/AP"))
    assert read(data).text.count(TERM) == 2


@pytest.mark.parametrize("turn", [0, 90])
@pytest.mark.parametrize("box", [(-200, -200, 900, 1000), (0, 0, 0, 0), (20, 300, 560, 840)])
def test_a_field_moves_no_highlight(box, turn):
    def crop(pdf):
        pdf.pages[0].rotate(turn).cropbox = RectangleObject(box)

    with_field, without = (read(edited(drawn_pdf(page), crop)) for page in (form, TYPED))
    assert with_field.pages.geometry.rectangles(0, 9) == without.pages.geometry.rectangles(0, 9)


def test_a_field_that_holds_more_than_it_shows_is_reported():
    def fill(pdf):
        field_of(pdf)[NameObject("/V")] = TextStringObject(f"{TERM} {GLAZE}")

    assert read(edited(drawn_pdf(form), fill)).pages.unread == (1,)


def test_a_note_that_is_not_drawn_is_reported():
    note = FreeText(text=TERM, rect=(72, 500, 400, 520))
    found = read(edited(drawn_pdf(TYPED), lambda pdf: pdf.add_annotation(0, note)))
    assert (found.text, found.pages.unread) == (KILN, (1,))


@pytest.mark.parametrize(("dynamic", "codes"), [(True, ["unread_content"]), (False, [])])
def test_a_dynamic_form_is_reported(dynamic, codes):
    def add_xfa(pdf):
        pdf.root_object["/AcroForm"][NameObject("/XFA")] = pdf._add_object(DecodedStreamObject())
        pdf.root_object[NameObject("/NeedsRendering")] = BooleanObject(dynamic)

    assert [warning.code for warning in read(edited(drawn_pdf(form), add_xfa)).warnings] == codes
