import json

import pytest
from support.everyday_texts import CONTRACTS

from tosguard.cli.main import main

pytestmark = pytest.mark.slow


@pytest.fixture
def tenancy(tmp_path):
    (path := tmp_path / "tenancy.txt").write_text(CONTRACTS["tenancy"], "utf-8")
    return str(path)


def test_the_json_of_ask_has_its_documented_fields(tenancy, capfd):
    assert main(["ask", tenancy, "Darf ich eine Katze haben?", "--format", "json"]) == 0
    answer = json.loads(capfd.readouterr().out)
    names = "schema question summary text written_by reliability note warnings clauses nearest"
    assert answer.keys() >= {*names.split()}
    first = answer["clauses"][0]
    assert first.keys() >= {"start", "end", "page", "quote", "lead_in", "section", "key_fact"}
    assert "pets" in first["quote"]


def test_questions_go_into_the_report_as_text_and_into_the_library(tenancy, tmp_path, capfd):
    page, questions = tmp_path / "report.html", ["Can I have a <b>dog</b>?", "Who won the cup?"]
    asking = [word for question in questions for word in ("--ask", question)]
    assert main(["check", tenancy, *asking, "--save", "--output", str(page)]) == 0
    part = page.read_text("utf-8").partition("Your questions")[2]
    assert "Can I have a &lt;b&gt;dog&lt;/b&gt;?" in part
    assert part.index("pets or sublet") < part.index("No clause was found about this")
    capfd.readouterr()
    assert main(["library", "show", "1", "--format", "json"]) == 0
    assert [
        each["question"] for each in json.loads(capfd.readouterr().out)["questions"]
    ] == questions


def test_an_empty_question_is_refused(tenancy):
    assert main(["check", tenancy, "--ask", " "]) == main(["ask", tenancy, " "]) == 2
