import json
import re

import pytest
from support.error_codes import failing_with

from tosguard.kinds.agreement.checklists import Rule, gdpr_rules, read_checklist

RULE = '[[rule]]\ntext = "The deposit is paid back."\n'


def written(tmp_path, content):
    path = tmp_path / "leases.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def test_the_built_in_rules_are_complete():
    rules = gdpr_rules().rules
    assert [rule.id for rule in rules] == [f"R{n}" for n in range(1, 48)]
    mandatory = (*range(1, 7), *range(10, 31), 36, 47)
    assert [rule.id for rule in rules if rule.mandatory] == [f"R{n}" for n in mandatory]
    assert all(rule.group and rule.request and rule.title != rule.text for rule in rules)
    assert [rule.id for rule in rules if not rule.law] == ["R1", "R2", "R37", "R38"]


def test_whatever_article_28_asks_of_the_contract_is_mandatory():
    places = tuple(f"GDPR, Article 28({paragraph})" for paragraph in (2, 3, 4))
    asked = [rule for rule in gdpr_rules().rules if any(law.startswith(places) for law in rule.law)]
    assert {"R30", "R36", "R47"} <= {rule.id for rule in asked}
    assert all(rule.mandatory for rule in asked)


def test_each_rule_cites_the_articles_of_its_source(shared_data):
    source = json.loads((shared_data / "dpa" / "requirements.json").read_text(encoding="utf-8"))
    for theirs, ours in zip(source, gdpr_rules().rules[:46], strict=True):
        cited = re.findall(r"Article (\d+)", " ".join(ours.law))
        assert set(re.findall(r"Art\. ?(\d+)", theirs["gdpr"])) <= set(cited), ours.id


def test_a_rule_needs_only_its_text(tmp_path):
    checklist = read_checklist(written(tmp_path, f"\ufeffformat = 1\n{RULE}"))
    text = "The deposit is paid back."
    assert (checklist.name, checklist.rules) == ("leases", (Rule("C1", text, text),))


def test_control_characters_do_not_survive(tmp_path):
    content = 'format = 1\nname = "a\\u001b[2Jb"\n[[rule]]\ntext = "x\\ny"\nlaw = "BGB"'
    checklist = read_checklist(written(tmp_path, content))
    assert (checklist.name, checklist.rules[0].text) == ("a [2Jb", "x y")
    assert checklist.rules[0].law == ("BGB",)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("the deposit is paid back", "not a TOML file"),
        (b"\xff\xfe\x00", "UTF-8"),
        (RULE, "format = 1"),
        (f"format = 2\n{RULE}", "format = 1"),
        ("format = 1", "1 to 100 rules"),
        (f"format = 1\n{RULE * 101}", "1 to 100 rules"),
        ('format = 1\nrule = ["x"]', r"\[\[rule\]\]"),
        ('format = 1\n[[rule]]\ntitle = "Deposit"', "rule 1 has no text"),
        (f"format = 1\n{RULE}{RULE}mandatroy = false", "rule 2 has the unknown key 'mandatroy'"),
        (f'format = 1\n{RULE}mandatory = "no"', "true or false"),
        (f"format = 1\n{RULE}id = 7", "the id of rule 1"),
        (f'format = 1\n{RULE}{RULE}id = "C1"', "two rules have the id C1"),
        (f'format = 1\n[[rule]]\ntext = "{"x" * 601}"', "at most 600"),
    ],
    ids=range(13),
)
def test_a_slip_is_named(tmp_path, content, said):
    with failing_with("bad_checklist", said):
        read_checklist(written(tmp_path, content))


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "none.toml", tmp_path):
        with failing_with("checklist_unreadable"):
            read_checklist(path)
