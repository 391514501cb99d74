import pytest

from tosguard.reading.cleaning import clean_characters, join_lines, vocabulary


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("o\ufb03ce \ufb01nal", "office final"),
        ("lia\u00adbil\u200bi\u200dty\ufeff", "liability"),
        ("cafe\u0301", "café"),
        ("a\r\nb\rc\u2028d", "a\nb\nc\nd"),
        ("30\u00a0days, non\u2011stop", "30 days, non-stop"),
        ("red\x1b[31m\x00\u202e\ud83d", "red"),
        ("👨\u200d👩\u200d👧 ½ m² “so”\t", "👨\u200d👩\u200d👧 ½ m² “so”\t"),
    ],
)
def test_characters(raw, clean):
    assert clean_characters(raw) == clean


@pytest.mark.parametrize(
    ("previous", "following", "elsewhere", "joined"),
    [
        ("we may", "close it", "", "we may close it"),
        ("may termi-", "nate it", "", "may terminate it"),
        ("MAY TERMI-", "NATE IT", "", "MAY TERMINATE IT"),
        ("lia\u00ad", "bility", "", "liability"),
        ("a non-", "binding offer", "", "a non-binding offer"),
        ("a non-", "binding offer", "nonbinding", "a nonbinding offer"),
        ("your log-", "in", "the log-in", "your log-in"),
        ("long-", "distance calls", "a long distance", "long-distance calls"),
        ("pre-", "and post-sale", "", "pre- and post-sale"),
        ("a 30-", "day trial", "", "a 30-day trial"),
        ("x.example/our-", "rules", "", "x.example/our-rules"),
        ("fees -", "see below", "", "fees - see below"),
    ],
)
def test_line_ends(previous, following, elsewhere, joined):
    words = vocabulary(f"{previous}\n{following} {elsewhere}")
    assert join_lines(previous, following, words) + following == joined
