from support.text_reading import headings, lines, wordings

MARKDOWN = """---
title: Hidden
---
<!-- hidden too -->
# Club rules {#top}

We **may** end your [membership](https://club.example/a_b) on _any_ day, and
keep the `fee` &amp; the key.** Read this.**

2\\. Prices
----------

| Plan | Fee |
|---|---|
| Gold | £9 |

We are not liable for:

1. theft from
    * lockers
    * cars
1. injury

Write to <Club name> or ![logo](logo.png)<span class="x">ask</span>.
"""


def test_markup_goes_and_words_stay():
    assert lines(MARKDOWN.encode(), "no-suffix") == [
        "Club rules",
        "We may end your membership on any day, and keep the fee & the key. Read this.",
        "2. Prices",
        "Plan\tFee",
        "Gold\t£9",
        "We are not liable for:",
        "1. theft from",
        "◦ lockers",
        "◦ cars",
        "2. injury",
        "Write to <Club name> or ask.",
    ]
    assert headings(MARKDOWN)[:2] == ["Club rules", "2. Prices"]
    assert "We are not liable for: 1. theft from cars" in wordings(MARKDOWN)


def test_numbers_stay_as_written():
    assert lines("## Rules\n\n3. Pay.\n7. Leave.\n1. Go.")[1:] == ["3. Pay.", "7. Leave.", "1. Go."]


def test_the_name_decides_only_where_the_content_is_ambiguous():
    assert lines(b"You *must* pay.", "a.md") == ["You must pay."]
    assert lines(b"You *must* pay.", "a.txt") == ["You *must* pay."]
