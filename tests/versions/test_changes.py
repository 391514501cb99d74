import textwrap
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.pdf_files import make_pdf
from support.version_pairs import (
    CLOSING,
    RULES,
    SECTIONS,
    changes_between,
    marked,
    numbered,
    report_on,
)

from tosguard.core.comparison import side_by_side
from tosguard.core.document import Caution
from tosguard.core.report import EngineRun
from tosguard.versions.changes import compare_versions

MOVED = (
    numbered(dict(reversed(SECTIONS.items())))
    .replace("Section 3", "Section 2")
    .replace("Sections 2 and 3", "Sections 3 and 2")
)
LAYOUTS = {
    "moved and renumbered": MOVED,
    "named sections": RULES.replace("\n3. Rent", "\nArticle III: Rent"),
    "no numbers": RULES.replace("1. ", "").replace("4. ", ""),
    "wrapped": "\n\n".join(textwrap.fill(part, 40) for part in RULES.split("\n\n")),
    "one line": " ".join(RULES.split()),
    "capitals": RULES.upper(),
    "typography": RULES.replace('"shared"', "“shared”").replace("'", "’"),
    "bullets": RULES.replace(" (a) ", "\n• ").replace(" (b) ", "\n• "),
    "hyphens": RULES.replace("non-paying", "nonpaying"),
    "joined sentences": RULES.replace("season. It", "season, it"),
    "split sentences": RULES.replace("€15.50, as", "€15.50. As"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_is_no_change(layout):
    assert LAYOUTS[layout] != RULES
    assert changes_between(RULES, LAYOUTS[layout]) == ()
    assert changes_between(LAYOUTS[layout], RULES) == ()


def test_a_pdf_equals_its_text_and_gives_pages(tmp_path):
    parts = RULES.split("\n\n")
    pdf = make_pdf(tmp_path / "rules.pdf", [parts[:5], parts[5:]]).read_bytes()
    assert changes_between(pdf, MOVED) == ()
    (change,) = changes_between(pdf, RULES.replace("40 euros", "45 euros"))
    assert (change.old.page, change.new.page) == (2, None)


@pytest.mark.parametrize("base", [RULES, MOVED, LAYOUTS["one line"]])
@pytest.mark.parametrize(
    ("before", "after", "shown"),
    [
        ("40 euros", "4.0 euros", "[-40-][+4.0+] euros"),
        ("€15.50", "$15.50", "[-€-][+$+]15.50"),
        ("(30)", "(10)", "thirty ([-30-][+10+]) days"),
        ("3 May", "4 May", "[-3-][+4+] May 2024"),
        ("can rent", "can not rent", "can [+not+] rent"),
        ("must not", "must", "You must[-not-]:"),
    ],
)
def test_a_small_change_of_meaning_is_found(base, before, after, shown):
    (change,) = changes_between(RULES, base.replace(before, after))
    assert change.change == "reworded"
    assert shown in marked(change)


@pytest.mark.parametrize(
    "wording",
    [
        "Article {} of the Seeds Regulation applies to you.",
        "Under this section {} days is the longest delay.",
        "Under Section 2, {} weeks is the longest delay.",
        "{}.99 is the price of a spare key.",
        "{}.5 GB of photographs fit on the notice board.",
        "{} Day Returns",
        "{} Wheelbarrows",
        "{}. Januar 2026 ist der Stichtag.",
        "Pay within ({}) DAYS of the harvest.",
    ],
)
def test_an_amount_is_never_taken_for_numbering(wording):
    old, new = (f"{RULES}\n\n{wording.format(n)}\n\nThat is all there is." for n in (16, 19))
    assert [change.change for change in changes_between(old, new)] == ["reworded"]


def test_a_reference_to_another_section_is_a_change():
    (change,) = changes_between(RULES, RULES.replace("Section 3", "Section 4"))
    assert "Section [-3-][+4+]" in marked(change)


def test_an_unrelated_replacement_is_removed_and_added():
    changes = changes_between(RULES, RULES.replace(CLOSING, "Bees have right of way on paths."))
    assert sorted(map(marked, changes)) == [
        "[+Bees have right of way on paths.+]",
        f"[-{CLOSING}-]",
    ]


def test_a_sentence_that_was_split_and_reworded_is_one_change():
    old = "Water is free on weekdays for every tenant, but hoses must be rolled up before dusk."
    new = "Water is free on weekdays for every tenant. Hoses must be rolled up before noon."
    (change,) = changes_between(f"{RULES} {old}", f"{RULES} {new}")
    assert (change.old.quote, change.new.quote) == (old, new)
    assert [text for kind, text in side_by_side(change)[0] if kind == "deleted"] == ["but", "dusk"]


def test_the_copy_of_a_repeated_clause_that_went_is_the_one_reported():
    twice = RULES.replace("a plot. ", f"a plot. {CLOSING} ")
    (first,) = changes_between(twice, RULES)
    (second,) = changes_between(twice, twice.replace(f"\n{CLOSING} ", "\n"))
    assert (first.old.start, second.old.start) == (twice.index(CLOSING), twice.rindex(CLOSING))
    assert len(changes_between(f"{CLOSING}\n" * 900, f"{CLOSING}\n" * 903)) == 3


def test_many_alike_clauses_pair_with_their_own():
    old, new = (
        "\n".join(f"The rent for plot {n} is {rent} euros." for n in range(100, 700))
        for rent in (40, 50)
    )
    changes = changes_between(old, new)
    assert len(changes) == 600
    assert all("[-40-][+50+]" in marked(change) and len(change.edits) == 1 for change in changes)


def test_an_item_that_goes_to_another_list_is_a_change():
    lists = (
        "You may:\n• grow beans;\n{}• dig ponds.\n\nYou may not:\n• burn tyres;\n{}• fell trees."
    )
    item = "• keep hens;\n"
    changes = changes_between(lists.format(item, ""), lists.format("", item))
    assert sorted(map(marked, changes)) == ["[+keep hens;+]", "[-keep hens;-]"]


_PIECES = ["we", "may", "not", "pay 😀", "30", "days", ".", ".", "\n", ":", "(a)", "Section", "4."]
_TEXTS = st.lists(st.sampled_from(_PIECES), max_size=40).map(lambda w: "Rules " + " ".join(w))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(_TEXTS, _TEXTS)
def test_offsets_are_exact_and_changes_never_overlap(old, new):
    comparison = compare_versions(report_on(old), report_on(new))
    assert compare_versions(comparison.old, comparison.old).changes == ()
    for side, report in enumerate((comparison.old, comparison.new)):
        done = 0
        own = [(p, c) for c in comparison.changes if (p := (c.old, c.new)[side])]
        for passage, change in sorted(own, key=lambda pair: pair[0].start):
            assert (
                done <= passage.start and report.text[passage.start : passage.end] == passage.quote
            )
            assert "".join(text for _, text in side_by_side(change)[side]) == passage.quote
            done = passage.end


def test_warnings_show_and_withhold_comfort():
    old, unread = report_on(RULES, {CLOSING: 0.9}), (Caution("unread_pages", "Page 2 is blank."),)
    same = compare_versions(old, replace(old, warnings=unread))
    assert same.summary.startswith("No verdict")
    assert [w.message for w in same.warnings] == ["New version: Page 2 is blank."]
    shorter = replace(report_on(RULES.replace(CLOSING, "")), warnings=unread)
    assert [change.effect for change in compare_versions(old, shorter).changes] == ["neutral"]
    assert "still holds 1 potentially unfair clause" in compare_versions(old, old).summary


def test_unrelated_texts_and_different_models_are_warned_of():
    other = report_on("Ferries leave hourly. Dogs travel free of charge on the lower deck.")
    other = replace(other, engines=(EngineRun("encoder", "another", "cpu", 0),))
    warnings = compare_versions(report_on(RULES), other).warnings
    assert [warning.code for warning in warnings] == ["unrelated", "different_models"]
