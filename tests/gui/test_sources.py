from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from tosguard.gui import sources


def test_a_screenshot_is_passed_on_as_a_png_but_text_beside_a_picture_wins(qapp):
    picture = QImage(30, 20, QImage.Format.Format_RGB32)
    picture.fill(0)
    copied = QMimeData()
    copied.setImageData(picture)
    (source,) = sources.from_mime(copied)
    assert source.content.startswith(b"\x89PNG") and QImage.fromData(source.content) == picture
    copied.setText("Some terms")
    assert sources.from_mime(copied)[0].content == "Some terms"


def test_blank_text_is_nothing(qapp):
    copied = QMimeData()
    copied.setText(" \n")
    assert sources.from_mime(copied) == []
