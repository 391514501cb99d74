from dataclasses import replace

import pytest
from support.version_pairs import CLOSING, RULES, changes_between, report_on

from tosguard.core.categories import categories
from tosguard.core.document import COMMENT, FURNITURE, HIDDEN, STRUCK, Caution, LeftOut
from tosguard.core.report import document_of
from tosguard.versions.changes import compare_versions

WITH, WITHOUT = report_on(RULES, {CLOSING: 0.9}), report_on(RULES.replace(CLOSING, ""))


def having(report, **parts):
    document = replace(document_of(report), **parts)
    return replace(report, _document=document, warnings=document.warnings)


def effects(old, new):
    return [change.effect for change in compare_versions(old, new).changes]


@pytest.mark.parametrize("kind", [COMMENT, HIDDEN])
def test_versions_that_differ_in_a_part_that_was_left_out_are_not_the_same(kind):
    old, new = (having(WITH, left_out=(LeftOut(kind, f"Fee: €{n}"),)) for n in (5, 50))
    comparison = compare_versions(old, new)
    assert [warning.code for warning in comparison.warnings] == ["left_out_differs"]
    assert comparison.summary.startswith("No verdict")
    assert not compare_versions(old, old).warnings


def test_a_new_banner_is_no_change_but_is_mentioned():
    new = having(WITH, left_out=(LeftOut(FURNITURE, "Seeds at half price until Sunday"),))
    comparison = compare_versions(WITH, new)
    assert not (comparison.changes or comparison.warnings)
    assert "left out differ" in comparison.summary


@pytest.mark.parametrize(("kind", "effect"), [(FURNITURE, "neutral"), (STRUCK, "better")])
def test_a_clause_that_moved_into_a_footer_is_not_gone_but_a_struck_one_is(kind, effect):
    assert effects(WITH, having(WITHOUT, left_out=(LeftOut(kind, f"Home {CLOSING}"),))) == [effect]


@pytest.mark.parametrize("code", ["ocr", "unread_content"])
@pytest.mark.parametrize("sides", [(True, False), (False, True), (True, True)])
def test_nothing_is_better_where_either_version_may_be_misread(code, sides):
    old, new = (
        having(report, warnings=(Caution(code, "See the original."),) * doubted)
        for report, doubted in zip((WITH, WITHOUT), sides, strict=True)
    )
    assert effects(old, new) == ["neutral"]


def test_nothing_is_better_in_a_category_that_was_no_longer_looked_for():
    old = replace(WITH, _categories=tuple(categories().values()))
    assert effects(old, replace(WITHOUT, _categories=(categories()["penalty"],))) == ["neutral"]


@pytest.mark.parametrize(
    ("heading", "expected"), [("What is not covered", ["added", "removed"]), ("Other cover", [])]
)
def test_a_clause_that_moves_under_a_negated_heading_is_a_change(heading, expected):
    page = "<html><h2>What is covered</h2><p>Hail on the beans.</p>{}<h2>{}</h2><p>Slugs.</p>{}"
    moved = "<p>Theft of tools from a locked shed.</p>"
    changes = changes_between(page.format(moved, heading, ""), page.format("", heading, moved))
    assert sorted(change.change for change in changes) == expected
