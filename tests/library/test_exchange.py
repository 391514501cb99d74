import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest
from support.contract_texts import ARBITRATION, CONTRACT, FAIR_CONTRACT, LIABILITY, TERMINATION
from support.error_codes import failing_with
from support.library_cases import finding_on, judged, saved, verdicts

from tosguard.core.casework import CONFIRMED, DISMISSED, day, now
from tosguard.core.concerns import counts_after_review
from tosguard.core.report import document_of
from tosguard.library import batches, cases, listing
from tosguard.library.bundle import export_bundle
from tosguard.library.database import library_path
from tosguard.library.importing import import_cases
from tosguard.library.merging import MINE, THEIRS, list_conflicts, resolve_conflict

FORMAT_1 = Path(__file__).parent / "format-1"


@pytest.fixture
def bundle(tmp_path, monkeypatch, home):
    """A colleague's two documents."""
    monkeypatch.setenv("TOSGUARD_HOME", str(tmp_path / "colleague"))
    case = saved(notes="Their note.", tags=("theirs",), company="Fernway Group")
    judged(judged(case, LIABILITY, DISMISSED, note="Capped."), ARBITRATION, CONFIRMED)
    saved(FAIR_CONTRACT)
    export_bundle(tmp_path / "cases.tosguard")
    monkeypatch.setenv("TOSGUARD_HOME", str(home))
    return tmp_path / "cases.tosguard"


def _counts(imported):
    return imported.added, imported.merged, imported.unchanged, imported.unreadable


def _rewritten(bundle, change):
    """`change` gets the members by name, and the first case's name."""
    with zipfile.ZipFile(bundle) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members |= {name: json.loads(members[name]) for name in members if name.endswith(".json")}
    change(members, next(iter(members)))
    with zipfile.ZipFile(bundle, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, value in members.items():
            archive.writestr(name, value if isinstance(value, bytes) else json.dumps(value))
    return bundle


def test_an_export_carries_everything_and_importing_twice_changes_nothing(bundle):
    assert _counts(import_cases(bundle)) == (2, 0, 0, 0)
    case = cases.load_case(1)
    assert (case.company, case.tags, case.notes) == ("Fernway Group", ("theirs",), "Their note.")
    assert verdicts(case) == {LIABILITY: DISMISSED, ARBITRATION: CONFIRMED}
    assert cases.original_source(1).content == CONTRACT.encode()
    again = import_cases(bundle)
    assert (_counts(again), again.conflicts, cases.load_case(1)) == ((0, 0, 2, 0), (), case)
    assert os.name != "posix" or bundle.stat().st_mode & 0o077 == 0


def test_conflicts_are_shown_and_neither_side_is_lost(bundle):
    mine = saved(notes="My note.", tags=("mine",), company="Fernway AG")
    judged(judged(mine, LIABILITY, CONFIRMED), TERMINATION, CONFIRMED)
    imported = import_cases(bundle)
    assert _counts(imported) == (1, 1, 0, 0)
    sides = [
        ("company", "Fernway AG", "Fernway Group"),
        (
            "review",
            f"confirmed (Limitation of liability) on {day(now())}",
            f"dismissed (Limitation of liability) on {day(now())}: Capped.",
        ),
    ]
    assert [(c.subject, c.mine, c.theirs) for c in imported.conflicts] == sides
    case = cases.load_case(mine.id)
    assert (case.notes, case.tags) == ("My note.\nTheir note.", ("mine", "theirs"))
    assert verdicts(case) == dict.fromkeys([TERMINATION, LIABILITY, ARBITRATION], CONFIRMED)
    assert import_cases(bundle).conflicts == imported.conflicts

    for conflict, keep in zip(imported.conflicts, (THEIRS, THEIRS), strict=True):
        case = resolve_conflict(conflict.id, keep)
    assert case.company == "Fernway Group"
    assert verdicts(case)[LIABILITY] == DISMISSED
    assert import_cases(bundle).conflicts == ()
    assert [(c.subject, c.mine, c.theirs) for c in list_conflicts(resolved_too=True)] == sides
    assert verdicts(resolve_conflict(imported.conflicts[1].id, MINE))[LIABILITY] == CONFIRMED
    with failing_with("unknown_conflict"):
        resolve_conflict(99, MINE)


def test_another_models_report_is_a_conflict_too(bundle):
    saved(unfair={}, company="")
    (conflict,) = import_cases(bundle).conflicts
    assert conflict.subject == "report" and "Found 3" in conflict.theirs
    assert cases.load_case(1).report.findings == ()
    case = resolve_conflict(conflict.id, THEIRS)
    assert finding_on(case, LIABILITY).finding and len(case.reviews) == 2


def test_what_a_later_version_added_passes_through(bundle, tmp_path):
    import_cases(_rewritten(bundle, lambda m, first: m[first]["report"].update(ratings=[1])))
    judged(cases.load_case(1), TERMINATION, CONFIRMED)
    export_bundle(tmp_path / "on.tosguard", [1])
    with zipfile.ZipFile(tmp_path / "on.tosguard") as archive:
        assert json.loads(archive.read(archive.namelist()[0]))["report"]["ratings"] == [1]
        assert len(json.loads(archive.read("manifest.json"))["cases"]) == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda m, first: m.pop(first),
        lambda m, first: m.update({first: b"[" * 100_000}),
        lambda m, first: m[first].update(title=7),
        lambda m, first: m[first].update(checked="0001-01-01T00:00:00+00:00"),
        lambda m, first: m[first]["reviews"][0].update(verdict="maybe"),
        lambda m, first: m[first]["report"]["findings"][0].update(end=10**30),
        lambda m, first: m[first]["report"]["document"].update(sha256="0" * 64),
        lambda m, first: m.update({f"originals/{first[6:-5]}": b"another file"}),
    ],
)
def test_a_bad_document_costs_only_itself(bundle, change):
    assert _counts(import_cases(_rewritten(bundle, change))) == (1, 0, 0, 1)
    assert [entry.counts for entry in listing.list_entries()] == [{}]


def test_a_file_that_is_no_bundle_changes_nothing(bundle, home, tmp_path):
    whole = bundle.read_bytes()
    for content in (b"", b"text", whole[: len(whole) // 2], b"SQLite format 3\0" + b"x" * 5000):
        (tmp_path / "bad").write_bytes(content)
        with failing_with("bad_bundle"):
            import_cases(tmp_path / "bad")
    with failing_with("not_found"):
        import_cases(tmp_path / "missing")
    with failing_with("newer_library"):
        import_cases(_rewritten(bundle, lambda m, _: m["manifest.json"].update(format=99)))
    assert not home.exists()


def test_a_failed_export_leaves_the_earlier_file(bundle):
    saved()
    before = bundle.read_bytes(), sorted(bundle.parent.iterdir())
    with failing_with("not_in_library"):
        export_bundle(bundle, [1, 2])
    assert (bundle.read_bytes(), sorted(bundle.parent.iterdir())) == before
    for place in (library_path(), bundle.parent, bundle / "inside"):
        with failing_with("cannot_write"):
            export_bundle(place)


@pytest.mark.parametrize("way", ["opened", "library.sqlite3", "cases.tosguard"])
def test_format_1_opens_in_every_release(way):
    """The files in format-1/ are never made anew."""
    if way == "opened":
        library_path().parent.mkdir(parents=True)
        shutil.copy(FORMAT_1 / "library.sqlite3", library_path())
        assert [(c.subject, c.theirs) for c in list_conflicts()] == [("notes", "Seen by Ola.")]
        assert [(b.name, b.saved, b.waiting) for b in batches.list_batches()] == [("food", 0, 1)]
    else:
        assert _counts(import_cases(FORMAT_1 / way)) == (2, 0, 0, 0)
    case = cases.load_case(1)
    assert (case.company, case.tags, case.notes) == ("Fernway", ("food",), "Żądanie zwrotu.")
    assert [review.verdict for review in case.reviews] == ["added", "noted", "dismissed", "changed"]
    assert counts_after_review(case) == {"unilateral_termination": 1, "jurisdiction": 2}
    found = finding_on(case, LIABILITY)
    assert document_of(case.report).pages.geometry.rectangles(found.start, found.end)[0].page == 2
    assert cases.original_source(1).content.startswith(b"%PDF")
    assert cases.original_source(2).content == FAIR_CONTRACT
    assert [entry.id for entry in listing.list_entries(listing.Filter("court"))] == [1]
    assert saved().id == 3
