"""The Models dialog, the user's own categories, and the real tiny language model."""

import shutil
import sys

import pytest
from PySide6.QtWidgets import QMessageBox
from support.contract_texts import ARBITRATION, CONTRACT, FAIR_CONTRACT
from support.loopback_hub import serving
from support.window_driver import click, pick_file, press_button, visible, wait_until, words_on

from tosguard.catalogue.entries import entry_named
from tosguard.core.custom_categories import CustomCategory, list_categories, save_category
from tosguard.core.document import Source
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.progress import Stage
from tosguard.core.settings import setting
from tosguard.engines.manifest import read_manifest
from tosguard.engines.shipped import partner_folder
from tosguard.gui.models.categories_dialog import CategoriesDialog
from tosguard.gui.models.category_form import CategoryForm
from tosguard.gui.result.passage_quote import PassageQuote


def outcome(dialog):
    wait_until(lambda: not dialog.work.busy)
    return dialog.outcome.text()


def agree_to_remove(parent):
    (question,) = visible(parent, QMessageBox)
    press_button(question, "Remove")


def test_thorough_without_a_model_explains_and_a_download_can_stop_and_resume(app, monkeypatch):
    monkeypatch.setenv("TOSGUARD_MEMORY_GB", "16")
    entry = entry_named("Qwen3-4B-Instruct-2507")
    press_button(app.window.header, "Thorough")
    dialog = app.window.models
    assert app.window.header.mode.value == "quick"
    for words in (
        "needs a language model",
        "Recommended for this computer",
        entry.licence,
        "2.5 GB",
    ):
        assert words in words_on(dialog)
    with serving(monkeypatch) as hub:
        hub.files, hub.faults = {entry.files[0].name: b""}, ["silent", "404"]
        press_button(dialog, f"Download: {entry.name}")
        wait_until(lambda: hub.asked_from)
        press_button(dialog, "Cancel")
        assert "resume" in dialog.outcome.text()
        press_button(dialog, f"Resume: {entry.name}")
        assert "404" in outcome(dialog)
    assert not setting("llm") and app.window.header.mode.value == "quick"


def test_an_encoder_is_added_from_a_folder_verified_exported_and_removed(app, tmp_path, home):
    shutil.copytree(shipped_encoder_folder(), tmp_path / "stick" / "mine")
    (tmp_path / "out").mkdir()
    (tmp_path / "notes.gguf").write_text("shopping list")
    app.keys("Ctrl+Shift+M")
    dialog = app.window.models
    press_button(dialog, "Add from a file…")
    pick_file(dialog, tmp_path / "notes.gguf")
    assert "notes.gguf" in outcome(dialog) and not setting("llm")

    press_button(dialog, "Add from a folder or USB stick…")
    pick_file(dialog, tmp_path / "stick")
    assert "mine was added" in outcome(dialog) and setting("encoder") == "mine"
    press_button(dialog, "Verify: mine")
    assert outcome(dialog) == "mine: intact."
    press_button(dialog, "Copy for another computer…: mine")
    pick_file(dialog, tmp_path / "out")
    assert "was copied" in outcome(dialog) and (tmp_path / "out/mine/model.onnx").is_file()
    press_button(dialog, "Remove…: mine")
    agree_to_remove(dialog)
    assert outcome(dialog) == "mine was removed."
    assert not setting("encoder") and not (home / "models" / "mine").exists()


def test_own_categories_are_added_renamed_and_removed(app):
    def fill_in(name, definition):
        (form,) = visible(dialog, CategoryForm)
        form.name.setText(name)
        form.definition.setPlainText(definition)
        press_button(form, "Save")
        return form.problem.text()

    app.choose("Menu", "Your own categories…")
    (dialog,) = visible(app.window, CategoriesDialog)
    press_button(dialog, "Add a category…")
    assert "needs a definition" in fill_in("Exit fee", "")
    fill_in("Exit fee", "Leaving costs money.")
    press_button(dialog, "Add a category…")
    assert "already have" in fill_in("exit FEE", "Something else.")
    fill_in("Late fee", "Paying late costs money.")
    press_button(dialog, "Edit…: Exit fee")
    fill_in("Leaving <b>fee</b>", "Leaving costs money.")
    press_button(dialog, "Remove…: Late fee")
    agree_to_remove(dialog)
    assert list_categories() == (CustomCategory("Leaving <b>fee</b>", "Leaving costs money."),)
    assert "Leaving <b>fee</b>" in words_on(dialog) and "Late fee" not in words_on(dialog)


def test_a_language_model_is_added_tested_and_then_votes_explains_and_answers(app, tiny_gguf):
    pytest.importorskip("llama_cpp")
    press_button(app.window.header, "Thorough")
    dialog = app.window.models
    press_button(dialog, "Add from a file…")
    pick_file(dialog, tiny_gguf)
    assert "failed the test" in outcome(dialog)
    assert app.window.header.mode.value == "thorough"
    press_button(dialog, "Close")

    early, explanations = [], set()
    app.documents.changed.connect(lambda: app.documents.busy and early.extend(app.highlighted()))
    app.paste(f"{FAIR_CONTRACT}\n\n{ARBITRATION}")
    assert ARBITRATION in early
    assert "unreliable in its test" in app.card.opinion.text()
    assert f"{setting('llm')} on CPU" in app.workspace.status.engines.text()

    def explained():
        explanations.add(status := app.side.explainer.status.text())
        return status.startswith(("A language model wrote", "What the language model wrote"))

    wait_until(explained)
    assert "The language model is writing this…" in explanations
    written = app.cards.reviewed.finding.explained_by is not None
    assert ("Written by" in words_on(app.card)) == written

    app.keys("Ctrl+L")
    ask = app.side.ask
    ask.field.setText("Is a dispute settled by arbitration?")
    press_button(ask, "Ask")
    wait_until(lambda: ask.progress.words.text().startswith(Stage.WRITING.value))
    click(ask.progress.cancel)
    assert not ask.progress.isVisible() and not ask.text.isVisible()
    assert ARBITRATION in visible(ask, PassageQuote)[0].words.text(), "Cancel keeps the clauses"
    press_button(ask, "Ask")
    wait_until(lambda: ask.summary.isVisible() and not ask.progress.isVisible())
    assert ARBITRATION in visible(ask, PassageQuote)[0].words.text()
    assert ("failed its test" in ask.summary.text()) == ask.text.isVisible()


def test_a_cancelled_thorough_check_keeps_its_findings_and_clears_no_own_category(app, tiny_gguf):
    pytest.importorskip("llama_cpp")
    save_category(CustomCategory("Exit fee", "Leaving costs money."))
    app.window.preferences.set("llm", str(tiny_gguf))
    app.keys("Ctrl+T")
    app.documents.open([Source("terms", content=CONTRACT)])
    wait_until(lambda: app.report and any(len(f.votes) > 1 for f in app.report.findings))
    assert app.result.progress.isVisible()
    app.keys("Esc")
    assert not app.documents.busy and "cancelled" in app.result.problem.text()
    assert ARBITRATION in app.highlighted()
    # Only a key fact may be said to be missing; no category may.
    assert "not found" not in words_on(app.window).replace("not found: ask", "").lower()


def test_both_built_in_encoders_are_listed(app):
    app.workspace.show_models()
    for folder in (shipped_encoder_folder(), partner_folder()):
        assert read_manifest(folder).name in words_on(app.window.models).splitlines()
    assert "Built-in, for a second look" in words_on(app.window.models)


def test_a_missing_llama_cpp_is_told_before_anything_is_downloaded(app, monkeypatch):
    monkeypatch.setitem(sys.modules, "llama_cpp", None)
    press_button(app.window.header, "Thorough")
    assert "llama.cpp is missing" in words_on(app.window.models)
