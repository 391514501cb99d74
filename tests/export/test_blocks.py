from support.report_files import pdf_pages

from tosguard.core.translation import in_language
from tosguard.export.blocks import Outline, Paragraph
from tosguard.export.pdf import to_pdf


def test_a_long_title_is_cut_only_once_in_the_footer():
    title = "Conditions générales de vente des séjours en chambre d'hôtes"
    with in_language("fr"):
        (page,) = pdf_pages(to_pdf(Outline("Rapport ToSGuard", title, (Paragraph("Texte"),))))
    assert page.count("…") == 1
