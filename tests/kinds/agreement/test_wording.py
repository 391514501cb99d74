from dataclasses import replace

from support.reports import report_of

from tosguard.core.document import Caution, Document
from tosguard.kinds import registry
from tosguard.kinds.agreement import points, wording
from tosguard.kinds.agreement.result import Parties, Requirement


def rule(name, status, mandatory=True):
    return Requirement(name, status, mandatory, 0.9, "", ())


def report_on(*rules, warnings=()):
    return report_of(Document("a", "", ()), ("dpa",), warnings=warnings, requirements=rules)


def summary(*rules, warnings=()):
    return wording.summary(report_on(*rules, warnings=warnings))


def test_missing_mandatory_rules_come_first_and_optional_ones_last():
    rules = [rule("a", "missing", False), rule("b", "met"), rule("c", "partial")]
    rules.append(rule("d", "missing"))
    listed = points.requirement_list(report_on(*rules)).points
    assert [(each.item, each.standing, each.tone) for each in listed] == [
        ("d", "Missing", "bad"),
        ("c", "Partly met", "mixed"),
        ("b", "Met", "good"),
        ("a", "Not included", "neutral"),
    ]
    assert registry.fails(report_on(*rules)) and not registry.fails(report_on(*rules[:3]))


def test_the_summary_counts_mandatory_rules_only():
    rules = rule("a", "missing"), rule("b", "missing"), rule("c", "partial")
    said = summary(*rules, rule("d", "missing", False))
    assert said == "Of 3 mandatory requirements, 2 are missing and 1 is partly met."


def test_a_summary_never_comforts_in_spite_of_a_warning():
    assert "Read the quotes" in summary(rule("a", "met"))
    assert "can't be relied on" in summary(rule("a", "met"), warnings=(Caution("ocr", ""),))


def test_the_parties_line_admits_a_gap():
    line = wording.parties_line(Parties(("Acme", "we"), ()))
    assert line == "Processor: Acme, we. Controller: no name found. Worked out from the text."
    assert wording.parties_line(None) == ""


def test_a_rationale_is_always_marked_as_the_language_models():
    plain = rule("a", "met")
    assert wording.second_opinion(plain) == ""
    for status in (None, "met", "missing"):
        said = wording.second_opinion(replace(plain, llm_status=status, rationale="Because."))
        assert "language model" in said
        assert said.endswith("Because.")
