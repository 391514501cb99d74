import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from support.contract_texts import (
    ARBITRATION,
    CONTRACT,
    FAIR_CONTRACT,
    HARMLESS,
    LIABILITY,
    TERMINATION,
)
from support.error_codes import failing_with
from support.library_cases import (
    files_holding,
    finding_on,
    judged,
    report_on,
    saved,
    source_of,
    verdicts,
)

from tosguard.core.casework import CHANGED, CONFIRMED, DISMISSED, Case, added_review
from tosguard.core.categories import categories
from tosguard.core.document import Source
from tosguard.jobs.saving import save
from tosguard.lab.data import read_sentences
from tosguard.library import cases, listing, schema
from tosguard.library.database import library_path
from tosguard.library.listing import Filter
from tosguard.library.reviewing import Reviewer, training_rows
from tosguard.library.similar import similar_clauses


def _found(words="", **parts):
    return [entry.id for entry in listing.list_entries(Filter(words, **parts))]


def test_reading_makes_no_file(home):
    assert (_found(), _found("court"), listing.list_companies()) == ([], [], [])
    for act in (cases.load_case, cases.edit_case, lambda case_id: cases.delete_cases([case_id])):
        with failing_with("not_in_library"):
            act(1)
    assert not home.exists()


def test_a_case_reopens_as_it_was_saved_with_its_file(tmp_path):
    (path := tmp_path / "a.txt").write_text(CONTRACT)
    source = Source("a.txt", path)
    case = save(Case.of(report_on(source)), source).case
    content = path.read_bytes()
    path.unlink()
    assert cases.load_case(case.id) == case
    assert cases.original_source(case.id) == Source("a.txt", content=content)


def test_pasted_text_stays_pasted_text():
    source = Source("Pasted text", content=CONTRACT)
    assert cases.original_source(save(Case.of(report_on(source)), source).case.id) == source


def test_a_file_that_changed_since_its_check_is_not_kept_as_the_original():
    result = save(Case.of(report_on(source_of())), source_of(FAIR_CONTRACT))
    assert "saved without it" in result.notice
    with failing_with("no_original"):
        cases.original_source(result.case.id)
    assert cases.original_source(saved().id).content == CONTRACT.encode()


def test_the_same_content_makes_no_second_entry_and_keeps_the_work():
    first = judged(saved(), LIABILITY, CONFIRMED)
    cases.edit_case(first.id, company="Fernway Group", tags=["food", " Food ", ""], notes="Call.")
    copy = source_of(name="other-name.txt")
    again = save(Case.of(report_on(copy, {}, model="newer")), copy)
    case = cases.load_case(first.id)
    assert (again.is_new, _found(), case.report.engines[0].model) == (False, [first.id], "newer")
    assert (case.company, case.tags, case.notes) == ("Fernway Group", ("food",), "Call.")
    assert finding_on(case, LIABILITY).stands  # though the newer model no longer finds it


def test_each_step_of_a_review_is_saved_and_can_be_undone():
    reviewer = Reviewer(saved())
    for verdict in (CONFIRMED, DISMISSED):
        reviewer.put(finding_on(reviewer.case, LIABILITY).reviewed(verdict))
    seen = [verdicts(cases.load_case(1))]
    for step in (reviewer.undo, reviewer.undo, reviewer.undo, reviewer.redo):
        step()
        seen.append(verdicts(cases.load_case(1)))
    assert [each.get(LIABILITY) for each in seen] == [DISMISSED, CONFIRMED, None, None, CONFIRMED]


def test_an_unsaved_case_is_reviewed_in_memory_and_saved_with_its_reviews(home):
    case = judged(Case.of(report_on(source_of())), LIABILITY, CONFIRMED)
    assert not home.exists()
    assert verdicts(cases.load_case(save(case, source_of()).case.id)) == {LIABILITY: CONFIRMED}


def test_reviews_and_undo_survive_a_reader_with_other_offsets():
    reviewer = Reviewer(saved())
    reviewer.put(finding_on(reviewer.case, LIABILITY).reviewed(DISMISSED))
    shifted = report_on(source_of(f"A line that was missed before.\n\n{CONTRACT}"))
    object.__setattr__(shifted._document, "sha256", reviewer.case.sha256)
    rechecked = cases.save_case(Case.of(shifted), None).case
    assert finding_on(rechecked, LIABILITY).verdict == DISMISSED
    assert finding_on(rechecked, LIABILITY).finding
    # The reviewer still holds the old reading, as a window does while a command checks again.
    reviewer.put(finding_on(reviewer.case, ARBITRATION).reviewed(CONFIRMED))
    assert finding_on(reviewer.case, ARBITRATION).finding
    assert finding_on(reviewer.case, ARBITRATION).verdict == CONFIRMED
    reviewer.undo(), reviewer.undo()
    assert cases.load_case(1).reviews == ()


def test_reviews_become_training_data_for_what_was_judged_only(tmp_path):
    case = judged(judged(saved(), LIABILITY, DISMISSED), ARBITRATION, CHANGED, "jurisdiction")
    reviewer, start = Reviewer(case), case.report.text.index(HARMLESS)
    reviewer.put(added_review(case.report, start, start + len(HARMLESS), "choice_of_law"))
    reviewer.put(added_review(case.report, 0, 7, "custom_fees"))
    reviewer.put(finding_on(case, TERMINATION).noted("Not sure."))
    lines = (json.dumps(row) + "\n" for row in training_rows(reviewer.case))
    (path := tmp_path / "reviews.jsonl").write_text("".join(lines))
    assert [
        (s.text, s.unfair, len(categories()) - len(s.unlabelled)) for s in read_sentences(path)
    ] == [
        (HARMLESS, {"choice_of_law"}, 1),
        (LIABILITY, set(), 1),
        (ARBITRATION, {"jurisdiction"}, 2),
    ]


def test_filters_and_pages():
    first = saved(tags=("Food",))
    saved(FAIR_CONTRACT, company="Alder", title="Zed")
    third = saved(f"{CONTRACT} More.")
    judged(third, ARBITRATION, DISMISSED)
    assert _found(category="arbitration") == _found(tag="food") == [first.id]
    assert (_found(company="alder"), _found(state="in_progress")) == ([2], [3])
    assert (_found(kind="terms"), _found(kind="dpa")) == ([3, 2, 1], [])
    assert _found("court", company="Fernway", state="unreviewed") == [1]
    assert [e.id for e in listing.list_entries(order="title", limit=2, offset=1)] == [3, 2]
    assert listing.count_entries(Filter("court")) == 2
    assert (listing.list_companies(), listing.list_tags()) == (["Alder", "Fernway"], ["Food"])
    counts = listing.list_entries()[0].counts
    assert counts == {"unilateral_termination": 1, "limitation_of_liability": 1}


def test_search_takes_words_as_words():
    saved()
    saved(f"{FAIR_CONTRACT}\n\nUsługa kończy się. Die Straße zur Kündigung, per e-mail.")
    expected = {
        "ARBITRATION court": [1],
        "terminated disputes": [1],
        '"binding arbitration"': [1],
        "“arbitration binding”": [],
        'court" (never': [1],
        "court NOT": [1],
        "court OR usługa": [],
        "title:court": [],
        "court* ^binding -never": [1],
        "usluga konczy": [2],
        "strasse kundigung e-mail": [2],
        "Ku\u0308ndigung": [2],
        "'; DROP TABLE cases; --": [],
        '" * ( \0 \udcff': [],
    }
    assert {words: _found(words) for words in expected} == expected
    assert "binding arbitration" in listing.list_entries(Filter("arbitration"))[0].excerpt


def test_search_follows_edits():
    cases.edit_case(saved().id, notes="heron")
    assert _found("heron") == [1]
    cases.edit_case(1, notes="egret")
    assert (_found("heron"), _found("egret court")) == ([], [1])


def test_similar_clauses_are_found_in_the_other_contracts():
    reworded = LIABILITY.replace("Fernway", "Alder").replace("suffer", "may suffer")
    own = saved()
    saved(f"{FAIR_CONTRACT}\n\n{reworded}")
    saved(f"Preface.\n\n{CONTRACT}")
    found = similar_clauses(LIABILITY, except_in=own.id)
    assert [(c.case_id, c.quote, c.categories) for c in found] == [
        (3, LIABILITY, ("limitation_of_liability",)),
        (2, reworded, ()),
    ]
    assert found[0].likeness == 1 > found[1].likeness
    assert similar_clauses('"*') == []


def test_deleting_leaves_no_trace_even_while_another_program_has_the_library_open(
    home, monkeypatch
):
    for number in range(12):
        secret = "Zqxwvbrumpf owes nothing. " * 400 * (number == 5)
        saved(f"{CONTRACT} {secret}Number {number}.")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (x);"))
    with closing(sqlite3.connect(library_path())) as other:
        other.execute("SELECT * FROM cases").fetchall()  # keeps the WAL in existence
        cases.edit_case(6, notes="zqxwvbrumpf", title="zqxwvbrumpf", tags=["zqxwvbrumpf"])
        judged(cases.load_case(6), LIABILITY, CONFIRMED, note="zqxwvbrumpf")
        assert "backup-format-3.sqlite3" in os.listdir(library_path().parent)  # noqa: PTH208
        assert library_path().with_suffix(".sqlite3-wal").stat().st_size
        assert cases.delete_cases([6]) == ""
        assert files_holding(home, b"xwvbrump") == []
    assert (_found("zqxwvbrumpf"), len(_found("court"))) == ([], 11)
    assert saved().id == 13


@pytest.mark.skipif(os.name != "posix", reason="permissions are the user's profile's on Windows")
def test_every_file_is_for_its_owner_only(home, monkeypatch):
    saved()
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (x);"))
    with closing(sqlite3.connect(library_path())) as other:
        other.execute("SELECT * FROM cases").fetchall()
        saved(FAIR_CONTRACT)
        modes = {path.name: path.stat().st_mode & 0o077 for path in [home, *home.rglob("*")]}
    assert {"library.sqlite3-wal", "backup-format-3.sqlite3"} < set(modes)
    assert set(modes.values()) == {0}


@pytest.mark.parametrize("words", ["Lodz", "USLUGA", "STRASSE", "Kiln™", "40 m²", "ﬁring"])
def test_search_finds_words_as_they_are_typed_or_copied(words):
    saved(FAIR_CONTRACT)
    saved(f"{CONTRACT}\n\nŁódź: usługa, Straße. The Kiln™ firing takes 40 m².")
    assert _found(words) == [2]


def test_capitals_beyond_ascii_make_no_other_company_or_tag():
    saved(company="ŻABKA", tags=("Ärzte",))
    saved(FAIR_CONTRACT, company="żabka", tags=("ärzte",))
    assert _found(company="Żabka") == _found(tag="A\u0308RZTE") == [2, 1]
    assert listing.count_entries(Filter(company="Żabka")) == 2
    assert (len(listing.list_companies()), len(listing.list_tags())) == (1, 1)


def test_a_letter_with_an_accent_sorts_with_its_base_letter():
    names = ["Lotus", "Łuk", "Oak", "Ol", "öl", "Ol and Co", "Ørsted", "Otter", "Żabka", "zebra"]
    for name in reversed(names):
        saved(f"{CONTRACT} {name}.", title=name, company=name, tags=(name,))
    for order in ("title", "company"):
        assert [entry.title for entry in listing.list_entries(order=order)] == names
    assert listing.list_companies() == listing.list_tags() == names


@pytest.mark.skipif(os.name != "posix", reason="SQLITE_TMPDIR means nothing on Windows")
@pytest.mark.parametrize(("largest", "used"), [(500_000_000, False), (1_000, True)])
def test_only_a_large_library_is_copied_to_the_temporary_folder(tmp_path, largest, used):
    for text in (CONTRACT, FAIR_CONTRACT):  # with a file larger than SQLite's cache
        cases.save_case(Case.of(report_on(source_of(text))), b"%" * 5_000_000)
    (temporary := tmp_path / "temporary").mkdir()
    os.utime(temporary, (0, 0))  # SQLite unlinks its files at once, which leaves only this trace
    script = (
        "from tosguard.library import cases, database;"
        f"database._LARGEST_IN_MEMORY = {largest}; assert not cases.delete_cases([1])"
    )
    environment = os.environ | {"SQLITE_TMPDIR": str(temporary)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)
    assert (bool(temporary.stat().st_mtime), _found()) == (used, [2])


def test_the_folders_name_is_no_part_of_an_address(tmp_path, monkeypatch):
    folder = tmp_path / "100%25 #1 &mode=ro żółć"
    monkeypatch.setenv("TOSGUARD_HOME", str(folder))
    assert cases.load_case(saved().id).title == "Fernway Terms of Service"
    assert (folder / "library" / "library.sqlite3").stat().st_size > 0
