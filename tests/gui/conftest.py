import pytest
from PySide6.QtCore import QCoreApplication, Qt
from window_driver import driving


@pytest.fixture
def app(qtbot, qapp):
    """The real window, with its real workers. `qtbot` fails a test on an exception in a slot."""
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    if qapp.style().objectName() not in ("fusion", ""):  # "": under the style sheet
        qapp.setStyle("Fusion")
    with driving() as driver:
        yield driver
