import pytest
from support.text_reading import quotes, read, wordings

from tosguard.core.list_markers import leading_marker

LEAD = "We are not liable for:"
AFTER = "The shop opens at nine."


def lead_ins(text):
    return [clause.lead_in for clause in read(text).clauses]


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n", "\n    "])
@pytest.mark.parametrize(
    "items",
    [
        ["(a) late trains;", "(b) lost bags; or", "(c) bad weather."],
        ["(i) late trains,", "(ii) lost bags, and", "(iii) bad weather."],
        ["a) late trains", "b) lost bags", "c) bad weather."],
        ["1. Late trains.", "2. Lost bags.", "3. Bad weather."],
        ["4.1.1 late trains;", "4.1.2 lost bags."],
        ["late trains;", "lost bags; or", "bad weather."],
    ],
)
def test_items_carry_their_lead_in_in_any_layout(items, gap):
    text = gap.join([LEAD, *items]) + gap.rstrip(" ").ljust(1) + AFTER
    assert quotes(text) == [LEAD, *items, AFTER]
    assert lead_ins(text) == ["", *[LEAD] * len(items), ""]


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize("bullet", "•-*")
def test_a_bullet_is_no_part_of_its_item(bullet, gap):
    text = gap.join([LEAD, f"{bullet} late trains;", f"{bullet} lost bags.", AFTER])
    assert wordings(text) == [LEAD, f"{LEAD} late trains;", f"{LEAD} lost bags.", AFTER]


@pytest.mark.parametrize("stop", ["", "."])
def test_bare_lines(stop):
    text = f"{LEAD}\nLate trains{stop}\nLost bags{stop}\nFees are due monthly."
    assert lead_ins(text) == ["", LEAD, LEAD, ""]


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_nested_lists(gap):
    items = ["(a) delays caused by:", "(i) snow; or", "(ii) strikes;", "(b) lost bags."]
    inner = f"{LEAD} {items[0]}"
    assert lead_ins(gap.join([LEAD, *items, AFTER])) == ["", LEAD, inner, inner, LEAD, ""]


def test_bullets_nest_by_their_indentation():
    text = f"{LEAD}\n- delays caused by\n  - snow\n  - strikes\n- lost bags"
    inner = f"{LEAD} delays caused by"
    assert lead_ins(text) == ["", LEAD, inner, inner, LEAD]


def test_i_after_h_is_a_letter():
    text = " ".join([LEAD, *(f"({letter}) thing {letter};" for letter in "abcdefghij")])
    assert lead_ins(text) == ["", *[LEAD] * 10]


def test_a_second_sentence_stands_alone_and_the_list_goes_on():
    text = f"{LEAD}\n(a) delays. They happen.\n(b) lost bags."
    assert lead_ins(text) == ["", LEAD, "", LEAD]


@pytest.mark.parametrize(
    "text",
    [
        "We may (a) close it; (b) sell it; or (c) keep it.",
        "Note: fees change; we tell you first.",
        "Number of guests: 1. ",
    ],
)
def test_no_list(text):
    assert quotes(text) == [text.strip()]


def test_a_reference_begins_no_item():
    items = ["(a) delays, except under clause (b) of the tariff;", "(b) lost bags."]
    assert quotes(" ".join([LEAD, *items])) == [LEAD, *items]


@pytest.mark.parametrize(
    "text",
    [
        f"2. {LEAD}\n1. delays; or\n2. lost bags.\n3. Fees are due monthly.",
        f"4.1 {LEAD}\n(a) delays.\n4.2 Fees are due monthly.",
        "4.1 Sign here:\n4.2 Fees are due monthly.",
        "By entering you accept the following terms:\n1. Fees are due monthly.",
    ],
)
def test_the_next_section_inherits_nothing(text):
    assert lead_ins(text)[-1] == ""


def test_which_lines_begin_with_a_marker():
    assert all(map(leading_marker, ["(a) x", " 12. x", "iv) x", "• x", "- x", "3.1.2 x"]))
    assert not any(map(leading_marker, ["2024. x", "-5 degrees", "e.g. x", "A fee", ""]))
