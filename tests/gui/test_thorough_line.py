"""The window says what the chosen language model adds, and offers no more than that."""

from dataclasses import replace

import pytest
from support import shown_reports
from support.gguf_files import write_gguf
from support.reports import changed
from support.tuned_files import SHIPPED, write_tuned
from support.window_driver import shown, words_on

from tosguard.catalogue import tuned
from tosguard.core.casework import reviewed_findings
from tosguard.core.llm_records import model_key, store
from tosguard.core.probe import ProbeResult
from tosguard.core.report import document_of
from tosguard.gui.models.categories_dialog import CategoriesDialog
from tosguard.gui.models.thorough_line import what_thorough_adds


def with_test(path, caught=10):
    store(ProbeResult(path.stem, 10, caught, 10, 0, 180, "cpu"), model_key(path))
    return str(path)


def measure(monkeypatch, **facts):
    entry = replace(SHIPPED, adapter=replace(SHIPPED.adapter, **facts))
    monkeypatch.setattr(tuned, "entries", lambda: (entry,))


def test_the_line_follows_the_models_test(tmp_path):
    model = write_gguf(tmp_path / "general.gguf")
    assert "None is chosen" in what_thorough_adds("")
    assert "not been tested" in what_thorough_adds(str(model))
    failed = what_thorough_adds(with_test(model, caught=2))
    assert failed == "general failed its test, so Thorough adds only an unreliable opinion."
    passed = what_thorough_adds(with_test(model))
    assert "not known whether it finds more" in passed and "about 3 minutes" in passed
    assert "English" not in passed


@pytest.mark.parametrize(("more", "words"), [(False, "found no more"), (True, "found more")])
def test_a_measurement_counts_only_for_its_own_adapter(tmp_path, monkeypatch, more, words):
    measure(monkeypatch, finds_more_than_quick=more, explains_better=more)
    ours = what_thorough_adds(with_test(write_tuned(tmp_path / "ours.gguf")))
    assert words in ours and "English terms only" in ours
    assert ("can explain" in ours) == more
    own = what_thorough_adds(with_test(write_tuned(tmp_path / "own.gguf", "1", explains=False)))
    assert "English terms only." in own and "not known whether" in own


def test_the_line_is_on_the_start_page_and_beside_a_thorough_check(app, tmp_path):
    window, line = app.window, app.window.header.thorough_line
    app.settle()
    assert "None is chosen" in words_on(window)
    window.preferences.set("llm", "gone")
    app.settle()
    assert "gone is neither an installed language model" in line.text()
    window.preferences.set("llm", with_test(write_tuned(tmp_path / "ours.gguf")))
    app.settle()
    assert line.text().startswith("With ours,")
    assert window.header.mode.buttons["thorough"].accessibleDescription() == line.text()
    app.show(shown_reports.terms())
    assert not line.isVisible()
    app.documents.close(app.documents.current)
    window.preferences.set("mode", "thorough")
    app.show(shown_reports.terms())
    assert line.isVisible()
    window.resize(700, 400)
    app.settle()
    assert not line.isVisible()

    app.choose("Menu", "Your own categories…")
    assert "can't look for these" in words_on(shown(window, CategoriesDialog))


def test_a_card_offers_only_the_explanations_that_a_tuned_model_can_give(
    app, tmp_path, monkeypatch
):
    def explainer_at(report, category):
        app.show(report)
        app.side.show_view("findings")
        explainer = app.side.explainer
        explainer.follow(None)
        reviewed = reviewed_findings(app.documents.current.shown)
        explainer.follow(next(each for each in reviewed if each.category == category))
        return not explainer.isHidden(), explainer._pause.isActive()

    app.window.preferences.set("llm", str(write_tuned(tmp_path / "ours.gguf")))
    app.window.preferences.set("mode", "thorough")
    english = shown_reports.terms()
    german = changed(english, _document=replace(document_of(english), language="de"))
    for better in (True, False):
        measure(monkeypatch, explains_better=better)
        assert explainer_at(english, "arbitration") == (True, better)
        assert explainer_at(english, "jurisdiction") == (False, False)
        assert explainer_at(german, "arbitration") == (False, False)
