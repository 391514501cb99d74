import pytest
from support.error_codes import failing_with

from tosguard.core.custom_categories import (
    CustomCategory,
    list_categories,
    remove_category,
    save_category,
)


def test_categories_are_kept_replaced_and_removed():
    assert list_categories() == ()
    save_category(CustomCategory("Late fees", "Old."))
    other = save_category(CustomCategory("Gebühren 😀", "Other."))
    save_category(CustomCategory(" late  FEES", "A charge for\npaying late.", ("Pay 5.", " ")))
    late = CustomCategory("late FEES", "A charge for paying late.", ("Pay 5.",))
    assert list_categories() == (late, other)
    assert (late.id, other.id) == ("custom_late_fees", "custom_gebühren")
    remove_category("Late fees")
    remove_category(other.id)
    assert list_categories() == ()
    with failing_with("unknown_category"):
        remove_category("Late fees")


@pytest.mark.parametrize(
    "fields",
    [
        ("?!", "x"),
        ("n" * 61, "x"),
        ("arbitration", "x"),
        ("Fees", " "),
        ("Fees", "x" * 601),
        ("Fees", "x", ("e",) * 9),
        ("Fees", "x", ("e" * 401,)),
    ],
)
def test_a_bad_category_is_refused(fields):
    with failing_with("bad_category"):
        save_category(CustomCategory(*fields))
    assert list_categories() == ()


@pytest.mark.parametrize(
    "content", ["{", "[]", '{"format": 2, "categories": []}', '{"format": 1, "categories": [3]}']
)
def test_a_damaged_or_newer_file_is_reported_and_left_alone(home, content):
    home.mkdir()
    (home / "categories.json").write_text(content)
    with failing_with("categories_unreadable"):
        save_category(CustomCategory("Fees", "x"))
    assert (home / "categories.json").read_text() == content
