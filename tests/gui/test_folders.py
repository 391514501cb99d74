import pytest
from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip
from support.contract_texts import ARBITRATION, CONTRACT, FAIR_CONTRACT
from support.library_cases import saved
from support.page_driver import mounted, save_report
from support.window_driver import click, pick_file, press_button, wait_until, words_on

from tosguard.core.casework import DISMISSED, reviewed_findings, with_review
from tosguard.core.categories import categories
from tosguard.gui.library.folders.page import FolderPage
from tosguard.library.cases import load_case, update_case

NO_CONTRACT = "Whisk three eggs with sugar until pale. Fold in the flour and bake the cake. " * 9


@pytest.fixture
def folder(tmp_path):
    made = tmp_path / "sector"
    made.mkdir()
    fair = FAIR_CONTRACT.replace("Fernway", "Alder")
    for name, text in {"a": fair, "b": CONTRACT, "cake": NO_CONTRACT, "empty": ""}.items():
        (made / f"{name}.txt").write_text(text, encoding="utf-8")
    return made


def settled(page, documents):
    wait_until(lambda: page.survey and len(page.survey.entries) == documents)
    wait_until(lambda: not (page.queue.busy or page.survey.batch.waiting or page._reading))


def figures(page, title):
    cells = page.map.cells
    return [cells.index(row, cells.titles.index(title)).data() for row in range(cells.rowCount())]


def test_a_folder_from_its_queue_to_a_clause_and_a_report(qtbot, folder, tmp_path):
    with mounted(FolderPage, tmp_path) as page:
        press_button(page, "Check a folder…")
        pick_file(page, folder)
        settled(page, 3)
        assert "1 file not checked, 1 document with a warning" in page.summary.text()
        assert page.queue.failures.toPlainText().startswith("empty.txt: ")
        assert figures(page, "Company")[0].startswith("Fernway")
        assert figures(page, "Company")[1].startswith("⚠")
        assert figures(page, "Arbitration") == ["1", "?", "0"]

        cell = page.map.cells.index(0, page.map.cells.titles.index("Arbitration"))
        click(page.map.viewport(), page.map.visualRect(cell).center())
        wait_until(lambda: [row.quote for row in page.clauses.list.rows] == [ARBITRATION])
        with qtbot.waitSignal(page.opened) as opened:
            QTest.keyClick(page.clauses.list, Qt.Key.Key_Return)
        case_id, start, end = opened.args
        assert load_case(case_id).report.text[start:end] == ARBITRATION

        for _ in range(2):
            QTest.keyClick(page.map, Qt.Key.Key_Space)
        assert figures(page, "Arbitration") == ["0", "?", "1"]

        found = next(
            f for f in reviewed_findings(load_case(case_id)) if f.category == "arbitration"
        )
        update_case(case_id, lambda case: with_review(case, None, found.reviewed(DISMISSED)))
        page.refresh()
        wait_until(lambda: "1" not in figures(page, "Arbitration"))

        report = save_report(page, "Web page…", tmp_path / "sector.html").decode()
        assert "Fernway" in report and "empty.txt" in report
        page.show_cases([case_id])
        press_button(page, "By document")
        wait_until(lambda: figures(page, "Document") == ["b.txt"])


def test_a_cancelled_folder_is_resumed_after_a_restart(qtbot, folder, tmp_path):
    first = folder / "a.txt"
    short = first.read_bytes()
    # So long that the queue can't be through before it is cancelled.
    first.write_text("\n\n".join(f"Parcel {n} goes to depot {n % 13}." for n in range(30_000)))
    with mounted(FolderPage, tmp_path) as page:
        page.check([str(folder)])
        wait_until(lambda: page.survey and page.survey.batch)
        assert "appears here" in words_on(page) and "Drop a folder" not in words_on(page)
        press_button(page, "Cancel")
        wait_until(lambda: "still to check" in words_on(page))
        assert page.summary.text().startswith("No verdict")
    first.write_bytes(short)
    with mounted(FolderPage, tmp_path) as page:
        wait_until(lambda: "still to check" in words_on(page))
        press_button(page, "Resume")
        settled(page, 3)
        (folder / "empty.txt").write_text(CONTRACT.replace("Fernway", "Birch"), encoding="utf-8")
        wait_until(lambda: "could not be checked" in words_on(page))
        press_button(page, "Try these again")
        settled(page, 4)
        assert "could not be checked" not in words_on(page)


def test_the_map_keeps_qts_rules_and_a_clause_names_its_file(qtbot, qtmodeltester, tmp_path):
    saved(company="Fernway")
    saved(FAIR_CONTRACT, "C:\\Cases\\older.txt", {}, company="Fernway")
    with mounted(FolderPage, tmp_path) as page:
        cells, clauses = page.map.cells, page.clauses.list
        assert cells.data(QModelIndex()) is None
        wait_until(lambda: clauses.rows)
        qtmodeltester.check(cells)
        page.map.sort_by(0)
        spoken = cells.headerData(2, Qt.Orientation.Horizontal, Qt.ItemDataRole.AccessibleTextRole)
        assert spoken == next(iter(categories().values())).name
        page.map.setCurrentIndex(cells.index(0, cells.titles.index("Arbitration")))
        wait_until(lambda: len(clauses.rows) == 1)
        point = QPoint(20, 20)
        QApplication.sendEvent(clauses.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, point))
        assert f">fernway.txt · Not reviewed\n{ARBITRATION}" in QToolTip.text()


def test_an_empty_folder_is_listed_as_not_checked(qtbot, tmp_path):
    (tmp_path / "nothing").mkdir()
    with mounted(FolderPage, tmp_path) as page:
        page.check([str(tmp_path / "nothing")])
        wait_until(lambda: page.queue.failures.toPlainText().startswith("nothing: "))
