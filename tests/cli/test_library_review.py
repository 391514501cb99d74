import json

import pytest
from support import gym_contract
from support.contract_texts import ARBITRATION, HARMLESS, LIABILITY
from support.library_cases import UNFAIR, lookalike, next_version, saved, verdicts

from tosguard.cli.main import main
from tosguard.core.casework import Case
from tosguard.library.cases import load_case, save_case


def library(*arguments):
    return main(["library", *map(str, arguments)])


def review(words, decision, *more):
    return library("review", 1, "--quote", words, "--decision", decision, *more)


def decided():
    return {each.category: each.verdict for each in load_case(1).reviews}


def test_a_review_applies_to_the_whole_passage_or_to_one_category(capsys):
    saved(unfair=UNFAIR | {LIABILITY[:-1]: "penalty"})
    assert review(f"“{LIABILITY[5:60].upper()}”", "confirm", "--note", "Ask.") == 0
    assert decided() == {"limitation_of_liability": "confirmed", "penalty": "confirmed"}
    assert library("reviewer", "Ada") == review(LIABILITY, "dismiss", "--category", "penalty") == 0
    assert review(HARMLESS[:-8], "confirm", "--category", "other") == 0
    assert decided()["penalty"] == "dismissed" and verdicts(load_case(1))[HARMLESS] == "added"
    assert review(LIABILITY, "withdraw") == 0 and decided() == {"other": "added"}

    capsys.readouterr()
    assert library("history", 1, "--format", "json") == 0
    rows = {row["category"]: row for row in map(json.loads, capsys.readouterr().out.splitlines())}
    assert [(e["verdict"], e["author"], e["note"]) for e in rows["penalty"]["history"]] == [
        ("confirmed", "", "Ask."),
        ("dismissed", "Ada", "Ask."),
        ("withdrawn", "Ada", ""),
    ]
    assert library("history", 1) == library("show", 1) == library("letter", 1) == 0
    assert HARMLESS in " ".join(capsys.readouterr().out.split())


def test_a_script_can_note_and_change_the_category():
    saved()
    assert review(LIABILITY, "note", "--note", "Ask.") == 0
    assert decided() == {"limitation_of_liability": "noted"}
    assert review(LIABILITY, "confirm", "--as", "other") == review(LIABILITY, "confirm") == 0
    (each,) = load_case(1).reviews
    assert (each.verdict, each.new_category, each.note) == ("changed", "other", "Ask.")


def test_only_a_dismissal_takes_a_borderline_finding_along():
    document = gym_contract.read(gym_contract.TEXT)
    firm = gym_contract.finding(document, gym_contract.LEAVING, "exit_cost")
    faint = gym_contract.finding(document, gym_contract.LEAVING, "penalty", tier="cautious")
    save_case(Case.of(gym_contract.report_with(document, [firm, faint])), None)
    assert review(gym_contract.LEAVING, "confirm") == 0 and decided() == {"exit_cost": "confirmed"}
    assert review(gym_contract.LEAVING, "dismiss") == 0
    assert decided() == {"exit_cost": "dismissed", "penalty": "dismissed"}


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (("no such words", "confirm"), "does not have these words"),
        (("...", "confirm"), "does not have these words"),
        (("you", "confirm"), "quote more"),
        ((HARMLESS, "confirm"), "has no finding"),
        ((LIABILITY, "dismiss", "--category", "penalty"), "no finding of penalty"),
        ((HARMLESS, "confirm", "--category", "nonsense"), "is not a category"),
        ((LIABILITY, "confirm", "--as", "nonsense"), "is not a category"),
        ((LIABILITY, "dismiss", "--as", "other"), "only with --decision confirm"),
        ((LIABILITY, "note"), "with --note"),
    ],
)
def test_a_review_that_names_no_one_passage_changes_nothing(capsys, given, said):
    saved()
    assert review(*given) == 2 and said in capsys.readouterr().err and not decided()


def test_a_new_version_and_its_changes(capsys):
    saved(), next_version()
    assert review(LIABILITY, "confirm") == review(ARBITRATION, "confirm") == 0
    assert library("changes", 2) == library("edit", 2, "--supersedes", 9) == 3
    assert library("edit", 2, "--supersedes", 1) == library("list") == 0
    assert "superseded by 2" in capsys.readouterr().out
    assert verdicts(load_case(2)) == {LIABILITY: "confirmed"}
    assert library("changes", 2, "--format", "json") == 0
    follow_ups = json.loads(capsys.readouterr().out)["follow_ups"]
    assert [each["fate"] for each in follow_ups] == ["still_there", "gone"]
    assert library("edit", 2, "--supersedes", "") == 0 and load_case(1).superseded_by is None


def test_several_documents_are_tagged_at_once():
    saved(tags=("Old",)), lookalike("Acme"), lookalike("Brio")
    assert library("tag", 1, 2, "--add", "gyms, 2026", "--remove", "old") == 0
    assert [load_case(n).tags for n in (1, 2, 3)] == [("2026", "gyms"), ("2026", "gyms"), ()]
