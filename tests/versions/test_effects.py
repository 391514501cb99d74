import pytest
from support.version_pairs import CLOSING, RULES, changes_between

FLAGGED = {CLOSING[:-1]: 0.9}
WITHOUT = RULES.replace(CLOSING, "")


def effects(*versions):
    return [(change.change, change.effect) for change in changes_between(*versions)]


def test_an_unfair_clause_that_comes_is_worse_and_one_that_goes_better():
    assert effects(WITHOUT, RULES, FLAGGED) == [("added", "worse")]
    assert effects(RULES, WITHOUT, FLAGGED) == [("removed", "better")]
    assert effects(RULES, WITHOUT, {CLOSING: 0.3}) == [("removed", "neutral")]


def test_worse_comes_first_wherever_it_stands():
    new = WITHOUT.replace("3 May", "9 May") + " We may sell your shed."
    assert effects(RULES, new, {**FLAGGED, "your shed": 0.8}) == [
        ("added", "worse"),
        ("removed", "better"),
        ("reworded", "neutral"),
    ]


def test_losing_one_of_two_copies_is_not_better():
    assert effects(f"{CLOSING}\n\n{RULES}", RULES, FLAGGED) == [("removed", "neutral")]


def test_a_clause_that_gave_way_to_another_of_its_kind_is_not_better():
    new = RULES.replace(CLOSING, "Eviction needs only a nod from our chairman.")
    found = effects(RULES, new, FLAGGED, {"Eviction": 0.9})
    assert found == [("added", "worse"), ("removed", "neutral")]


def test_a_clause_that_was_merged_into_another_is_not_better():
    merged = WITHOUT.replace("a plot.", f"a plot, and {CLOSING.lower()}")
    found = effects(RULES, merged, FLAGGED, {"no such words": 1})
    assert found and all(effect == "neutral" for _, effect in found)


@pytest.mark.parametrize(
    ("wording", "before", "after", "effect"),
    [
        ("whenever the board sees fit", 0.48, 0.55, "neutral"),
        ("whenever the board sees fit", 0.55, 0.48, "neutral"),
        ("whenever the board sees fit", 0.2, 0.6, "neutral"),
        ("as and when it suits the committee", 0.1, 0.7, "worse"),
        ("once the committee has heard your side", 0.9, 0.1, "better"),
        ("whenever the committee sees fit, and bees are welcome here", 0.9, 0.1, "neutral"),
    ],
)
def test_only_a_clear_step_in_the_score_counts(wording, before, after, effect):
    new = RULES.replace("whenever the committee sees fit", wording)
    assert effects(RULES, new, {"close": before}, {"close": after}) == [("reworded", effect)]


def test_a_new_lead_in_answers_for_its_unchanged_items():
    old = f"{RULES}\n\nThe committee will never:\n• close your plot;\n• move your fence."
    (change,) = changes_between(old, old.replace("will never", "may"), {"may: close": 0.9})
    assert (change.effect, change.categories) == ("worse", ("unilateral_termination",))


@pytest.mark.parametrize(
    ("wording", "kind", "harsh"),
    [
        ("We may move your fence{}.", " with notice", ""),
        ("We may move your fence {} notice.", "with", "without"),
        ("We may move your fence {}.", "after thirty (30) days’ written notice", "at once"),
        ("We will {}tell you before we dig.", "", "not "),
        ("We give you {} notice of digging.", "two weeks’", "3 days’"),
        ("You must give us {} days' notice to leave.", "7", "60"),
        ("You may cancel the lease within {} days of signing.", "30", "14"),
        ("If you change your mind within {} days, the plot costs nothing.", "fourteen", "seven"),
        ("The cooling-off period is {} days.", "14", "7"),
        ("The fee for a new key is {}.", "€9.50", "1,200 euros"),
        ("Our liability for frost is limited to ${}.", "500", "50"),
        ("Deposits for keys are {}.", "refundable", "non-refundable"),
        ("We may take back the plot{}.", " if you seriously breach these rules", ""),
        ("You can{} cancel the lease in winter.", "", "not"),
        ("Hedge disputes go to {} arbitration.", "non-binding", "binding"),
        ("We will {}sell your address data to seed shops.", "not ", ""),
    ],
)
def test_plain_words_decide_even_where_both_wordings_are_flagged(wording, kind, harsh):
    kind, harsh = (f"{WITHOUT}\n\n{wording.format(words)}" for words in (kind, harsh))
    for scores in ({}, {wording[:6]: 0.9}):
        assert effects(kind, harsh, scores) == [("reworded", "worse")]
        assert effects(harsh, kind, scores) == [("reworded", "better")]


@pytest.mark.parametrize(
    ("wording", "before", "after"),
    [
        ("You may leave the garden{}.", "", " without notice"),
        ("We will never read or copy your garden diary{}.", "", " without your consent"),
        ("We may move your fence {}.", "with notice", "after we notify you"),
        ("We give you {} notice of digging.", "one month's", "30 days'"),
        ("The show is held within {} days of midsummer.", "30", "14"),
    ],
)
def test_look_alike_phrases_decide_nothing(wording, before, after):
    old, new = (f"{RULES}\n\n{wording.format(words)}" for words in (before, after))
    assert effects(old, new) == effects(new, old) == [("reworded", "neutral")]


def test_dropping_the_sentence_that_promised_notice_is_worse():
    old = RULES.replace(CLOSING, f"{CLOSING} We will notify you a month ahead.")
    assert effects(old, RULES, FLAGGED) == [("removed", "worse")]
