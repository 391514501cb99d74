import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from support.contract_texts import ARBITRATION, CONTRACT, TERMINATION
from support.library_cases import saved
from support.page_driver import drop_files, mounted, save_report
from support.pdf_files import make_pdf
from support.version_pairs import RULES, report_on
from support.window_driver import pick_file, press_button, wait_until, words_on

from tosguard.gui.comparing.ages import age_order
from tosguard.gui.comparing.page import ComparePage


@pytest.fixture
def page(qtbot, tmp_path):
    with mounted(
        lambda preferences, runner: ComparePage(preferences, runner, runner), tmp_path
    ) as made:
        yield made


def compared(page):
    wait_until(lambda: page.comparison)
    return [row.caption.split(" · ")[:2] for row in page.changes.rows]


def words_marked(pane):
    return [
        (each.cursor.selectedText(), each.format.fontStrikeOut())
        for each in pane.text.extraSelections()
        if each.format.fontStrikeOut() or each.format.fontUnderline()
    ]


def test_two_dropped_files_are_compared_stepped_through_swapped_and_saved(page, tmp_path):
    old, new = tmp_path / "terms-old.txt", tmp_path / "terms-new.txt"
    old.write_text(CONTRACT.replace(TERMINATION, ""), encoding="utf-8")
    new.write_text(CONTRACT.replace(ARBITRATION, ""), encoding="utf-8")
    drop_files(page.panes[1], new, old)
    assert compared(page) == [["▼ Worse", "Added"], ["▲ Better", "Removed"]]
    assert page.changes.rows[0].quote == TERMINATION
    press_button(page, "Next change")
    assert page.position.text() == "Change 2 of 2"
    assert (ARBITRATION, True) in words_marked(page.panes[0])
    assert page.verdict.text().startswith("Better · Removed · Arbitration")
    QTest.keyClick(page.changes, Qt.Key.Key_Up)
    assert page.position.text() == "Change 1 of 2"

    press_button(page, "Swap old and new")
    compared(page)
    assert page.changes.rows[0].quote == ARBITRATION
    assert page.panes[0].x() < page.panes[1].x() and page.comparison.old.source == new.name
    assert ARBITRATION in save_report(page, "Web page…", tmp_path / "changes.html").decode()


def test_words_are_marked_in_place_after_an_emoji(page):
    old = f"Welcome 😀😀 <b>gardeners</b>.\n{RULES}"
    page.bring(report_on(old), report_on(old.replace("40 euros", "55 euros")))
    assert compared(page) == [["▼ Worse", "Reworded"]]
    assert [words_marked(pane) for pane in page.panes] == [[("40", True)], [("55", False)]]


def test_long_versions_are_marked_as_they_scroll_but_never_while_qt_is_marking(page, monkeypatch):
    """Marking lays out more text, which moves the scroll bar; Qt crashes if that marks again."""

    def version(price):
        rules = [f"Plot {n} costs {n * price} euros, whatever is grown there." for n in range(900)]
        return "\n\n".join(" ".join(rules[n : n + 9]) for n in range(0, len(rules), 9))

    text, marking, moved_while_marking, from_within = page.panes[1].text, [], [], []
    set_marks, bar = text.setExtraSelections, text.verticalScrollBar()

    def set_marks_once(selections):
        from_within.extend(marking)
        if not marking:
            marking.append(True)
            set_marks(selections)
            marking.clear()

    monkeypatch.setattr(text, "setExtraSelections", set_marks_once)
    bar.valueChanged.connect(lambda: moved_while_marking.extend(marking))
    page.bring(report_on(version(3)), report_on(version(7)))
    compared(page)
    for number in (450, 200, 300):
        page.changes.go_to(number)
    assert moved_while_marking and not from_within
    assert ("6293", False) not in words_marked(page.panes[1])
    bar.setValue(bar.maximum())
    wait_until(lambda: ("6293", False) in words_marked(page.panes[1]))


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("z-old.txt", "a-new.txt"),
        ("terms v9.pdf", "Terms v10.pdf"),
        ("b/steam-2023-12-01.md", "a/Steam terms 2024-01-27.md"),
        ("AGB 31.12.2023.pdf", "AGB 01.02.2024.pdf"),
        ("AGB 28.02.2024.pdf", "AGB 01.11.2024.pdf"),
    ],
)
def test_names_tell_the_older_version(older, newer):
    assert age_order(older) < age_order(newer)


def test_a_bad_file_and_a_locked_one_are_dealt_with_on_their_own_side(page, tmp_path):
    (tmp_path / "empty.txt").touch()
    locked = make_pdf(tmp_path / "locked.pdf", [CONTRACT.split("\n\n")], password="fern")
    page.bring(report_on(CONTRACT), None)
    press_button(page, "Open the new version")
    pick_file(page, tmp_path / "empty.txt")
    wait_until(lambda: "This was not checked" in words_on(page))
    assert not page.comparison
    drop_files(page.panes[1], locked)
    password = page.panes[1].pending.password
    wait_until(password.isVisible)
    QTest.keyClicks(password, "fern")
    QTest.keyClick(password, Qt.Key.Key_Return)
    assert compared(page) == []
    assert page.comparison.new.source == "locked.pdf"


def test_a_version_is_named_by_its_file_and_tab_follows_a_swap(page):
    page.bring(saved(name="C:\\Cases\\Gyms\\terms-2024.txt").report, None)
    assert "terms-2024.txt" in words_on(page).splitlines()
    page.swap()
    page.panes[0].take_focus()
    reached = []
    for _ in range(3):
        page.focusNextChild()
        reached.append(page.window().focusWidget().accessibleName())
    assert reached == ["Paste the old version", "Change the new version", "Text of the new version"]


def test_warnings_are_shown(page):
    page.bring(report_on(RULES), report_on("Ferries leave hourly from the north quay."))
    compared(page)
    assert "little in common" in words_on(page)
