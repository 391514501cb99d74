import argparse
import json

import pytest

from tosguard.cli.check_options import add_check_options, check_options
from tosguard.cli.main import main
from tosguard.core.errors import UsageError
from tosguard.core.options import Options


def options_for(words):
    parser = argparse.ArgumentParser()
    add_check_options(parser)
    return check_options(parser.parse_args(words.split()))


def test_the_flags_become_options():
    assert options_for("") == Options()
    words = "--llm a --llm b --prompts 2 --voting weighted --examples long --counter-examples"
    assert options_for(words) == Options(
        llm="a",
        more_llms=("b",),
        prompts=2,
        voting="weighted",
        examples="long",
        counter_examples=True,
    )


@pytest.mark.parametrize("options", [{"prompts": 4}, {"voting": "dice"}, {"more_llms": "b"}])
def test_python_callers_are_held_to_the_same_choices(options):
    with pytest.raises(UsageError):
        Options(**options)


def test_ask_cites_the_clause_and_keeps_it_text(tmp_path, capfd):
    contract = tmp_path / "terms.txt"
    contract.write_text("Classes start at nine.\n\nFees are never refunded \u202eto you.", "utf-8")
    assert main(["ask", str(contract), "Do I get my money back?"]) == 0
    printed = capfd.readouterr().out
    assert '[1] "Fees are never refunded' in printed and "\u202e" not in printed
    assert main(["ask", str(contract), "Is there parking?", "--format", "json"]) == 0
    assert json.loads(capfd.readouterr().out)["clauses"] == []
    assert main(["ask", str(tmp_path / "absent.txt"), "Why?"]) == 3


def test_categories_are_added_listed_and_removed(capfd):
    assert main(["categories", "add", "Late fees", "A charge.", "--example", "Pay more."]) == 0
    assert main(["categories", "list", "--format", "json"]) == 0
    assert json.loads(capfd.readouterr().out) == {
        "id": "custom_late_fees",
        "name": "Late fees",
        "definition": "A charge.",
        "examples": ["Pay more."],
    }
    assert [main(["categories", "remove", "late fees"]) for _ in range(2)] == [0, 2]
