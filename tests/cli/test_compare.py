import json

import pytest
from support.contract_texts import ARBITRATION, CONTRACT, TERMINATION

import tosguard
from tosguard.cli.main import main


@pytest.fixture
def versions(tmp_path):
    old, new = tmp_path / "old.txt", tmp_path / "new.txt"
    old.write_text(CONTRACT.replace(TERMINATION, ""), encoding="utf-8")
    new.write_text(CONTRACT.replace(ARBITRATION, "").replace("five", "six"), encoding="utf-8")
    return str(old), str(new)


def test_json_is_the_public_form_and_the_same_as_from_python(versions, capsys):
    assert main(["compare", *versions, "--format", "json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    worse, better, neutral = printed["changes"]
    assert (printed["schema"], printed["old"]["source"]) == (1, versions[0])
    assert (worse["change"], worse["effect"], worse["old"]) == ("added", "worse", None)
    assert printed["new"]["text"][worse["new"]["start"] : worse["new"]["end"]] == TERMINATION
    assert (better["effect"], better["old"]["quote"]) == ("better", ARBITRATION)
    assert "arbitration" in better["categories"]
    assert (neutral["change"], neutral["effect"]) == ("reworded", "neutral")
    assert tosguard.compare(*versions).to_dict()["changes"] == printed["changes"]


def test_a_report_takes_its_format_from_the_suffix(versions, tmp_path):
    output = tmp_path / "changes.html"
    assert main(["compare", *versions, "--output", str(output), "--fail-on-findings"]) == 1
    page = output.read_text(encoding="utf-8")
    assert "<html" in page and page.index(TERMINATION) < page.index(ARBITRATION)


def test_each_unread_version_gets_its_error_line(tmp_path, capsys):
    (tmp_path / "empty.txt").touch()
    names = [str(tmp_path / name) for name in ("gone.txt", "empty.txt")]
    assert main(["compare", *names, "--format", "json"]) == 3
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["source"], set(line["error"])) for line in lines] == [
        (name, {"code", "message"}) for name in names
    ]


def test_what_cannot_work_is_refused_before_the_check(versions, tmp_path):
    old, new = versions
    assert main(["compare", "-", "-"]) == 2
    assert main(["compare", str(tmp_path), new]) == 2
    assert main(["compare", old, new, "--output", old]) == 2
    assert main(["compare", old, new, "--output", str(tmp_path / "no" / "such.pdf")]) == 5


def test_steam_drops_binding_arbitration(shared_data):
    changes = tosguard.compare(*sorted(shared_data.glob("documents/versions/steam*"))).changes
    effects = {change.effect for change in changes if "arbitration" in change.categories}
    assert "better" in effects and "worse" not in effects
    assert len(changes) < 70
