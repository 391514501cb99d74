"""The library's page, and the ways from the window to folders and comparisons."""

import json

from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMessageBox
from support.contract_texts import ARBITRATION, CONTRACT, FAIR_CONTRACT, TERMINATION
from support.library_cases import files_holding, judged, saved, verdicts
from support.page_driver import drop_files
from support.window_driver import (
    click,
    driving,
    message_on,
    pick_file,
    press_button,
    shown,
    visible,
    wait_until,
    words_on,
)

from tosguard.core.options import Options
from tosguard.gui.library import page as library_page
from tosguard.gui.library.conflicts_dialog import ConflictsDialog
from tosguard.gui.library.details_form import DetailsForm
from tosguard.jobs.folder_queue import FolderQueue
from tosguard.library.cases import load_case
from tosguard.library.database import library_path
from tosguard.library.listing import list_entries
from tosguard.library.merging import Conflict

DUNLIN = FAIR_CONTRACT.replace("Fernway", "Dunlin").replace("recipe planner", "walrus tracker")


def companies(app, page):
    app.settle()
    return [entry.company for entry in page.table.entries]


def select_first(page):
    click(page.table.viewport(), page.table.visualItemRect(page.table.item(0, 0)).center())


def finish_errand(app, page):
    wait_until(lambda: not page.tasks.busy)
    app.settle()
    return page.tasks.outcome.text()


def test_search_filters_and_pages(app, monkeypatch):
    monkeypatch.setattr(library_page, "PAGE_SIZE", 2)
    page = app.show_library()
    assert "The library is empty" in words_on(page) and not library_path().exists()
    judged(saved(company="Fernway"), TERMINATION, "confirmed")
    saved(DUNLIN, "dunlin.txt", company="Dunlin")
    saved("Whisk two eggs with sugar.", "cake.txt", company="Cake")
    app.keys("Ctrl+N")
    app.show_library()
    assert companies(app, page) == ["Cake", "Dunlin"]
    press_button(page, "Next page")
    assert companies(app, page) == ["Fernway"] and "3 documents" in page.summary.text()
    for control in visible(page, QAbstractButton) + visible(page, QComboBox):
        name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
        assert sum(map(str.isalpha, name)) >= 3, control
    for key, text, expected in (
        ("category", "Arbitration", ["Fernway"]),
        ("state", "Partly reviewed", ["Fernway"]),
        ("company", "Dunlin", ["Dunlin"]),
        ("kind", "Contract terms", ["Cake", "Dunlin"]),
    ):
        page.filters.boxes[key].setCurrentText(text)
        assert companies(app, page) == expected and "found" in page.summary.text()
        page.filters.boxes[key].setCurrentIndex(0)

    QTest.keyClicks(page.filters.search, "walrus")
    wait_until(lambda: companies(app, page) == ["Dunlin"])
    for key in ("Return", "Return"):
        app.keys(key)
    app.settle()
    assert app.result.isVisible() and app.text.textCursor().selectedText() == "walrus"


def test_enter_opens_the_selected_document_after_the_order_has_changed(app):
    saved(DUNLIN, "dunlin.txt", company="Dunlin")
    saved(company="Fernway")
    page = app.show_library()
    select_first(page)
    page.filters.order.setCurrentIndex(page.filters.order.findData("company"))
    assert companies(app, page) == ["Dunlin", "Fernway"]
    QTest.keyClicks(page.table, "\r")
    app.settle()
    assert app.documents.current.case.company == "Fernway"


def test_both_sides_of_a_conflict_are_shown_whole(app):
    mine, theirs = ("The same long note.\n" * 60 + end for end in ("Call Ada.", "Call <b>Bo."))
    conflict = Conflict(1, 1, "Fernway", "notes", "", mine, theirs, None)
    dialog = ConflictsDialog(app.window, app.workspace.library, [conflict])
    assert (dialog.mine.toPlainText(), dialog.theirs.toPlainText()) == (mine, theirs)


def test_editing_checking_again_and_deleting_reach_the_open_tab(app, home):
    app.open_saved(case := judged(saved(), TERMINATION, "dismissed"))
    contract, page = app.documents.current, app.show_library()
    select_first(page)
    app.keys("F2")
    form = shown(app.window, DetailsForm)
    form.company.setText("Fernway & Sons")
    QTest.keyClicks(form.tags, "food, 2026\r")
    assert companies(app, page) == ["Fernway & Sons"]
    assert contract.case.tags == load_case(case.id).tags == ("2026", "food")

    app.choose("These documents", "Check again…")
    press_button(shown(page, QMessageBox), "Check again")
    assert finish_errand(app, page).startswith("Checked 1 document again")
    assert contract.report.engines[0].model != "test-encoder"
    assert verdicts(contract.case) == {TERMINATION: "dismissed"}

    page.table.setFocus()
    app.keys("Del")
    assert "can't be undone" in message_on(page) and list_entries()
    app.keys("Del")
    press_button(shown(page, QMessageBox), "Delete")
    assert finish_errand(app, page) == "Deleted 1 document."
    assert not app.documents.contracts and page.isVisible() and not files_holding(home, b"Fernway")


def test_a_selection_travels_to_a_colleague_who_resolves_the_conflict(app, tmp_path, monkeypatch):
    saved(DUNLIN, "dunlin.txt")
    judged(judged(saved(), TERMINATION, "confirmed"), ARBITRATION, "confirmed")
    page = app.show_library()
    select_first(page)
    app.choose("These documents", "Export the reviews for training…")
    pick_file(page, tmp_path / "reviews.jsonl")
    wait_until((tmp_path / "reviews.jsonl").exists)
    lines = (tmp_path / "reviews.jsonl").read_text().splitlines()
    assert [json.loads(line)["text"] for line in lines] == [TERMINATION, ARBITRATION]
    app.choose("These documents", "Export for a colleague…")
    pick_file(page, bundle := tmp_path / "cases.tosguard")
    assert finish_errand(app, page).startswith("Exported 1 document")

    monkeypatch.setenv("TOSGUARD_HOME", str(tmp_path / "colleague"))
    case = judged(saved(), TERMINATION, "dismissed")
    press_button(page, "Import…")
    pick_file(page, bundle)
    assert "1 conflict" in finish_errand(app, page)
    assert verdicts(load_case(case.id)) == {TERMINATION: "dismissed", ARBITRATION: "confirmed"}
    press_button(page, "Resolve 1 conflict…")
    dialog = shown(page, ConflictsDialog)
    assert "dismissed" in dialog.mine.toPlainText() and "confirmed" in dialog.theirs.toPlainText()
    press_button(dialog, "Take theirs")
    app.settle()
    assert verdicts(load_case(case.id))[TERMINATION] == "confirmed"
    press_button(dialog, "Close")
    app.settle()
    assert not [b for b in visible(page, QAbstractButton) if "Resolve" in b.text()]


def test_a_damaged_library_is_never_taken_for_an_empty_one(app):
    app.settle()
    saved()
    library_path().write_bytes(b"scribbles" * 999)
    page = app.show_library()
    assert "was set aside" in page.problem.text() and "empty" not in words_on(page)
    app.keys("Ctrl+N")
    assert "was set aside" in app.show_library().problem.text()


def test_two_selected_documents_are_compared_and_mapped(app):
    saved(FAIR_CONTRACT, "before.txt")
    saved(CONTRACT, "after.txt")
    saved(DUNLIN, "dunlin.txt")
    page = app.show_library()
    QTest.keyClicks(page.filters.search, "Fernway")
    wait_until(lambda: len(page.table.entries) == 2)
    page.table.selectAll()
    press_button(page, "Compare")
    wait_until(lambda: app.workspace.casework.comparison.comparison)
    first = app.page.comparison.changes[0]
    assert first.effect == "worse" and first.new.quote in CONTRACT

    click(app.window.header.page_buttons["library"])
    app.settle()
    press_button(page, "Heat map")
    wait_until(lambda: app.workspace.casework.folder.survey)
    assert {entry.source for entry in app.page.survey.entries} == {
        "before.txt",
        "after.txt",
    }


def test_the_names_tell_the_old_version_before_the_order_of_saving_does(app):
    saved(CONTRACT, "terms-2025.txt")
    saved(FAIR_CONTRACT, "terms-2024.txt")
    app.show_library().table.selectAll()
    press_button(app.window, "Compare")
    wait_until(lambda: app.workspace.casework.comparison.comparison)
    assert app.page.comparison.old.source == "terms-2024.txt"


def test_files_dropped_on_the_comparison_stay_there(app, tmp_path):
    (old := tmp_path / "old.txt").write_text(FAIR_CONTRACT)
    (new := tmp_path / "new.txt").write_text(CONTRACT)
    press_button(app.window, "Compare two versions…")
    drop_files(app.window, new, old)
    wait_until(lambda: app.page.comparison)
    assert app.page.comparison.new.source == "new.txt" and not app.documents.contracts
    assert not library_path().exists()


def test_a_dropped_folder_becomes_a_heat_map_whose_cells_open_for_review(app, tmp_path):
    (folder := tmp_path / "sector").mkdir()
    (folder / "fernway.txt").write_text(CONTRACT)
    (folder / "empty.txt").touch()
    drop_files(app.window, folder)
    page = app.page
    wait_until(lambda: not page.queue.busy and page.survey and page.clauses.list.rows)
    page.clauses.list.go_to(1)
    quote, total = page.clauses.list.rows[1].quote, page.map.current[0].count(None)
    QTest.keyClicks(page.clauses.list, "\r")
    app.settle()
    assert app.cards.reviewed.finding.quote == quote
    app.keys("D")
    app.settle()
    click(app.window.header.page_buttons["folder"])
    wait_until(lambda: page.map.current[0].count(None) == total - 1)


def test_an_unfinished_folder_is_offered_after_a_restart(app, tmp_path):
    (folder := tmp_path / "sector").mkdir()
    (folder / "fernway.txt").write_text(CONTRACT)
    FolderQueue.start([str(folder)], Options())
    with driving() as restarted:
        restarted.settle()
        assert "“sector” has 1 file still to check" in words_on(restarted.window)
        press_button(restarted.window, "Go to the folder")
        wait_until(lambda: restarted.page.survey)
        press_button(restarted.window, "Resume")
        wait_until(list_entries)
