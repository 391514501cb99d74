import pytest

from tosguard.core.cues import cue, lower_case, pattern

TERMS = {"tell": "notif|inform"}


@pytest.mark.parametrize(
    ("written", "text", "shown"),
    [
        ("<tell>y you", "We notify you.", True),
        ("<tell>y you", "We inform nobody.", False),
        (["sell", "data"], "We sell data.", True),
        (["sell", "data"], "We sell shoes.", False),
        (["sell", r"!n't\b"], "We don’t sell data.", False),
        ("refund\n|repay", "We repay it.", True),
        ([], "Anything.", False),
        ("", "Anything.", False),
    ],
)
def test_a_text_shows_a_cue(written, text, shown):
    assert cue(written, TERMS).shown_by(lower_case(text)) is shown


def test_a_match_is_at_its_offset_in_the_original():
    text = "İzmir’s courts"
    found = pattern("(?P<forum>courts)").search(lower_case(text))
    assert text[slice(*found.span("forum"))] == "courts"
