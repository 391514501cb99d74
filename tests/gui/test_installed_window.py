"""About, the offline kit, an administrator's ban and an old processor, in the window."""

import platform

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox
from support.frozen_app import pretend_frozen
from support.random_llms import random_llm
from support.window_driver import press_button, visible, wait_until, words_on

from tosguard.catalogue import kits
from tosguard.core import admin_settings
from tosguard.core.settings import setting
from tosguard.engines import processor
from tosguard.gui.help.about_dialog import AboutDialog
from tosguard.gui.models.kit_offer import offer_kit_model


@pytest.fixture
def kit(tmp_path, monkeypatch):
    folder = tmp_path / "stick" / kits.KIT_NAME
    (folder / "models").mkdir(parents=True)
    (folder / "ToSGuard-kit.json").write_text('{"format": 1}')
    random_llm(folder / "models" / "noise.gguf", context=8192)
    # Only here: the workers are still started as Python.
    monkeypatch.setattr(kits, "application_folder", lambda: folder / "ToSGuard")
    monkeypatch.setattr(kits, "_drives", list)


def test_about_shows_each_licence(app):
    dialog = AboutDialog(app.window)
    dialog.open()
    dialog.names.setCurrentItem(dialog.names.findItems("numpy", Qt.MatchFlag.MatchExactly)[0])
    assert "NumPy Developers" in dialog.text.toPlainText()


def test_the_kits_model_is_added_with_one_click(app, kit):
    offer_kit_model(app.window)
    (question,) = visible(app.window, QMessageBox)
    press_button(question, "Add the model")
    wait_until(lambda: not app.window.models.work.busy)
    assert setting("llm") == "noise"
    assert "offline kit" not in words_on(app.window.models)


def test_the_kits_model_is_offered_once_and_then_only_listed(app, kit):
    offer_kit_model(app.window)
    visible(app.window, QMessageBox)[0].reject()
    offer_kit_model(app.window)
    assert not visible(app.window, QMessageBox)
    app.window.models.present()
    assert "offline kit" in words_on(app.window.models)


def test_a_ban_hides_the_downloads(app, tmp_path, monkeypatch):
    monkeypatch.setattr(admin_settings, "_system_folder", lambda: tmp_path)
    (tmp_path / "policy.json").write_text('{"format": 1, "downloads": false}')
    app.window.models.present()
    words = words_on(app.window.models)
    assert "switched downloads off" in words and "huggingface" not in words


def test_an_old_processor_keeps_quick_and_says_why(app, tmp_path, monkeypatch):
    preferences = app.window.preferences
    preferences.set("llm", "chosen on another computer")
    preferences.set("mode", "thorough")
    pretend_frozen(monkeypatch, tmp_path)
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(processor, "_features", lambda: {"AVX2": False})
    assert preferences.options().mode == "quick"
    preferences.set("mode", "quick")
    press_button(app.window.header, "Thorough")
    assert app.window.header.mode.value == "quick"
    assert "lacks AVX2" in words_on(app.window.models)
