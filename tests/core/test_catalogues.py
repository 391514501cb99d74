"""The translations are complete, and fit the English that the code and the resources have."""

import ast
import runpy
from functools import cache
from types import SimpleNamespace

import pytest

from tosguard.core.folders import resources_folder
from tosguard.core.translation import translations

refresh = SimpleNamespace(**runpy.run_path(str(resources_folder() / "translations" / "refresh.py")))
english_texts = cache(refresh.english_texts)
each_language = pytest.mark.parametrize("code", [code for code in translations() if code != "en"])
# Only the command line and Python programs can meet these.
ENGLISH_ONLY = ("cli/", "catalogue/converter/", "core/options.py", "jobs/functions.py")


@each_language
def test_every_english_text_is_translated(code):
    translated = map(refresh.english_of, refresh.read_catalogue(code).translated_entries())
    assert english_texts().keys() - translated == set(), "see resources/translations/refresh.py"


@each_language
def test_translations_keep_their_placeholders_and_shortcuts(code):
    for entry in refresh.read_catalogue(code).translated_entries():
        assert refresh.fits(entry, forms := refresh.forms_of(entry)), entry.msgid
        assert {form.count("&") for form in forms} == {entry.msgid.count("&")}, entry.msgid


def test_missing_texts_are_listed_and_filled_in_bulk():
    added = [refresh.Text("{who} waves", ""), refresh.Text("{n} waves", "", "{n} wave")]
    catalogue = refresh.refreshed("pl", {text.english: text for text in added})
    assert refresh.missing(catalogue) == {"{who} waves": "", "{n} waves": ["", "", ""]}
    wrong = {"{who} waves": "{kto} macha", "{n} waves": ["{n} fala"], "Unheard of": "x"}
    assert refresh.fill(catalogue, wrong) == list(wrong)
    right = {"{who} waves": "{who} macha", "{n} waves": ["fala", "{n} fale", "{n} fal"]}
    assert refresh.fill(catalogue, right) == [] and refresh.missing(catalogue) == {}


def test_no_warning_or_error_is_put_together_in_english():
    """A warning that its reader can't understand is false comfort."""
    ready_made = [
        f"{origin}:{call.lineno}"
        for name, call, origin in refresh.calls()
        if not origin.startswith(ENGLISH_ONLY)
        for text in (call.args[1:2] if refresh.CODED_CALLS.fullmatch(name) else ())
        if isinstance(text, ast.JoinedStr | ast.BinOp)
    ]
    assert ready_made == []
