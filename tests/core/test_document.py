import pytest
from support.gym_contract import read

LONG = "We owe nothing, " + "whatever the weather or the season, " * 20 + "for:"


@pytest.mark.parametrize(
    ("text", "lead_ins"),
    [
        ("We bar:\n(a) dogs;\n(b) cats.\n\nThat is all.", [None, 0, 0, None]),
        ("We bar:\n(a) these pets:\n(i) dogs;\n(ii) cats;\n(b) bikes.", [None, 0, 1, 1, 0]),
        ("We bar:\n(a) dogs. They bite.\n(b) cats.", [None, 0, None, 0]),
        ("We bar:\n(a) dogs.\n\nWe bar:\n(a) cats.", [None, 0, None, 2]),
        (f"{LONG}\n(a) rain;\n(b) snow.", [None, 0, 0]),
    ],
)
def test_each_item_knows_the_clause_that_leads_into_it(text, lead_ins):
    document = read(text)
    found = map(document.lead_in_clause, document.clauses)
    assert [each and document.clauses.index(each) for each in found] == lead_ins
