import pytest

from tosguard.core.report import Finding, Place
from tosguard.kinds.terms.place_wording import place_line

IRELAND, TEXAS = Place("Irish", "IE"), Place("TEXAS", "US", "Texas")


def finding(category, *places):
    return Finding(category, "flagged", 0, 1, None, "x", 0.9, "", "", (), (), places=places)


@pytest.mark.parametrize(
    ("category", "places", "home", "expected"),
    [
        ("choice_of_law", [IRELAND], "IE", "Law chosen: Ireland. That is your country."),
        ("choice_of_law", [IRELAND], "DE", "outside your country (Germany)"),
        ("choice_of_law", [IRELAND], None, "Set your country"),
        ("choice_of_law", [TEXAS], "US", "Texas (United States). That is in your country, but"),
        ("jurisdiction", [IRELAND], "IE", "may still be far from you"),
        ("jurisdiction", [IRELAND, TEXAS], "IE", "Not all of that is in your country"),
        ("jurisdiction", [], "IE", "No place was recognised"),
    ],
)
def test_the_line_gives_no_false_comfort(category, places, home, expected):
    assert expected in place_line(finding(category, *places), home)


def test_other_categories_have_no_line():
    assert place_line(finding("arbitration"), "IE") == ""
