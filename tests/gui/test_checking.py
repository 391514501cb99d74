"""From what a person brings to a result, or to a message."""

import psutil
import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QFileDialog
from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, TERMINATION
from support.page_driver import drop_files
from support.window_driver import message_on, pick_file, press_button, visible, wait_until, words_on

from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.progress import Stage
from tosguard.core.settings import setting
from tosguard.engines.manifest import read_manifest
from tosguard.gui.widgets.theme import DARK, LIGHT

LONG = "\n\n".join(
    f"Rule {n} says that parcel {n * 7} goes to depot {n % 13}." for n in range(6000)
)


def fills(app):
    return {each.format.background().color().name() for each in app.text.extraSelections()}


def begin_long_check(app):
    stages = []
    app.documents.progressed.connect(lambda progress: stages.append(progress.stage))
    QApplication.clipboard().setText(f"{CONTRACT}\n\n{LONG}")
    app.keys("Ctrl+V")
    wait_until(lambda: Stage.CHECKING in stages)
    return psutil.Process(app.workspace.checks.worker.pid)


def test_pasted_text_is_highlighted_in_place_after_emoji_and_leaves_nothing_on_disk(app, home):
    assert "Nothing leaves this computer" in words_on(app.window)
    app.paste(f"Hello 😀👨‍👩‍👧 𝔄 there.\n\n{CONTRACT}".replace(HARMLESS, f"🎉🎉 {HARMLESS}"))
    assert {TERMINATION, ARBITRATION} <= set(app.highlighted())
    assert set(app.highlighted()) == {finding.quote for finding in app.report.flagged}
    assert app.result.summary.text().startswith("Found ")
    assert read_manifest(shipped_encoder_folder()).name in app.workspace.status.engines.text()
    assert not [f for f in home.rglob("*") if f.is_file() and b"Fernway" in f.read_bytes()]
    assert not (home / "library").exists()


def test_rich_text_is_read_as_html_and_a_copied_link_as_a_web_address(app):
    copied = QMimeData()
    copied.setText("the plain form is not used")
    paragraphs = "".join(f"<p>{each}</p>" for each in CONTRACT.split("\n\n"))
    copied.setHtml(f'<meta charset="windows-1252"><h2>Café €5</h2>{paragraphs}')
    QApplication.clipboard().setMimeData(copied)
    press_button(app.window, "Paste and check")
    app.finish()
    assert app.report.text.startswith("Café €5\n")
    assert TERMINATION in app.highlighted()

    link = QMimeData()
    link.setText("https://fernway.example/terms")
    link.setHtml('<a href="https://fernway.example/terms">Terms</a>')
    QApplication.clipboard().setMimeData(link)
    app.keys("Ctrl+V")
    app.finish()
    assert "web address" in app.workspace.pending.message.text()
    assert [app.workspace.tabs.tabText(n) for n in (0, 1)] == ["Pasted text", "Pasted text (2)"]


def test_every_dropped_file_is_reachable_and_a_bad_one_costs_only_itself(app, tmp_path):
    texts = {"a & b.txt": "", "c.txt": CONTRACT, "d.txt": CONTRACT.replace("Fernway", "Dunlin")}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    drop_files(app.window, *(tmp_path / name for name in texts))
    app.finish()
    tabs = app.workspace.tabs
    assert [tabs.tabText(n) for n in range(tabs.count())] == ["a && b.txt", "c.txt", "d.txt"]
    assert "This was not checked" in words_on(app.window)
    assert "no text" in app.workspace.pending.message.text()
    for company in ("Fernway", "Dunlin"):
        app.keys("Ctrl+PgDown")
        app.finish()
        assert app.text.toPlainText().startswith(company)
    app.keys("Ctrl+W")
    assert app.text.toPlainText().startswith("Fernway") and not app.documents.busy
    app.keys("Ctrl+W")
    app.keys("Ctrl+W")
    assert app.window.start.isVisible() and tabs.count() == 0


def test_a_warning_takes_the_place_of_reassurance(app):
    app.window.start.box.setPlainText("Whisk two eggs with sugar. Bake for twenty minutes.")
    press_button(app.window, "Check this text")
    app.finish()
    shown = words_on(app.window)
    assert app.result.summary.text().startswith("No verdict")
    assert app.report.warnings[0].message in shown
    assert "not found" not in shown and "No clause was flagged" not in shown


@pytest.mark.parametrize("ending", ["", TERMINATION])
def test_on_a_small_screen_a_result_begins_at_its_warning(app, ending):
    app.window.resize(683, 340)
    bar = app.cards.list.verticalScrollBar()
    app.paste(CONTRACT)
    app.settle()
    assert bar.value() == 0
    app.keys("Ctrl+K")
    assert bar.value() > 0
    app.paste(f"{'Wir backen heute einen Kuchen mit drei Eiern und etwas Zucker. ' * 9}{ending}")
    app.settle()
    assert app.report.warnings and bar.value() == 0


def test_cancel_and_a_dead_worker_are_reported_and_the_next_check_works(app):
    worker = begin_long_check(app)
    press_button(app.window, "Cancel")
    assert "cancelled" in app.workspace.pending.message.text()
    wait_until(lambda: not worker.is_running())
    assert app.report is None

    begin_long_check(app).kill()
    app.finish()
    assert "stopped unexpectedly" in app.workspace.pending.message.text()
    app.paste(CONTRACT)
    assert TERMINATION in app.highlighted()


def test_choices_take_effect_and_are_remembered(app):
    press_button(app.window, "Try a sample")
    app.finish()
    assert len({finding.category for finding in app.report.flagged}) >= 7
    assert not app.report.warnings
    app.choose("Sensitivity", "Miss less")
    assert not app.documents.busy
    assert app.report.sensitivity == setting("sensitivity") == "cautious"
    assert LIGHT.mark in fills(app)
    app.choose("Appearance", "Dark")
    assert not app.documents.busy and setting("theme") == "dark"
    wait_until(lambda: DARK.mark in fills(app))

    app.window.preferences.set("encoder", "no-such-encoder")
    app.finish()
    assert "no-such-encoder" in app.result.problem.text()
    assert app.highlighted()


def test_the_report_is_saved_but_never_over_the_contract(app, tmp_path):
    contract = tmp_path / "terms.html"
    contract.write_text(CONTRACT)
    app.keys("Ctrl+O")
    pick_file(app.window, contract)
    app.finish()
    app.keys("Ctrl+S")
    pick_file(app.window, tmp_path / "report")
    wait_until((tmp_path / "report.html").exists)
    assert TERMINATION in (tmp_path / "report.html").read_text(encoding="utf-8")

    app.keys("Ctrl+S")
    (dialog,) = visible(app.window, QFileDialog)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    pick_file(app.window, contract)
    assert "is the contract itself" in message_on(app.window)
    assert contract.read_text() == CONTRACT


def test_typed_text_leaves_the_box_for_the_next_contract_and_can_be_brought_back(app):
    box, typed = app.window.start.box, "Peel the apples, and bake them for forty minutes."
    box.insertPlainText(typed)
    press_button(app.window, "Check this text")
    app.finish()
    assert app.report.warnings and app.result.kind.text().startswith("Checked as")
    assert box.toPlainText() == ""
    box.undo()
    assert box.toPlainText() == typed


def test_the_tabs_of_two_long_names_keep_the_ends_that_tell_them_apart(app, tmp_path):
    app.open(*(tmp_path / f"fernway-general-terms-of-service-{n}.txt" for n in ("old", "new")))
    assert [app.workspace.tabs.tabText(n)[-7:] for n in (0, 1)] == ["old.txt", "new.txt"]


def test_the_windows_title_keeps_qts_placeholder_in_a_name(app, tmp_path):
    (path := tmp_path / "gym [*].txt").write_text(TERMINATION)
    app.open(path)
    assert "gym [*]" in app.window.windowHandle().title()
