import pytest
from PySide6.QtCore import QCoreApplication, QSettings, Qt
from support.window_driver import driving


@pytest.fixture
def app(qtbot, tmp_path):
    """The real window, with its real workers. `qtbot` fails a test on an exception in a slot."""
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    # Qt's own file dialog remembers its last folder there.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(tmp_path))
    with driving() as driver:
        yield driver


@pytest.fixture
def in_reading_order(app):
    """For tests that step through the cards, whichever clause a model holds the worst."""
    app.window.preferences.set("order", "reading")
